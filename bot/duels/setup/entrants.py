"""Picks the character that a player brings to a duel, and fixes its sheet."""

from typing import Any

from bot.characters import fitness, purses, roster
from bot.duels.transaction import Transaction
from bot.duels.wounds import are_brought
from bot.errors import about, refuse
from bot.model import wounds
from bot.model.character import Character, differs, same_sheet, usable
from bot.model.duel import Seat
from bot.model.ids import DuelNumber
from bot.store import characters, rulesets
from rules.core.errors import Illegal, Refusal
from rules.core.phrases import say


class NeedsCharacter(Illegal):
    """The player has no character for this rule set, and can be offered a preset."""

    def __init__(self, duel: DuelNumber) -> None:
        super().__init__(say("needs-a-character"))
        self.duel = duel


def must_allow_presets(tx: Transaction) -> None:
    """Refuses where staff approve sheets, since a preset taken on the spot could not fight."""
    if tx.settings.approval:
        refuse("approval-first")


async def available(tx: Transaction, user: int, text: str | None = None) -> Character | None:
    """The character named, or else the player's latest that is free. None if they have none at all."""
    duel = tx.duel
    owned = [fitness.in_effect(tx.settings, each) for each in await characters.of_player(tx.db, duel.guild, user)]
    fitting = [each for each in owned if each.ruleset == duel.ruleset]
    if text:
        try:
            fitting = [roster.find(fitting, text)]
        except Refusal:
            other = roster.find(owned, text)
            refuse("character-has-other-rules", name=other.name, text=other.ruleset, near=duel.ruleset)
    seated = {seat.character for seat in (*duel.seats.values(), *(each.seat for each in duel.requests))}
    busy = {} if duel.sparring else await characters.busy(tx.db, [each.id for each in fitting])
    allowed = [each for each in fitting if each.approved or duel.sparring]
    for character in allowed:
        if character.id not in busy and (text or character.id not in seated):
            return character
    out = {seat.character for seat in duel.seats.values()} - {seat.character for seat in tx.in_fight()}
    if fitting and fitting[0].id in out:
        refuse("character-is-out", name=fitting[0].name)
    if allowed:
        refuse("character-is-busy", name=allowed[0].name)
    if fitting:
        fitness.refuse_unapproved(fitting[0])
    return None


async def seat_for(tx: Transaction, character: Character, side: str, seat_id: str = "") -> Seat:
    """Makes a character's seat, refusing a sheet that the duel's house rules or the server's budget do not allow."""
    referee, sheet = tx.referee, await _sheet_here(tx, character)
    if not tx.duel.sparring:
        await purses.must_afford(tx.db, tx.settings, referee, character)
    is_preset = character.preset in referee.values.presets and same_sheet(sheet, referee.preset(character.preset))
    return Seat(
        id=seat_id,
        side=side,
        name=character.name,
        user=character.owner,
        character=character.id,
        sheet=sheet,
        preset=character.preset if is_preset else None,
        portrait=character.portrait,
        wounds=_rested(tx, character).wounds if are_brought(tx) else 0,
    )


async def _sheet_here(tx: Transaction, character: Character) -> dict[str, Any]:
    """A sheet that is legal today needs no mending if it is the duel that has older rules."""
    try:
        return usable(tx.referee, character)
    except Refusal as refusal:
        today = await rulesets.current(tx.db, tx.duel.guild, tx.duel.ruleset)
        with about(today):
            usable(today, character)
        stage = "challenge" if tx.duel.status == "challenge" else "fight"
        older = say("duel-has-older-rules", name=character.name, number=str(tx.duel.number), stage=stage)
        raise Illegal(older) from refusal


def _rested(tx: Transaction, character: Character) -> Character:
    return wounds.as_of(tx.referee, character, tx.settings.daily_healing, tx.now)


async def edited(tx: Transaction, seat: Seat) -> Character | None:
    """The seat's character, if its sheet has changed since the seat was made."""
    found = seat.character and await characters.get(tx.db, tx.duel.guild, seat.character)
    character = fitness.in_effect(tx.settings, found) if found else None
    return character if character and seat.sheet and differs(character, seat.sheet) else None


async def tell_of_older_sheets(tx: Transaction, seats: list[Seat]) -> None:
    tx.story += [say("sheet-on-the-card-stands", who=seat.id) for seat in seats if await edited(tx, seat)]


async def must_all_be_free(tx: Transaction, seats: list[Seat]) -> None:
    busy = await characters.busy(tx.db, [seat.character for seat in seats if seat.character])
    for seat in seats:
        if busy.get(seat.character or 0, tx.duel.id) != tx.duel.id and not tx.duel.sparring:
            refuse("character-is-busy", name=seat.name)


async def refresh_wounds(tx: Transaction, seats: list[Seat]) -> None:
    """Reads each character's wounds again: they may have fought elsewhere, or been healed, since the card."""
    for seat in filter(lambda each: each.character, seats):
        seat.wounds = 0
        if are_brought(tx):
            character = await characters.get(tx.db, tx.duel.guild, seat.character or 0)
            character = _rested(tx, character or refuse("character-was-deleted", name=seat.name))
            await characters.save(tx.db, character)
            seat.wounds = wounds.bearable(tx.referee, seat.sheet or {}, character.wounds)
