"""The game's one roll, 3d10 open-ended, and what its triples do."""

from typing import NamedTuple

from rules.core.phrases import say
from rules.core.rolls import Roll, Rolled, Term
from rules.myst.gear import DAMAGED, Arm
from rules.myst.state import Fight, Fighter
from rules.myst.values import Triples, Values


class Throw(NamedTuple):
    """All that matters of a roll: its total, and the face of its triple or 0."""

    total: int
    triple: int


def three_d10(values: Values, by: str, purpose: str, label: str, terms: list[Term]) -> Roll:
    """Each die that shows 10 adds another."""
    return Roll(by, purpose, label, 3, 10, tuple(terms), explode=values.extra_dice)


def bonus(roll: Roll) -> int:
    return sum(term.value for term in roll.terms)


def throw(rolled: Rolled) -> Throw:
    """Triples are read on the first three dice."""
    faces = rolled.faces
    return Throw(rolled.total, faces[0] if faces[0] == faces[1] == faces[2] else 0)


def fumbles(triples: Triples, thrown: Throw) -> bool:
    return thrown.triple in (triples.breaks, triples.fails)


def reaches(triples: Triples, thrown: Throw, difficulty: int) -> bool:
    """Equalling a difficulty succeeds, unless a triple decides."""
    if fumbles(triples, thrown):
        return False
    return thrown.triple == triples.succeeds or thrown.total >= difficulty


def point_out_triple(fight: Fight, rolled: Rolled) -> None:
    face, triples = throw(rolled).triple, fight.values.triples
    if not face:
        return
    effect = {triples.breaks: "fails", triples.fails: "fails", triples.succeeds: "succeeds"}.get(face, "total")
    fight.tell(say("triple", who=rolled.roll.by, face=face, effect=effect))


def strain_weapon(fight: Fight, fighter: Fighter, rolled: Rolled, arm: Arm) -> None:
    """The lowest listed triple damages the weapon that the roll was made with."""
    if throw(rolled).triple == fight.values.triples.breaks and arm.hand and arm.weapon.kind != "unarmed":
        fighter.conditions[DAMAGED[arm.hand]] = 1
        fight.tell(say("weapon-is-damaged", who=fighter.id, weapon=arm.key))
