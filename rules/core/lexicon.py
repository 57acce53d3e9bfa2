"""The names and sentences that a rulebook file brings. They are text that people wrote, and never a template."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rules.core.names import fold

#: The same thing said in each language.
Said = Mapping[str, str]

#: Where a sentence takes one of its phrase's arguments.
BLANK = re.compile(r"\{(who|target|amount)\}")


class Naming(NamedTuple):
    name: Said
    hint: Said = {}
    aliases: tuple[str, ...] = ()

    def spellings(self, key: str) -> frozenset[str]:
        return frozenset(map(fold, (key, *self.name.values(), *self.aliases)))


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Stands where a rule set's folder would. What it does not word is looked for in `folder`."""

    folder: Path
    #: By `<scope>-<key>`.
    names: dict[str, Naming] = field(default_factory=dict)
    #: By a phrase's key.
    sentences: dict[str, Said] = field(default_factory=dict)

    def naming(self, scope: str, key: str) -> Naming | None:
        return self.names.get(key if "-" in key else f"{scope}-{key}")


#: Where a rule set's wording comes from.
Folder = Path | Lexicon


def on_disk(folder: Folder) -> Path:
    return folder.folder if isinstance(folder, Lexicon) else folder
