"""What every format of sheet comes down to: for each character, keys and values as they were written."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.wording import FOLDER
from rules.core.names import fold
from rules.core.reading import Entry
from rules.core.referee import Referee
from rules.core.wording import spellings

MAX_CHARACTERS = 200
MAX_ENTRIES = 10_000

#: What a file may say of a character besides its sheet. Each is worded by `column-<key>`.
OWN_KEYS = ("name", "player", "ruleset", "preset", "portrait")


@dataclass
class Document:
    records: list[list[Entry]] = field(default_factory=list)
    #: Titles and headings, by line. They say nothing of a sheet, and whoever imports is told of them.
    skipped: dict[int, str] = field(default_factory=dict)


def is_called(text: str, key: str) -> bool:
    return fold(text) in spellings(FOLDER, "column", key)


class Vocabulary:
    """The names of fields. They tell a header from a title, and a name from its value."""

    def __init__(self, referees: Iterable[Referee]) -> None:
        self.names = {name for key in OWN_KEYS for name in spellings(FOLDER, "column", key)}
        self.lists: set[str] = set()
        self.flags: set[str] = set()
        self.unsigned: set[str] = set()
        for referee in referees:
            for each in referee.sheet_fields:
                names = spellings(referee.ruleset.folder, each.scope, each.key)
                self.names |= names
                self.lists |= names if each.kind == "many" else set()
                self.flags |= names if each.kind == "flag" else set()
                self.unsigned |= names if each.kind == "number" and each.low >= 0 else set()

    def __contains__(self, text: str) -> bool:
        return len(text) < 100 and fold(bare(text)) in self.names

    def is_list(self, text: str) -> bool:
        return fold(bare(text)) in self.lists

    def is_flag(self, text: str) -> bool:
        return fold(bare(text)) in self.flags


def bare(key: str) -> str:
    """A field's name without the colon, full stop or emphasis that often goes with it."""
    return key.strip().strip("*:.").strip()
