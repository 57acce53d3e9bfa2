"""Ada and Bruno, with the dice for the slots fixed so that a test chooses who goes first."""

from rules.core import crossroads
from tests.rules.helpers import Bout

TURNS = 8


def fighter(name, slot, attack=(), damage=(), **sheet):
    dice = {"initiative": [slot] * TURNS, "attack": list(attack), "damage": list(damage)}
    return {"name": name, "dice": dice, **sheet}


def duel(ada=None, bruno=None, *, first="Ada", house=None, **options):
    return Bout(
        "sfida",
        fighter("Ada", 20 if first == "Ada" else 1, **(ada or {})),
        fighter("Bruno", 10, **(bruno or {})),
        options=options,
        house=house,
    )


def three_way(ada=None, bruno=None, carla=None, **options):
    """Carla acts first, then Bruno, then Ada."""
    return Bout(
        "sfida",
        fighter("Ada", 1, **(ada or {})),
        fighter("Bruno", 10, **(bruno or {})),
        fighter("Carla", 20, **(carla or {})),
        options=options,
    )


def one_attack(ada=None, bruno=None, **options):
    """Ada's attack on a Bruno who waits."""
    (attack,) = duel(ada, bruno, **options).do("Ada", "attack").do("Bruno", "wait").attacks
    return attack


def gap(bout, one="Ada", other="Bruno"):
    return crossroads.gap(bout.fighter(one), bout.fighter(other))


def seen(bout, language="en"):
    """The scene in words, as an onlooker has it: its notes, and each fighter's marks."""
    view, words = bout.referee.view(bout.state), bout.played.words(language)
    marks = {words.fighter(each.id): [words.phrase(mark) for mark in each.marks] for each in view.fighters}
    return [words.phrase(note) for note in view.notes], marks


def fields(bout, name, move):
    return {field.key: field for field in bout.decision(name).move(move).fields}


DECLARING = {"Ada": ["attack", "move", "wait"], "Bruno": ["attack", "move", "wait"]}
