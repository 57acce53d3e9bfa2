"""Actions that need no roll and only move a fighter: closing in, falling back and standing up."""

from rules.core import crossroads
from rules.core.phrases import say
from rules.myst import distance, pairs
from rules.myst.state import Fight, Fighter


def approach(fight: Fight, fighter: Fighter) -> None:
    """Walking into a melee that is under way is joining late, at the lowest priority."""
    state = fight.state
    target, was_engaged = state.fighters[fighter.turn.declared.target], distance.is_engaged(fight, fighter)
    fighter.spot = crossroads.walked(fighter, target, fight.values.approach_metres)
    fighter.clear = False
    target.clear &= distance.gap(fighter, target) > 0
    if (state.clashed or not state.first_round) and not was_engaged and distance.is_engaged(fight, fighter):
        pairs.to_the_back(state, [fighter.id])
    fight.tell(say("approaches", who=fighter.id, target=target.id, metres=distance.gap(fighter, target)))


def can_retreat(fight: Fight, fighter: Fighter) -> bool:
    """The way out of a melee is to break it off."""
    return "cornered" not in fighter.conditions and not distance.is_engaged(fight, fighter)


def retreat(fight: Fight, fighter: Fighter) -> None:
    enemy = distance.nearest_enemy(fight, fighter)
    assert enemy is not None
    fighter.spot, fighter.clear = crossroads.walked(fighter, enemy, -fight.values.retreat_metres), False
    fight.tell(say("retreats", who=fighter.id, target=enemy.id, metres=distance.gap(fighter, enemy)))


def stand(fight: Fight, fighter: Fighter) -> None:
    del fighter.conditions["prone"]
    fight.tell(say("stands-up", who=fighter.id))
