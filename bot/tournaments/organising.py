"""Leaving a tournament, and the organiser's controls."""

from collections.abc import Iterable

from bot import servers
from bot.cards import tournament as cards
from bot.duels import finding, steps
from bot.duels.fato.rulings import grounds_for
from bot.errors import refuse
from bot.model.bracket import Match, Verdict
from bot.model.ids import DuelId
from bot.model.message import Button
from bot.now import HOUR
from bot.text import timestamp
from bot.tournaments import entering, following
from bot.tournaments.matches import SEATS
from bot.tournaments.office import Office
from rules.core.phrases import say
from rules.core.rulings import End, Remove
from rules.core.state import Ending


async def leave(office: Office) -> None:
    office.must_be_on()
    seed = office.tournament.seed_of(office.caller.user) or refuse("tournament-not-entered")
    if office.tournament.bracket:
        office.announce(office.words("tournament-left", name=office.tournament.seeded(seed).name))
    await _take_out(office, seed)


async def remove(office: Office, entry: int, reason: str) -> None:
    office.must_be_on()
    office.must_be_organiser()
    entrants = office.tournament.entrants
    seed = next((at for at, each in enumerate(entrants, 1) if each.entry == entry), None) or refuse("button-is-old")
    _rule(office, office.words("tournament-removed", name=entrants[seed - 1].name), reason, entrants[seed - 1].user)
    await _take_out(office, seed)


async def _take_out(office: Office, seed: int) -> None:
    """Their results stand, and they forfeit the match that they are in and any to come."""
    tournament, bracket = office.tournament, office.tournament.bracket
    if bracket is None:
        del tournament.entrants[seed - 1]
        return
    if not bracket.is_in(seed):
        refuse("tournament-nothing-left", name=tournament.seeded(seed).name)
    bracket.withdraw(seed)
    for match in bracket.live():
        if match.duel and seed in bracket.pair(match):
            async with office.duel(finding.by_id(match.duel)) as tx:
                steps.rule(tx, Remove(SEATS[bracket.pair(match).index(seed)], "forfeited"))


def _rule(office: Office, what: str, reason: str, *calling: int | None) -> None:
    """Announces what the organiser has done, and why."""
    servers.must_be_able_to_write(office.caller, office.tournament.channel)
    why = office.words("tournament-reason", name=office.caller.name, text=grounds_for(reason).reason)
    office.announce(what, why, calling=calling)


async def _end(office: Office, duel: DuelId, ending: Ending, reason: str) -> None:
    """Ends a duel if it is under way, as a ruling of the organiser's. One that they fight in ends in nobody's name."""
    async with office.duel(finding.by_id(duel), office.caller) as tx:
        if tx.duel.status != "ended":
            is_impartial = not tx.duel.seats_of(office.caller.user)
            tx.duel.person(office.caller.user, office.caller.name).fato |= is_impartial
            steps.rule(tx, End(ending), grounds_for(reason, say("verdict-end")) if is_impartial else None)


async def _annul(office: Office, duels: Iterable[DuelId | None], reason: str) -> None:
    for duel in filter(None, duels):
        await _end(office, duel, Ending(None, "annulled"), reason)


def _must_be_impartial(office: Office, match: Match) -> None:
    office.must_be_organiser()
    if any(each.user == office.caller.user for each in office.tournament.fighters(match)):
        refuse("match-is-your-own")


async def decide(office: Office, number: int, winner: int, reason: str, stamp: int) -> None:
    """Gives a match to one of its fighters, or with no winner draws it. `stamp` is of the later matches as shown."""
    bracket, match = office.bracket, office.match(number)
    _must_be_impartial(office, match)
    pair, later = bracket.pair(match), bracket.built_on(match)
    allowed = (*pair, *([0] if bracket.format == "round_robin" else []))
    if len(pair) < 2 or winner not in allowed or following.stamp(later) != stamp:
        refuse("match-has-moved-on")
    duels, was_live = [each.duel for each in later], match.is_live
    fallen = bracket.record(match, Verdict(winner, "organiser") if winner else Verdict(None, "draw"))
    match.pinned = True
    told = [cards.match_line(office.words, office.tournament, match), *([_fallen(office, fallen)] if fallen else [])]
    _rule(office, "\n".join(told), reason, *(each.user for each in office.tournament.fighters(match)))
    if match.duel and was_live:
        await _end(office, match.duel, Ending(f"s{pair.index(winner) + 1}" if winner else None, "ruling"), reason)
    await _annul(office, duels if fallen else (), reason)


def _fallen(office: Office, matches: list[Match]) -> str:
    return office.words("matches-annulled", later=tuple(str(each.number) for each in matches), count=len(matches))


async def call_off(office: Office, reason: str) -> None:
    office.must_be_on()
    office.must_be_organiser()
    tournament = office.tournament
    if tournament.stage == "finished":
        refuse("tournament-is-over", name=tournament.name)
    _rule(office, office.words("tournament-called-off"), reason)
    tournament.called_off = True
    await _annul(office, [each.duel for each in tournament.bracket.live()] if tournament.bracket else (), reason)


def bring_here(office: Office) -> None:
    """Posts the card again in the caller's channel, where the next matches then open."""
    office.must_be_organiser()
    entering.must_be_able_to_host(office.caller)
    if office.tournament.channel == office.caller.channel:
        refuse("tournament-is-here")
    office.tournament.channel, office.tournament.card = office.caller.channel, None


def _in_the_way(office: Office, match: Match, stamp: int | None = None) -> list[Match]:
    later = office.bracket.in_the_way(match)
    if not (later and match.duel and match.verdict) or match.pinned or stamp not in (None, following.stamp(later)):
        refuse("match-has-moved-on")
    return later


def ask(office: Office, number: int) -> None:
    """Puts a Fato's wish to undo a match to the organiser."""
    caller, tournament, match = office.caller, office.tournament, office.match(number)
    if not office.settings.is_fato(caller):
        refuse("not-a-fato")
    later, words = tuple(str(each.number) for each in _in_the_way(office, match)), office.words
    asked = words("match-undo-asked", name=caller.name, match=str(number), later=later, count=len(later))
    message = cards.notice(tournament, [asked, cards.match_line(words, tournament, match)], (tournament.organiser,))
    ways = following.choices(tournament, office.bracket, match, caller.user)
    message.buttons = [Button(words(label), target) for label, target in ways]
    office.post(message, asks=_question(office, number))


def _question(office: Office, match: int) -> str:
    return f"match {office.tournament.number} {match}"


async def make_way(office: Office, number: int, stamp: int, fato: int) -> None:
    """Annuls the matches in the way of an undo, and keeps them from opening again before the Fato has come."""
    match = office.match(number)
    _must_be_impartial(office, match)
    later = _in_the_way(office, match, stamp)
    duels, until = [each.duel for each in later], office.now + office.services.config.duels.fato_wait_hours * HOUR
    for each in later:
        each.wipe()
    match.held_until = until
    held = office.words("match-held", name=office.caller.name, match=str(number), when=timestamp(until, "f"))
    office.settle(_question(office, number))
    office.announce(held, _fallen(office, later), calling=(fato,))
    await _annul(office, duels, office.words("match-make-way-reason", match=str(number)))


def keep(office: Office, number: int, stamp: int, fato: int) -> None:
    """Lets the bracket stand, whatever a Fato later does with the duel."""
    match = office.match(number)
    _must_be_impartial(office, match)
    _in_the_way(office, match, stamp)
    match.pinned = True
    office.settle(_question(office, number))
    office.announce(office.words("match-kept", name=office.caller.name, match=str(number)), calling=(fato,))
