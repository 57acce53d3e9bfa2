"""A character's sheet in words."""

from collections.abc import Mapping
from typing import Any

from bot.model.budget import Purse
from bot.model.message import BLUE, Button, Message, custom_id, embeds_of
from bot.text import capital, markdown_words
from bot.wording import words_for
from rules.core.referee import Referee
from rules.core.wording import Words


def origin(words: Words, preset: str | None) -> str:
    return words("sheet-is-preset", preset=preset) if preset else words("sheet-is-self-written")


def sheet_lines(words: Words, referee: Referee, sheet: Mapping[str, Any]) -> list[str]:
    """The scores on one line and the rest on another, leaving out what a fighter simply does not have."""
    scores, others = [], []
    for field in referee.sheet_fields:
        value = sheet.get(field.key, field.default)
        if value is None or value in ("none", (), []) or (field.kind == "flag" and value == field.default):
            continue
        if field.kind != "number":
            others.append(f"{capital(words.label(field))}: **{words.value(field, value)}**")
        elif not field.npc_only or value != field.default:
            scores.append(f"{capital(words.label(field))}\N{NO-BREAK SPACE}**{words.value(field, value)}**")
    return [" · ".join(each) for each in (scores, others) if each]


def difference(words: Words, referee: Referee, old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    lines = []
    for field in referee.sheet_fields:
        was, now = (words.value(field, each.get(field.key, field.default)) for each in (old, new))
        if was != now:
            lines.append(f"{capital(words.label(field))}: {was} → **{now}**")
    return lines or [words("sheet-no-difference")]


def points(words: Words, purse: Purse) -> str:
    told = words("points-spent", spent=purse.spent, points=purse.points + purse.px, px=purse.px)
    return f"{told} {points_left(words, purse)}"


def points_left(words: Words, purse: Purse) -> str:
    return words("points-left", left=purse.left) if purse.left >= 0 else words("points-over", over=-purse.left)


def preset_offer(language: str, referee: Referee, kind: str, *parts: object) -> Message:
    """A button for each preset, for someone who has no character."""
    words, bare = markdown_words(language, referee), words_for(language, referee)
    presets = referee.offered_presets[:25]
    lines = [f"**{words.name('preset', key)}** {words.hint('preset', key)}" for key in presets]
    buttons = [
        Button(bare.name("preset", key), custom_id(kind, *parts, key), "secondary" if index else "primary")
        for index, key in enumerate(presets)
    ]
    heading = words("preset-offer", ruleset=words.name("ruleset", "title"))
    return Message(heading, embeds_of("\n".join(lines), BLUE), buttons)
