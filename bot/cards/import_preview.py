"""What an import understood, kept and left out, to be checked before it is saved."""

from collections.abc import Iterator, Sequence

from bot.cards import profile, sheet
from bot.model.budget import Purse
from bot.model.character import Character
from bot.model.message import BLUE, MAX_DESCRIPTION, Button, File, Message, custom_id, embeds_of
from bot.sheets.batch import Batch, Written
from bot.text import clipped, markdown_words, small
from bot.wording import words_for
from rules.core.referee import Referee
from rules.core.wording import Words
from rules.core.working import problem

_ROOM = MAX_DESCRIPTION - 200
#: The notes shown of the file, and of each character. With more, all come in a file.
_NOTES = 8


def card(
    language: str,
    referee: Referee,
    batch: Batch,
    replaced: Sequence[Character | None],
    purses: Sequence[Purse | None],
    draft: int,
) -> Message:
    """As much as fits one card. If anything does not, the whole comes in a file."""
    words, entries = markdown_words(language, referee), list(zip(batch.sheets, replaced, purses, strict=True))
    only = batch.sheets[0] if len(entries) == 1 else None
    blocks, size = list[str](), 0
    for written, old, purse in entries:
        kept = [] if only else [small(clipped(problem(words, each), 150)) for each in written.kept]
        block = "\n".join([*_lines(words, referee, written, old, purse, _NOTES), *kept])
        if blocks and (size + len(block)) > _ROOM:
            break
        blocks.append(block)
        size += len(block) + 2
    is_whole = len(blocks) == len(entries) and all(len(each.report) <= _NOTES for each in batch.sheets)
    is_whole = (
        is_whole
        and len(batch.notes) <= _NOTES
        and bool(only or all(len(each.description) < 100 for each in batch.sheets))
    )
    blocks += [words("import-more", count=len(entries) - len(blocks))] if len(blocks) < len(entries) else []
    heading = [words("import-preview", ruleset=words.name("ruleset", "title"))]
    heading += map(small, _first(words, [problem(words, each) for each in batch.notes], _NOTES))
    if only and only.description:
        blocks.append(words("import-description-below"))
    embeds = embeds_of("\n\n".join(blocks), BLUE)
    embeds[0].image = only.portrait if only else None
    embeds += profile.description(only.name or "", only.description, MAX_DESCRIPTION) if only else []
    buttons = [
        Button(words("button-import-save"), custom_id("import-save", draft), "success"),
        Button(words("button-import-cancel"), custom_id("import-cancel", draft)),
    ]
    files = [] if is_whole else [File("import.txt", _whole(words_for(language, referee), referee, batch, entries))]
    return Message("\n".join(heading), embeds, buttons, files=files)


def _first(words: Words, lines: list[str], most: int | None) -> list[str]:
    if most is None or len(lines) <= most:
        return lines
    return [*lines[:most], words("import-more", count=len(lines) - most)]


def _lines(
    words: Words, referee: Referee, written: Written, old: Character | None, purse: Purse | None, most: int | None
) -> Iterator[str]:
    yield f"**{words.quote(written.name or '')}** · <@{written.player}>"
    yield from sheet.sheet_lines(words, referee, written.sheet)
    yield from [sheet.points(words, purse)] if purse else []
    yield from _first(words, [problem(words, each) for each in written.report], most)
    if old:
        yield from [words("import-replaces"), *sheet.difference(words, referee, old.sheet, written.sheet)]
    if old and old.description and written.description not in ("", old.description):
        yield words("import-replaces-description")


def _whole(
    words: Words, referee: Referee, batch: Batch, entries: Sequence[tuple[Written, Character | None, Purse | None]]
) -> bytes:
    blocks = ["\n".join(problem(words, each) for each in batch.notes)]
    for written, old, purse in entries:
        lines = [each.replace("**", "") for each in _lines(words, referee, written, old, purse, None)]
        blocks.append("\n".join([*lines, *(problem(words, each) for each in written.kept)]))
    return "\n\n".join(filter(None, blocks)).encode()
