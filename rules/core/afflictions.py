"""Conditions that a Fato names and defines: a duration, modifiers, and damage or healing at each new turn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rules.core import rulings
from rules.core.errors import Illegal
from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll, Term, parse_dice
from rules.core.state import Affliction, BaseState, Effect

if TYPE_CHECKING:
    from rules.core.fight import AnyFight

#: On one fighter at a time.
MOST = 8


def give(fight: AnyFight, ruling: rulings.Afflict) -> None:
    """Sets the condition, in place of any by the same name, or lifts it."""
    state, who, key = fight.state, ruling.fighter, ruling.key
    if who not in (each.id for each in state.standing()):
        raise Illegal(say("not-in-the-fight", who=who))
    others = [each for each in state.afflictions if (each.fighter, each.key) != (who, key)]
    if ruling.turns == 0:
        if len(others) == len(state.afflictions):
            raise Illegal(say("not-afflicted", who=who, other=key))
        state.afflictions = others
        fight.tell(say("affliction-ends", who=who, other=key))
        return
    _check(state, ruling, others)
    state.afflictions = [*others, Affliction(who, key, ruling.effects, ruling.turns, state.turns, ruling.id)]
    fight.tell(say("afflicted", who=who, other=key, count=ruling.turns or 0))
    for effect in ruling.effects:
        fight.tell(_in_words(effect))


def _check(state: BaseState[Any, Any], ruling: rulings.Afflict, others: list[Affliction]) -> None:
    kinds = {each.kind for each in ruling.effects}
    if kinds - {"modifier", "damage", "healing"}:
        raise Illegal(say("affliction-has-other-effects"))
    if state.options.training and kinds - {"modifier"}:
        raise Illegal(say("affliction-in-training"))
    if sum(each.fighter == ruling.fighter for each in others) >= MOST:
        raise Illegal(say("too-many-afflictions", who=ruling.fighter, most=MOST))


def _in_words(effect: Effect) -> Phrase:
    if effect.kind == "modifier":
        return say("affliction-modifier", amount=f"{effect.amount:+g}", scope=effect.key)
    return say(f"affliction-{effect.kind}", amount=effect.dice or int(effect.amount))


def terms(state: BaseState[Any, Any], fighter: str, scopes: tuple[str, ...]) -> Iterator[Term]:
    """What a fighter's conditions add to a roll."""
    for each in state.afflictions:
        for effect in each.effects if each.fighter == fighter else ():
            if effect.kind == "modifier" and effect.key in scopes:
                yield Term(each.key, int(effect.amount), "fato", ruling=each.ruling)


def marks(state: BaseState[Any, Any], fighter: str) -> list[Phrase]:
    theirs = (each for each in state.afflictions if each.fighter == fighter)
    return [say("mark-affliction", other=each.key, count=each.left or 0) for each in theirs]


def wear_on(fight: AnyFight) -> None:
    """Once a new turn has begun, deals each condition's damage and counts the turn against it."""
    state = fight.state
    for each in [each for each in state.afflictions if each.turn < state.turns]:
        fighter, each.turn = state.fighters[each.fighter], state.turns
        for effect in each.effects:
            if effect.kind != "modifier" and fighter.out is None:
                _bite(fight, each, effect)
        each.left = each.left and each.left - 1
        if each.left == 0 or fighter.out:
            state.afflictions.remove(each)
        if each.left == 0 and not fighter.out:
            fight.tell(say("affliction-ends", who=each.fighter, other=each.key))


def _bite(fight: AnyFight, affliction: Affliction, effect: Effect) -> None:
    fighter, amount, working = fight.state.fighters[affliction.fighter], int(effect.amount), []
    if effect.dice:
        count, sides, bonus = parse_dice(effect.dice)
        roll = Roll(fighter.id, "affliction", effect.kind, count, sides, (Term("fato", bonus, "fato"),), floor=0)
        working.append(fight.roll(roll))
        amount = working[0].total
    amount = min(amount, fighter.damage) if effect.kind == "healing" else amount
    if amount or working:
        fight.tell(
            say(f"affliction-deals-{effect.kind}", who=fighter.id, other=affliction.key, amount=amount), *working
        )
    if effect.kind == "damage":
        fight.score(fighter, amount)
    elif amount:
        fight.ruleset.hurt(fight, fighter, -amount)
