"""A file as read: tables whose keys are known, and whose values are of the right kind."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Source(NamedTuple):
    """A formula's text."""

    text: str
    line: int = 0


class Mention(NamedTuple):
    """The name of something that is defined elsewhere in the file."""

    key: str
    text: str
    line: int


@dataclass
class Part:
    """One TOML table: a section, a move, a weapon."""

    key: str = ""
    #: Its name as it was typed.
    typed: str = ""
    line: int = 0
    #: By the format's English keys.
    given: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    #: What it holds under names of the author's own: rows, fields or cells.
    rest: dict[str, Any] = field(default_factory=dict)

    def __contains__(self, key: str) -> bool:
        return key in self.given

    def get(self, key: str, default: Any = None) -> Any:
        return self.given.get(key, default)

    def table(self, key: str) -> Part:
        """An empty one if it is left out."""
        part: Part = self.given.get(key) or Part()
        return part

    def named(self, key: str) -> dict[str, Part]:
        parts: dict[str, Part] = self.given.get(key, {})
        return parts

    def sources(self, key: str) -> dict[str, Source]:
        sources: dict[str, Source] = self.given.get(key, {})
        return sources

    def line_of(self, key: str) -> int:
        return self.lines.get(key, self.line)
