"""Joining a fight, before or during it, by the other sides' consent or the Fato's."""

from bot.caller import Caller
from bot.cards import challenge
from bot.characters import roster
from bot.duels import seating, steps
from bot.duels.challenges import CHALLENGED, CHALLENGER
from bot.duels.model import UNDER_WAY, Request, Seat
from bot.duels.seating import NeedsCharacter
from bot.duels.sitting import Sitting
from bot.duels.steps import Grounds
from bot.errors import refuse
from bot.store import duels
from bot.store.database import Db
from bot.store.duels import Found
from rules.core.names import fold
from rules.core.phrases import say
from rules.core.rulings import Admit
from rules.core.state import MAX_FIGHTERS

#: Typed in place of a fighter to side with.
ALONE = "alone"
_ALONE = frozenset({ALONE, "a side of their own", "uno schieramento a sé", "da solo", "da sola", "per conto proprio"})


async def joinable(caller: Caller, number: int | None, db: Db) -> Found:
    """The fight in this channel, or else its latest challenge."""
    if number:
        return await duels.numbered(db, caller.guild, number)
    if found := await duels.holding(db, caller.channel):
        return found
    waiting = await duels.in_channel(db, caller.channel, "challenge", "staging", most=1)
    return waiting[0] if waiting else refuse("no-duel-here")


def ally_named(sitting: Sitting, text: str | None) -> str:
    """The id of the fighter to side with, `ALONE`, or nothing if none was given."""
    if not text:
        return ""
    is_a_name = fold(text) in map(fold, sitting.names.values())
    return ALONE if fold(text) in _ALONE and not is_a_name else sitting.seat(text).id


def side_named(sitting: Sitting, text: str | None, default: str | None = None) -> str:
    """The side of the fighter named. With none, the default, or else a new one."""
    ally = ally_named(sitting, text)
    if ally in sitting.duel.seats:
        return sitting.duel.seats[ally].side
    return sitting.duel.new_side() if ally or default is None else default


def must_have_room(sitting: Sitting, more: int = 1) -> None:
    if sitting.duel.status not in ("challenge", "staging", *UNDER_WAY):
        refuse("duel-is-over" if sitting.started else "challenge-is-closed")
    if len(sitting.duel.seats) + more > MAX_FIGHTERS:
        refuse("too-many-fighters", most=MAX_FIGHTERS)


async def newcomer(sitting: Sitting, user: int, character: str | None, side: str | None) -> Seat:
    duel = sitting.duel
    must_have_room(sitting)
    if user == duel.fato:
        refuse("fato-cannot-fight")
    own = next((seat.side for seat in duel.seats_of(user)), None)
    # In a Fato's fight against NPCs, players stand together unless they say otherwise.
    players = {seat.side for seat in duel.seats.values() if not seat.npc} | {each.seat.side for each in duel.requests}
    together = players.pop() if len(players) == 1 else None
    chosen_side = side_named(sitting, side, own or together)
    if own not in (None, chosen_side):
        refuse("one-side-each")
    chosen = await seating.available(sitting, user, character)
    if chosen is None:
        if user == sitting.caller.user:
            seating.must_allow_presets(sitting)
        raise NeedsCharacter(duel.number)
    if any(seat.character == chosen.id for seat in (*duel.seats.values(), *(each.seat for each in duel.requests))):
        refuse("character-is-busy", name=chosen.name)
    return seating.seat_for(sitting, chosen, chosen_side)


async def ask(sitting: Sitting, character: str | None, side: str | None) -> None:
    duel, caller = sitting.duel, sitting.caller
    sitting.must_be_in_sight()
    if duel.sparring:
        refuse("not-while-sparring")
    seat = await newcomer(sitting, caller.user, character, side)
    duel.person(caller.user, caller.name)
    duel.requests_made += 1
    others = sorted({each.side for each in sitting.standing()} - {seat.side})
    request = Request(duel.requests_made, seat, others)
    duel.requests.append(request)
    sitting.post(challenge.join_request(sitting, request))


async def ask_with_preset(sitting: Sitting, most: int, preset: str, side: str | None) -> None:
    if await seating.available(sitting, sitting.caller.user):
        refuse("button-is-old")
    character = await roster.on_the_spot(sitting.db, sitting.caller, most, sitting.duel.ruleset, preset)
    await ask(sitting, roster.label(character), side)


def _speaks_for(sitting: Sitting, request: Request) -> set[str]:
    """The sides whose consent the caller can give. A Fato who is not fighting gives everyone's."""
    duel, caller = sitting.duel, sitting.caller
    mine = duel.seats_of(caller.user)
    may_sit = duel.fato is None and sitting.settings.is_fato(caller) and not mine and caller.user != request.seat.user
    if caller.user == duel.fato or may_sit:
        return {*request.waits_for, request.seat.side}
    return {seat.side for seat in mine} & set(request.waits_for)


def _request(sitting: Sitting, request_id: int | None) -> Request:
    requests = [each for each in sitting.duel.requests if request_id in (None, each.id)]
    if not requests:
        refuse("request-is-closed")
    return next((each for each in requests if _speaks_for(sitting, each)), requests[0])


def awaits_caller(sitting: Sitting) -> bool:
    return any(_speaks_for(sitting, each) for each in sitting.duel.requests)


async def consent(sitting: Sitting, request_id: int | None = None) -> bool:
    """Whether the newcomer is now in."""
    request = _request(sitting, request_id)
    given = _speaks_for(sitting, request) or refuse("not-yours-to-consent")
    still_in = {seat.side for seat in sitting.standing()}
    request.waits_for = [side for side in request.waits_for if side not in given and side in still_in]
    if request.waits_for:
        return False
    sitting.duel.requests.remove(request)
    await enter(sitting, request.seat)
    return True


def turn_down(sitting: Sitting, request_id: int | None = None) -> None:
    request = _request(sitting, request_id)
    if not _speaks_for(sitting, request) and request.seat.user != sitting.caller.user:
        refuse("not-yours-to-consent")
    sitting.duel.requests.remove(request)
    sitting.story.append(say("join-turned-down", name=request.seat.name))


def has_joined_early(sitting: Sitting) -> bool:
    """Whether the caller was let into a fight that has not begun, and is not one of a challenge's two leaders."""
    duel = sitting.duel
    mine = {seat.id for seat in duel.seats_of(sitting.caller.user)}
    leads = duel.status == "challenge" and bool(mine & {CHALLENGER, CHALLENGED})
    return duel.status in ("staging", "challenge") and bool(mine) and not leads


def back_out(sitting: Sitting, seats: list[Seat]) -> None:
    """Takes fighters off the card of a fight that has not begun."""
    duel = sitting.duel
    for seat in seats:
        del duel.seats[seat.id]
    duel.revision += 1
    sitting.changed = True


async def enter(sitting: Sitting, seat: Seat, grounds: Grounds | None = None) -> None:
    duel = sitting.duel
    must_have_room(sitting)
    if seat.user is not None and seat.user == duel.fato:
        refuse("fato-cannot-fight")
    if any(other.side != seat.side for other in duel.seats_of(seat.user or 0)):
        refuse("one-side-each")
    await seating.must_all_be_free(sitting, [seat])
    await seating.refresh_wounds(sitting, [seat])
    sitting.add(seat)
    if sitting.started:
        steps.rule(sitting, Admit(seat.entrant()), grounds)
    else:
        duel.revision += 1
        sitting.changed = True
