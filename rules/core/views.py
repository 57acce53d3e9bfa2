"""A fight as one person may see it."""

from msgspec import Struct

from rules.core.phrases import Phrase
from rules.core.state import Exit


class Gauge(Struct, frozen=True):
    """A pool other than health, such as mana. Worded by `pool-<key>`."""

    key: str
    left: int
    full: int
    #: False where they are only quarters, for a hidden sheet.
    exact: bool = True


class Scene(Struct, frozen=True):
    """A rule set's own part of a view."""

    #: Every fighter's id, in the order to list them.
    order: tuple[str, ...]
    #: A few words each about the fight as a whole: the round, the distance, the weather.
    notes: tuple[Phrase, ...] = ()
    #: A few words each about a fighter that anyone watching could tell: guard, actions left, wounds.
    marks: dict[str, tuple[Phrase, ...]] = {}
    #: More about a fighter, for the full status. Left out for a hidden sheet.
    details: dict[str, tuple[Phrase, ...]] = {}
    #: Lines for a fixed-width font, at most 32 wide and with no words. Fighters are numbered as in `order`.
    diagram: tuple[str, ...] = ()
    pools: dict[str, tuple[Gauge, ...]] = {}


class FighterView(Struct, frozen=True):
    id: str
    side: str
    #: What is left and what there was. For a hidden sheet they are quarters, and `exact` is false.
    health: int
    full: int
    exact: bool
    out: Exit | None
    marks: tuple[Phrase, ...]
    details: tuple[Phrase, ...]
    pools: tuple[Gauge, ...] = ()


class View(Struct, frozen=True):
    fighters: tuple[FighterView, ...]
    notes: tuple[Phrase, ...]
    diagram: tuple[str, ...]
