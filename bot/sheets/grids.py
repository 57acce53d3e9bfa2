"""Sheets from a spreadsheet: a row for each character, or fields down the first column."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.errors import refuse
from bot.sheets.document import MAX_ENTRIES, Document, Vocabulary, bare, is_called
from rules.core.errors import Malformed
from rules.core.phrases import say
from rules.core.reading import Entry, Key, Problems, at_line, shown

DELIMITERS = ",;\t|"

#: How far down a header is looked for, and how far across.
_HEAD = 40


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [each for each in self.cells if each]


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """Without empty rows, rules drawn in dashes, and Excel's `sep=` line."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            row = Row(line, [_cell(each) for each in cells])
            if not re.fullmatch(r"[-:=]*|sep=.?", "".join(row.cells), re.IGNORECASE):
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        raise Malformed(*at_line(line, [say("file-not-csv", text=str(error))])) from error


def _cell(text: str) -> str:
    """Without the marks that keep a spreadsheet from taking it for a number or a formula."""
    text = text.strip()
    quoted = re.fullmatch(r'="(.*)"|“([^“”]*)”|\'([=+\-@\d].*)', text)
    return quoted[quoted.lastindex or 0] if quoted else text


def _scores(rows: list[Row], vocabulary: Vocabulary) -> tuple[int, int]:
    """The most fields named across one row, and the fields named at the start of rows that have a value."""
    rows = [row for row in rows[:_HEAD] if not re.search(r"[:=].", row.filled[0])]
    across = max((sum(each in vocabulary for each in row.filled[:_HEAD]) for row in rows), default=0)
    return across, sum(row.filled[0] in vocabulary for row in rows if len(row.filled) > 1)


def delimiter_of(text: str, vocabulary: Vocabulary, *, certain: bool) -> str | None:
    """The one that reveals most fields. None if the text is no grid, unless its file's name says that it is."""
    scores = dict.fromkeys(DELIMITERS, 0)
    for each in DELIMITERS:
        with suppress(Malformed):
            across, down = _scores(list(islice(_rows(text[:20_000], each), _HEAD)), vocabulary)
            scores[each] = max(across if across > 1 else 0, down)
    best = max(scores, key=scores.__getitem__)
    if scores[best]:
        # A forum's text may have the odd line with a tab or a comma after a field's name.
        return best if certain or scores[best] > len(re.findall(r"\w: ", text[:20_000])) else None
    return max(DELIMITERS, key=text.count) if certain and ":" not in text else None


def parse(text: str, delimiter: str, vocabulary: Vocabulary) -> Document:
    rows = list(_rows(text, delimiter))
    if sum(len(row.filled) for row in rows) > MAX_ENTRIES:
        refuse("file-too-long", most=MAX_ENTRIES)
    across, down = _scores(rows, vocabulary)
    if across == down > 1:
        refuse("sheet-layout-unclear")
    if across > down and (across > 1 or _is_one_column(rows, vocabulary)):
        return _by_row(rows, vocabulary, across)
    return _by_column(rows, vocabulary)


def _is_one_column(rows: list[Row], vocabulary: Vocabulary) -> bool:
    """A heading and its values, and not a list of fields whose values are lost."""
    return all(len(row.filled) == 1 for row in rows) and sum(row.filled[0] in vocabulary for row in rows) == 1


def _by_row(rows: list[Row], vocabulary: Vocabulary, named: int) -> Document:
    counts = (sum(each in vocabulary for each in row.filled[:_HEAD]) for row in rows)
    start = next(index for index, count in enumerate(counts) if count >= min(named, 2))
    header, problems = rows[start], Problems()
    document = Document(skipped={row.line: " ".join(row.filled) for row in rows[:start]})
    keys = {index: bare(cell) for index, cell in enumerate(header.cells) if cell}
    for row in rows[start + 1 :]:
        if row.filled == header.filled or (len(row.filled) == 1 and row.filled[0].startswith("#")):
            document.skipped[row.line] = " ".join(row.filled)
            continue
        if stray := [cell for index, cell in enumerate(row.cells) if cell and index not in keys]:
            problems += at_line(row.line, [say("sheet-cell-has-no-heading", text=shown(stray))])
        if len(document.records) * len(keys) > MAX_ENTRIES:
            refuse("file-too-long", most=MAX_ENTRIES)
        cells = dict(enumerate(row.cells))
        document.records.append([Entry(Key(key, header.line), cells.get(at, ""), row.line) for at, key in keys.items()])
    problems.refuse()
    return document


def _by_column(rows: list[Row], vocabulary: Vocabulary) -> Document:
    document, fields = Document(), list[Row]()
    for row in rows:
        first = row.filled[0]
        title = len(row.filled) == 1 and first not in vocabulary and not (fields or re.search(r"\s\d{1,3}$", first))
        if title or first.startswith("#") or (len(row.filled) == 1 and is_called(first, "heading")):
            document.skipped[row.line] = " ".join(row.filled)
        elif not (is_called(first, "field") and all(is_called(each, "value") for each in row.filled[1:2])):
            fields.append(row)
    names, *columns = sorted({index for row in fields for index, cell in enumerate(row.cells) if cell}) or [0]
    if len(columns) * len(fields) > MAX_ENTRIES:
        refuse("file-too-long", most=MAX_ENTRIES)
    for column in columns or [names + 1]:
        pairs = ((row.line, row.cells[names : names + 1], row.cells[column : column + 1]) for row in fields)
        document.records.append([Entry(bare("".join(key)), "".join(value), line) for line, key, value in pairs])
    return document
