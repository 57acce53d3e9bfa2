"""From a challenge to the first prompt."""

from dataclasses import dataclass

from bot.caller import Caller
from bot.characters import roster
from bot.config import Config
from bot.duels import pauses, seating, steps, terms
from bot.duels.model import MAX_NAME, Duel, Seat, Status
from bot.duels.seating import NeedsCharacter
from bot.duels.sitting import Sitting
from bot.errors import about, refuse
from bot.now import now
from bot.store import characters, duels, rulebooks, settings
from bot.store.characters import Character
from bot.store.database import Db
from bot.store.duels import Found
from rules import registry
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
        return registry.find(proposal.ruleset).key
    owned = await characters.of_player(db, caller.guild, caller.user)
    if proposal.character:
        return roster.find(owned, proposal.character).ruleset
    return owned[0].ruleset if owned else config.duels.default_ruleset


async def new_duel(config: Config, caller: Caller, proposal: Proposal, status: Status, db: Db) -> Found:
    """Stores a duel with nobody in it yet, on today's house rules."""
    if caller.bot_lacks:
        refuse("bot-lacks-permissions", permission=caller.bot_lacks)
    if other := await duels.holding(db, caller.channel):
        refuse("channel-is-busy", number=str(other.duel.number))
    server = await settings.get(db, caller.guild)
    referee = await rulebooks.current(db, caller.guild, await ruleset_for(db, config, caller, proposal))
    pace = terms.read_pace(proposal.pace) if proposal.pace else server.pace
    with about(referee):
        agreed = terms.read_terms(referee, proposal.terms, pace, safe_moves=proposal.safe_moves)
    duel = Duel(
        guild=caller.guild,
        channel=caller.channel,
        language=caller.server_language,
        ruleset=referee.ruleset.key,
        rulebook=await rulebooks.fix(db, caller.guild, referee),
        terms=agreed,
        status=status,
        created_at=now(),
    )
    duel.person(caller.user, caller.name)
    await duels.add(db, duel)
    return Found(duel, server)


async def staged(config: Config, caller: Caller, proposal: Proposal, db: Db) -> Found:
    """A new fight for a Fato to set up, with no challenge."""
    if not (await settings.get(db, caller.guild)).is_fato(caller):
        refuse("not-a-fato")
    if waiting := await duels.in_channel(db, caller.channel, "staging", most=1):
        refuse("already-staging", number=str(waiting[0].duel.number))
    return await new_duel(config, caller, proposal, "staging", db)


async def current_or_staged(config: Config, caller: Caller, proposal: Proposal, db: Db) -> Found:
    found = await duels.current_or_last(db, caller.channel)
    return found if found and found.duel.status != "ended" else await staged(config, caller, proposal, db)


async def issue(sitting: Sitting, opponent: int, opponent_name: str, character: str | None) -> None:
    """Fixes both sheets. If the challenger has no character, the challenge waits unseen for them to pick one."""
    duel, caller = sitting.duel, sitting.caller
    for earlier, _ in await duels.in_channel(sitting.db, caller.channel, "challenge"):
        if (earlier.seats[CHALLENGER].user, earlier.seats[CHALLENGED].user) == (caller.user, opponent):
            refuse("already-challenged", number=str(earlier.number))
    duel.person(opponent, opponent_name)
    for seat_id, side, user, text in (
        (CHALLENGER, "s1", caller.user, character),
        (CHALLENGED, "s2", opponent, None),
    ):
        chosen = await seating.available(sitting, user, text)
        empty = Seat(id=seat_id, side=side, name=duel.people[user].name[:MAX_NAME], user=user)
        sitting.add(seating.seat_for(sitting, chosen, side, seat_id) if chosen else empty)
    duel.awaits = opponent
    sitting.rewinds_clock = True
    if duel.seats[CHALLENGER].sheet is not None:
        duel.status = "challenge"
    else:
        seating.must_allow_presets(sitting)


async def pending_for(caller: Caller, number: int | None, db: Db) -> Found:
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


def _must_be_open(sitting: Sitting, revision: int | None) -> None:
    if sitting.duel.status != "challenge":
        refuse("challenge-is-closed")
    if revision not in (None, sitting.duel.revision):
        refuse("button-is-old")


def _own_seat(sitting: Sitting) -> Seat:
    leaders = (sitting.duel.seats.get(CHALLENGER), sitting.duel.seats.get(CHALLENGED))
    return next((seat for seat in leaders if seat and seat.user == sitting.caller.user), None) or refuse(
        "not-your-challenge"
    )


async def accept(sitting: Sitting, character: str | None = None, revision: int | None = None) -> None:
    duel, caller = sitting.duel, sitting.caller
    seat = _own_seat(sitting)
    _must_be_open(sitting, revision)
    if duel.awaits != caller.user:
        refuse("challenge-awaits-other")
    if character or seat.sheet is None:
        chosen = await seating.available(sitting, caller.user, character)
        if chosen is None:
            seating.must_allow_presets(sitting)
            raise NeedsCharacter(duel.number)
        if _reseat(sitting, seat, chosen):
            return
    await begin(sitting)


def _reseat(sitting: Sitting, seat: Seat, character: Character) -> bool:
    """Whether the sheet is new to the other player, who must then confirm it."""
    duel = sitting.duel
    new = seating.seat_for(sitting, character, seat.side, seat.id)
    if (new.character, new.sheet) == (seat.character, seat.sheet):
        return False
    if any(other.character == new.character and other.id != seat.id for other in duel.seats.values()):
        refuse("character-is-busy", name=new.name)
    sitting.add(new)
    duel.awaits = duel.seats[CHALLENGED if seat.id == CHALLENGER else CHALLENGER].user
    duel.status, duel.revision = "challenge", duel.revision + 1
    sitting.changed = sitting.rewinds_clock = True
    return True


async def take_preset(sitting: Sitting, most: int, preset: str) -> Character:
    """Makes a character on the spot for a challenger, or a challenged player, who has none."""
    seat = _own_seat(sitting)
    if sitting.duel.status not in ("unready", "challenge") or seat.sheet is not None:
        refuse("button-is-old")
    character = await roster.on_the_spot(sitting.db, sitting.caller, most, sitting.duel.ruleset, preset)
    _reseat(sitting, seat, character)
    return character


async def begin(sitting: Sitting) -> None:
    """A pending challenge held neither the channel nor the characters, so both are checked now."""
    duel = sitting.duel
    if sitting.caller.channel == duel.channel:
        pauses.must_be_able_to_post(sitting)
    await pauses.must_be_free(sitting, duel.channel)
    await seating.must_all_be_free(sitting, list(duel.seats.values()))
    await seating.refresh_wounds(sitting, list(duel.seats.values()))
    steps.open_duel(sitting)


def decline(sitting: Sitting, revision: int | None = None) -> None:
    """The challenged player turns it down, or the challenger takes it back."""
    seat = _own_seat(sitting)
    _must_be_open(sitting, revision)
    sitting.duel.status = "cancelled"
    other = CHALLENGED if seat.id == CHALLENGER else CHALLENGER
    key = "challenge-withdrawn" if seat.id == CHALLENGER else "challenge-declined"
    sitting.story.append(say(key, who=seat.id, other=other))
