"""Sheets as people paste them from a forum: `Forza: 5`, `DES 3`, `[b]Arma[/b] spada`."""

import html
import re
from collections.abc import Iterator

from bot.errors import refuse
from bot.sheets.document import MAX_ENTRIES, Document, Vocabulary, bare, is_called
from rules.core.names import nearest
from rules.core.reading import Entry

MAX_LINE = 1000

_MARKUP = re.compile(
    r"\[/?(?:[bius*]|color|size|font|center|left|right|list|quote|code|spoiler|img|url|hr)(?:=[^\]]*)?\]"
    r"|</?(?:[biup]|br|strong|em|span|div|li|ul)\b[^>]*>|[*`]|(?<!\w)_+|_+(?!\w)",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:[^\w#\"“'‘+−-]|[+−-](?!\d)|\d{1,2}[.)]\s)+")
_GAP = re.compile(r"(\s[-–—/]\s(?=[^\W\d])|[|;·•]|,(?!\d))")
_NAMED = re.compile(r"([^:=]*)(?::(?!//)|=)(.*)")
_NUMBER = r"[+\-−–]?\d+(?:[.,]\d+)?"
_SCORE = re.compile(rf"([^\W\d][^\d:=]*?)\s*[:=]?\s*({_NUMBER})(?:\s+|$)")


def parse(text: str, vocabulary: Vocabulary) -> Document:
    document, after_gap, count = Document([[]]), False, 0
    for number, written in enumerate(text.split("\n"), 1):
        if len(written) > MAX_LINE:
            refuse("sheet-line-too-long", line=number, most=MAX_LINE)
        line, record = _plain(written), document.records[-1]
        if not re.search(r"\w", line):
            after_gap = True
            continue
        if line.startswith("#") or is_called(bare(line), "heading") or (not record and _is_title(line, vocabulary)):
            document.skipped[number] = line
            continue
        if record and not after_gap and _continues(record[-1], written, line, vocabulary):
            record[-1] = record[-1]._replace(value=f"{record[-1].value}, {line}".lstrip(", "))
            continue
        found = entries(line, vocabulary, number)
        # A blank line and another name start the next character, if this one started with its name too.
        if after_gap and len(record) > 1 and is_called(found[0].key, "name") and is_called(record[0].key, "name"):
            document.records.append([])
        document.records[-1] += found
        after_gap, count = False, count + len(found)
        if count > MAX_ENTRIES:
            refuse("file-too-long", most=MAX_ENTRIES)
    return document


def _plain(written: str) -> str:
    """Without markup and bullets. What stands in quotes after a field's name, or is a link, is kept as it is."""
    head, quoted, tail = written.partition(': "') if ': "' in written else written.partition("https://")
    tail = tail if quoted == ': "' else re.sub(r"\[/\w+\]|\*+$", "", tail)
    head = " ".join(html.unescape(_MARKUP.sub("", head)).split()) + " " * (quoted == "https://")
    return (_BULLET.sub("", head) + quoted + tail).strip()


def _is_title(line: str, vocabulary: Vocabulary) -> bool:
    """Only what cannot be a misspelt field."""
    if re.search(r"[:=].|(?<![\d/.-])\d{1,3}$", line) or _halves(line, vocabulary):
        return False
    first, _, rest = line.partition(" ")
    return not (rest and nearest(first, vocabulary.names, 75))


def _continues(last: Entry, written: str, line: str, vocabulary: Vocabulary) -> bool:
    """Whether the line is a value, or a list's next item, for the field above it."""
    if last.key not in vocabulary or _NAMED.match(line):
        return False
    if vocabulary.is_list(last.key) and (not last.value or written.lstrip().startswith(("-", "*", "•", "[*]"))):
        return line in vocabulary or not _halves(line, vocabulary)
    return not last.value and not _halves(line, vocabulary)


def entries(line: str, vocabulary: Vocabulary, number: int = 0) -> list[Entry]:
    """The fields on one line. A piece that names none belongs to the one before, as a list's items do."""
    if whole := re.fullmatch(r'([^:=]+)[:=]\s*(?:"(.*)"|(https://\S+))', line):
        return [Entry(bare(whole[1]), whole[2] or whole[3] or "", number)]
    found: list[Entry] = []
    pieces = ["", *_GAP.split(line)]
    for gap, piece in zip(pieces[::2], pieces[1::2], strict=True):
        pairs = list(_pairs(piece.strip(), vocabulary))
        if found and piece.strip() and not (pairs and (pairs[0][1] or ":" in piece)):
            found[-1] = found[-1]._replace(value=f"{found[-1].value}{gap if found[-1].value else ''}{piece}".strip())
        elif piece.strip():
            found += [Entry(bare(key), value, number) for key, value in pairs or [(piece, "")]]
    return [each._replace(value=_unquoted(str(each.value))) for each in found] or [Entry(line, "", number)]


def _unquoted(value: str) -> str:
    quoted = re.fullmatch(r"[\"“«‘']([^\"“”«»]*)[\"”»’']", value.strip())
    return quoted[1] if quoted else value.strip()


def _pairs(piece: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    scores = list(_SCORE.finditer(piece)) if len(piece) <= 300 else []
    only_scores = bool(scores) and "".join(each[0] for each in scores) == piece
    pairs = [(each[1].strip(" -–—"), each[2]) for each in scores] if only_scores else []
    if pairs and (pairs[0][0] in vocabulary) and not is_called(pairs[0][0], "name"):
        yield from pairs
    elif named := _NAMED.fullmatch(piece):
        yield named[1], named[2].strip()
    elif halves := _halves(piece, vocabulary):
        yield halves
    else:
        yield from pairs


def _halves(piece: str, vocabulary: Vocabulary) -> tuple[str, str] | None:
    """The longest name of a field that the piece starts with, and the rest."""
    words = piece.split()
    for count in range(min(len(words), 6), 0, -1):
        if (name := " ".join(words[:count])) in vocabulary:
            return name, " ".join(words[count:])
    return None
