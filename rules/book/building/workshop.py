"""What every part of the building shares: the file, its names, the compiler, and the problems so far."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.book.formulas.compiler import Compiler
from rules.book.formulas.glossary import Glossary
from rules.book.formulas.labels import Labels
from rules.book.formulas.moment import Formula
from rules.book.formulas.nodes import ACTOR
from rules.book.formulas.numbers import ROUNDINGS
from rules.book.formulas.stages import Stage
from rules.book.pools import Pool
from rules.book.reading.parts import Mention, Part, Source
from rules.book.reading.vocabulary import shape, suggestion
from rules.core.phrases import Argument, say
from rules.core.reading import Problems, at_line

#: The keys whose formulas are true or false.
_TESTS = frozenset(
    {
        "requires",
        "prerequisite",
        "if",
        "critical",
        "fumble",
        "hits_if",
        "stops_if",
        "pierces",
        "ends_if",
        "while",
        "out",
    }
)


class Workshop:
    def __init__(self, file: Part, problems: Problems) -> None:
        self.file = file
        self.problems = problems
        self.glossary = Glossary()
        self.labels = Labels()
        self.rounding = ROUNDINGS[file.get("rounding", "down")]
        self.compiler = Compiler(self.glossary, self.labels, self.rounding, problems)

    def note(self, line: int, key: str, /, **args: Argument) -> None:
        self.problems += at_line(line, [say(key, **args)])
        self.compiler.count()

    def note_keys(self, line: int, key: str, of: str, first: str, second: str) -> None:
        """A problem between two of the format's keys, named in the reader's language."""
        one, other = shape(of).keys[first], shape(of).keys[second]
        self.note(line, key, english=one.key, italian=one.italian, english2=other.key, italian2=other.italian)

    def needs(self, part: Part, of: str, needed: str, *keys: str) -> None:
        for key in keys:
            if key in part and needed not in part.lines:
                self.note_keys(part.line_of(key), "book-needs-key", of, key, needed)

    def excludes(self, part: Part, of: str, first: str, *keys: str) -> None:
        for key in keys:
            if part.get(first) and part.get(key):
                self.note_keys(part.line_of(key), "book-keys-clash", of, key, first)

    def formula(self, part: Part, key: str, stage: Stage, owner: int = ACTOR, **scope: Any) -> Formula | None:
        source = part.get(key)
        return source and self.compiler.formula(source, stage, owner, is_test=key in _TESTS, **scope)

    def formula_or(self, default: str, part: Part, key: str, stage: Stage, owner: int = ACTOR) -> Formula:
        return self.compiler.formula(part.get(key, Source(default, part.line)), stage, owner)

    def whole(self, part: Part, key: str, default: int, low: int, high: int) -> int:
        value: int = part.get(key, default)
        if not low <= value <= high:
            self.note(part.line_of(key), "book-out-of-range", text=str(value), low=low, high=high)
        return min(high, max(low, value))

    def at_most(self, most: int, parts: Mapping[str, Any], section: str) -> None:
        if len(parts) > most:
            name = "/".join(shape("file").keys[section].spellings[:2])
            self.note(self.file.line_of(section), "book-too-many", text=name, most=most)

    def known(self, mentions: Iterable[Mention], among: Iterable[str], kind: str) -> list[str]:
        """The keys of those that exist. Each of the others is a problem."""
        names, found = list(among), []
        self.compiler.count(len(names) // 20)
        for each in mentions:
            self.compiler.count()
            if each.key in names:
                found.append(each.key)
            else:
                self.note(each.line, "book-no-such", kind=kind, text=each.text, near=suggestion(each.key, names))
        return found

    def pool(self, part: Part, key: str = "pool") -> Pool:
        """The one that a part names, or else health."""
        pools = self.glossary.pools
        named = self.known([part.get(key)] if key in part else [], pools, "pool")
        return pools[named[0] if named else next(iter(pools))]
