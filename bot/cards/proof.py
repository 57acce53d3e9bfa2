"""What lets a reader check a fight: its hashes and secrets in a line of small print, and the working of its dice."""

from collections.abc import Sequence

from bot.cards.passage import Passage
from bot.journal.dice import commitment
from bot.journal.entries import Record
from bot.model.message import Button, Message, custom_id
from bot.model.snapshot import Snapshot
from bot.wording import words_for


def line(snapshot: Snapshot, language: str) -> str:
    """For a message's own text, which unlike an embed has small print and can be copied on any phone."""
    duel, words = snapshot.duel, words_for(language)
    if duel.ending is None:
        return f"-# {words('proof-line-open', hash=commitment(duel.secrets[-1]))}"
    secrets = " ".join(f"`{each}`" for each in duel.secrets)
    return f"-# {words('proof-line-closed', secrets=secrets, entry=str(duel.entries), hash=duel.head)}"


def working_button(snapshot: Snapshot, first: int) -> Button:
    """Stands for the working of the entries from `first` to the latest."""
    duel = snapshot.duel
    return Button(
        words_for(snapshot.language)("button-working"), custom_id("working", duel.number, first, duel.entries)
    )


def working(snapshot: Snapshot, records: Sequence[Record]) -> Message:
    passage = Passage(snapshot.caller.language, snapshot.referee, snapshot.names, snapshot.duel.hidden)
    for event in (event for each in records for event in each.events if event.rolls):
        passage.tell(event)
    return Message(embeds=passage.embeds) if passage.embeds else Message(passage.words("working-is-gone"))
