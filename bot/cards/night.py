"""The card that offers a pause."""

from bot.cards.board import mentions
from bot.model.duel import Pause
from bot.model.message import Button, Message, custom_id, embeds_of
from bot.model.snapshot import Snapshot
from bot.text import markdown_words
from rules.core.phrases import Phrase


def offer(snapshot: Snapshot, pause: Pause, waiting: list[int]) -> Message:
    words = markdown_words(snapshot.language, snapshot.referee, snapshot.names)
    text = words("pause-offer", who=snapshot.my_seats()[0].id, count=pause.hours)
    buttons = [
        Button(words("button-pause"), custom_id("pause", snapshot.duel.number, int(pause.at)), "success"),
        Button(words("button-decline"), custom_id("no-pause", snapshot.duel.number, int(pause.at))),
    ]
    return Message(mentions(waiting), embeds_of(text), buttons, waiting)


def answered(snapshot: Snapshot, pause: Pause, answer: Phrase) -> Message:
    words = markdown_words(snapshot.language)
    return Message(embeds=embeds_of(f"{words('pause-was-offered', count=pause.hours)}\n{words.phrase(answer)}"))
