"""What has changed in how a step resolves, for whoever replays an older one."""

from rules.core.moves import Answer
from rules.core.revisions import Correction, Mismatch
from rules.runeforged.sheet import UNARMED
from rules.runeforged.state import State


def _run_without_metres(step: Mismatch[State]) -> bool:
    return isinstance(step.given, Answer) and step.move == "run" and "metres" not in step.given.fields


def _short_weapon(step: Mismatch[State]) -> bool:
    weapons, fighters = step.values.weapons, step.logged.state.fighters
    asked = (fighters[each.fighter] for each in step.asks)
    return step.stops_sooner and any(weapons[each.wielded].reach < weapons[UNARMED].reach for each in asked)


CORRECTIONS = (
    Correction("run", 1, _run_without_metres),
    Correction("short_weapon", 1, _short_weapon),
)
