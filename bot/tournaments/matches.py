"""Opens a tournament's matches as duels, and finds a new place for one whose thread is gone."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.cards import tournament as cards
from bot.duels import finding, steps
from bot.duels.setup import entrants
from bot.duels.setup.challenges import CHALLENGED, CHALLENGER
from bot.duels.transaction import Transaction
from bot.model.bracket import Match, Verdict
from bot.model.duel import Duel, Seat
from bot.model.ids import DuelId
from bot.model.message import Post
from bot.now import HOUR
from bot.store import characters, duels, posts
from bot.store.database import Db
from bot.store.duels import Found
from bot.store.posts import Outgoing
from bot.text import timestamp
from bot.tournaments.office import Office
from rules.core.phrases import say

#: The seats of a match's two corners.
SEATS = (CHALLENGER, CHALLENGED)
#: For so long a match waits for a fighter who is in a duel outside the tournament.
PATIENCE = 7 * 24 * HOUR


class Agenda(NamedTuple):
    #: The matches that can open now, none of which shares a fighter with another.
    to_open: list[int]
    #: When a wait runs out.
    alarm: float | None


async def review(office: Office) -> Agenda:
    """Acts on the waits that have run out, and says what is to be done next."""
    if office.tournament.stage != "running":
        return Agenda([], None)
    bracket = office.bracket
    for match in bracket.matches:
        if match.held_until and match.held_until <= office.now:
            match.held_until = None
    busy, taken, to_open = await _busy(office), _engaged(office), []
    for match in bracket.ready():
        pair = bracket.pair(match)
        away = [each for each in pair if each in busy]
        if taken & set(pair):
            match.forfeit_at = None
        elif not away:
            to_open.append(match.number)
            taken |= set(pair)
            match.forfeit_at = None
        elif match.forfeit_at and match.forfeit_at <= office.now:
            _forfeit(office, match, away)
            return await review(office)
    for match in bracket.ready():
        if not (match.forfeit_at or taken & set(bracket.pair(match))):
            _begin_waiting(office, match, [each for each in bracket.pair(match) if each in busy])
    waits = (each for match in bracket.matches for each in (match.held_until, match.forfeit_at))
    return Agenda(to_open, min((each for each in waits if each and each > office.now), default=None))


async def _busy(office: Office) -> set[int]:
    """The seeds whose characters are in any duel."""
    seeds = {each.character: seed for seed, each in enumerate(office.tournament.entrants, 1) if each.character}
    return {seeds[each] for each in await characters.busy(office.db, list(seeds))}


def _engaged(office: Office) -> set[int]:
    """The seeds that the tournament itself keeps from a new match."""
    bracket = office.bracket
    return {seed for each in bracket.matches if each.is_live or each.held_until for seed in bracket.pair(each)}


def _begin_waiting(office: Office, match: Match, away: list[int]) -> None:
    match.forfeit_at, absent = office.now + PATIENCE, [office.tournament.seeded(each) for each in away]
    names, when = tuple(each.name for each in absent), timestamp(office.now + PATIENCE, "f")
    told = office.words("match-waits-for", match=str(match.number), name=names, count=len(names), when=when)
    office.announce(told, calling=tuple(each.user for each in absent))


def _forfeit(office: Office, match: Match, away: list[int]) -> None:
    bracket = office.bracket
    present = [each for each in bracket.pair(match) if each not in away]
    bracket.record(match, Verdict(present[0], "absent") if present else bracket.undecided(match, "absent"))
    office.announce(cards.match_line(office.words, office.tournament, match))


async def open_match(office: Office, number: int, channel: int) -> bool:
    """Begins a match's duel in the channel, unless something has got in the way since the review."""
    if office.tournament.stage != "running" or await duels.holding(office.db, channel):
        return False
    bracket, match = office.bracket, office.match(number)
    if match not in bracket.ready() or set(bracket.pair(match)) & (await _busy(office) | _engaged(office)):
        return False
    async with office.duel(partial(_new_duel, office, match, channel)) as tx:
        await _seat_both(office, match, tx)
        call = cards.match_call(office.words, office.tournament, match)
        tx.outbox.elsewhere.append(Outgoing(channel, Post("card", call), tx.duel.id, 1, 0))
        steps.open_duel(tx)
    return True


async def _new_duel(office: Office, match: Match, channel: int, db: Db) -> Found:
    """The match has its duel from this moment, so that one which ends as it opens is counted."""
    tournament = office.tournament
    options = tournament.terms.options | ({} if tournament.wounds else {"no_wounds": True})
    duel = Duel(
        guild=tournament.guild,
        channel=channel,
        language=tournament.language,
        ruleset=tournament.ruleset,
        values_digest=tournament.values_digest,
        terms=replace(tournament.terms, options=options, note=""),
        status="staging",
        created_at=office.now,
        tournament=tournament.number,
        match=match.number,
    )
    await duels.add(db, duel)
    match.duel = duel.id
    await office.save()
    return Found(duel, office.settings)


async def _seat_both(office: Office, match: Match, tx: Transaction) -> None:
    """A character who was deleted since they entered still fights, unwounded."""
    for seat_id, side, each in zip(SEATS, ("s1", "s2"), office.tournament.fighters(match), strict=True):
        assert each.user is not None
        assert each.character is not None
        tx.duel.person(each.user, each.player)
        seat = Seat(id=seat_id, side=side, name=each.name, user=each.user, character=each.character)
        tx.add(replace(seat, sheet=dict(each.sheet), preset=each.preset, portrait=each.portrait))
        if await characters.get(tx.db, tx.duel.guild, each.character):
            await entrants.refresh_wounds(tx, [tx.duel.seats[seat_id]])


async def rehouse(office: Office, duel: DuelId, gone: int, channel: int) -> None:
    """Lets a match whose thread was deleted go on from where it was, with whatever it had yet to post."""
    if await duels.holding(office.db, channel):
        return
    async with office.duel(finding.by_id(duel)) as tx:
        if tx.duel.channel != gone or tx.duel.status == "ended":
            return
        await posts.reroute(tx.db, duel, gone, channel)
        call = cards.match_call(office.words, office.tournament, office.match(tx.duel.match))
        tx.outbox.elsewhere.append(Outgoing(channel, Post("card", call), duel, 1, 0))
        tx.duel.channel, tx.duel.pinged = channel, []
        tx.note("moved")
        tx.story.append(say("match-rehoused"))
    office.tournament.revision += 1


def note_lacks(office: Office, lacks: tuple[str, ...]) -> None:
    office.tournament.lacks = lacks
