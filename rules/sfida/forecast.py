"""The odds of an attack, if the target stays where they are and keeps the pace they last showed."""

from msgspec.structs import replace

from rules.core import crossroads, odds
from rules.core.moves import Answer
from rules.core.rolls import Roll, total_of
from rules.sfida import challenge, declaration, lost_target, movement, moves, targets, trample
from rules.sfida.state import Blow, Declaration, Fight, Fighter


def forecast(fight: Fight, answer: Answer) -> odds.Forecast | None:
    fighter = fight.state.fighters[answer.fighter]
    declared = _meant(fight, fighter, answer)
    if declared is None or not (declared.action == "attack" or declared.trample):
        return None
    fighter = _after_moving(fight, fighter, declared)
    attacks, victim = declared.action == "attack", trample.declared(fight, fighter)
    target = targets.declared(fight, fighter) if attacks else victim
    blows: list[Blow] = []
    if attacks and targets.shortfall(fight, fighter, target) <= 0:
        blows.append(challenge.main_blow(fight, fighter, declared))
    if fighter.turn.declared.trample and victim is target and trample.obstacle(fight, fighter, target) is None:
        blows.append("trample")
    chance, damage = _odds(fight, fighter, target, blows, crossroads.gap(fighter, target))
    return odds.Forecast(chance, 0 if fight.state.options.training else damage, target.id)


def _meant(fight: Fight, fighter: Fighter, answer: Answer) -> Declaration | None:
    match answer.move:
        case "close_in" | "lunge":
            return replace(fighter.turn.declared, metres=0)
        case "redeclare":
            return lost_target.new_attack(fighter, answer)
        case "attack" | "move":
            return declaration.meant(fight, fighter, answer)
    return None


def _after_moving(fight: Fight, fighter: Fighter, declared: Declaration) -> Fighter:
    """A copy of the fighter who has made the declared step, and has closed in or lunged if the attack needs it."""
    fighter = replace(fighter, turn=replace(fighter.turn, declared=declared))
    target = targets.declared(fight, fighter)
    if declared.metres:
        movement.cover(fight, fighter, target, declared.metres)
    remedy = lost_target.remedy(fight, fighter) if declared.action == "attack" else None
    if remedy is not None:
        movement.cover(fight, fighter, target, lost_target.closing_step(fight, fighter))
    if remedy is moves.LUNGE:
        movement.lunge(fighter, target, targets.shortfall(fight, fighter, target))
    return fighter


def _odds(fight: Fight, fighter: Fighter, target: Fighter, blows: list[Blow], gap: float) -> tuple[float, float]:
    """The chance that any blow lands, and the mean damage. A second needs the target to survive the first."""
    if not blows:
        return 0, 0
    first = _chance(fight, fighter, blows[0], challenge.difficulty(fight, fighter, target, blows[0], gap))
    wound = challenge.damage(fight, fighter, blows[0])
    if len(blows) == 1:
        return first, first * odds.mean(wound)
    difficulty = _second_roll(fight, challenge.difficulty(fight, fighter, target, blows[1], gap))
    second = _chance(fight, fighter, blows[1], difficulty)
    stamp = challenge.damage(fight, fighter, blows[1])
    survives = 1 - odds.at_least(wound, fight.ruleset.health(fight, target)[0])
    after_a_hit = odds.mean(wound) + survives * second * odds.mean(_second_roll(fight, stamp))
    after_a_miss = second * odds.mean(stamp)
    return first + (1 - first) * second, first * after_a_hit + (1 - first) * after_a_miss


def _chance(fight: Fight, fighter: Fighter, blow: Blow, difficulty: Roll) -> float:
    needs = total_of(difficulty, 0)
    return odds.at_least(challenge.attack(fight, fighter, blow, needs), needs)


def _second_roll(fight: Fight, roll: Roll) -> Roll:
    """The roll without the Fato's one-roll modifiers, which the first blow has used up."""
    used = {each.id for each in fight.state.modifiers if not each.lasting}
    return replace(roll, terms=tuple(term for term in roll.terms if term.ruling not in used))
