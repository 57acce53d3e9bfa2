"""An import on its way: what was brought, and the sheets that were read from it."""

from msgspec import Struct

from bot.sheets.reading import Written


class Source(Struct, frozen=True):
    """What was brought, and what the command said of it."""

    text: str = ""
    filename: str = ""
    ruleset: str | None = None
    name: str | None = None
    player: int | None = None


class Batch(Struct):
    ruleset: str
    sheets: list[Written]
    skipped: dict[int, str]
