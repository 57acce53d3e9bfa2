"""What happens when a duel's alarm rings."""

from bot.cards import board
from bot.duels import lifecycle, pauses, steps
from bot.duels.fato import chair
from bot.duels.transaction import Transaction
from bot.model.duel import BEFORE
from bot.now import HOUR
from bot.store.posts import REMINDER_AT
from rules.core.moves import Answer
from rules.core.phrases import say
from rules.core.rulings import End, Remove
from rules.core.state import Ending


def ring(tx: Transaction) -> None:
    """Reminds, or acts on a missed deadline. The alarm is read again here, so a move that got there first wins."""
    duel, clock = tx.duel, tx.duel.clock
    if clock.alarm is None or clock.deadline is None or clock.alarm > tx.now:
        return
    if duel.pause and tx.now < min(duel.pause.until, clock.deadline):
        clock.alarm = min(clock.deadline, duel.pause.until + (clock.deadline - duel.pause.until) * REMINDER_AT)
    elif tx.now < clock.deadline:
        clock.alarm = clock.deadline
        tx.post(board.reminder(tx.snapshot(), clock.deadline))
    elif duel.status in BEFORE:
        notice = "staging-called-off" if duel.status == "staging" else "challenge-lapsed"
        lifecycle.cancel(duel)
        tx.story.append(say(notice, number=str(duel.number)))
    elif duel.fato is not None and (duel.freeze or duel.waits_for_fato):
        tx.story.append(say("fato-is-absent"))
        chair.vacate(tx)
    elif duel.freeze is not None and duel.tournament:
        _go_on_without_a_fato(tx)
    elif duel.freeze is not None:
        duel.freeze.overdue = True
        duel.freeze.open_to_all_at = tx.now + tx.config.fato_wait_hours * HOUR
        tx.story.append(say("no-fato-came"))
    elif duel.sparring:
        tx.story.append(say("spar-lapsed"))
        steps.rule(tx, End(Ending(None, "abandoned")))
    else:
        _silence(tx)


def _go_on_without_a_fato(tx: Transaction) -> None:
    if pauses.needs_fato(tx):
        steps.rule(tx, End(Ending(None, "abandoned")))
    else:
        lifecycle.thaw(tx.duel)
        tx.note("resumed")
        tx.story.append(say("match-resumes"))


def _silence(tx: Transaction) -> None:
    duel, silent = tx.duel, tx.duel.players_due
    users = sorted({user for each in silent if (user := duel.seats[each].user)})
    may_freeze = users and all(duel.person(user).freezes < tx.config.freezes for user in users)
    someone_can_come = tx.settings.fato_role is not None or duel.fato is not None
    if may_freeze and someone_can_come and not duel.terms.safe_moves:
        pauses.freeze(tx, "silence", users)
        return
    if all(seat.id in silent and seat.silences + 1 >= tx.config.silences for seat in tx.in_fight()):
        # They would all forfeit at once, so nobody has won.
        steps.rule(tx, End(Ending(None, "abandoned")))
        return
    tickets = dict(duel.tickets)
    for fighter in silent:
        decision, seat = tx.decision(fighter), duel.seats[fighter]
        if decision is None or duel.tickets[fighter] != tickets[fighter]:
            continue
        seat.silences += 1
        if seat.silences >= tx.config.silences:
            steps.rule(tx, Remove(fighter, "forfeited"))
        else:
            tx.story.append(say("safe-move-made", who=fighter, left=tx.config.silences - seat.silences))
            steps.answer(tx, Answer(fighter, decision.safe), automatic="silence")
