"""What follows from any change to a duel, down to saving it."""

from bot.duels import pauses, posting, replay, steps
from bot.duels.model import BEFORE, Clock
from bot.duels.sitting import Sitting
from bot.now import HOUR
from bot.store import characters, duels, journal, posts
from rules.core.moves import FATO, Answer
from rules.core.phrases import say
from rules.core.rulings import Remove


async def conclude(sitting: Sitting) -> None:
    duel = sitting.duel
    if duel.status == "running":
        await replay.finish(sitting)
        while sitting.state.ending is None and (orphans := sitting.orphans()):
            steps.rule(sitting, Remove(orphans[0].id))
        _make_standing_defences(sitting)
    if sitting.started and sitting.state.ending and duel.status != "ended":
        await _close(sitting)
    await replay.return_sealed_prose(sitting)
    if duel.status == "running" and duel.fato is None and pauses.needs_fato(sitting):
        pauses.freeze(sitting, "needs_fato")
    _set_clock(sitting)
    posting.compose(sitting)
    await duels.save(sitting.db, duel)
    if duels.parts_of(duel) != sitting.parts_before:
        await duels.save_parts(sitting.db, duel)
    if sitting.records:
        await journal.append(sitting.db, duel, sitting.records)
    if sitting.outgoing:
        await posts.queue(sitting.db, duel.guild, sitting.outgoing)


def _make_standing_defences(sitting: Sitting) -> None:
    while standing := next(filter(None, (_standing_defence(sitting, each.fighter) for each in sitting.pending)), None):
        sitting.story.append(say("standing-defence-made", who=standing.fighter))
        steps.answer(sitting, standing, automatic="standing_defence")


def _standing_defence(sitting: Sitting, fighter: str) -> Answer | None:
    decision = sitting.decision(fighter)
    move = None if fighter == FATO else sitting.duel.seats[fighter].standing_defence
    return Answer(fighter, move) if move and decision and decision.defence and decision.move(move) else None


async def _close(sitting: Sitting) -> None:
    """Reveals the secrets, so that anyone can check every die."""
    duel = sitting.duel
    duel.status, duel.ending, duel.ended_at = "ended", sitting.state.ending, sitting.now
    duel.freeze, duel.requests, duel.truce, duel.replay = None, [], [], []
    steps.tell(sitting, [])
    sitting.note("closed", by_caller=False, reveals=list(duel.secrets))
    assert duel.ending is not None
    winners = duel.winners
    if not duel.sparring:
        sitting.for_staff.append(
            say("staff-won", who=winners) if winners else say("duel-not-won", why=duel.ending.reason)
        )
    if sitting.settings.lasting_wounds and not duel.sparring and not sitting.state.options.training:
        await _carry_wounds(sitting, annulled=duel.ending.reason == "annulled")


async def _carry_wounds(sitting: Sitting, *, annulled: bool) -> None:
    """Adds the difference, since a reopened duel ends again after other fights and healing."""
    for seat in sitting.duel.seats.values():
        character = seat.character and await characters.get(sitting.db, sitting.duel.guild, seat.character)
        if character and seat.id in sitting.state.fighters:
            before = seat.wounds if seat.carried is None else seat.carried
            seat.carried = seat.wounds if annulled else sitting.state.fighters[seat.id].damage
            character.wounds = max(0, character.wounds + seat.carried - before)
            await characters.save(sitting.db, character)


def _set_clock(sitting: Sitting) -> None:
    """A player's wait starts when their prompt is delivered; every other wait starts now."""
    duel, config = sitting.duel, sitting.config
    sitting.rewinds_clock |= duel.status == "running" and duel.waits_for != sitting.waited_for
    if duel.status in ("ended", "cancelled"):
        duel.clock = Clock()
    elif not (sitting.rewinds_clock or duel.status != sitting.status_before):
        return
    elif duel.status in BEFORE:
        duel.clock = _from_now(sitting, config.challenge_hours * HOUR)
    elif duel.freeze is not None:
        duel.clock = Clock() if duel.freeze.overdue else _from_now(sitting, config.fato_wait_hours * HOUR)
    elif pauses.waits_for_fato(sitting):
        duel.clock = _from_now(sitting, config.fato_wait_hours * HOUR)
    else:
        wait = sitting.time_left or duel.terms.pace
        duel.clock = Clock(wait if duel.terms.pace and duel.waits_for == "players" else None, duel.entries)


def _from_now(sitting: Sitting, wait: float) -> Clock:
    return Clock(wait, sitting.duel.entries, sitting.now + wait, sitting.now + wait)
