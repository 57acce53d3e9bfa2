"""What has changed in how a step resolves, for whoever replays an older one."""

from rules.core.revisions import Correction, Mismatch
from rules.sfida.sheet import UNARMED
from rules.sfida.state import State


def _moving_shooter(step: Mismatch[State]) -> bool:
    still = any(term.key == "aim-still" for each in step.logged.rolls for term in each.roll.terms)
    return still and step.has_term("aim-very_slow")


def _bare_hands(step: Mismatch[State]) -> bool:
    state = step.today.state if step.today else step.before
    return any(each.sheet.quality <= 0 for each in state.fighters.values())


def _lunge(step: Mismatch[State]) -> bool:
    return step.stops_sooner and any(each.move("lunge") or each.topic.startswith("redeclare") for each in step.asks)


def _short_weapon(step: Mismatch[State]) -> bool:
    weapons, fighters = step.values.weapons, step.before.fighters
    asked = (fighters[each.fighter] for each in step.asks if each.topic.startswith("redeclare"))
    return step.stops_sooner and any(weapons[each.sheet.weapon].reach < weapons[UNARMED].reach for each in asked)


CORRECTIONS = (
    Correction("moving_shooter", 1, _moving_shooter),
    Correction("bare_hands", 1, _bare_hands),
    Correction("lunge", 1, _lunge),
    Correction("short_weapon", 1, _short_weapon),
)
