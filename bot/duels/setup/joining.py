"""Joining a fight, before or during it, by the other sides' consent or the Fato's."""

from bot.cards import challenge
from bot.characters import roster
from bot.duels import settling, steps
from bot.duels.setup import entrants
from bot.duels.setup.challenges import CHALLENGED, CHALLENGER
from bot.duels.setup.entrants import NeedsCharacter
from bot.duels.steps import Grounds
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.duel import ALONE, UNDER_WAY, Request, Seat
from bot.model.ids import DuelNumber
from bot.model.snapshot import LoadedDuel
from bot.store import duels
from bot.store.database import Db
from bot.store.duels import Found
from rules.core.names import fold
from rules.core.phrases import say
from rules.core.rulings import Admit
from rules.core.state import MAX_FIGHTERS

_ALONE = frozenset({ALONE, "a side of their own", "uno schieramento a sé", "da solo", "da sola", "per conto proprio"})


async def joinable(caller: Caller, number: DuelNumber | None, db: Db) -> Found:
    """The fight in this channel, or else its latest challenge."""
    if number:
        return await duels.numbered(db, caller.guild, number)
    if found := await duels.holding(db, caller.channel):
        return found
    waiting = await duels.in_channel(db, caller.channel, "challenge", "staging", most=1)
    return waiting[0] if waiting else refuse("no-duel-here")


def ally_named(loaded: LoadedDuel, text: str | None) -> str:
    """The id of the fighter to side with, `ALONE`, or nothing if none was given."""
    if not text:
        return ""
    is_a_name = fold(text) in map(fold, loaded.names.values())
    return ALONE if fold(text) in _ALONE and not is_a_name else loaded.seat_named(text).id


def side_named(loaded: LoadedDuel, text: str | None, default: str | None = None) -> str:
    """The side of the fighter named. With none, the default, or else a new one."""
    ally = ally_named(loaded, text)
    if ally in loaded.duel.seats:
        return loaded.duel.seats[ally].side
    return loaded.duel.new_side() if ally or default is None else default


def must_have_room(loaded: LoadedDuel, more: int = 1) -> None:
    if loaded.duel.status not in ("challenge", "staging", *UNDER_WAY):
        refuse("duel-is-over" if loaded.started else "challenge-is-closed")
    if loaded.duel.tournament:
        refuse("match-takes-nobody")
    if len(loaded.duel.seats) + more > MAX_FIGHTERS:
        refuse("too-many-fighters", most=MAX_FIGHTERS)


async def newcomer(tx: Transaction, user: int, character: str | None, side: str | None) -> Seat:
    duel = tx.duel
    must_have_room(tx)
    if user == duel.fato:
        refuse("fato-cannot-fight")
    own = next((seat.side for seat in duel.seats_of(user)), None)
    # In a Fato's fight against NPCs, players stand together unless they say otherwise.
    players = {seat.side for seat in duel.seats.values() if not seat.npc} | {each.seat.side for each in duel.requests}
    together = players.pop() if len(players) == 1 else None
    chosen_side = side_named(tx, side, own or together)
    if own not in (None, chosen_side):
        refuse("one-side-each")
    chosen = await entrants.available(tx, user, character)
    if chosen is None:
        if user == tx.caller.user:
            entrants.must_allow_presets(tx)
        raise NeedsCharacter(duel.number)
    if any(seat.character == chosen.id for seat in (*duel.seats.values(), *(each.seat for each in duel.requests))):
        refuse("character-is-busy", name=chosen.name)
    return await entrants.seat_for(tx, chosen, chosen_side)


async def ask(tx: Transaction, character: str | None, side: str | None) -> None:
    duel, caller = tx.duel, tx.caller
    tx.must_be_in_sight()
    if duel.sparring:
        refuse("not-while-sparring")
    seat = await newcomer(tx, caller.user, character, side)
    duel.person(caller.user, caller.name)
    duel.requests_made += 1
    others = sorted({each.side for each in tx.in_fight()} - {seat.side})
    request = Request(duel.requests_made, seat, others)
    duel.requests.append(request)
    tx.post(challenge.join_request(tx.snapshot(), request), asks=settling.about_request(request))


async def ask_with_preset(tx: Transaction, most: int, preset: str, side: str | None) -> None:
    if await entrants.available(tx, tx.caller.user):
        refuse("button-is-old")
    character = await roster.on_the_spot(tx.db, tx.caller, most, tx.duel.ruleset, preset)
    await ask(tx, roster.label(character), side)


def _speaks_for(loaded: LoadedDuel, request: Request) -> set[str]:
    """The sides whose consent the caller can give. A Fato who is not fighting gives everyone's."""
    duel, caller = loaded.duel, loaded.caller
    mine = duel.seats_of(caller.user)
    may_sit = duel.fato is None and loaded.settings.is_fato(caller) and not mine and caller.user != request.seat.user
    if caller.user == duel.fato or may_sit:
        return {*request.waits_for, request.seat.side}
    return {seat.side for seat in mine} & set(request.waits_for)


def _request(tx: Transaction, request_id: int | None) -> Request:
    requests = [each for each in tx.duel.requests if request_id in (None, each.id)]
    if not requests:
        refuse("request-is-closed")
    return next((each for each in requests if _speaks_for(tx, each)), requests[0])


def awaits_caller(loaded: LoadedDuel) -> bool:
    return any(_speaks_for(loaded, each) for each in loaded.duel.requests)


async def consent(tx: Transaction, request_id: int | None = None) -> bool:
    """Gives the caller's consent to a request. True if the newcomer is now in."""
    request = _request(tx, request_id)
    given = _speaks_for(tx, request) or refuse("not-yours-to-consent")
    still_in = {seat.side for seat in tx.in_fight()}
    request.waits_for = [side for side in request.waits_for if side not in given and side in still_in]
    if request.waits_for:
        return False
    tx.duel.requests.remove(request)
    await enter(tx, request.seat)
    return True


def turn_down(tx: Transaction, request_id: int | None = None) -> None:
    request = _request(tx, request_id)
    if not _speaks_for(tx, request) and request.seat.user != tx.caller.user:
        refuse("not-yours-to-consent")
    tx.duel.requests.remove(request)
    tx.story.append(say("join-turned-down", name=request.seat.name))


def has_joined_early(loaded: LoadedDuel) -> bool:
    """Whether the caller was let into a fight that has not begun, and is not one of a challenge's two leaders."""
    duel = loaded.duel
    mine = {seat.id for seat in duel.seats_of(loaded.caller.user)}
    leads = duel.status == "challenge" and bool(mine & {CHALLENGER, CHALLENGED})
    return duel.status in ("staging", "challenge") and bool(mine) and not leads


def back_out(tx: Transaction, seats: list[Seat]) -> None:
    """Takes fighters off the card of a fight that has not begun."""
    duel = tx.duel
    for seat in seats:
        del duel.seats[seat.id]
    duel.revision += 1


async def enter(tx: Transaction, seat: Seat, grounds: Grounds | None = None) -> None:
    duel = tx.duel
    must_have_room(tx)
    if seat.user is not None and seat.user == duel.fato:
        refuse("fato-cannot-fight")
    if any(other.side != seat.side for other in duel.seats_of(seat.user or 0)):
        refuse("one-side-each")
    await entrants.must_all_be_free(tx, [seat])
    await entrants.refresh_wounds(tx, [seat])
    allies = tuple(each.id for each in tx.in_fight() if each.side == seat.side)
    tx.add(seat)
    if not seat.npc:
        tx.outbox.for_fato.append(say("joins-beside" if allies else "joins-alone", who=seat.id, other=allies))
    if tx.started:
        await entrants.tell_of_older_sheets(tx, [seat])
        steps.rule(tx, Admit(seat.entrant()), grounds)
        tx.story += [say("joins-beside", who=seat.id, other=allies)] if allies and not seat.npc else []
    else:
        duel.revision += 1
