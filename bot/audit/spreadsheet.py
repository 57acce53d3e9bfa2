"""The CSV export, a row for each entry. An Italian Excel needs the byte-order mark and the semicolons."""

import csv
import re
from io import BytesIO, TextIOWrapper

from bot.audit.reading import Passage, Reading

COLUMNS = (
    "entry",
    "time",
    "kind",
    "author",
    "fighter",
    "declaration",
    "prose",
    "events",
    "working",
    "dice",
    "ruling",
    "notes",
    "before",
    "after",
    "hash",
)

#: What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|[\d\s.,:/%€()eE-]*\d[\d\s.,:/%€()-]*\Z")


def text_cell(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def render(reading: Reading) -> bytes:
    written = BytesIO()
    buffer = TextIOWrapper(written, "utf-8-sig", newline="", write_through=True)
    rows = csv.writer(buffer, delimiter=";", quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(reading.words(f"csv-{each}", text=reading.zone.key) for each in COLUMNS)
    for passage in reading.passages:
        rows.writerow([passage.number, f"{passage.at:%Y-%m-%d %H:%M:%S}", *map(text_cell, _texts(reading, passage))])
    return written.getvalue()


def _texts(reading: Reading, passage: Passage) -> list[str]:
    return [
        reading.words("entry-kind", kind=passage.kind),
        passage.author,
        passage.fighter,
        passage.declaration,
        passage.prose,
        "\n".join([*passage.notices, *(told.text for told in passage.told)]),
        "\n".join([*(line for told in passage.told for line in told.working), *passage.harm]),
        "\n".join(passage.dice),
        passage.ruling,
        "\n".join([*passage.notes, *(_preamble(reading) if passage.number == 1 else ())]),
        "\n".join(reading.situation(passage.before)),
        "\n".join(reading.situation(passage.after)),
        passage.hash,
    ]


def _preamble(reading: Reading) -> list[str]:
    """What the other formats have at their head."""
    return [*reading.terms, *reading.house_rules, *(each.line for each in reading.cast), *reading.key]
