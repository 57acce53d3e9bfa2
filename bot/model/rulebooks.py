"""A server's own rulebooks: their versions, and what a new one would change."""

from typing import NamedTuple

from rules.core.contract import AnyRuleSet
from rules.core.phrases import Phrase

#: For one server: the rulebooks in use, and the versions of them all.
MOST_RULEBOOKS, MOST_VERSIONS = 10, 500


class Edition(NamedTuple):
    """One version of a rulebook."""

    ruleset: str
    version: int
    at: float
    retired: bool
    digest: str


class Unfit(NamedTuple):
    """A character whose sheet a new version refuses."""

    name: str
    owner: int
    problems: tuple[Phrase, ...]


class Consequences(NamedTuple):
    """What saving a file would do on a server."""

    ruleset: AnyRuleSet
    #: The latest version of the same rulebook, if there is one, and the names of the sheet's fields that it loses.
    replaces: Edition | None
    dropped: tuple[str, ...]
    unfit: list[Unfit]
