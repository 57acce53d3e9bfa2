"""A fighter's slot (CS), where what they declared is revealed and done: draw, step, attack, then trample."""

from rules.core import attempts
from rules.core.phrases import say
from rules.sfida import challenge, gear, ground, movement, strike, targets, trample
from rules.sfida.sheet import UNARMED
from rules.sfida.state import Declaration, Fight, Fighter


def proceed(fight: Fight, fighter: Fighter) -> None:
    match fighter.turn.stage:
        case "to_come":
            fight.reveal(fighter.id)
            fighter.moved = 0
            start(fight, fighter, fighter.turn.declared)
        case "attack":
            _attack(fight, fighter)
        case "bonus":
            _trample(fight, fighter)
    if fighter.turn.stage == "over":
        fight.state.slots.remove(fighter.id)


def start(fight: Fight, fighter: Fighter, declared: Declaration) -> None:
    """Does all that comes before the first blow."""
    fighter.turn.declared = declared
    if declared.action == "attack":
        fighter.turn.stage = "attack"
        gear.draw(fight, fighter)
        target = targets.declared(fight, fighter)
        if declared.metres and target.out is None:
            movement.step(fight, fighter, target, declared.metres)
        return
    moved = declared.action == "move" and _move(fight, fighter)
    if declared.action in attempts.KEYS:
        attempts.begin(fight, fighter, declared.action)
    elif not (moved or declared.trample):
        fight.tell(say("waits", who=fighter.id))
    end_main_action(fighter)


def end_main_action(fighter: Fighter) -> None:
    fighter.turn.stage = "bonus" if fighter.turn.declared.trample else "over"


def _move(fight: Fight, fighter: Fighter) -> bool:
    """Towards or away from the enemy named or, if they have left the fight, the nearest."""
    named = targets.declared(fight, fighter)
    other = named if named.out is None else ground.enemies(fight, fighter)[0]
    return movement.step(fight, fighter, other, fighter.turn.declared.metres)


def _attack(fight: Fight, fighter: Fighter) -> None:
    blow = challenge.main_blow(fight, fighter, fighter.turn.declared)
    end_main_action(fighter)
    if gear.striking_with(fight, fighter) == UNARMED != fighter.sheet.weapon:
        fight.tell(say("goes-bare-handed", who=fighter.id))
    strike.make(fight, fighter, targets.declared(fight, fighter), blow)


def _trample(fight: Fight, fighter: Fighter) -> None:
    fighter.turn.stage = "over"
    target = trample.declared(fight, fighter)
    if target.out is not None:
        return
    if trample.obstacle(fight, fighter, target):
        fight.tell(say("trample-lost", who=fighter.id, target=target.id))
    else:
        strike.make(fight, fighter, target, "trample")
