"""What the labels on a sheet mean, and which gear its words name, under one rule set."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from bot.sheets import scores
from bot.sheets.document import known_as
from bot.sheets.lettering import squeezed, trimmed
from rules.core.fields import Field
from rules.core.names import fewest_slips, fold
from rules.core.reading import Reader
from rules.core.referee import Referee

#: What a file may say of a character besides its sheet. Each is worded by `column-<key>`.
OWN_KEYS = ("name", "player", "ruleset", "preset", "portrait", "description")

Kind = Literal["field", "own", "gear", "heading", "story", "other", "unkept"]
_KINDS: tuple[Kind, ...] = ("gear", "heading", "story", "other", "unkept")
_NUMBERED = re.compile(r"\W*+\d[°ªº.]?\s*+(\D++)|(\D+?)[\W_]*+\d[\W_]*+")
_PARTS = re.compile(r"[()\[\]{}/|]|\s[-–—]\s")
_WORD = re.compile(r"[^\W_]++")
_YES_OR_NO = frozenset({"true", "yes", "y", "si", "vero", "x", "false", "no", "n", "falso"})
_LONGEST_NAME = 6


class Label(NamedTuple):
    kind: Kind
    key: str = ""
    field: Field | None = None
    #: Known only once some of its words are set aside.
    is_loose: bool = False
    #: It has a number, as in `Arma 2`.
    is_numbered: bool = False

    @property
    def takes(self) -> str:
        """The kind of its field, or else its own."""
        return self.field.kind if self.field else self.kind

    @property
    def is_name(self) -> bool:
        return self.kind == "own" and self.key == "name"

    @property
    def is_list(self) -> bool:
        return self.takes in ("choice", "many", "gear")

    @property
    def is_story(self) -> bool:
        return self.kind == "story" or (self.kind == "own" and self.key == "description")


class Vocabulary:
    def __init__(self, reader: Reader, fields: Sequence[Field], *, alone: bool = False) -> None:
        """With `alone`, the fields are all that can be named, as in a command that changes some."""
        self.reader, self.fields, self.alone = reader, fields, alone
        self.labels: dict[str, Label] = {}
        #: Each name of a field as a person would write it, by its squeezed spelling.
        self.spelt: dict[str, str] = {}
        for kind in () if alone else reversed(_KINDS):
            self.labels |= dict.fromkeys(map(squeezed, known_as(kind)), Label(kind))
        for key in () if alone else OWN_KEYS:
            self.labels |= dict.fromkeys(map(squeezed, known_as(key)), Label("own", key))
        for field in reversed(fields):
            for name in sorted(reader.spellings(field.scope, field.key)):
                self.labels[squeezed(name)], self.spelt[squeezed(name)] = Label("field", field.key, field), name
        self.labels |= {squeezed(each.key): Label("field", each.key, each) for each in fields}
        self.labels.pop("", None)
        self.starts = {name[:end] for name in self.labels for end in range(1, len(name) + 1)}
        self.choices = {each.key: self._choices(each) for each in fields if each.choices}
        self._found: dict[str, Label | None] = {}

    @classmethod
    def of(cls, referee: Referee, *, npc: bool = False, alone: bool = False) -> "Vocabulary":
        fields = referee.npc_fields if npc else referee.sheet_fields
        return cls(Reader(referee.ruleset.folder, referee.values.labels), fields, alone=alone)

    def _choices(self, field: Field) -> dict[str, str]:
        known = self.reader.choices(field)
        named = {squeezed(name): key for key, names in known.items() for name in names}
        return {name: key for name, key in (named | {squeezed(key): key for key in known}).items() if name}

    def exact(self, text: str) -> Label | None:
        return self.labels.get(squeezed(text))

    def label(self, text: str) -> Label | None:
        """Also knows `Destrezza (DES)`, `Arma 2` and `Nome del tuo personaggio`."""
        if len(text) >= 100:
            return None
        if text not in self._found:
            self._found[text] = self.exact(text) or self._in_parts(text) or self._numbered(text) or self._bare(text)
        return self._found[text]

    def _in_parts(self, text: str) -> Label | None:
        parts = [each for each in _PARTS.split(text) if any(char.isalpha() for char in each)]
        if not _PARTS.search(text):
            return None
        found = [self.exact(each) or self._bare(each) for each in parts]
        known = {each._replace(is_loose=False) for each in found if each and each.kind != "heading"}
        if len(known) != 1:
            return None
        return known.pop()._replace(is_loose=not all(each and not each.is_loose for each in found))

    def _numbered(self, text: str) -> Label | None:
        numbered = _NUMBERED.fullmatch(text)
        found = self.exact(numbered[1] or numbered[2]) if numbered else None
        return found._replace(is_numbered=True) if found and found.is_list else None

    def _bare(self, text: str) -> Label | None:
        idle = known_as("idle")
        found = self.exact(" ".join(each for each in _WORD.findall(fold(text)) if each not in idle))
        return found._replace(is_loose=True) if found and found.kind in ("field", "own", "gear") else None

    def slip(self, text: str) -> tuple[str, Field] | None:
        """The name that an unknown label is a slip of the hand from, and its field."""
        typed = squeezed(text)
        if len(typed) < 3 or typed in self.labels:
            return None
        if len(typed) == 3:
            near = next((name for name in self.spelt if sorted(name) == sorted(typed)), None)
        else:
            names = [name for name in self.spelt if len(name) > 3]
            near = fewest_slips(typed, names, 1 + (len(typed) > 7))
        field = self.labels[near].field if near else None
        return (self.spelt[near], field) if near and field else None

    def shortened(self, text: str) -> Field | None:
        """The one score whose name starts so."""
        typed = squeezed(text)
        fields = {self.labels[name].field for name in self.spelt if len(typed) > 2 and name.startswith(typed)}
        fields = {each for each in fields if each and not each.npc_only}
        field = fields.pop() if len(fields) == 1 else None
        return field if field and field.kind == "number" else None

    def choice(self, field: Field, text: str) -> str | None:
        return self.choices.get(field.key, {}).get(squeezed(text))

    def openings(self, text: str) -> Iterator[str]:
        """The text's first words, the most first."""
        found = _WORD.findall(text[:200])[:_LONGEST_NAME]
        return (" ".join(found[:count]) for count in range(len(found), 0, -1))

    def opens_with_gear(self, text: str) -> bool:
        return any(squeezed(each) in names for each in self.openings(text) for names in self.choices.values())

    def fits(self, label: Label, text: str) -> bool:
        """Whether the text starts with a value that the label could have."""
        field = label.field
        if field is None:
            return self.opens_with_gear(text) if label.kind == "gear" else False
        if field.kind == "number":
            return scores.read(text) is not None
        if field.kind == "flag":
            return scores.tick(text) is not None or fold(trimmed(text)) in _YES_OR_NO
        if field.kind == "text":
            return any(char.isdigit() for char in text[:3])
        return any(self.choice(field, each) for each in self.openings(text))
