"""Sheets as people paste them from a forum or a chat: fields among titles, tables, lists and a long background."""

import re
from collections.abc import Sequence

from bot.errors import refuse
from bot.sheets import markup, scanning, scores, tables
from bot.sheets.document import MAX_ENTRIES, Document, Item, is_blank, is_called
from bot.sheets.lettering import bare_name, trimmed
from bot.sheets.markup import Line
from bot.sheets.vocabulary import Label, Vocabulary
from rules.core.reading import LOOSE_DASH

_IMAGE = re.compile(r"https?://\S+\.(?:png|jpe?g|gif|webp)(?:\?\S*+)?", re.IGNORECASE)
_DASHED = re.compile(r"[^:]{1,40}?\s[-–]\s+[^\W\d]")
#: The most words in a heading, and in a list's item that has no bullet.
_HEADING, _LISTED = 6, 12


def parse(text: str, vocabulary: Vocabulary) -> Document:
    return read(markup.lines(text, _quoted_descriptions(text)), vocabulary)


def read(lines: Sequence[Line], vocabulary: Vocabulary) -> Document:
    page = _Page(vocabulary, lines)
    at = 0
    while at < len(page.lines):
        at += page.table(at) or page.take(at)
        if len(page.items) > MAX_ENTRIES:
            refuse("file-too-long", most=MAX_ENTRIES)
    page.settle_dashes()
    page.document.records = page.records()
    return page.document


def _quoted_descriptions(text: str) -> frozenset[int]:
    """The numbers of the lines quoted with `>` under a bare `Description:`."""
    found, is_under = set(), False
    for number, line in enumerate(text.split("\n"), 1):
        if is_under and line.startswith(">"):
            found.add(number)
        else:
            is_under = line.endswith(":") and is_called(line[:-1], "description")
    return frozenset(found)


class _Page:
    def __init__(self, vocabulary: Vocabulary, lines: Sequence[Line]) -> None:
        self.vocabulary, self.document = vocabulary, Document()
        self.lines = [each for each in lines if each.kind not in ("struck", "image")]
        self.images = [
            Item("portrait", each.text, each.number, is_loose=True) for each in lines if each.kind == "image"
        ]
        for each in (each for each in lines if each.kind == "struck"):
            self.document.leave_out("struck", each.text, each.number)
        self.has_figures = any(char.isdigit() for each in self.lines for char in each.text)
        self.items: list[Item] = []
        #: The items that have an empty line above them, and those under a heading that is not the sheet's own.
        self.after_gaps: set[int] = set()
        self.in_sections: set[int] = set()
        #: The item that the next line may give a value to.
        self.open: Item | None = None
        self.takes_bullets = self.after_gap = self.in_story = self.in_section = self.has_begun = False

    def label(self, item: Item) -> Label | None:
        return self.vocabulary.label(item.key) if item.key else None

    def add(self, item: Item) -> None:
        label = self.label(item)
        if label and label.kind == "field" and not item.is_loose and self.vocabulary.fits(label, str(item.value)):
            self.in_story = self.in_section = False
        self.after_gaps |= {len(self.items)} if self.after_gap else set()
        self.in_sections |= {len(self.items)} if self.in_section else set()
        self.items.append(item)
        self.after_gap, self.has_begun = False, self.has_begun or not item.is_title

    # Tables

    def table(self, at: int) -> int:
        """Reads a header with its rows, if one starts here. Returns how many lines that took."""
        below = at + 1 + (at + 1 < len(self.lines) and bool(re.fullmatch(r"\W*-\W*", self.lines[at + 1].text[:300])))
        if below >= len(self.lines) or self.lines[at].kind != "text":
            return 0
        gap = "\t" if "\t" in self.lines[at].text else " "
        header, end = self.lines[at].text.split(gap), below
        if gap == " " and not (1 < len(header) < 30 and all(map(self.is_score, header))):
            return 0
        while end < len(self.lines) and self.is_row(header, cells := self.lines[end].text.split(gap), end == below):
            self.row(header, cells, self.lines[end], is_first=end == below)
            end += 1
        return end - at if end > below else 0

    def is_row(self, header: list[str], cells: list[str], is_first: bool) -> bool:
        if len(cells) != len(header):
            return False
        if is_first:
            return tables.heads(header, cells, self.vocabulary)
        first = next((each for each in cells if each), "")
        label = tables.label_of(first, self.vocabulary)
        return bool(first) and (label is None or any(self.is_name(each) for each in header[:2]))

    def is_score(self, key: str) -> bool:
        label = self.vocabulary.exact(key)
        return label is not None and label.takes in ("number", "other") and ":" not in key

    def is_name(self, key: str) -> bool:
        label = self.vocabulary.label(key)
        return label is not None and label.is_name

    def row(self, header: list[str], cells: list[str], line: Line, *, is_first: bool) -> None:
        is_extra = not is_first and not any(map(self.is_name, header))
        self.after_gap, self.open = self.after_gap or not is_first, None
        for key, cell in zip(header, cells, strict=True):
            if cell:
                self.add(self.named(Item(key, cell, line.number, is_extra=is_extra), line))

    # Lines

    def take(self, at: int) -> int:
        line = self.lines[at]
        if line.kind == "described":
            end = next(
                (end for end in range(at, len(self.lines)) if self.lines[end].kind != "described"), len(self.lines)
            )
            text = "\n".join(each.text[1:].removeprefix(" ") for each in self.lines[at:end])
            self.add(Item("description", text, line.number))
            self.in_story = self.in_section = False
            return end - at
        if line.kind == "quoted":
            key, _, value = line.text.partition(": ")
            self.add(Item(key, value[1:-1], line.number, is_loose=self.in_story))
            self.open = None
        elif _IMAGE.fullmatch(line.text.strip("<> ")[:1000]):
            self.images.append(Item("portrait", line.text.strip("<> "), line.number, is_loose=True))
        elif not self.goes_on(
            at, found := scanning.items(line.text, self.vocabulary, line.number, in_story=self.in_story)
        ):
            self.take_items(line, found)
        return 1

    def take_items(self, line: Line, found: list[Item]) -> None:
        if not found:
            self.after_gap = True
            return
        first, label = found[0], self.label(found[0])
        cells = [each for each in line.text.split("\t") if each]
        is_header = len(cells) > 1 and is_called(cells[0], "field") and is_called(cells[1], "value")
        if is_header or (label and label.kind == "heading" and not trimmed(str(first.value))):
            self.document.leave_out("title", trimmed(line.text if is_header else first.key), line.number)
            self.in_story = self.in_section = False
            found = [] if is_header else found[1:]
        elif label is None and not self.has_begun and not first.key and len(first.written) < 80:
            first.is_title = not re.search(r"(?<![\d/.-])\d{1,3}\W*$", first.written)
        elif len(found) == 1 and self.is_heading(line, first, label):
            self.in_story, self.in_section = bool(label and label.is_story), True
        elif label and label.is_story:
            self.in_story = True
        for each in found:
            each.is_loose = each.is_loose or (self.in_story and (not each.key or self.is_wordy(each)))
            self.add(self.named(each, line))
        self.open = found[-1] if found else None
        self.takes_bullets = not line.is_bulleted

    def is_heading(self, line: Line, item: Item, label: Label | None) -> bool:
        if item.key:
            return not trimmed(str(item.value)) and (label is None or label.is_story or label.kind in ("other", "gear"))
        return (line.is_heading or line.text.isupper()) and len(line.text.split()) <= _HEADING

    def is_wordy(self, item: Item) -> bool:
        label = self.label(item)
        is_sheets = label is not None and label.kind in ("field", "gear")
        return bool(
            label
            and is_sheets
            and len(str(item.value).split()) > 3
            and not self.vocabulary.fits(label, str(item.value))
        )

    def named(self, item: Item, line: Line) -> Item:
        """The item, without the ornaments around a name."""
        if (item.is_title or self.is_name(item.key)) and isinstance(item.value, str):
            name = bare_name(item.value) if trimmed(item.value) else ""
            item.value = name.title() if line.is_dressed and (name.islower() or name.isupper()) else name
        return item

    def goes_on(self, at: int, found: list[Item]) -> bool:
        """Gives the line to the label above it, if it is that label's value or the next item of its list."""
        item, line = self.open, self.lines[at]
        if item is None or not line.text:
            return False
        label, is_empty = self.label(item), isinstance(item.value, str) and not trimmed(item.value)
        is_empty = is_empty and not (label and label.field and _is_a_mark(str(item.value)))
        if item.value is True and label and self.vocabulary.fits(label, line.text):
            item.value, self.open = line.text, None
        elif label and label.is_list and self.is_listed(label, line, found, is_empty):
            item.value = [] if is_empty else item.value if isinstance(item.value, list) else [item.value]
            item.value.append(re.sub(r"^\d{1,2}[.)] ", "", line.text))
        elif (is_empty or not item.key) and self.is_its_value(item, label, at, found):
            item.key, item.value, item.text, item.is_title = item.key or trimmed(item.written), line.text, "", False
            self.named(item, line)
            self.open, self.in_section, self.has_begun = None, False, True
        else:
            return False
        self.after_gap = False
        return True

    def is_listed(self, label: Label, line: Line, found: list[Item], is_empty: bool) -> bool:
        assert self.open is not None
        if not found:
            return is_empty and scores.is_none(line.text) and len(line.text) < 3
        is_known = self.vocabulary.fits(label, line.text) or self.vocabulary.opens_with_gear(line.text)
        labels = [each for each in map(self.label, found) if each]
        if labels and (not is_known or (labels[0].field and ":" in line.text) or len(found) > 1):
            return False
        if is_known:
            return is_empty or isinstance(self.open.value, list) or (line.is_bulleted and self.takes_bullets)
        if self.after_gap or line.is_heading or (found[0].key and not line.is_bulleted):
            return False
        is_under = is_empty or (isinstance(self.open.value, list) and label.takes != "choice")
        if line.is_bulleted:
            return is_under or (self.takes_bullets and not found[0].key)
        return is_under and len(line.text.split()) <= (3 if label.takes == "choice" else _LISTED)

    def is_its_value(self, item: Item, label: Label | None, at: int, found: list[Item]) -> bool:
        line = self.lines[at]
        is_bare = not any(each.key for each in found)
        if label is None:
            return is_bare and len(item.written) < 30 and not self.after_gap and _is_a_score(line.text)
        if label.is_name:
            after = self.lines[at + 1].text if at + 1 < len(self.lines) else ""
            is_lone = len(found) == 1 and (is_blank(found[0].value) or ":" not in item.text) and ":" not in line.text
            return bool(found) and (is_bare or (is_lone and self.has_figures and not _is_a_score(after)))
        if not is_bare or label.is_story or label.is_list:
            return False
        if self.vocabulary.fits(label, line.text) and len(line.text.split()) <= 4:
            return True
        is_short = len(line.text.split()) <= (3 if label.field else _HEADING)
        return is_short and not (self.after_gap or line.is_heading) and (bool(found) or scores.is_none(line.text))

    # The whole page

    def settle_dashes(self) -> None:
        """Whoever writes `Arma - spada` means no minus by `Forza - 2`."""
        if any(each.key and self.label(each) and _DASHED.match(each.text) for each in self.items):
            for each in self.items:
                each.value = each.value.removeprefix(LOOSE_DASH) if isinstance(each.value, str) else each.value

    def records(self) -> list[list[Item]]:
        """Another name starts another character, unless it is a relative's or a horse's."""
        names = [at for at, each in enumerate(self.items) if self.is_name(each.key) and not self.is_doubtful(each)]
        starts, seen = [0], self.fields_in(0, names[1]) if len(names) > 1 else set()
        for before, at, after in zip(names, names[1:], [*names[2:], len(self.items)], strict=False):
            fields, start = self.fields_in(at, after), self.start_of(before, at)
            if fields & seen or (start in self.after_gaps and at not in self.in_sections):
                starts.append(start)
                seen = fields
            else:
                self.items[at].is_loose = at in self.in_sections or bool(seen and not fields)
                seen |= fields
        records = [self.items[start:end] for start, end in zip(starts, [*starts[1:], len(self.items)], strict=True)]
        self.share_images(records)
        return records

    def is_doubtful(self, item: Item) -> bool:
        label = self.label(item)
        return item.is_loose or is_blank(item.value) or label is None or label.is_loose

    def fields_in(self, start: int, end: int) -> set[str]:
        labels = (self.label(each) for each in self.items[start:end] if not self.is_doubtful(each))
        return {each.key for each in labels if each and each.field}

    def start_of(self, before: int, name: int) -> int:
        """A character starts after the empty line above their name, if no field lies between."""
        gap = next((at for at in range(name, before, -1) if at in self.after_gaps), name)
        return name if self.fields_in(gap, name) else gap

    def share_images(self, records: list[list[Item]]) -> None:
        """Each goes to the first character whose sheet has not ended above it."""
        at = 0
        ends = [record[-1].line if record else 0 for record in records]
        for image in sorted(self.images, key=lambda each: each.line):
            while at + 1 < len(records) and image.line > ends[at] + 1:
                at += 1
            records[at].append(image)


def _is_a_score(text: str) -> bool:
    score = scores.read(text)
    return score is not None and not re.search(r"[^\W\d]", score.aside)


def _is_a_mark(text: str) -> bool:
    return scores.is_none(text) or scores.tick(text) is not None or scores.read(text) is not None
