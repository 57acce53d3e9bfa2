"""A server's house rules, their changes, and the pages that `/rules` finds."""

from typing import NamedTuple

from rules.core.house import Place, Tree
from rules.core.referee import Referee


class HouseRules(NamedTuple):
    version: int
    changes: Tree
    referee: Referee


class Amendment(NamedTuple):
    before: HouseRules
    after: HouseRules
    #: The characters that could fight before it, and now cannot.
    unfit: list[str]


class Logged(NamedTuple):
    version: int
    at: float
    actor: int | None
    before: Referee
    after: Referee


class Page(NamedTuple):
    """A topic, or a table, row or figure."""

    id: str
    title: str
    #: Everything that it is called, folded.
    names: frozenset[str]
    #: The words of those names and of its place, and the words of its text.
    heading: frozenset[str]
    text: tuple[str, ...] = ()
    topic: str = ""
    place: Place = ()
