"""How a Fato's rulings fit into the turn."""

from rules.core.contract import plain_condition
from rules.core.rolls import SHEET, Roll, Term, Tested
from rules.sfida import ground, prone
from rules.sfida.state import Fight, Fighter

TESTABLE = ("melee", "ranged", "initiative")


def admit(fight: Fight, fighter: Fighter) -> None:
    """Beside an ally, or else at the duel's distance. Once the slots are running they wait for next turn."""
    ground.enter(fight, fighter)


def withdraw(fight: Fight, fighter: Fighter) -> None:
    if fighter.id in fight.state.slots:
        fight.state.slots.remove(fighter.id)


def set_condition(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    """A fall ruled before the first slot costs this turn, and one ruled later costs the next."""
    plain_condition(fight, fighter, key, level)
    fighter.turn.grounded = prone.is_prone(fighter) and (fighter.turn.grounded or fight.state.declaring)


def circumstance_changed(fight: Fight, key: str, fighter: Fighter | None) -> None:
    """Only a distance needs anything done: every shot reads the others afresh."""
    ground.set_distance(fight, key, fighter)


def trial(fight: Fight, fighter: Fighter, score: str, difficulty: int | None) -> Tested:
    """A challenge outside any attack, against normal unless the Fato says otherwise."""
    needs = fight.values.normal if difficulty is None else difficulty
    terms = (Term(score, getattr(fighter.sheet, score), SHEET),)
    return Tested.of(fight.roll(Roll(fighter.id, "test", "test", 1, fight.values.die, terms, needs=needs)))
