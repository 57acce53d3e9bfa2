"""Falling and getting up. The chapter has neither: they are ours, so that there is someone to trample.

A fall costs one whole turn, the next, wherever the fighter comes in the order. What they had already
declared for the turn of the fall is under way, and is not hindered.
"""

from typing import Final

from rules.core.phrases import say
from rules.sfida import gear
from rules.sfida.state import Fight, Fighter

PRONE: Final = "prone"


def is_prone(fighter: Fighter) -> bool:
    return PRONE in fighter.conditions


def can_knock_down(fight: Fight, fighter: Fighter, target: Fighter) -> bool:
    return not (fighter.turn.grounded or is_prone(target) or gear.weapon(fight, fighter).ranged)


def fall(fight: Fight, fighter: Fighter) -> None:
    if fighter.out is None and not is_prone(fighter):
        fighter.conditions[PRONE] = 1
        fight.tell(say("falls", who=fighter.id))


def get_up(fight: Fight, fighter: Fighter) -> None:
    """At the end of a whole turn on the ground. One who waits stays as they are."""
    if fighter.turn.grounded and fighter.turn.declared.action != "wait":
        del fighter.conditions[PRONE]
        fight.tell(say("gets-up", who=fighter.id))
