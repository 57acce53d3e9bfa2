"""What has changed in how a step resolves, for whoever replays an older one."""

from rules.core.revisions import Correction, Mismatch
from rules.myst.state import State


def _breaking_off(step: Mismatch[State]) -> bool:
    clear = any(each.clear or each.turn.declared.disengage for each in step.before.fighters.values())
    return clear or (step.today is not None and step.today.tells("breaks-off", "cannot-break-off"))


def _priority_in_a_crowd(step: Mismatch[State]) -> bool:
    return len(step.before.fighters) > 2 and step.same_blows


def _awareness(step: Mismatch[State]) -> bool:
    return any("unaware" in each.conditions for each in step.before.fighters.values())


def _judged_actions(step: Mismatch[State]) -> bool:
    declared = {step.move, *(each.turn.declared.action for each in step.before.fighters.values())}
    return bool(declared & {"flee", "other"}) and step.logged.tells("flight-", "task-")


CORRECTIONS = (
    Correction("breaking_off", 1, _breaking_off),
    Correction("priority_in_a_crowd", 1, _priority_in_a_crowd),
    Correction("awareness", 1, _awareness),
    Correction("judged_actions", 1, _judged_actions),
)
