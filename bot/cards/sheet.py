"""A character's sheet in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.model.character import Character, preset_of, usable
from bot.model.message import BLUE, Button, Embed, Message, custom_id, embeds_of
from bot.text import capital, markdown_words, plain, small
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.referee import Referee
from rules.core.wording import Words
from rules.core.working import problem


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


def card(language: str, referee: Referee, character: Character) -> list[Embed]:
    words = markdown_words(language, referee)
    lines = [
        f"**{plain(character.name)}**",
        small(f"{words.name('ruleset', 'title')} · {origin(words, preset_of(referee, character))}"),
    ]
    lines += sheet_lines(words, referee, character.sheet)
    if character.wounds:
        lines.append(words("sheet-wounds", amount=character.wounds))
    if character.waits:
        lines.append(words("sheet-awaits-approval", what="change" if character.approved else "sheet"))
    elif character.sent_back:
        lines.append(words("sheet-sent-back", text=character.sent_back))
    if character.proposed:
        lines += difference(words, referee, character.sheet, character.proposed)
    try:
        usable(referee, character)
    except Refusal as refusal:
        lines += [problem(words, each) for each in refusal.problems]
    embeds = embeds_of("\n".join(lines), BLUE)
    embeds[0].image = character.portrait
    return embeds


def listing(language: str, owned: Sequence[tuple[Character, Referee]]) -> Message:
    """A line for each of a player's characters. The first is the one in use."""
    lines: list[str] = []
    for character, referee in owned:
        words = markdown_words(language, referee)
        parts = [
            f"**{plain(character.name)}**",
            words.name("ruleset", "title"),
            origin(words, preset_of(referee, character)),
        ]
        lines.append(" · ".join(parts if lines else [*parts, words("character-in-use")]))
    return Message(embeds=embeds_of("\n".join(lines)))


def preset_offer(language: str, referee: Referee, kind: str, *parts: object) -> Message:
    """A button for each preset, for someone who has no character."""
    words, bare = markdown_words(language, referee), words_for(language, referee)
    presets = sorted(referee.values.presets, key=lambda key: key != referee.ruleset.default_preset)[:25]
    lines = [f"**{words.name('preset', key)}** {words.hint('preset', key)}" for key in presets]
    buttons = [
        Button(bare.name("preset", key), custom_id(kind, *parts, key), "secondary" if index else "primary")
        for index, key in enumerate(presets)
    ]
    heading = words("preset-offer", ruleset=words.name("ruleset", "title"))
    return Message(heading, embeds_of("\n".join(lines), BLUE), buttons)
