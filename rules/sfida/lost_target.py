"""A target who no longer meets the attack's conditions when the slot comes.

The attack cannot be made as declared. The attacker may bring the target back within the weapon's limits
with the secondary action or the bonus one, or spend the reaction on a new target or a new action.
"""

from rules.core import crossroads
from rules.core.moves import Answer, Decision, Move
from rules.core.phrases import say
from rules.sfida import declaration, ground, movement, moves, slot, targets, trample
from rules.sfida.state import Declaration, Fight, Fighter


def ask(fight: Fight, fighter: Fighter) -> Decision | None:
    """The question at this fighter's slot. There is none while the target is valid."""
    if fighter.turn.stage == "redeclare":
        return _ask_again(fight, fighter)
    if fighter.turn.stage != "attack":
        return None
    target = targets.declared(fight, fighter)
    obstacle = targets.obstacle(fight, fighter, target)
    if obstacle is None:
        return None
    mend = remedy(fight, fighter)
    offered = [mend] if mend else []
    if not fighter.turn.reacted:
        others = declaration.attackable(fight, fighter, ground.enemies(fight, fighter))
        offered.append(moves.redeclare(tuple(each.id for each in others if each is not target)))
    prompt = say("prompt-lost", target=target.id, why=obstacle, gap=crossroads.gap(fighter, target))
    topic = f"{'lost-again' if fighter.turn.reacted else 'lost'}-{fight.state.round}"
    return Decision(fighter.id, topic, prompt, (*offered, moves.FORGO), "forgo")


def _ask_again(fight: Fight, fighter: Fighter) -> Decision:
    offered = declaration.offers(fight, fighter, ground.enemies(fight, fighter))
    return Decision(fighter.id, f"redeclare-{fight.state.round}", say("prompt-redeclare"), offered, "wait")


def remedy(fight: Fight, fighter: Fighter) -> Move | None:
    """The move that brings a target who is too far back within the weapon's limits, if one can."""
    target = targets.declared(fight, fighter)
    if targets.obstacle(fight, fighter, target) not in ("reach", "range"):
        return None
    needed = targets.shortfall(fight, fighter, target)
    if needed <= movement.allowance(fight, fighter):
        return moves.CLOSE_IN
    return moves.LUNGE if needed <= movement.furthest(fight, fighter) else None


def closing_step(fight: Fight, fighter: Fighter) -> float:
    """The shortest step that mends the attack and, if it can, a trample on the same target."""
    declared, target = fighter.turn.declared, targets.declared(fight, fighter)
    needed, most = targets.shortfall(fight, fighter, target), movement.allowance(fight, fighter)
    if declared.trample and not declared.underfoot and trample.obstacle(fight, fighter, target, most) is None:
        return max(needed, ground.gap_after(fighter, target, fight.values.trample.reach))
    return needed


def answer(fight: Fight, fighter: Fighter, given: Answer) -> None:
    match given.move:
        case "close_in":
            movement.step(fight, fighter, targets.declared(fight, fighter), closing_step(fight, fighter))
        case "lunge":
            _lunge(fight, fighter)
        case "redeclare":
            _redeclare(fight, fighter, new_attack(fighter, given))
        case "forgo":
            _forgo(fight, fighter)
        case _:
            slot.start(fight, fighter, declaration.meant(fight, fighter, given))


def new_attack(fighter: Fighter, given: Answer) -> Declaration | None:
    """The plain attack, with the same weapon, that a `redeclare` stands for when it names a target."""
    if given.fields["target"] is None:
        return None
    return Declaration("attack", given.choice("target"), weapon=fighter.turn.declared.weapon)


def _lunge(fight: Fight, fighter: Fighter) -> None:
    """Whatever is left of the secondary move, and then the bonus action for the rest."""
    target = targets.declared(fight, fighter)
    movement.step(fight, fighter, target, movement.allowance(fight, fighter))
    metres, cost = targets.shortfall(fight, fighter, target), "trample" if fighter.turn.declared.trample else "none"
    movement.lunge(fighter, target, metres)
    fight.tell(say("lunges", who=fighter.id, target=target.id, metres=metres, cost=cost))


def _redeclare(fight: Fight, fighter: Fighter, attack: Declaration | None) -> None:
    fighter.turn.reacted = True
    if attack is None:
        fighter.turn.stage = "redeclare"
        fight.tell(say("redeclares", who=fighter.id))
    else:
        fight.tell(say("turns-on", who=fighter.id, target=attack.target))
        slot.start(fight, fighter, attack)


def _forgo(fight: Fight, fighter: Fighter) -> None:
    target = targets.declared(fight, fighter)
    obstacle = targets.obstacle(fight, fighter, target)
    assert obstacle is not None
    fight.tell(say("forgoes", who=fighter.id, target=target.id, why=obstacle))
    slot.end_main_action(fighter)
