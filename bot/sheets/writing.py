"""Writes characters out, in each format that can be read back."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from bot.model.character import Character, preset_of
from bot.sheets.document import MAX_CHARACTERS
from bot.sheets.lettering import undressed
from bot.syntax import toml_value
from bot.text import capital
from bot.wording import words_for
from rules.core.referee import Referee
from rules.core.wording import Words

Record = dict[str, Any]


def files(
    stem: str, characters: Sequence[Character], referee: Referee, kind: str, language: str, *, players: bool
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. A roster too long for one import comes in several."""
    records, words = [_record(each, referee, players) for each in characters], words_for(language, referee)
    for part, start in enumerate(range(0, len(records), MAX_CHARACTERS), 1):
        name = f"{stem}{f'-{part}' if part > 1 else ''}.{'txt' if kind == 'forum' else kind}"
        yield name, _WRITERS[kind](records[start : start + MAX_CHARACTERS], referee, words).encode()


def _record(character: Character, referee: Referee, players: bool) -> Record:
    """A player is written as a mention, since a spreadsheet would round a bare id."""
    own = {
        "name": character.name,
        "player": f"<@{character.owner}>" if players else None,
        "ruleset": character.ruleset,
        "preset": preset_of(referee, character),
        "portrait": character.portrait,
    }
    kept = [each.key for each in referee.sheet_fields if not each.npc_only and each.key in character.sheet]
    record = own | {key: character.sheet[key] for key in kept} | {"description": character.description or None}
    return {key: value for key, value in record.items() if value is not None}


def _toml(records: list[Record], *_: object) -> str:
    tables = ["".join(f"{key} = {toml_value(value)}\n" for key, value in each.items()) for each in records]
    return tables[0] if len(tables) == 1 else "\n".join(f"[[characters]]\n{each}" for each in tables)


def _json(records: list[Record], *_: object) -> str:
    return json.dumps(records[0] if len(records) == 1 else records, ensure_ascii=False, indent=2) + "\n"


def _csv(records: list[Record], *_: object) -> str:
    """With the mark that Excel needs to see UTF-8, and with no cell that it would run as a formula."""
    out = io.StringIO()
    writer = csv.DictWriter(out, list(dict.fromkeys(key for each in records for key in each)))
    writer.writeheader()
    writer.writerows({key: _cell(value) for key, value in each.items()} for each in records)
    return f"\ufeff{out.getvalue()}"


def _cell(value: object) -> object:
    if isinstance(value, list | tuple):
        return ", ".join(value)
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value


def _text(records: list[Record], referee: Referee, words: Words) -> str:
    fields = {each.key: each for each in referee.sheet_fields}

    def line(key: str, value: Any) -> str:
        if key == "description":
            quoted = "".join(f"> {each}".rstrip() + "\n" for each in value.split("\n"))
            return f"{capital(words.name('column', key))}:\n{quoted}"
        if key in fields:
            label, text = words.label(fields[key]), words.value(fields[key], value)
        else:
            label, text = words.name("column", key), words.name("preset", value) if key == "preset" else value
        is_own_row = isinstance(value, str) and value in referee.values.labels
        is_plain = re.fullmatch(r"[^\W\d_]{2,}", text) and undressed(text) == text
        simple = is_plain or not (is_own_row or key in ("name", "player"))
        return f"{capital(label)}: {text}\n" if simple else f'{capital(label)}: "{text}"\n'

    return "\n".join("".join(line(*each) for each in record.items()) for record in records)


_WRITERS: dict[str, Callable[[list[Record], Referee, Words], str]] = {
    "toml": _toml,
    "json": _json,
    "csv": _csv,
    "forum": _text,
}
FORMATS = tuple(_WRITERS)
