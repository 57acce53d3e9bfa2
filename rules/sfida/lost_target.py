"""A target who no longer meets the attack's conditions when the slot comes.

The attack cannot be made as declared. The attacker may bring the target back within the weapon's limits
with a lesser action, or spend the reaction on a new target or a new action.
"""

from rules.core import crossroads
from rules.core.moves import Answer, Decision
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
    offered = [] if closing_step(fight, fighter, fighter.turn.declared) is None else [moves.CLOSE_IN]
    if not fighter.turn.reacted:
        others = declaration.attackable(fight, fighter, ground.enemies(fight, fighter))
        offered.append(moves.redeclare(tuple(each.id for each in others if each is not target)))
    prompt = say("prompt-lost", target=target.id, why=obstacle, gap=crossroads.gap(fighter, target))
    topic = f"{'lost-again' if fighter.turn.reacted else 'lost'}-{fight.state.round}"
    return Decision(fighter.id, topic, prompt, (*offered, moves.FORGO), "forgo")


def _ask_again(fight: Fight, fighter: Fighter) -> Decision:
    offered = declaration.offers(fight, fighter, ground.enemies(fight, fighter))
    return Decision(fighter.id, f"redeclare-{fight.state.round}", say("prompt-redeclare"), offered, "wait")


def closing_step(fight: Fight, fighter: Fighter, declared: Declaration) -> float | None:
    """The shortest step that mends the attack, and its trample too if it can. None if no step would."""
    target, most = fight.state.fighters[declared.target], movement.allowance(fight, fighter)
    needed = targets.shortfall(fight, fighter, target)
    if needed > most or targets.obstacle(fight, fighter, target) in ("gone", "blocked"):
        return None
    if declared.trample and trample.obstacle(fight, fighter, target, most) is None:
        return max(needed, ground.gap_after(fighter, target, fight.values.trample.reach))
    return needed


def answer(fight: Fight, fighter: Fighter, given: Answer) -> None:
    match given.move:
        case "close_in":
            metres = closing_step(fight, fighter, fighter.turn.declared)
            assert metres is not None
            movement.step(fight, fighter, targets.declared(fight, fighter), metres)
        case "redeclare":
            _redeclare(fight, fighter, new_attack(given))
        case "forgo":
            _forgo(fight, fighter)
        case _:
            slot.start(fight, fighter, Declaration.of(given))


def new_attack(given: Answer) -> Declaration | None:
    """The plain attack that a `redeclare` stands for when it names a target."""
    return None if given.fields["target"] is None else Declaration("attack", given.choice("target"))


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
