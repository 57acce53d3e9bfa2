"""Sheets from an Excel workbook. Its unpacked size is checked before any of it is parsed."""

import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from io import BytesIO
from typing import Any

from bot.errors import refuse
from bot.sheets import grids
from bot.sheets.document import MAX_ENTRIES, Document, Item, is_blank
from bot.sheets.grids import Row
from bot.sheets.vocabulary import Vocabulary
from bot.textfiles import MAX_BYTES
from rules.core.errors import Refusal

MAX_UNPACKED = 4 * 1024 * 1024
MAX_PARTS, MAX_PAGES = 1000, 30
#: Empty ones too, which a few bytes can place a long way off.
MAX_CELLS = 1_000_000

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_one(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def parse(data: bytes, vocabulary: Vocabulary) -> Document:
    """The characters of every page that has some. The other pages are reported as left out."""
    document, pages = Document(), list[tuple[str, Document]]()
    for title, rows in _pages(data, document):
        page = grids.read(rows, vocabulary)
        page.records = [each for each in page.records if each]
        pages.append((title, page))
    whole = [page for _, page in pages if {"name", "field"} <= _said(page.records, vocabulary)]
    for page in whole:
        document.records += page.records
        document.notes += page.notes
    for title, page in pages:
        if not any(page is each for each in whole) and not _completes(document, page, vocabulary):
            document.leave_out("page", title)
    return document


def _said(records: list[list[Item]], vocabulary: Vocabulary) -> set[str]:
    """The keys of the fields that have a value, with `field` if any has, and `name`."""
    items = (item for record in records for item in record if not (item.is_loose or is_blank(item.value)))
    labels = [(vocabulary.label(item.key), str(item.value)) for item in items]
    fields = {f".{label.key}" for label, value in labels if label and vocabulary.fits(label, value)}
    return fields | ({"field"} if fields else set()) | {"name" for label, _ in labels if label and label.is_name}


def _completes(document: Document, page: Document, vocabulary: Vocabulary) -> bool:
    """Adds a page to a workbook's one character, if it has more of their sheet and repeats none of it."""
    new = _said(page.records, vocabulary) - {"field"}
    if not new or (document.records and (len(document.records) > 1 or len(page.records) > 1)):
        return False
    if new & _said(document.records, vocabulary):
        return False
    document.records = [document.records[0] + page.records[0]] if document.records else page.records
    document.notes += page.notes
    return True


def _check_size(data: bytes) -> None:
    """zipfile gives no more of a deflated part than its declared size."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
    if len(parts) > MAX_PARTS or sum(each.file_size for each in parts) > MAX_UNPACKED:
        refuse("workbook-too-big", most=MAX_UNPACKED // 1024**2)
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in parts):
        refuse("workbook-unreadable")


def _pages(data: bytes, document: Document) -> list[tuple[str, list[Row]]]:
    # It takes a while to import, and few files need it.
    import openpyxl

    try:
        _check_size(data)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(_Metered(data), read_only=True, data_only=True, keep_links=False)
            if len(book.sheetnames) > MAX_PAGES:
                refuse("workbook-too-many-pages", most=MAX_PAGES)
            return list(_Cells(document).pages(book))
    except Refusal:
        raise
    except Exception as error:
        # A damaged workbook can raise nearly anything, from zlib's errors to a KeyError.
        if isinstance(error.__cause__, Refusal):
            raise error.__cause__ from None
        refuse("workbook-unreadable")


class _Metered(BytesIO):
    """Refuses a workbook that has the same part read over and over, as the content of page after page."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.left = 4 * len(data) + 100_000

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self.left -= len(chunk)
        return chunk if self.left >= 0 else refuse("workbook-too-big", most=MAX_UNPACKED // 1024**2)


class _Cells:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.seen = self.filled = self.letters = 0

    def pages(self, book: Any) -> Iterator[tuple[str, list[Row]]]:
        for page in book.worksheets:
            if page.sheet_state != "visible":
                self.document.leave_out("page", page.title)
            elif rows := [row for row in self.rows(page) if row.filled]:
                yield page.title, rows

    def rows(self, page: Any) -> Iterator[Row]:
        # The size that a page declares may be wrong either way.
        page.reset_dimensions()
        for number, cells in enumerate(page.iter_rows(), 1):
            self.seen += 1 + len(cells)
            if self.seen > MAX_CELLS or self.filled > MAX_ENTRIES:
                refuse("file-too-long", most=MAX_ENTRIES)
            if any(each.value is not None for each in cells):
                yield Row(number, [self.text(each, number) for each in cells])

    def text(self, cell: Any, line: int) -> str:
        """What a person reads there."""
        value = cell.value
        if value is None:
            return ""
        if isinstance(value, int | float) and not isinstance(value, bool):
            value = f"{value * 100:.10g}%" if "%" in cell.number_format else f"{value:.15g}"
        text = value.strftime("%d.%m.%Y") if isinstance(value, date) else str(value).strip()
        self.filled, self.letters = self.filled + 1, self.letters + len(text)
        if self.letters > 2 * MAX_BYTES:
            refuse("workbook-too-big", most=MAX_UNPACKED // 1024**2)
        if text and cell.font.strike:
            self.document.leave_out("struck", text, line)
            return ""
        return text
