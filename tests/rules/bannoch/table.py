"""Ada against Bruno, with default sheets: every score 4, a sword, no armour, 18 health."""

from rules.core import rulings
from rules.core.state import Modifier
from tests.rules.helpers import Bout

HITS, MISSES = [10] * 60, [1] * 60
RIDER = {"mount": "horse", "skills": ["mounted_combat"]}
JOUSTER = {"mount": "horse", "skills": ["mounted_combat", "joust_master"]}


def fighter(name, attack=HITS, defence=MISSES, test=MISSES, shot=MISSES, **sheet):
    """Unless told otherwise, attack dice all succeed, defence dice all fail, and tests and shots roll 1."""
    return {"name": name, "dice": {"attack": attack, "defence": defence, "test": test, "shot": shot}, **sheet}


def duel(ada=None, bruno=None, *others, house=None, **options):
    both = fighter("Ada", **ada or {}), fighter("Bruno", **bruno or {})
    return Bout("bannoch", *both, *others, options=options, house=house)


def exchange(ada=None, bruno=None, defence="take", **fields):
    return duel(ada, bruno).do("Ada", "attack", **fields).do("Bruno", defence)


def rolled(bout, name, purpose):
    return bout.summary["rolled"][name].get(purpose, 0)


def column(bout, key):
    return [attack[key] for attack in bout.attacks]


def modify(bout, name, scope, value, lasting=False):
    number = len(bout.state.modifiers) + 1
    return bout.rule(rulings.Modify(Modifier(number, bout.ids[name], scope, value, lasting)))


def condition(bout, name, key, level=1):
    return bout.rule(rulings.Condition(bout.ids[name], key, level))
