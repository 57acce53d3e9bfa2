"""What staff see of a sheet that waits for them."""

from hashlib import sha256

import msgspec

from bot.cards import profile, sheet
from bot.model.budget import Purse
from bot.model.character import Character, preset_of
from bot.model.message import VIOLET, Button, Message, custom_id, embeds_of
from bot.text import markdown_words, small
from rules.core.phrases import Phrase
from rules.core.referee import Referee


def fingerprint(character: Character) -> str:
    """A digest of the sheet for the buttons, so that staff approve only the one that they saw."""
    return sha256(msgspec.json.encode(character.latest, order="sorted")).hexdigest()[:24]


def question(character: Character) -> str:
    return f"sheet {character.id}"


def answered(language: str, asked: Message, answer: Phrase) -> Message:
    """The request as it was, with its answer in place of its buttons."""
    embeds = asked.embeds
    embeds[-1].text += f"\n\n{markdown_words(language).phrase(answer)}"
    return Message(embeds=embeds)


def request(language: str, referee: Referee, character: Character, purse: Purse | None) -> Message:
    words = markdown_words(language, referee)
    what = "change" if character.approved else "sheet"
    origin = sheet.origin(words, None if character.approved else preset_of(referee, character))
    lines = [
        words("approval-heading", what=what, player=f"<@{character.owner}>", name=character.name),
        small(f"{words.name('ruleset', 'title')} · {origin}"),
    ]
    if character.approved:
        lines += [*sheet.difference(words, referee, character.sheet, character.latest), ""]
    lines += sheet.sheet_lines(words, referee, character.latest)
    lines += [sheet.points(words, purse)] if purse else []
    buttons = [
        Button(
            words("button-sheet-approve"), custom_id("sheet-approve", character.id, fingerprint(character)), "success"
        ),
        Button(
            words("button-sheet-send-back"), custom_id("sheet-doubt", character.id, fingerprint(character)), "danger"
        ),
    ]
    described = profile.description(character.name, character.description, profile.GLIMPSE)
    return Message(embeds=[*embeds_of("\n".join(lines), VIOLET), *described], buttons=buttons)
