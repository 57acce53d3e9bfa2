"""The book's "Sudden attacks": for one round the attacker has free successes and the defender fewer dice."""

from rules.bannoch import hands
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Blow, Fight, Fighter


def lay_ambush(fight: Fight, ambushers: str) -> None:
    for fighter in fight.state.fighters.values():
        if fighter.side != ambushers:
            fighter.conditions["unaware"] = 1


def catches_unarmed(fight: Fight, blows: list[Blow], target: Fighter) -> bool:
    """Only the fight's first attack can: after it, everyone knows that they are in a fight."""
    return not fight.state.joined and any(blow.weapon != NONE for blow in blows) and not hands.is_armed(target)


def is_sudden(fight: Fight, blow: Blow) -> bool:
    return blow.on_unarmed or "unaware" in fight.state.fighters[blow.at].conditions


def wear_off(fight: Fight) -> None:
    """Surprise lasts one enemy round, used or not."""
    for fighter in fight.state.fighters.values():
        if fighter.side != fight.state.attacking:
            fighter.conditions.pop("unaware", None)
