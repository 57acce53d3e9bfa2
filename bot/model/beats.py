"""The parts of a card's story, before they are worded."""

from typing import Any

from msgspec import Struct

from bot.journal.entries import Record
from bot.model.heard import Source
from rules.core.events import Event
from rules.core.moves import FATO
from rules.core.phrases import Phrase


class Speech(Struct, frozen=True):
    """What a fighter did, and the prose that came with it if any."""

    fighter: str
    author: str
    text: str
    entry: int
    move: str = ""
    fields: dict[str, Any] = {}
    corrects: int | None = None
    #: Set if the prose is in the channel already.
    source: Source | None = None


class Remark(Struct, frozen=True):
    """The bot's word on how it read a post, for an author who gets no private reply."""

    notes: list[Phrase]


class Narration(Struct, frozen=True):
    """A Fato's own prose."""

    author: str
    text: str
    entry: int
    corrects: int | None = None


def retold(original: Record, author: str, text: str, entry: int) -> Speech | Narration:
    """Prose in the voice that it first had. `entry` is the original's, or else that of its correction."""
    corrects = None if entry == original.entry.number else original.entry.number
    if original.entry.kind == "narration":
        return Narration(author, text, entry, corrects)
    return Speech(original.fighter or FATO, author, text, entry, corrects=corrects)


class Verdict(Struct, frozen=True):
    """What a Fato ruled, and why."""

    author: str
    what: list[Phrase]
    reason: str
    saw_dice: bool
    #: It comes right after an outcome, so an undo could yet make it a correction of that.
    after_outcome: bool = False


#: A bare phrase is the bot's own notice.
Beat = Speech | Remark | Narration | Verdict | Event | Phrase
