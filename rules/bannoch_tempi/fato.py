"""What a Fato may do from outside the turns: bring someone in, set the distance, call for a test."""

from rules.bannoch_tempi import gear, ground
from rules.bannoch_tempi.state import Fight, Fighter, Repositioning
from rules.core.ground import first_ally
from rules.core.rolls import Roll, Tested


def admit(fight: Fight, fighter: Fighter) -> None:
    """A newcomer acts last in this round, and stands by an ally or else beyond everyone."""
    others = [each for each in fight.state.standing() if each is not fighter]
    if ally := first_ally(fight, fighter):
        fighter.position, fighter.facing = ally.position, ally.facing
    else:
        farthest = max((each.position for each in others), default=0)
        fighter.position, fighter.facing = farthest + ground.agreed_distance(fight), -1
        ground.mark_out(fight)
    fight.state.yet_to_act.append(fighter.id)


def set_distance(fight: Fight, option: str, fighter: Fighter | None) -> None:
    """Lines the sides up afresh, or puts one fighter at that distance from their nearest enemy."""
    ground.set_distance(fight, option, fighter)
    for each in fight.state.standing():
        # A race still to be run is measured from where the Fato has put them.
        if each.repositioning is not None:
            each.repositioning = Repositioning(each.position, each.repositioning.tempi)


def trial(fight: Fight, fighter: Fighter, score: str, difficulty: int | None) -> Tested:
    """With no dice: the characteristic, as gear changes it, must reach the difficulty."""
    needs = fight.values.usual_difficulty if difficulty is None else difficulty
    terms = gear.score_terms(fight.values, fighter.sheet, score)
    return Tested.of(fight.roll(Roll(fighter.id, "", "test", terms=terms, needs=needs)))
