"""Carries out effects: those of a move or a defence, and those that conditions and rows set off."""

from collections.abc import Iterable, Sequence

from rules.book.formulas.nodes import ACTOR, TARGET
from rules.book.limits import MAX_DURATION, MAX_FOLLOW_UPS
from rules.book.model import PICKED, Effect
from rules.book.play import conditions, offers, wounds
from rules.book.play.state import Act, Fighter
from rules.book.play.telling import Play
from rules.core.phrases import say


def due(at: Play, when: str) -> list[Effect]:
    """Those of the conditions and rows that the fighters have at this moment."""
    triggers = at.book.triggers.get(when, ())
    at.effort += sum(trait.borne[effect.owner].steps for trait, effect in triggers)
    return [effect for trait, effect in triggers if trait.borne[effect.owner].value(at)]


def carry_out(at: Play, effects: Iterable[Effect], targets: Sequence[Fighter] = ()) -> None:
    """`targets` stand for the target, where a move has several."""
    for effect in effects:
        owner, other = at.fighters[effect.owner], at.fighters[1 - effect.owner]
        for fighter in _recipients(at, effect, targets):
            if at.is_spent:
                return
            is_one_of_many = effect.on in ("allies", "enemies", "everyone") or (fighter is not owner and targets)
            at.fighters[1 - effect.owner] = fighter if is_one_of_many else other
            if (fighter.out is None or effect.move) and at.holds(effect.test, True):
                _befall(at, effect, fighter)
            at.settle()
        at.fighters[1 - effect.owner] = other


def _recipients(at: Play, effect: Effect, targets: Sequence[Fighter]) -> list[Fighter]:
    owner: Fighter = at.fighters[effect.owner]
    standing: list[Fighter] = at.state.standing()
    match effect.on:
        case "allies" | "enemies":
            return [each for each in standing if (each.side == owner.side) is (effect.on == "allies")]
        case "everyone":
            return standing
    role = {"self": effect.owner, "opponent": 1 - effect.owner, "attacker": ACTOR, "target": TARGET}[effect.on]
    return list(targets) if role == TARGET and targets else [at.fighters[role]]


def _befall(at: Play, effect: Effect, fighter: Fighter) -> None:
    if effect.says:
        actor, target = at.fighters
        at.tell(say(effect.says, who=actor.id, target=target.id, amount=int(at.facts.get("damage", 0))))
    if effect.damage and fighter.out is None and not (at.state.options.training and _is_bodily(effect)):
        _harm(at, effect, fighter, at.amount(effect.damage, "damage"))
    if effect.healing and fighter.out is None:
        healed = effect.pool.change(fighter, at.amount(effect.healing, "healing"))
        if healed or at.lines or effect.cause.startswith("move-"):
            at.tell(wounds.about_pool("book-heals", fighter, effect.pool, healed, cause=effect.cause))
    if fighter.out is None:
        _change_conditions(at, effect, fighter)
    if effect.out and not at.state.options.training:
        at.fight.put_out(fighter, "defeated")
    wounds.look_at(at.fight, fighter)
    if effect.move:
        _follow_up(at, effect)


def _is_bodily(effect: Effect) -> bool:
    """Whether its damage could put someone out, as nothing but hits may in training."""
    return effect.pool.is_health or effect.pool.vital or effect.pool.overflow is not None


def _harm(at: Play, effect: Effect, fighter: Fighter, amount: int) -> None:
    if amount:
        at.tell(say("book-suffers", who=fighter.id, pool=effect.pool.key, amount=amount, cause=effect.cause))
        wounds.wound(at, fighter, effect.pool, amount, pierces=effect.pierces)


def _change_conditions(at: Play, effect: Effect, fighter: Fighter) -> None:
    for key in effect.removes:
        conditions.remove(at, fighter, key)
    for condition in map(at.book.conditions.__getitem__, effect.conditions):
        low = -condition.highest if condition.stacks else 0
        level = at.count(effect.intensity, "intensity", condition.highest, low=low) if effect.intensity else 1
        if level < 0:
            conditions.weaken(at, fighter, condition.key, -level)
            continue
        given = effect.duration and at.count(effect.duration, "duration", MAX_DURATION)
        turns = conditions.own_duration(at, fighter, condition) if given is None else given
        conditions.give(at, fighter, condition, level, turns)


def _follow_up(at: Play, effect: Effect) -> None:
    """It comes once the move under way is over."""
    owner, other, move = at.fighters[effect.owner], at.fighters[1 - effect.owner], at.book.actions[effect.move]
    if owner.out is not None or move.key in conditions.forbidden(at.fight, owner):
        return
    if at.state.follow_ups >= MAX_FOLLOW_UPS:
        at.tell(say("book-too-many-follow-ups", most=MAX_FOLLOW_UPS))
        return
    targets = offers.within_reach(at.state, owner, move.target)
    if move.target in PICKED:
        targets = [other] if any(each is other for each in targets) else targets[:1]
    if targets:
        at.state.follow_ups += 1
        at.state.acts.append(Act(owner.id, move.key, [each.id for each in targets], {"move": move.key}))
        at.tell(say("book-follows-up", who=owner.id, move=move.key))
