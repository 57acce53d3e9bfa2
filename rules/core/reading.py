"""Reads keys and values as people type them, in Italian or English. Nothing doubtful is guessed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.errors import Ambiguous, Malformed, Refusal
from rules.core.fields import Field, Value
from rules.core.lexicon import Folder
from rules.core.names import called, fold, nearest
from rules.core.phrases import Phrase, say
from rules.core.wording import spellings

_YES = frozenset({"true", "yes", "y", "on", "1", "x", "si", "si'", "vero", "s"})
_NO = frozenset({"false", "no", "n", "off", "0", "falso"})
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d{1,9})?", re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", re.ASCII)
_UNIT = re.compile(r"(?<=\d)\s*(m|mt|metri|metro|metres?|meters?|km/h)$", re.IGNORECASE)
_FULL_STOP = re.compile(r"(?<=\w)\.$")
_SHOWN = 60

MAX_PROBLEMS = 100
#: Starts a value that was written after a loose dash, which may only part it from its name: `Forza - 2`.
LOOSE_DASH = "\N{FIGURE DASH} "


class Entry(NamedTuple):
    """A key and value as written, and their line if it is known."""

    key: str
    value: object
    line: int = 0


class Key(str):
    """A key that remembers the line of the file that it was read from."""

    line: int

    def __new__(cls, text: str, line: int = 0) -> "Key":
        key = super().__new__(cls, text)
        key.line = line
        return key


def line_of(key: str) -> int:
    return key.line if isinstance(key, Key) else 0


def shown(value: object) -> str:
    """What someone wrote, short enough to quote back."""
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"


def bad_value(of: Field, value: object, near: str = "") -> Phrase:
    label, text = f"{of.scope}-{of.key}", shown(value)
    if of.kind == "number":
        return say("bad-whole" if of.whole else "bad-number", label=label, text=text, low=of.low, high=of.high)
    if of.fighters:
        return say("bad-fighter", text=text, near=near, other=of.choices)
    if of.kind in ("choice", "many"):
        valid = tuple(f"{of.key}-{each}" for each in of.choices)
        return say("bad-choice", label=label, text=text, near=near, valid=valid)
    return say("bad-flag" if of.kind == "flag" else "bad-dice", label=label, text=text)


def at_line(line: int, problems: Iterable[Phrase]) -> list[Phrase]:
    """The problems, each with the argument `line` if it is known. One that has a line keeps it."""
    return [Phrase(each.key, {"line": line} | each.args) if line else each for each in problems]


class Problems(list[Phrase]):
    """Gathers what is wrong with a file, so that one message can list it all."""

    @contextmanager
    def at(self, line: int = 0) -> Iterator[None]:
        """A refusal ends the block, and is noted."""
        try:
            yield
        except Refusal as refusal:
            self.extend(at_line(line, refusal.problems))

    def refuse(self) -> None:
        """Raises them, if there are any."""
        if len(self) > MAX_PROBLEMS + 1:
            raise Malformed(*self[:MAX_PROBLEMS], say("more-problems", count=len(self) - MAX_PROBLEMS))
        if self:
            raise Malformed(*self)


@dataclass(frozen=True)
class Reader:
    """Knows a rule set's names, with those of a server's own gear and of a duel's fighters."""

    folder: Folder
    labels: Mapping[str, str] = field(default_factory=dict)
    fighters: Mapping[str, str] = field(default_factory=dict)

    def spellings(self, scope: str, key: str) -> frozenset[str]:
        if key in self.labels:
            return frozenset({fold(key), fold(self.labels[key])})
        return spellings(self.folder, scope, key)

    def choices(self, of: Field) -> dict[str, frozenset[str]]:
        if of.fighters:
            return {each: frozenset({fold(name)}) for each, name in self.fighters.items()}
        return {each: self.spellings(of.key, each) for each in of.choices}

    def key(self, text: str, scope: str, keys: Iterable[str]) -> str:
        """Which of `keys` was typed."""
        known = {key: self.spellings(scope, key) for key in keys}
        found = match(text, known)
        if found is None:
            raise Malformed(say("unknown-key", text=shown(text), near=suggest(text, known)))
        return found

    def value(self, of: Field, raw: object) -> Value:
        if raw is None and of.default is None:
            return None
        if of.kind == "many":
            return self._many(of, raw)
        if not isinstance(raw, str | int | float):
            raise Malformed(bad_value(of, raw))
        # A value may end a sentence: “Weapon: sword.”
        text = str(raw).strip() if of.fighters else _FULL_STOP.sub("", str(raw).strip())
        if of.default is None and fold(text) in self.spellings(of.key, "automatic"):
            return None
        value = self._one(of, text) if of.kind == "choice" else _scalar(of, raw, text)
        if not (of.fighters or of.allows(value)):
            raise Malformed(bad_value(of, raw))
        return value

    def entries(self, fields: Sequence[Field], entries: Iterable[Entry]) -> dict[str, Value]:
        """The values by their fields' keys, or one refusal that lists every problem."""
        by_key = {each.key: each for each in fields}
        known = {each.key: self.spellings(each.scope, each.key) for each in fields}
        found: dict[str, Value] = {}
        seen: set[str] = set()
        problems = Problems()
        for entry in entries:
            with problems.at(entry.line):
                key = match(entry.key, known)
                if key is None:
                    raise Malformed(say("unknown-key", text=shown(entry.key), near=suggest(entry.key, known)))
                if key in seen:
                    raise Ambiguous(say("repeated-key", label=f"{by_key[key].scope}-{key}"))
                seen.add(key)
                found[key] = self.value(by_key[key], entry.value)
        problems.refuse()
        return found

    def mapping(self, fields: Sequence[Field], data: Mapping[str, object]) -> dict[str, Value]:
        return self.entries(fields, (Entry(key, value, line_of(key)) for key, value in data.items()))

    def _one(self, of: Field, text: str) -> str:
        known = self.choices(of)
        found = match(text, known) or match(f"{text}.", known)
        if found is None and of.fighters:
            found = text if text in known else self._partly_named(text)
        if found is None:
            listed = Field(of.key, of.kind, None, tuple(known), fighters=True) if of.fighters else of
            raise Malformed(bad_value(listed, text, suggest(text, known)))
        return found

    def _partly_named(self, text: str) -> str | None:
        found = called(text, self.fighters)
        if len(found) > 1:
            raise Ambiguous(say("fits-several", text=shown(text), other=tuple(found)))
        return found[0] if found else None

    def _many(self, of: Field, raw: object) -> tuple[str, ...]:
        items = raw if isinstance(raw, list | tuple) else re.split(r"[,;+|]", _FULL_STOP.sub("", str(raw).strip()))
        nothing = {"", *self.spellings("name", "nothing")}
        typed = [str(item) for item in items if fold(str(item)) not in nothing]
        found, problems = [], Problems()
        for item in typed:
            with problems.at():
                found.append(self._one(of, item.strip()))
        problems.refuse()
        return tuple(dict.fromkeys(found))


def match(text: str, known: Mapping[str, frozenset[str]]) -> str | None:
    """The key whose spellings hold `text`. A key's own spelling beats another key's name."""
    typed = fold(text)
    found = [key for key, names in known.items() if typed in names]
    if len(found) > 1:
        found = [key for key in found if fold(key) == typed] or found
    if len(found) > 1:
        raise Ambiguous(say("ambiguous-name", text=shown(text), name=tuple(found)))
    return found[0] if found else None


def suggest(text: str, known: Mapping[str, frozenset[str]]) -> str:
    return nearest(text, sorted(name for names in known.values() for name in names)) or ""


def _scalar(of: Field, raw: object, text: str) -> Value:
    if of.kind == "text":
        return "".join(text.lower().split()).replace("−", "-").replace("–", "-")
    if of.kind == "flag" and fold(text) in _YES | _NO:
        return fold(text) in _YES
    if text.startswith(LOOSE_DASH):
        text = text.removeprefix(LOOSE_DASH)
        size = _scalar(of, text, text)
        if isinstance(size, int | float) and size and of.allows(-size):
            raise Ambiguous(say("dash-or-minus", label=f"{of.scope}-{of.key}", text=text))
    text = _UNIT.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-").replace("–", "-")
    if of.kind == "flag" or not _NUMBER.fullmatch(text):
        raise Malformed(bad_value(of, raw))
    if isinstance(raw, str) and _THOUSANDS.fullmatch(text):
        raise Ambiguous(say("ambiguous-number", label=f"{of.scope}-{of.key}", text=text))
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number
