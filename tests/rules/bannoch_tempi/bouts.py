"""Ada and Bruno. Unless a test says otherwise, each has 4 in everything, a sword and 28 health."""

from rules.core import rulings
from tests.rules.helpers import Bout

KEY = "bannoch-tempi"


def duel(ada=None, bruno=None, *, house=None, **options):
    """Two metres apart by default, so that swords need no step."""
    fighters = {"name": "Ada", **(ada or {})}, {"name": "Bruno", **(bruno or {})}
    return Bout(KEY, *fighters, options={"distance": 2} | options, house=house)


def exchange(bout, defence, *, retreating=False, **attack):
    """Ada attacks and Bruno answers."""
    return bout.do("Ada", "attack", **attack).do("Bruno", defence, **({"retreating": True} if retreating else {}))


def speeds(bout, index=0):
    return bout.attacks[index]["attack"], bout.attacks[index]["against"]


def distance(bout, one="Ada", other="Bruno"):
    return abs(bout.fighter(one).position - bout.fighter(other).position) / 100


def holding(bout):
    return bout.rule(rulings.Chair(present=True, hold=True))
