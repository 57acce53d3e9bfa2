"""An import on its way: what was brought, and the sheets that were read from it."""

from typing import Any

from msgspec import Struct

from rules.core.phrases import Phrase, say


class Source(Struct, frozen=True):
    """What was brought, and what the command said of it."""

    text: str = ""
    filename: str = ""
    ruleset: str | None = None
    name: str | None = None
    player: int | None = None


class Written(Struct, kw_only=True):
    """One character as a file gives it."""

    sheet: dict[str, Any]
    name: str | None = None
    player: int | None = None
    preset: str | None = None
    portrait: str | None = None
    description: str = ""
    line: int = 0
    #: The fields that the file left out.
    defaulted: tuple[str, ...] = ()
    #: How its doubtful lines were read.
    notes: list[Phrase] = []

    @property
    def report(self) -> list[Phrase]:
        """All that whoever imports it should check, in Discord and on the command line alike."""
        return [*([say("import-defaulted", sheet=self.defaulted)] if self.defaulted else []), *self.notes]

    @property
    def kept(self) -> list[Phrase]:
        """The description and the portrait in words, for where they cannot be shown as they are."""
        portrait = [say("import-portrait", text=self.portrait)] if self.portrait else []
        return [*portrait, *([say("import-description", text=self.description)] if self.description else [])]


class Batch(Struct):
    ruleset: str
    sheets: list[Written]
    #: Only an import that an earlier release previewed has any.
    skipped: dict[int, str]
    #: What was left out of every character.
    notes: list[Phrase] = []
