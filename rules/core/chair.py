"""Carries out a Fato's rulings, the same way in every rule set."""

from typing import Any, assert_never

import msgspec

from rules.core import engine, rulings
from rules.core.errors import Illegal
from rules.core.fields import Value
from rules.core.fight import AnyFight
from rules.core.phrases import say
from rules.core.reading import bad_value
from rules.core.sheets import make_fighter, option_fields
from rules.core.state import MAX_FIGHTERS


def carry_out(fight: AnyFight, ruling: rulings.Ruling) -> None:
    match ruling:
        case rulings.Chair():
            fight.state.chaired, fight.state.hold = ruling.present, ruling.present and ruling.hold
        case rulings.Modify():
            _modify(fight, ruling)
        case rulings.Lift():
            _lift(fight, _standing(fight, ruling.fighter))
        case rulings.Condition():
            _condition(fight, ruling)
        case rulings.Circumstance():
            _circumstance(fight, ruling)
        case rulings.Damage():
            _damage(fight, ruling)
        case rulings.Trial():
            _trial(fight, ruling)
        case rulings.Admit():
            _admit(fight, ruling.entrant)
        case rulings.Remove():
            fight.put_out(_standing(fight, ruling.fighter), ruling.why)
        case rulings.Publish():
            _publish(fight, ruling)
        case rulings.End():
            _end(fight, ruling)
        case _:
            assert_never(ruling)


def _standing(fight: AnyFight, fighter_id: str) -> Any:
    fighter = fight.state.fighters.get(fighter_id)
    if fighter is None or fighter.out is not None:
        raise Illegal(say("not-in-the-fight", who=fighter_id))
    return fighter


def _modify(fight: AnyFight, ruling: rulings.Modify) -> None:
    modifier = ruling.modifier
    who = _standing(fight, modifier.fighter).id
    fight.state.modifiers.append(modifier)
    span = "lasting" if modifier.lasting else "once"
    fight.tell(say("ruled-modifier", who=who, amount=f"{modifier.value:+}", scope=modifier.scope, span=span))


def _lift(fight: AnyFight, fighter: Any) -> None:
    fight.state.modifiers = [each for each in fight.state.modifiers if each.fighter != fighter.id]
    fight.tell(say("ruled-lift", who=fighter.id))


def _condition(fight: AnyFight, ruling: rulings.Condition) -> None:
    fighter = _standing(fight, ruling.fighter)
    highest = fight.ruleset.conditions.get(ruling.key, -1)
    if not 0 <= ruling.level <= highest:
        raise Illegal(say("bad-condition-level", condition=ruling.key, high=max(highest, 0)))
    fight.tell(say("ruled-condition", who=fighter.id, condition=ruling.key, level=ruling.level))
    fight.ruleset.set_condition(fight, fighter, ruling.key, ruling.level)


def _circumstance(fight: AnyFight, ruling: rulings.Circumstance) -> None:
    if ruling.key not in fight.ruleset.circumstances:
        raise Illegal(say("option-is-fixed", option=ruling.key))
    field = next(each for each in option_fields(fight.ruleset, fight.values) if each.key == ruling.key)
    if not field.allows(ruling.value):
        raise Illegal(bad_value(field, ruling.value))
    if ruling.fighter is not None and ruling.key != "distance":
        raise Illegal(say("option-is-for-everyone", option=ruling.key))
    fighter = None if ruling.fighter is None else _standing(fight, ruling.fighter)
    fight.state.options = msgspec.structs.replace(fight.state.options, **{ruling.key: ruling.value})
    setting = _setting(ruling.key, ruling.value)
    if fighter is None:
        fight.tell(say("ruled-circumstance", option=ruling.key, setting=setting))
    else:
        fight.tell(say("ruled-circumstance-for", who=fighter.id, option=ruling.key, setting=setting))
    fight.ruleset.circumstance_changed(fight, ruling.key, fighter)


def _setting(key: str, value: Value) -> str | float:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int | float) else f"{key}-{value or 'automatic'}"


def _damage(fight: AnyFight, ruling: rulings.Damage) -> None:
    fighter = _standing(fight, ruling.fighter)
    amount = max(ruling.amount, -fighter.damage)
    fight.tell(say("ruled-damage" if ruling.amount > 0 else "ruled-healing", who=fighter.id, amount=abs(amount)))
    if amount:
        fight.ruleset.hurt(fight, fighter, amount)


def _trial(fight: AnyFight, ruling: rulings.Trial) -> None:
    if ruling.score not in fight.ruleset.testable:
        raise Illegal(say("not-testable", sheet=fight.ruleset.testable))
    fight.ruleset.trial(fight, _standing(fight, ruling.fighter), ruling.score, ruling.difficulty)


def _admit(fight: AnyFight, entrant: rulings.Entrant) -> None:
    if entrant.id in fight.state.fighters:
        raise Illegal(say("already-in-the-fight", who=entrant.id))
    if len(fight.state.fighters) >= MAX_FIGHTERS:
        raise Illegal(say("too-many-fighters", most=MAX_FIGHTERS))
    fighter = fight.state.fighters[entrant.id] = make_fighter(fight.ruleset, fight.values, entrant)
    fight.tell(say("fighter-joins", who=fighter.id))
    bring_in(fight, entrant)
    fight.ruleset.admit(fight, fighter)


def bring_in(fight: AnyFight, entrant: rulings.Entrant) -> None:
    """Gives a new fighter the conditions and the old wounds they come with. Old wounds never put them out."""
    fighter = fight.state.fighters[entrant.id]
    for key, level in entrant.conditions.items():
        fight.ruleset.set_condition(fight, fighter, key, level)
    carried = min(entrant.damage, fight.ruleset.health(fight, fighter)[1] - 1) if entrant.damage else 0
    if carried > 0:
        fight.ruleset.hurt(fight, fighter, carried)


def _publish(fight: AnyFight, ruling: rulings.Publish) -> None:
    strike = fight.state.strike
    if strike is None:
        raise Illegal(say("no-outcome-waits"))
    training = fight.state.options.training
    if ruling.damage is not None and (ruling.hit is False or ruling.damage < 0 or training):
        raise Illegal(say("damage-needs-a-hit"))
    hit = ruling.damage is not None or (strike.hit if ruling.hit is None else ruling.hit)
    if hit != strike.hit:
        strike.hit, strike.damage, strike.overruled = hit, 0, True
        if hit and not training:
            fight.ruleset.harm(fight, strike)
    if ruling.damage is not None and ruling.damage != strike.damage:
        strike.damage, strike.overruled = ruling.damage, True
    if strike.overruled:
        strike.reason = say("reason-overruled")
    engine.land(fight)


def _end(fight: AnyFight, ruling: rulings.End) -> None:
    sides = {fighter.side for fighter in fight.state.fighters.values()}
    if ruling.ending.winner not in {None, *sides}:
        raise Illegal(say("no-such-side"))
    fight.end(ruling.ending)
