"""What happens when a duel's alarm rings."""

from bot.cards import board
from bot.duels import chair, pauses, steps
from bot.duels.model import BEFORE
from bot.duels.sitting import Sitting
from bot.now import HOUR
from rules.core.moves import Answer
from rules.core.phrases import say
from rules.core.rulings import End, Remove
from rules.core.state import Ending


def ring(sitting: Sitting) -> None:
    """The alarm is read again inside the transaction, so a move or a ruling that got there first wins."""
    duel, clock = sitting.duel, sitting.duel.clock
    if clock.alarm is None or clock.deadline is None or clock.alarm > sitting.now:
        return
    if sitting.now < clock.deadline:
        clock.alarm = clock.deadline
        sitting.post(board.reminder(sitting, clock.deadline))
    elif duel.status in BEFORE:
        notice = "staging-called-off" if duel.status == "staging" else "challenge-lapsed"
        duel.status = "cancelled"
        sitting.story.append(say(notice, number=str(duel.number)))
    elif duel.fato is not None and (duel.freeze or pauses.waits_for_fato(sitting)):
        sitting.story.append(say("fato-is-absent"))
        chair.vacate(sitting)
    elif duel.freeze is not None:
        duel.freeze.overdue = sitting.rewinds_clock = True
        duel.freeze.open_to_all_at = sitting.now + sitting.config.fato_wait_hours * HOUR
        sitting.story.append(say("no-fato-came"))
    elif duel.sparring:
        sitting.story.append(say("spar-lapsed"))
        steps.rule(sitting, End(Ending(None, "abandoned")))
    else:
        _silence(sitting)


def _silence(sitting: Sitting) -> None:
    duel, silent = sitting.duel, sitting.duel.players_due
    users = sorted({user for each in silent if (user := duel.seats[each].user)})
    may_freeze = users and all(duel.person(user).freezes < sitting.config.freezes for user in users)
    someone_can_come = sitting.settings.fato_role is not None or duel.fato is not None
    if may_freeze and someone_can_come and not duel.terms.safe_moves:
        pauses.freeze(sitting, "silence", users)
        return
    if all(seat.id in silent and seat.silences + 1 >= sitting.config.silences for seat in sitting.standing()):
        # They would all forfeit at once, so nobody has won.
        steps.rule(sitting, End(Ending(None, "abandoned")))
        return
    tickets = dict(duel.tickets)
    for fighter in silent:
        decision, seat = sitting.decision(fighter), duel.seats[fighter]
        if decision is None or duel.tickets[fighter] != tickets[fighter]:
            continue
        seat.silences += 1
        if seat.silences >= sitting.config.silences:
            steps.rule(sitting, Remove(fighter, "forfeited"))
        else:
            sitting.story.append(say("safe-move-made", who=fighter, left=sitting.config.silences - seat.silences))
            steps.answer(sitting, Answer(fighter, decision.safe), automatic="silence")
    sitting.changed = sitting.rewinds_clock = True
