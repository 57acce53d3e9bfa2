"""From a challenge to the first prompt."""

from dataclasses import dataclass

from bot import servers
from bot.characters import roster
from bot.config import Config
from bot.duels import allowances, lifecycle, pauses, steps
from bot.duels.setup import entrants, terms
from bot.duels.setup.entrants import NeedsCharacter
from bot.duels.transaction import Transaction
from bot.errors import about, refuse
from bot.model.caller import Caller
from bot.model.character import Character, differs
from bot.model.duel import MAX_NAME, Duel, Seat, Status
from bot.model.ids import DuelNumber
from bot.now import now
from bot.store import characters, duels, rulesets, settings
from bot.store.database import Db
from bot.store.duels import Found
from rules.core.phrases import say

CHALLENGER, CHALLENGED = "f1", "f2"


@dataclass(frozen=True)
class Proposal:
    """A new duel's rule set and terms, as they were typed."""

    ruleset: str | None = None
    character: str | None = None
    terms: str = ""
    pace: str | None = None
    safe_moves: bool = False


async def ruleset_for(db: Db, config: Config, caller: Caller, proposal: Proposal) -> str:
    """The one named, else that of the character named or in use, else the default."""
    if proposal.ruleset:
        return (await rulesets.find(db, caller.guild, proposal.ruleset)).key
    owned = await characters.of_player(db, caller.guild, caller.user)
    if proposal.character:
        return roster.find(owned, proposal.character).ruleset
    return owned[0].ruleset if owned else config.duels.default_ruleset


async def _new_duel(config: Config, caller: Caller, proposal: Proposal, status: Status, db: Db) -> Found:
    """Stores a duel with nobody in it yet, on today's house rules."""
    if caller.bot_lacks:
        refuse("bot-lacks-permissions", permission=caller.bot_lacks)
    servers.must_be_able_to_write(caller, caller.channel)
    if other := await duels.holding(db, caller.channel):
        refuse("channel-is-busy", number=str(other.duel.number))
    await allowances.must_have_room_for_a_fight(db, caller, staged=status == "staging")
    server = await settings.get(db, caller.guild)
    referee = await rulesets.current(db, caller.guild, await ruleset_for(db, config, caller, proposal))
    pace = terms.read_pace(proposal.pace) if proposal.pace else server.pace
    with about(referee):
        agreed = terms.read_terms(referee, proposal.terms, pace, safe_moves=proposal.safe_moves)
    duel = Duel(
        guild=caller.guild,
        channel=caller.channel,
        language=caller.server_language,
        ruleset=referee.ruleset.key,
        values_digest=await rulesets.fix(db, caller.guild, referee),
        terms=agreed,
        status=status,
        created_at=now(),
    )
    duel.person(caller.user, caller.name)
    await duels.add(db, duel)
    return Found(duel, server)


async def proposed(config: Config, caller: Caller, proposal: Proposal, db: Db) -> Found:
    """A new fight for a player to issue as a challenge, or to spar in."""
    return await _new_duel(config, caller, proposal, "unready", db)


async def staged(config: Config, caller: Caller, proposal: Proposal, db: Db) -> Found:
    """A new fight for a Fato to set up, with no challenge."""
    if not (await settings.get(db, caller.guild)).is_fato(caller):
        refuse("not-a-fato")
    if waiting := await duels.in_channel(db, caller.channel, "staging", most=1):
        refuse("already-staging", number=str(waiting[0].duel.number))
    return await _new_duel(config, caller, proposal, "staging", db)


async def current_or_staged(config: Config, caller: Caller, proposal: Proposal, db: Db) -> Found:
    found = await duels.current_or_last(db, caller.channel)
    return found if found and found.duel.status != "ended" else await staged(config, caller, proposal, db)


async def issue(tx: Transaction, opponent: int, opponent_name: str, character: str | None) -> None:
    """Fixes both sheets. If the challenger has no character, the challenge waits unseen for them to pick one."""
    duel, caller = tx.duel, tx.caller
    for earlier, _ in await duels.in_channel(tx.db, caller.channel, "challenge"):
        if (earlier.seats[CHALLENGER].user, earlier.seats[CHALLENGED].user) == (caller.user, opponent):
            refuse("already-challenged", number=str(earlier.number))
    duel.person(opponent, opponent_name)
    for seat_id, side, user, text in (
        (CHALLENGER, "s1", caller.user, character),
        (CHALLENGED, "s2", opponent, None),
    ):
        chosen = await entrants.available(tx, user, text)
        empty = Seat(id=seat_id, side=side, name=duel.people[user].name[:MAX_NAME], user=user)
        tx.add(await entrants.seat_for(tx, chosen, side, seat_id) if chosen else empty)
    duel.awaits = opponent
    if duel.seats[CHALLENGER].sheet is not None:
        lifecycle.offer(duel, opponent)
    else:
        entrants.must_allow_presets(tx)


async def pending_for(caller: Caller, number: DuelNumber | None, db: Db) -> Found:
    """The challenge in this channel that waits for the caller, or else the duel there, for a request to join."""
    if number:
        return await duels.numbered(db, caller.guild, number)
    open_here = await duels.in_channel(db, caller.channel, "challenge")
    mine = [each for each in open_here if each.duel.awaits == caller.user]
    mine = mine or [each for each in open_here if each.duel.seats_of(caller.user)]
    if len(mine) > 1:
        refuse("which-challenge", text=", ".join(str(each.duel.number) for each in reversed(mine)))
    if mine:
        return mine[0]
    current = await duels.current_or_last(db, caller.channel)
    if current and (current.duel.requests or (current.duel.status == "staging" and current.duel.seats_of(caller.user))):
        return current
    return refuse("no-challenge-for-you")


def _must_be_open(tx: Transaction, revision: int | None) -> None:
    if tx.duel.status != "challenge":
        refuse("challenge-is-closed")
    if revision not in (None, tx.duel.revision):
        refuse("button-is-old")


def _own_seat(tx: Transaction) -> Seat:
    leaders = (tx.duel.seats.get(CHALLENGER), tx.duel.seats.get(CHALLENGED))
    return next((seat for seat in leaders if seat and seat.user == tx.caller.user), None) or refuse(
        "not-your-challenge"
    )


async def accept(tx: Transaction, character: str | None = None, revision: int | None = None) -> None:
    duel, caller = tx.duel, tx.caller
    seat = _own_seat(tx)
    _must_be_open(tx, revision)
    if duel.awaits != caller.user:
        refuse("challenge-awaits-other")
    if character or seat.sheet is None:
        chosen = await entrants.available(tx, caller.user, character)
        if chosen is None:
            entrants.must_allow_presets(tx)
            raise NeedsCharacter(duel.number)
        if await _swap_character(tx, seat, chosen):
            return
    elif (edited := await entrants.edited(tx, seat)) and await _swap_character(tx, seat, edited):
        return
    await begin(tx)


async def bring_new_sheet(tx: Transaction) -> None:
    """Puts the caller's edited sheet on a challenge that waits for the other player."""
    seat = _own_seat(tx)
    _must_be_open(tx, None)
    edited = await entrants.edited(tx, seat)
    if edited is None or tx.duel.awaits == tx.caller.user:
        refuse("button-is-old")
    await _swap_character(tx, seat, edited)


async def _swap_character(tx: Transaction, seat: Seat, character: Character) -> bool:
    """Puts a character in a seat. True if its sheet is new to the other player, who must then confirm it."""
    duel = tx.duel
    new = await entrants.seat_for(tx, character, seat.side, seat.id)
    if new.character == seat.character and not differs(character, seat.sheet or {}):
        return False
    if any(other.character == new.character and other.id != seat.id for other in duel.seats.values()):
        refuse("character-is-busy", name=new.name)
    tx.add(new)
    lifecycle.offer(duel, duel.seats[CHALLENGED if seat.id == CHALLENGER else CHALLENGER].user)
    duel.revision += 1
    return True


async def take_preset(tx: Transaction, most: int, preset: str) -> Character:
    """Makes a character on the spot for a challenger, or a challenged player, who has none."""
    seat = _own_seat(tx)
    if tx.duel.status not in ("unready", "challenge") or seat.sheet is not None:
        refuse("button-is-old")
    character = await roster.on_the_spot(tx.db, tx.caller, most, tx.duel.ruleset, preset)
    await _swap_character(tx, seat, character)
    return character


async def begin(tx: Transaction) -> None:
    """Starts the fight, once its channel and its characters are found free: a challenge holds neither."""
    duel = tx.duel
    if tx.caller.channel == duel.channel:
        pauses.must_be_able_to_post(tx)
    await pauses.must_be_free(tx, duel.channel)
    await entrants.must_all_be_free(tx, list(duel.seats.values()))
    await entrants.refresh_wounds(tx, list(duel.seats.values()))
    await entrants.tell_of_older_sheets(tx, list(duel.seats.values()))
    steps.open_duel(tx)


def decline(tx: Transaction, revision: int | None = None) -> None:
    """Cancels a challenge, for either of its two players."""
    seat = _own_seat(tx)
    if (tx.duel.status, seat.id) != ("unready", CHALLENGER):
        _must_be_open(tx, revision)
    lifecycle.cancel(tx.duel)
    other = CHALLENGED if seat.id == CHALLENGER else CHALLENGER
    key = "challenge-withdrawn" if seat.id == CHALLENGER else "challenge-declined"
    tx.story.append(say(key, who=seat.id, other=other))
