"""Gathers what a character's card shows: its sheet today, its points, its record and its past duels."""

from msgspec.structs import replace

from bot.characters import fitness, purses
from bot.errors import refuse
from bot.model import wounds
from bot.model.caller import Caller
from bot.model.character import Character, differs
from bot.model.duel import Duel, Seat
from bot.model.profile import OlderSheet, Profile
from bot.model.record import PastDuel, Standing
from bot.model.settings import Settings
from bot.now import now
from bot.store import characters, duels, results, rulesets, settings, tournaments
from bot.store.database import Db
from bot.store.tables import duels as duels_table

ON_THE_CARD, ON_A_PAGE = 3, 10


def _is_privy(current: Settings, caller: Caller, character: Character) -> bool:
    return character.owner == caller.user or current.is_staff(caller)


async def of(db: Db, caller: Caller, character: Character, *, with_duels: bool = True) -> Profile:
    current = await settings.get(db, character.guild)
    referee = await rulesets.current(db, character.guild, character.ruleset)
    character, is_privy = fitness.in_effect(current, character), _is_privy(current, caller, character)
    daily = 0 if character.wounds and await characters.busy(db, [character.id]) else current.daily_healing
    character = (
        wounds.as_of(referee, character, daily, now()) if current.lasting_wounds else replace(character, wounds=0)
    )
    latest = await results.of_character(db, character.id, ON_THE_CARD) if with_duels else []
    return Profile(
        character=character,
        referee=referee,
        record=await results.record_of(db, character.id),
        # A duel may have been fought in a private channel, so others are not told against whom.
        latest=await _with_opponents(db, latest) if is_privy else [PastDuel(each, ()) for each in latest],
        purse=await purses.of(db, current, referee, character, character.latest if is_privy else character.sheet),
        daily_healing=daily,
        is_privy=is_privy,
        older=await _older_sheets(db, character) if with_duels and character.owner == caller.user else [],
        titles=await tournaments.titles_of(db, character.id) if with_duels else [],
    )


async def _older_sheets(db: Db, character: Character) -> list[OlderSheet]:
    return [
        _older_sheet(duel, seat)
        for duel, _ in await duels.open_for(db, character.guild, character.owner)
        for seat in (*duel.seats.values(), *(each.seat for each in duel.requests))
        if seat.character == character.id and seat.sheet and differs(character, seat.sheet)
    ]


def _older_sheet(duel: Duel, seat: Seat) -> OlderSheet:
    if duel.status != "challenge" or seat.id not in list(duel.seats)[:2]:
        return OlderSheet(duel.number, "never")
    return OlderSheet(duel.number, "accepting" if duel.awaits == seat.user else "asking")


async def by_id(db: Db, caller: Caller, character: int) -> Character:
    return await characters.get(db, caller.guild, character) or refuse("character-is-gone")


async def of_caller(db: Db, caller: Caller) -> list[Profile]:
    """The caller's characters, the one in use first."""
    owned = await characters.of_player(db, caller.guild, caller.user) or refuse("no-characters")
    return [await of(db, caller, each, with_duels=False) for each in owned]


async def past_duels(db: Db, caller: Caller, character: int, skipping: int) -> tuple[Character, list[PastDuel], bool]:
    """A page of them, the latest first, and whether there are more."""
    found = await by_id(db, caller, character)
    if not _is_privy(await settings.get(db, caller.guild), caller, found):
        refuse("past-duels-are-private")
    standings = await results.of_character(db, character, ON_A_PAGE + 1, skipping)
    return found, await _with_opponents(db, standings[:ON_A_PAGE]), len(standings) > ON_A_PAGE


async def _with_opponents(db: Db, standings: list[Standing]) -> list[PastDuel]:
    """Names come from the duels themselves, which an erasure rewrites."""
    found = await duels.where(db, duels_table.c.id.in_([each.duel for each in standings])) if standings else []
    seats = {each.duel.id: list(each.duel.seats.values()) for each in found}
    return [
        PastDuel(each, tuple(seat.name for seat in seats.get(each.duel, ()) if seat.side != each.side))
        for each in standings
    ]
