"""The rule behind each thing that a fighter may not do."""

from collections.abc import Iterator

from rules.core.fields import Value
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say
from rules.sfida import declaration, gear, ground, lost_target, movement, prone, quality, targets, trample
from rules.sfida.state import Fight, Fighter
from rules.sfida.values import Values

_REMEDIES = ("close_in", "lunge", "redeclare", "forgo")


def why_not(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    if not field:
        return _against_move(fight, fighter, move)
    if field == "target":
        target = fight.state.fighters.get(str(value))
        return _against_target(fight, fighter, target) if target else None
    if field == "weapon" and move == "attack" and value in fight.values.weapons:
        return _against_weapon(fight, fighter, str(value))
    if field == "metres" and move in ("attack", "move") and isinstance(value, int | float):
        return _against_metres(fight, fighter, value)
    if field == "trample" and move in ("attack", "move") and value is True:
        return _against_any_trample(fight, fighter)
    if field == "knock_down" and move == "attack" and value is True:
        return _against_knock_down(fight, fighter)
    return None


def check_answer(fight: Fight, answer: Answer) -> Iterator[Phrase]:
    """A field on offer for one target or weapon may not suit the one chosen."""
    if answer.move not in ("attack", "move"):
        return
    fighter, target = fight.state.fighters[answer.fighter], fight.state.fighters[answer.choice("target")]
    metres = answer.number("metres")
    why = trample.obstacle(fight, fighter, target, metres) if answer.flag("trample") else None
    if why and trample.victim(fight, fighter, target, metres) is target:
        yield say("no-trample", target=target.id, why=why, reach=fight.values.trample.reach)
    if answer.move != "attack":
        return
    fighter = gear.supposing(fighter, answer.choice("weapon"))
    if not declaration.attackable(fight, fighter, [target]):
        yield from filter(None, [_against_target(fight, fighter, target)])
    if metres < 0 and -metres > declaration.room_to_back_off(fight, fighter, target):
        yield say("backs-out-of-reach")
    if answer.flag("knock_down") and not prone.can_knock_down(fight, fighter, target):
        yield _against_knock_down(fight, fighter)


def check_values(values: Values) -> Iterator[Phrase]:
    if not values.zones.very_near <= values.zones.near <= values.zones.midway:
        yield say("zones-out-of-order")


def _against_move(fight: Fight, fighter: Fighter, move: str) -> Phrase | None:
    if fighter.turn.stage == "attack":
        return _against_remedy(fight, fighter, move)
    if move in _REMEDIES:
        return say("reaction-spent" if move == "redeclare" and fighter.turn.reacted else "no-target-lost")
    if move == "flee" and fighter.turn.grounded:
        return say("no-flight-from-the-ground")
    if move in ("move", "flee"):
        return _cannot_move(fighter)
    return _against_target(fight, fighter, ground.enemies(fight, fighter)[0])


def _against_remedy(fight: Fight, fighter: Fighter, move: str) -> Phrase | None:
    if move == "redeclare":
        return say("reaction-spent")
    if move not in ("close_in", "lunge"):
        return say("already-declared")
    if remedy := lost_target.remedy(fight, fighter):
        return say("other-remedy", move=remedy.key)
    target = targets.declared(fight, fighter)
    if fighter.turn.stepped and targets.obstacle(fight, fighter, target) in ("reach", "range"):
        return _cannot_move(fighter)
    return _against_target(fight, fighter, target)


def _against_target(fight: Fight, fighter: Fighter, target: Fighter) -> Phrase | None:
    if target.side == fighter.side:
        return say("not-an-enemy", target=target.id)
    why = targets.obstacle(fight, fighter, target)
    if why in ("reach", "range") and declaration.attackable(fight, fighter, [target]):
        return say("same-target", target=target.id)
    return say("no-target", target=target.id, why=why) if why else None


def _against_weapon(fight: Fight, fighter: Fighter, key: str) -> Phrase | None:
    if key in gear.at_hand(fight, fighter):
        return _against_target(fight, gear.supposing(fighter, key), ground.enemies(fight, fighter)[0])
    if ruin := quality.ruin(fight, fighter, key):
        return say("weapon-unusable", ruin=ruin)
    return say("not-carried", weapon=key)


def _cannot_move(fighter: Fighter) -> Phrase:
    return say("secondary-spent" if fighter.turn.stepped else "no-speed")


def _against_metres(fight: Fight, fighter: Fighter, metres: float) -> Phrase:
    most = movement.allowance(fight, fighter)
    if not most:
        return _cannot_move(fighter)
    if abs(metres) <= most:
        return say("backs-out-of-reach")
    return say("beyond-speed", most=most, gait="prone" if fighter.turn.grounded else "upright")


def _against_any_trample(fight: Fight, fighter: Fighter) -> Phrase:
    enemies = ground.enemies(fight, fighter)
    target = next(filter(prone.is_prone, enemies), enemies[0])
    why = trample.obstacle(fight, fighter, target) or "far"
    return say("no-trample", target=target.id, why=why, reach=fight.values.trample.reach)


def _against_knock_down(fight: Fight, fighter: Fighter) -> Phrase:
    if gear.weapon(fight, fighter).ranged:
        return say("no-knock-down", why="ranged")
    return say("no-knock-down", why="grounded" if fighter.turn.grounded else "down")
