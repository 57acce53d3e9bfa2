"""Sheets from a spreadsheet: a row for each character, a column for each, or one character's labels and values."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.errors import refuse
from bot.sheets import forum, markup, scores, tables
from bot.sheets.document import MAX_CHARACTERS, MAX_ENTRIES, Document, Item, is_called
from bot.sheets.markup import Line
from bot.sheets.vocabulary import Label, Vocabulary
from rules.core.errors import Malformed
from rules.core.phrases import say
from rules.core.reading import Key, Problems, at_line, shown

DELIMITERS = ",;\t|"

#: How far down a header is looked for.
_HEAD = 40


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [each for each in self.cells if each]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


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
    quoted = re.fullmatch(r'="(.*)"|“([^“”]*)”|\'([=+\-@\d].*)', text, re.DOTALL)
    return quoted[quoted.lastindex or 0] if quoted else text


def _down(rows: Sequence[Row], vocabulary: Vocabulary) -> int:
    """How many rows start with a label and go on with something."""
    labels = (tables.label_of(row.filled[0], vocabulary) for row in rows[:_HEAD] if len(row.filled) > 1)
    return sum(each is not None and each.kind != "heading" for each in labels)


def delimiter_of(text: str, vocabulary: Vocabulary, *, certain: bool) -> str | None:
    """The one that reveals most labels. None if the text is no grid, unless its file's name says that it is."""
    found, head = dict.fromkeys(DELIMITERS, 0), text[:20_000]
    for each in (each for each in DELIMITERS if each in head):
        with suppress(Malformed):
            rows = list(islice(_rows(head, each), _HEAD))
            across = max((tables.named(row.cells, vocabulary) for row in rows), default=0)
            is_regular = certain or 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
            down = _down(_labels_first(rows, vocabulary), vocabulary)
            found[each] = max(across if across > 1 else 0, down) if is_regular else 0
    best = max(found, key=found.__getitem__)
    if found[best]:
        # A forum's text may have the odd line with a tab or a comma after a field's name.
        is_text = found[best] <= len(re.findall(r"\w: ", head)) or markup.is_marked_up(head.replace("**", ""))
        return best if certain or not is_text else None
    return max(DELIMITERS, key=text.count) if certain and ":" not in text else None


def parse(text: str, delimiter: str, vocabulary: Vocabulary) -> Document:
    return read(list(_rows(text, delimiter)), vocabulary, may_spill=delimiter == ",")


def read(rows: list[Row], vocabulary: Vocabulary, *, may_spill: bool = False) -> Document:
    """With `may_spill`, a cell beyond the header may be the rest of the one before it."""
    if sum(len(row.filled) for row in rows) > MAX_ENTRIES:
        refuse("file-too-long", most=MAX_ENTRIES)
    rows = _labels_first(rows, vocabulary)
    if (start := _header(rows, vocabulary)) is not None:
        return _Roster(rows[start], vocabulary, may_spill).read(rows[:start], rows[start + 1 :])
    if columns := _columns_of_characters(rows, vocabulary):
        return _by_column(rows, *columns)
    return forum.read([line for row in rows for line in _as_lines(row)], vocabulary)


def _header(rows: list[Row], vocabulary: Vocabulary) -> int | None:
    """Which row names the columns of all those below it."""
    counts = [tables.named(row.cells, vocabulary) for row in rows[:_HEAD]]
    across = max(counts, default=0)
    if not across:
        return None
    start = counts.index(across)
    header, below = rows[start], rows[start + 1 :]
    down = _down(below, vocabulary)
    if across == 1:
        is_one_column = all(len(row.filled) == 1 for row in rows) and sum(counts) == 1
        return start if is_one_column and len(header.filled) == 1 else None
    if tables.alternates(header.cells, vocabulary) and (down or not below):
        return None
    if across == down + 1 and down == len(below):
        refuse("sheet-layout-unclear")
    has_name = any(_is_name(tables.label_of(each, vocabulary)) for each in header.filled)
    is_one_of_several = any(
        row.filled != header.filled and counts[at] > 1 for at, row in enumerate(rows[:_HEAD]) if at > start
    )
    is_a_block = is_one_of_several or (not has_name and (down or _down(rows[:start], vocabulary)))
    return None if is_a_block or down >= across else start


def _is_name(label: Label | None) -> bool:
    return label is not None and label.is_name


class _Roster:
    def __init__(self, header: Row, vocabulary: Vocabulary, may_spill: bool) -> None:
        self.header, self.vocabulary, self.may_spill = header, vocabulary, may_spill
        self.keys = {at: Key(markup.inline(cell), header.line) for at, cell in enumerate(header.cells) if cell}
        labels = {at: vocabulary.label(key) for at, key in self.keys.items()}
        self.fields = {at: label for at, label in labels.items() if label and label.field}
        self.name = next((at for at, label in labels.items() if _is_name(label)), None)

    def read(self, above: list[Row], rows: list[Row]) -> Document:
        document, problems = Document(), Problems()
        for row in above:
            document.leave_out("title", " ".join(row.filled), row.line)
        for row in rows:
            if why := self.why_no_character(row):
                document.leave_out(why, " ".join(row.filled), row.line)
                continue
            if len(document.records) >= MAX_CHARACTERS:
                refuse("sheet-too-many", most=MAX_CHARACTERS)
            if self.may_spill and (beyond := [each for each in row.cells[max(self.keys) + 1 :] if each]):
                problems += at_line(row.line, [say("sheet-cell-has-no-heading", text=shown(beyond))])
            cells = ((self.keys.get(at, ""), cell) for at, cell in enumerate(row.cells) if cell)
            document.records.append([Item(key, cell, row.line) for key, cell in cells])
        problems.refuse()
        return document

    def why_no_character(self, row: Row) -> str:
        name = "" if self.name is None else row.cell(self.name)
        if row.filled == self.header.filled or (len(row.filled) == 1 and row.filled[0].startswith(("#", "//"))):
            return "title"
        if is_called(name.rstrip(":") or row.filled[0].rstrip(":"), "total"):
            return "total"
        if not self.fields or any(self.vocabulary.fits(label, row.cell(at)) for at, label in self.fields.items()):
            return ""
        is_a_remark = len(row.filled) == 1 and re.search(r"[:/]|\d{4}|(?: \S++){5}", row.filled[0])
        return "row" if is_a_remark or (self.name is not None and name[:1] in ("", "(", "[")) else ""


def _labels_first(rows: list[Row], vocabulary: Vocabulary) -> list[Row]:
    """Turned round, if each value stands to the left of its label."""
    width = max((len(row.cells) for row in rows[:_HEAD]), default=0)
    turned = [Row(row.line, [row.cell(at) for at in reversed(range(width))]) for row in rows[:_HEAD]]
    is_turned = len(rows) <= _HEAD and not _down(rows, vocabulary) and _down(turned, vocabulary) == len(rows) > 1
    return turned if is_turned else rows


def _columns_of_characters(rows: list[Row], vocabulary: Vocabulary) -> tuple[int, list[int]] | None:
    """The column of labels and one for each character, if there are several names with scores below each."""
    labelled = [(row, tables.label_of(row.filled[0], vocabulary)) for row in rows]
    names = next((row for row, label in labelled if _is_name(label)), None)
    if names is None or len(names.filled) < 3:
        return None
    first, *columns = (at for at, cell in enumerate(names.cells) if cell)
    if len(columns) * len(rows) > MAX_ENTRIES:
        refuse("file-too-long", most=MAX_ENTRIES)
    fields = [(row, label) for row, label in labelled if label and label.field]
    fitting = (any(vocabulary.fits(label, row.cell(at)) for row, label in fields) for at in columns)
    has_labels = any(tables.label_of(row.cell(at), vocabulary) for row, _ in fields for at in columns)
    return (first, columns) if sum(fitting) > 1 and not has_labels and _are_all_names(names, fields, columns) else None


def _are_all_names(names: Row, fields: list[tuple[Row, Label]], columns: list[int]) -> bool:
    """No column has words where the scores should be, as one of labels would."""
    scored = [row for row, label in fields if label.takes == "number"]
    wordy = (bool(scored) and all(row.cell(at)[:1].isalpha() for row in scored) for at in columns)
    return not any(wordy) and not any(scores.read(names.cell(at)) for at in columns)


def _by_column(rows: list[Row], labels: int, columns: list[int]) -> Document:
    document = Document([[] for _ in columns])
    for row in rows:
        if not any(row.cell(at) for at in columns) or is_called(row.cell(labels), "field"):
            document.leave_out("title", " ".join(row.filled), row.line)
            continue
        for record, at in zip(document.records, columns, strict=True):
            record.append(Item(markup.inline(row.cell(labels)), row.cell(at), row.line))
        if stray := [cell for at, cell in enumerate(row.cells) if cell and at != labels and at not in columns]:
            document.leave_out("row", " ".join(stray), row.line)
    return document


def _as_lines(row: Row) -> Iterator[Line]:
    """As a table's row in a forum's text. A cell by itself is that text, however many lines it has."""
    if len(row.filled) == 1 and "\n" in row.filled[0]:
        yield from (Line(row.line, each.text, each.kind) for each in markup.lines(row.filled[0]))
        return
    cells = (each if each.startswith("http") else markup.inline(each).replace("\n", ", ") for each in row.cells)
    yield markup.plain_line(row.line, "\t".join(each.replace("\t", " ") for each in cells))
