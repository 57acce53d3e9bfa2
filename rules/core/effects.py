"""What a Fato can do to a fighter: by a ruling of its own, or as the effect of an attempt that they judge."""

from typing import Any, assert_never

import msgspec

from rules.core import rulings
from rules.core.errors import Illegal
from rules.core.fields import Value
from rules.core.fight import AnyFight
from rules.core.phrases import Phrase, say
from rules.core.reading import bad_value
from rules.core.rolls import Roll, Term, parse_dice
from rules.core.sheets import option_fields
from rules.core.state import Attempt, Effect, Modifier, Scope


def standing(fight: AnyFight, fighter_id: str) -> Any:
    fighter = fight.state.fighters.get(fighter_id)
    if fighter is None or fighter.out is not None:
        raise Illegal(say("not-in-the-fight", who=fighter_id))
    return fighter


def modify(fight: AnyFight, ruling: rulings.Modify) -> None:
    modifier = ruling.modifier
    who = standing(fight, modifier.fighter).id
    fight.state.modifiers.append(modifier)
    span = "lasting" if modifier.lasting else "once"
    fight.tell(say("ruled-modifier", who=who, amount=f"{modifier.value:+}", scope=modifier.scope, span=span))


def lift(fight: AnyFight, fighter: Any) -> None:
    fight.state.modifiers = [each for each in fight.state.modifiers if each.fighter != fighter.id]
    fight.tell(say("ruled-lift", who=fighter.id))


def condition(fight: AnyFight, ruling: rulings.Condition) -> None:
    fighter = standing(fight, ruling.fighter)
    highest = fight.ruleset.conditions.get(ruling.key, -1)
    if not 0 <= ruling.level <= highest:
        raise Illegal(say("bad-condition-level", condition=ruling.key, high=max(highest, 0)))
    fight.tell(say("ruled-condition", who=fighter.id, condition=ruling.key, level=ruling.level))
    fight.ruleset.set_condition(fight, fighter, ruling.key, ruling.level)


def circumstance(fight: AnyFight, ruling: rulings.Circumstance) -> None:
    if ruling.key not in fight.ruleset.circumstances:
        raise Illegal(say("option-is-fixed", option=ruling.key))
    field = next(each for each in option_fields(fight.ruleset, fight.values) if each.key == ruling.key)
    if not field.allows(ruling.value):
        raise Illegal(bad_value(field, ruling.value))
    if ruling.fighter is not None and ruling.key != "distance":
        raise Illegal(say("option-is-for-everyone", option=ruling.key))
    fighter = None if ruling.fighter is None else standing(fight, ruling.fighter)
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


def damage(fight: AnyFight, ruling: rulings.Damage) -> None:
    fighter = standing(fight, ruling.fighter)
    if ruling.pool:
        if ruling.pool not in fight.ruleset.pools:
            raise Illegal(say("unknown-key", text=ruling.pool, near=""))
        fight.ruleset.change_pool(fight, fighter, ruling.pool, -ruling.amount)
        return
    amount = max(ruling.amount, -fighter.damage)
    fight.tell(say("ruled-damage" if ruling.amount > 0 else "ruled-healing", who=fighter.id, amount=abs(amount)))
    if amount:
        fight.ruleset.hurt(fight, fighter, amount)


def at_stake(effect: Effect) -> Phrase:
    """An effect in words, for everyone to read before the test that decides it."""
    figure = f"{effect.amount:+g}" if effect.kind == "modifier" else effect.dice or effect.amount
    named = {"condition": {"condition": effect.key}, "modifier": {"scope": effect.key}}.get(effect.kind, {})
    when, span = "failure" if effect.on_failure else "success", "lasting" if effect.lasting else "once"
    return say(f"stake-{effect.kind}", who=effect.fighter, amount=figure, when=when, span=span, **named)


def take_effect(fight: AnyFight, attempt: Attempt, effect: Effect, part: int) -> None:
    """Carries out one effect of a judged attempt. `part` is its place among the attempt's effects."""
    fighter, amount = standing(fight, effect.fighter), int(effect.amount)
    match effect.kind:
        case "damage" | "healing":
            _wound_or_heal(fight, attempt, effect)
        case "condition":
            condition(fight, rulings.Condition(fighter.id, effect.key, amount))
        case "modifier":
            scope = msgspec.convert(effect.key, Scope)
            modify(fight, rulings.Modify(Modifier(attempt.ruling, fighter.id, scope, amount, effect.lasting, part)))
        case "distance":
            metres = amount if amount == effect.amount else effect.amount
            circumstance(fight, rulings.Circumstance("distance", metres, fighter.id))
        case "out":
            fight.put_out(fighter, "defeated")
        case _:
            assert_never(effect.kind)


def _wound_or_heal(fight: AnyFight, attempt: Attempt, effect: Effect) -> None:
    """Damage counts as a blow does: against the limit of quiet rounds, and in training as one hit."""
    fighter, amount = fight.state.fighters[effect.fighter], int(effect.amount)
    if effect.dice:
        count, sides, bonus = parse_dice(effect.dice)
        rolled = fight.roll(
            Roll(attempt.by, "damage", effect.kind, count, sides, (Term("fato", bonus, "fato"),), floor=0)
        )
        fight.tell(say("effect-rolled", who=fighter.id, kind=effect.kind), rolled)
        amount = rolled.total
    if effect.kind == "healing":
        damage(fight, rulings.Damage(fighter.id, -amount))
    else:
        training = fight.state.options.training
        fight.tell(
            say("effect-touches", who=fighter.id) if training else say("ruled-damage", who=fighter.id, amount=amount)
        )
        fight.score(fighter, amount)
