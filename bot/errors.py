"""Refusals on their way to a person, with what is needed to word them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NoReturn

from rules.core.errors import Illegal, Refusal
from rules.core.phrases import Argument, Phrase
from rules.core.referee import Referee


class Scoped(Refusal):
    """A refusal about one rule set, and perhaps about the fighters of one duel."""

    def __init__(self, cause: Refusal, referee: Referee, names: Mapping[str, str]) -> None:
        super().__init__(*cause.problems)
        self.cause = cause
        self.referee = referee
        self.names = names


class WaysOut(Illegal):
    """A refusal with buttons under it, each given as the key of its label and its id."""

    def __init__(self, *problems: Phrase, ways: Sequence[tuple[str, str]]) -> None:
        super().__init__(*problems)
        self.ways = ways


@contextmanager
def about(referee: Referee, names: Mapping[str, str] | None = None) -> Iterator[None]:
    try:
        yield
    except Scoped:
        raise
    except Refusal as refusal:
        raise Scoped(refusal, referee, names or {}) from refusal


def refuse(key: str, /, **args: Argument) -> NoReturn:
    raise Illegal(Phrase(key, args))
