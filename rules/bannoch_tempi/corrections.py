"""What has changed in how a step resolves, for whoever replays an older one."""

from rules.bannoch_tempi.state import State
from rules.core.revisions import Correction, Mismatch


def _counter_from_guard(step: Mismatch[State]) -> bool:
    rolls = step.today.rolls if step.today else ()
    return any(
        each.roll.label == "counter_speed" and any(term.key == "from_guard" for term in each.roll.terms)
        for each in rolls
    )


def _in_a_crowd(step: Mismatch[State]) -> bool:
    return len(step.before.fighters) > 2 and step.same_blows


CORRECTIONS = (
    Correction("counter_from_guard", 1, _counter_from_guard),
    Correction("order_in_a_crowd", 1, _in_a_crowd),
)
