"""Default fighters have 1 in each attribute and a sword: armour class 12, health 11, damage 1d8 + 1."""

from rules.core import rulings
from rules.core.state import Modifier
from tests.rules.helpers import Bout


def fighter(name, initiative, **sheet):
    purposes = ("attack", "defence", "damage", "save", "death", "test")
    dice = {each: sheet.pop(each) for each in purposes if each in sheet}
    rolls = initiative if isinstance(initiative, list) else [initiative]
    return {"name": name, **sheet, "dice": {"initiative": rolls, **dice}}


def duel(ada=None, bruno=None, *others, house=None, **options):
    """Ada acts first. A purpose among a fighter's keys lists their dice."""
    fighters = fighter("Ada", 20, **ada or {}), fighter("Bruno", 2, **bruno or {}), *others
    return Bout("runeforged", *fighters, options=options, house=house)


def blow(ada=None, bruno=None, reaction="take", aim="none", **terms):
    """Ada attacks once, and Bruno reacts."""
    return duel(ada, bruno, **terms).do("Ada", "attack", aim=aim).do("Bruno", reaction)


def result(bout):
    last = bout.attacks[-1]
    return last["attack"], last["against"], last["hit"], last["damage"]


def rolled(bout, name, purpose):
    return bout.summary["rolled"][name].get(purpose, 0)


def health(bout, name):
    return seen(bout, name).health


def seen(bout, name):
    return next(each for each in bout.referee.view(bout.state).fighters if each.id == bout.ids[name])


def marks(bout, name):
    return [bout.played.words("en").phrase(each) for each in seen(bout, name).marks]


def notes(bout):
    return [bout.played.words("en").phrase(each) for each in bout.referee.view(bout.state).notes]


def damage(bout, name, amount):
    return bout.rule(rulings.Damage(bout.ids[name], amount))


def afflict(bout, name, condition, level=1):
    return bout.rule(rulings.Condition(bout.ids[name], condition, level))


def modify(bout, name, scope, value):
    return bout.rule(rulings.Modify(Modifier(1, bout.ids[name], scope, value, lasting=False)))
