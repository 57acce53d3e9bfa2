"""A character's card: the sheet, the points, the record and the description. Also the lists of characters and duels."""

from collections.abc import Iterator, Sequence

from bot.cards import sheet
from bot.model.character import Character, preset_of, usable
from bot.model.message import BLUE, MAX_DESCRIPTION, Button, Embed, Message, custom_id, embeds_of
from bot.model.profile import Profile
from bot.model.record import PastDuel, Record
from bot.text import LABEL_GAP, clipped, markdown_words, plain, prose, small, timestamp
from rules.core.errors import Refusal
from rules.core.wording import Words
from rules.core.working import problem

_MARKS = {"won": "🏆", "lost": "🩸", "drawn": "🤝", "void": "▫️"}
#: How much of a description shows where the sheet is what matters.
GLIMPSE = 300
#: How many of the latest titles are named.
TITLES = 3


def card(language: str, profile: Profile, heading: str = "", *, brief: bool = False) -> Message:
    character, referee = profile.character, profile.referee
    words = markdown_words(language, referee)
    origin = sheet.origin(words, preset_of(referee, character))
    lines = [f"**{plain(character.name)}**", small(f"{words.name('ruleset', 'title')} · {origin}")]
    lines += [words("sheet-title", name=each.name) for each in profile.titles[:TITLES]]
    lines += [words("sheet-more-titles", count=len(profile.titles) - TITLES)] if profile.titles[TITLES:] else []
    lines += [*sheet.sheet_lines(words, referee, character.sheet), *_state(words, profile), *_faults(words, profile)]
    if not brief:
        lines += ["", _record(words, profile.record), *(_past(words, each) for each in profile.latest)]
    embeds = embeds_of("\n".join(lines), BLUE)
    embeds[0].image = character.portrait
    embeds += description(character.name, character.description, GLIMPSE if brief else MAX_DESCRIPTION)
    older = [words("sheet-is-older-in", number=str(each.duel), changes=each.changes) for each in profile.older]
    buttons = [
        Button(words("button-new-sheet-in", number=str(each.duel)), custom_id("new-sheet", each.duel), "primary")
        for each in profile.older
        if each.changes == "asking"
    ]
    if profile.latest and profile.is_privy and not brief:
        buttons.append(Button(words("button-past-duels"), custom_id("past-duels", character.id)))
    return Message("\n".join(filter(None, [heading, *older])), embeds, buttons)


def description(name: str, text: str, most: int) -> list[Embed]:
    """A player's own words have an author line, as their prose does."""
    embeds = embeds_of(prose(clipped(text, most)), BLUE) if text else []
    for each in embeds:
        each.author = name
    return embeds


def _state(words: Words, profile: Profile) -> Iterator[str]:
    character = profile.character
    if character.wounds:
        healing = f" {words('sheet-heals', amount=profile.daily_healing)}" if profile.daily_healing else ""
        yield words("sheet-wounds", amount=character.wounds) + healing
    what = "change" if character.approved else "sheet"
    if character.waits:
        yield words("sheet-awaits-approval", what=what)
    elif character.sent_back and profile.is_privy:
        yield words("sheet-sent-back", what=what, text=character.sent_back)
    elif not character.approved:
        yield words("sheet-is-not-approved")
    if character.proposed and profile.is_privy:
        yield from sheet.difference(words, profile.referee, character.sheet, character.proposed)
    if profile.purse:
        yield sheet.points(words, profile.purse)


def _faults(words: Words, profile: Profile) -> list[str]:
    try:
        usable(profile.referee, profile.character)
    except Refusal as refusal:
        return [problem(words, each) for each in refusal.problems]
    return []


def _record(words: Words, record: Record) -> str:
    return words("record-line", won=record.won, lost=record.lost, drawn=record.drawn)


def _past(words: Words, past: PastDuel) -> str:
    standing = past.standing
    told = words("record-duel", outcome=standing.outcome, name=clipped(", ".join(past.opponents), 100))
    parts = [words("duel-number", number=str(standing.number)), told, timestamp(standing.ended_at, "d")]
    parts += [words.name("name", "training")] if standing.training else []
    parts += [f"+{standing.px} PX"] if standing.px else []
    return f"{_MARKS[standing.outcome]} {LABEL_GAP.join(parts)}"


def past_duels(language: str, character: Character, page: Sequence[PastDuel], turns: dict[str, int]) -> Message:
    """`turns` are the other pages that can be reached, each by its button's wording and how many it skips."""
    words = markdown_words(language)
    lines = [words("past-duels-of", name=character.name), *(_past(words, each) for each in page)]
    numbers = (each.standing.number for each in page)
    buttons = [Button(words("duel-number", number=str(each)), custom_id("past-duel", each)) for each in numbers]
    buttons += [Button(words(key), custom_id("past-page", character.id, at), "primary") for key, at in turns.items()]
    return Message(embeds=embeds_of("\n".join(lines if page else [words("past-duels-none")]), BLUE), buttons=buttons)


def listing(language: str, owned: Sequence[Profile]) -> Message:
    """A line for each of a player's characters. The first is the one in use."""
    lines: list[str] = []
    for profile in owned:
        character, words = profile.character, markdown_words(language, profile.referee)
        origin = sheet.origin(words, preset_of(profile.referee, character))
        parts = [f"**{plain(character.name)}**", words.name("ruleset", "title"), origin]
        parts += [] if lines else [words("character-in-use")]
        lines.append(LABEL_GAP.join([*parts, *_marks(words, profile)]))
    return Message(embeds=embeds_of("\n".join(lines)))


def _marks(words: Words, profile: Profile) -> Iterator[str]:
    character = profile.character
    if character.waits or character.sent_back:
        what = "change" if character.approved else "sheet"
        yield words("listed-waiting" if character.waits else "listed-sent-back", what=what)
    if profile.purse and profile.purse.left < 0:
        yield words("listed-over-budget")
    if _faults(words, profile):
        yield words("listed-unfit")
