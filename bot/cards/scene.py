"""A Fato's narration outside any journal, and the form for it."""

from bot.cards.form import Box, Form
from bot.model.message import MAX_DESCRIPTION, VIOLET, Embed, Message, custom_id
from bot.text import chunks, prose
from bot.wording import words_for


def card(language: str, author: str, text: str) -> Message:
    words = words_for(language)
    made = [
        Embed(each, author=words("narration-author"), colour=VIOLET) for each in chunks(prose(text), MAX_DESCRIPTION)
    ]
    made[-1].footer = words("scene-by", name=author)
    return Message(embeds=made)


def form(language: str) -> Form:
    """It names no duel, so it goes wherever narration in its channel then belongs."""
    words = words_for(language)
    box = Box("text", words("ask-text"), long=True, required=True)
    return Form(custom_id("ruling", 0, 0, "narrate"), words("panel-narrate"), [box])
