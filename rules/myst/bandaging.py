"""Bandaging a wound. The book makes it an action and gives no figures, so these are the house's."""

from rules.core.phrases import say
from rules.myst import distance, wounds
from rules.myst.state import Fight, Fighter


def fresh_damage(fighter: Fighter) -> int:
    """What was taken in this fight, and since the last bandage."""
    return max(0, fighter.damage - max(fighter.dressed, fighter.old_damage))


def patients(fight: Fight, fighter: Fighter) -> tuple[str, ...]:
    """The fighter first, then the allies beside them."""
    allies = (each for each in fight.state.fighters.values() if each.side == fighter.side and each is not fighter)
    hurt = (each for each in (fighter, *allies) if each.out is None and fresh_damage(each))
    return tuple(each.id for each in hurt if not distance.gap(fighter, each))


def bandage(fight: Fight, fighter: Fighter) -> None:
    """It mends half of the fresh damage, rounded up, as far as the house's limit."""
    if fighter.turn.declared.target not in patients(fight, fighter):
        fight.tell(say("action-is-void", who=fighter.id))
        return
    patient = fight.state.fighters[fighter.turn.declared.target]
    mended = min((fresh_damage(patient) + 1) // 2, fight.values.bandage_heals)
    wounds.hurt(fight, patient, -mended)
    patient.dressed = patient.damage
    fight.tell(say("bandaged", who=patient.id, amount=mended))
