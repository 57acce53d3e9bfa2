"""Keeps each bracket in step with its duels, inside the transaction that changes one."""

from bot.duels.transaction import Transaction
from bot.errors import WaysOut, refuse
from bot.model.bracket import Bracket, Match, Verdict
from bot.model.duel import Result
from bot.model.message import custom_id
from bot.model.tournament import Tournament
from bot.store import duels, tournaments
from bot.tournaments.matches import SEATS
from bot.tournaments.office import Office
from rules.core.phrases import Phrase, say


async def _match_of(tx: Transaction) -> tuple[Tournament, Bracket, Match] | None:
    """The match that the duel decides, if it still does."""
    duel = tx.duel
    tournament = await tournaments.by_number(tx.db, duel.guild, duel.tournament) if duel.tournament else None
    if tournament is None or tournament.bracket is None or tournament.called_off:
        return None
    match = tournament.bracket.match(duel.match)
    return (tournament, tournament.bracket, match) if match.duel == duel.id and not match.pinned else None


async def follow(tx: Transaction, before: Result | None, after: Result | None) -> None:
    if found := await _match_of(tx):
        tournament, bracket, match = found
        office = Office(tx.db, tx.services, tx.by, tournament, tx.settings)
        verdict = _verdict(bracket, match, after)
        if bracket.built_on(match) and bracket.winner(match) != (verdict.winner if verdict else None):
            _tell_the_fato(tx, *found)
        bracket.record(match, verdict)
        if after and not verdict:
            match.wipe()
        tx.story.append(_consequence(tournament, bracket, match, after))
        await office.save()
        tx.outbox.elsewhere += office.outgoing
        tx.services.workers.tournament_is_due(tournament.id)
    elif tx.duel.tournament and before:
        tx.story.append(say("match-no-longer-counts", match=str(tx.duel.match)))
    # Any duel that ends frees its fighters and its channel.
    for each in await tournaments.needing_care(tx.db, tx.duel.guild) if after else ():
        tx.services.workers.tournament_is_due(each)


def _verdict(bracket: Bracket, match: Match, result: Result | None) -> Verdict | None:
    if result is None or result.ending.reason == "annulled":
        return None
    if result.winners:
        return Verdict(bracket.pair(match)[SEATS.index(result.winners[0])], "fight")
    return bracket.undecided(match, "abandoned" if result.ending.reason == "abandoned" else "draw")


def _consequence(tournament: Tournament, bracket: Bracket, match: Match, result: Result | None) -> Phrase:
    verdict = match.verdict
    if verdict is None:
        return say("match-fought-again" if result else "match-open-again")
    if verdict.winner is None:
        return say("match-shared", how=verdict.how)
    kind = "points" if bracket.format == "round_robin" else "title" if match is bracket.matches[-1] else "round"
    return say("match-won", name=tournament.seeded(verdict.winner).name, how=verdict.how, prize=kind)


async def before_reopening(tx: Transaction) -> None:
    """Stops an undo that later matches stand in the way of, and finds room for one whose channel is in use."""
    found, duel, caller = await _match_of(tx), tx.duel, tx.caller
    if found is None:
        return
    if found[1].in_the_way(found[2]):
        _tell_the_fato(tx, *found)
    if await duels.holding(tx.db, duel.channel):
        if caller.bot_lacks or await duels.holding(tx.db, caller.channel):
            refuse("match-channel-in-use", number=str(duel.number))
        duel.channel = caller.channel


def stamp(matches: list[Match]) -> int:
    """Lets a button tell that the matches which it would annul are still those that it named."""
    return sum(each.number for each in matches)


def choices(tournament: Tournament, bracket: Bracket, match: Match, fato: int) -> list[tuple[str, str]]:
    """The organiser's two answers, each by its button's wording and id."""
    about = (tournament.number, match.number, stamp(bracket.in_the_way(match)), fato)
    return [(f"button-{kind}", custom_id(kind, *about)) for kind in ("match-make-way", "match-keep")]


def _tell_the_fato(tx: Transaction, tournament: Tournament, bracket: Bracket, match: Match) -> None:
    later = tuple(str(each.number) for each in bracket.in_the_way(match))
    decides = tournament.is_run_by(tx.caller, tx.settings)
    ask = [("button-match-ask", custom_id("match-ask", tournament.number, match.number))]
    raise WaysOut(
        say("match-next-has-begun", name=tournament.name, match=str(match.number), later=later, count=len(later)),
        say("match-you-decide" if decides else "match-organiser-decides"),
        ways=choices(tournament, bracket, match, tx.caller.user) if decides else ask,
    )
