"""What has changed in how a step resolves, for whoever replays an older one."""

from rules.bannoch import mounted
from rules.bannoch.state import State
from rules.core.moves import Answer
from rules.core.revisions import Correction, Mismatch


def _ambush(step: Mismatch[State]) -> bool:
    unaware = any("unaware" in each.conditions for each in step.before.fighters.values())
    return unaware and not step.before.joined


def _sudden_shot(step: Mismatch[State]) -> bool:
    if step.today is None:
        return False
    counted = any(each.roll.purpose == "shot" and each.roll.label == "successes" for each in step.today.rolls)
    blows = (*step.today.state.blows, step.today.state.landing)
    return (counted and step.has_term("sudden")) or (
        step.same_blows and any(each and each.shot and each.on_unarmed for each in blows)
    )


def _instant_weapon(step: Mismatch[State]) -> bool:
    if step.move != "attack" or step.today is None or not isinstance(step.given, Answer):
        return False
    caught = step.has_term("sudden") or any(each.on_unarmed for each in step.today.state.blows)
    return caught and bool(step.before.fighters[step.given.fighter].sheathed)


def _shooters(step: Mismatch[State]) -> set[str]:
    """Those whose shots the step may resolve."""
    declared = [step.given.fighter] if isinstance(step.given, Answer) and step.move == "shoot" else []
    return {*declared, *(each.by for each in (*step.before.blows, step.before.landing) if each and each.shot)}


def _riders_shot(step: Mismatch[State]) -> bool:
    return any(mounted.is_riding(step.before.fighters[each]) for each in _shooters(step))


def _shot_from_a_posta(step: Mismatch[State]) -> bool:
    return any(step.has_term(step.before.fighters[each].posta) for each in _shooters(step))


def _off_hand_shot(step: Mismatch[State]) -> bool:
    return isinstance(step.given, Answer) and step.move == "shoot" and step.given.fields.get("off_hand") is True


CORRECTIONS: tuple[Correction[State], ...] = (
    Correction("ambush", 1, lambda step: _ambush(step) and step.same_blows),
    Correction("sudden_shot", 1, _sudden_shot),
    Correction("instant_weapon", 1, _instant_weapon),
    Correction("riders_shot", 1, _riders_shot),
    Correction("shot_from_a_posta", 1, _shot_from_a_posta),
    Correction("off_hand_shot", 1, _off_hand_shot),
)
