"""Declared actions that have become impossible. Until all are confirmed they are asked for again; after, lost."""

from rules.core.phrases import Phrase, say
from rules.myst import bandaging, distance, drawing, gear, movement, priority
from rules.myst.moves import WHILE_HELPLESS
from rules.myst.state import Declaration, Fight, Fighter


def obstacle(fight: Fight, fighter: Fighter) -> Phrase | None:
    """Why the fighter cannot do what they declared, if they cannot."""
    declared = fighter.turn.declared
    if "helpless" in fighter.conditions and declared.action not in ("", *WHILE_HELPLESS):
        return say("cannot-act", who=fighter.id)
    if declared.action not in ("attack", "approach"):
        return None if _still_possible(fight, fighter) else say("action-is-void", who=fighter.id)
    target = fight.state.fighters[declared.target]
    in_reach = declared.action == "approach" or distance.reaches(gear.wielded(fight, fighter).weapon, fighter, target)
    return None if target.out is None and in_reach else say("action-lapses", who=fighter.id, target=target.id)


def _still_possible(fight: Fight, fighter: Fighter) -> bool:
    declared = fighter.turn.declared
    match declared.action:
        case "stand":
            return "prone" in fighter.conditions
        case "bandage":
            return declared.target in bandaging.patients(fight, fighter)
        case "pick_up":
            return declared.item in drawing.within_grasp(fight, fighter)
        case "retreat":
            return movement.can_retreat(fight, fighter) and not _is_caught(fight, fighter)
    return True


def _is_caught(fight: Fight, fighter: Fighter) -> bool:
    """A melee attack reaches someone who has broken off at once, before they can fall back any further."""
    confirmed = fight.state.phase == "acting"
    return confirmed and any(target == fighter.id for _, target in priority.melee_attacks(fight))


def lapses(fight: Fight, fighter: Fighter) -> bool:
    """Takes an impossible action out of the round: a confirmed declaration cannot be changed."""
    why = obstacle(fight, fighter)
    if why is not None:
        priority.lose_action(fight, fighter, why)
    return why is not None


def reopen_impossible(fight: Fight) -> None:
    state = fight.state
    if state.phase not in ("declaring", "stalled"):
        return
    for fighter in state.standing():
        declared = fighter.turn.declared
        arrived = declared.action == "approach" and not distance.gap(fighter, state.fighters[declared.target])
        if arrived or obstacle(fight, fighter):
            fighter.turn.declared, fighter.turn.status = Declaration(), "undeclared"
            state.ceding = [each for each in state.ceding if each != fighter.id]
            state.phase = "declaring"
