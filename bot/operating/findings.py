"""What `fato doctor` finds."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from rules.core.errors import Refusal
from rules.core.phrases import Argument, Phrase

#: A `problem` keeps the bot, or part of it, from working. A `warning` does not.
Level = Literal["ok", "warning", "problem", "skipped"]


class Finding(NamedTuple):
    level: Level
    phrases: tuple[Phrase, ...]


class Findings(list[Finding]):
    def add(self, level: Level, key: str, /, **args: Argument) -> None:
        self.append(Finding(level, (Phrase(key, args),)))

    @contextmanager
    def trying(self) -> Iterator[None]:
        """A refusal ends the block, and becomes a problem."""
        try:
            yield
        except Refusal as refusal:
            self.append(Finding("problem", tuple(refusal.problems)))

    @property
    def problems(self) -> int:
        return sum(each.level == "problem" for each in self)
