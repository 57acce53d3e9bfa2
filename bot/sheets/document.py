"""What every format of sheet comes down to: for each character, keys and values as they were written."""

from dataclasses import dataclass, field

from bot.wording import FOLDER
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.reading import at_line, shown
from rules.core.wording import spellings

MAX_CHARACTERS = 200
MAX_ENTRIES = 10_000


@dataclass
class Item:
    """One thing that a file says of a character. Text under no label has an empty key."""

    key: str
    value: object
    line: int = 0
    #: As it reads in a description, where that is not `key: value`.
    text: str = ""
    #: It may not be what its key says. It gives way to a plainer one, and is description if it cannot be read.
    is_loose: bool = False
    #: It is one more of its kind, as in a table's second row.
    is_extra: bool = False
    #: It stands above everything else, and may be a title or a name.
    is_title: bool = False
    #: It goes on from the item before it, on the same line.
    follows: bool = False

    @property
    def written(self) -> str:
        said = as_text(self.value)
        return self.text or (f"{self.key.strip().rstrip(':')}: {said}" if self.key else said)


@dataclass
class Document:
    records: list[list[Item]] = field(default_factory=list)
    #: What is left out of every character, for whoever imports.
    notes: list[Phrase] = field(default_factory=list)

    def leave_out(self, why: str, text: str, line: int = 0) -> None:
        self.notes.append(left_out(why, text, line))


def left_out(why: str, text: str, line: int = 0) -> Phrase:
    return at_line(line, [say("left-out", why=why, text=shown(" ".join(text.split())))])[0]


def as_text(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {as_text(each)}" for key, each in value.items())
    return ", ".join(map(as_text, value)) if isinstance(value, list | tuple) else str(value).strip()


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def known_as(key: str) -> frozenset[str]:
    """A list of the words that sheets use for something, folded, from the message `column-<key>`."""
    return spellings(FOLDER, "column", key)


def is_called(text: str, key: str) -> bool:
    return fold(text) in known_as(key)
