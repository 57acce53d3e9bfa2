"""Setting up fights of Myst. A default sheet rolls 30 + its dice, and a sword has reach 5."""

from rules.core.moves import Answer
from tests.rules.helpers import Bout

NAMES = ("Ada", "Bruno", "Carla", "Dario")
BOW = {"weapon": "bow"}
BREAKING_OFF = ("guard", {"disengage": True})


def fight(*sheets, house=None, **options):
    """Ada, Bruno and so on. Bruno is there even with no sheet given."""
    sheets = (*sheets, *[{}] * (2 - len(sheets)))
    fighters = [{"name": name, **sheet} for name, sheet in zip(NAMES, sheets, strict=False)]
    return Bout("myst", *fighters, options=options, house=house)


def faces(*totals):
    """For each total from 4 to 26, three dice that are not a triple and hold no 10."""
    dice = []
    for total in totals:
        low, high = (total - 1) // 3, total // 3 + 1
        dice += [low, total - low - high, high]
    return dice


def rolls(attack=(), defence=(), action=(), **listed):
    """A sheet's dice: sums for the open-ended rolls, and faces for the others."""
    return {"dice": {"attack": faces(*attack), "defence": faces(*defence), "action": faces(*action), **listed}}


def declare(bout, *moves):
    """One final declaration each, in the order of the names: a move, or a move and its fields."""
    for name, move in zip(NAMES, moves, strict=False):
        if move is not None:
            key, fields = (move, {}) if isinstance(move, str) else move
            bout.do(name, key, final=True, **fields)
    return bout


def attack(target=None, **fields):
    return "attack", fields | ({"target": target} if target else {})


def ada_attacks(ada=None, bruno=None, fields=None, **options):
    """Ada cedes, so her roll has no reach in it, and Bruno waits."""
    return declare(fight(ada or {}, bruno or {}, **options), attack(cede=True, **fields or {}), "wait")


def order(bout):
    return [bout.played.names[each.id] for each in bout.referee.view(bout.state).fighters]


def results(bout):
    return [(each["attack"], each["against"], each["hit"]) for each in bout.attacks]


def rolled(bout, name):
    return bout.summary["rolled"][name]


def shown(bout, name, part="marks", viewer=()):
    view = next(each for each in bout.referee.view(bout.state, viewer).fighters if each.id == bout.ids[name])
    return [bout.played.words("en").phrase(each) for each in getattr(view, part)]


def as_fato(bout, move):
    return bout._record(None, bout.referee.apply(bout.state, Answer("fato", move), bout.played.dice))
