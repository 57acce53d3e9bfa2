"""Sheets as people paste them from a forum: `Forza: 5`, `DES 3`, `[b]Arma[/b] spada`."""

import html
import re
from collections.abc import Iterator

from bot.errors import refuse
from bot.sheets.document import MAX_ENTRIES, Document, Vocabulary, bare, is_called
from rules.core.names import nearest
from rules.core.reading import LOOSE_DASH, Entry

MAX_LINE = 1000

_MARKUP = re.compile(
    r"\[/?(?:[bius*]|color|size|font|center|left|right|list|quote|code|spoiler|img|url|hr)(?:=[^\[\]]*)?\]"
    r"|</?(?:[biup]|br|strong|em|span|div|li|ul)\b[^<>]*>|[*`]|(?<!\w)_+|_+(?!\w)",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<br\s*/?>|</(?:p|div|li)>", re.IGNORECASE)
_STARS = re.compile(r"((?:\* )?[^*]*[:=])\s*(\*+)\s*")
_DASHED_WORD = re.compile(r"(.+?)\s[-–]\s+[^\W\d].*")
_BULLET = re.compile(r"^(?:[^\w#\"“'‘+−-]|[+−-](?!\d)|\d{1,2}[.)]\s)+")
_GAP = re.compile(r"(\s[-–—/]\s(?=[^\W\d])|[|;·•]|,(?!\d))")
_NAMED = re.compile(r"([^:=]*)(?::(?!//)|=)(.*)")
_NUMBER = r"[+\-−–]?\d+(?:[.,]\d+)?"
_SCORE = re.compile(rf"([^\W\d][^\d:=]{{0,60}}?)\s*({_NUMBER})")
_WORD = re.compile(r'https://\S+|"[^"]*"|[^\s:=]+|[:=]')
#: The words in a field's name, and the one after it.
_LONGEST = 7


def parse(text: str, vocabulary: Vocabulary) -> Document:
    document, after_gap, count = Document([[]]), False, 0
    lines = [(number, written, _plain(written)) for number, written in _lines(text)]
    for number, written, line in lines:
        record = document.records[-1]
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
    # Whoever writes `Arma - spada` means no minus by `Forza - 2`.
    parts_by_dash = any((named := _DASHED_WORD.fullmatch(line)) and named[1] in vocabulary for *_, line in lines)
    bare_flags = {number for number, _, line in lines if vocabulary.is_flag(line) and ":" not in line}

    def settled(entry: Entry) -> Entry:
        if entry.line in bare_flags and not entry.value and vocabulary.is_flag(entry.key):
            return entry._replace(value=True)
        return entry._replace(value=str(entry.value).removeprefix(LOOSE_DASH)) if parts_by_dash else entry

    document.records = [list(map(settled, record)) for record in document.records]
    return document


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """HTML's breaks end a line too, which keeps the number that it has in the file."""
    for number, whole in enumerate(text.split("\n"), 1):
        pieces = [whole] if ': "' in whole else _BREAK.split(whole)
        for written in [each for each in pieces if each.strip()] or [""]:
            if len(written) > MAX_LINE:
                refuse("sheet-line-too-long", line=number, most=MAX_LINE)
            yield number, written


def _plain(written: str) -> str:
    """Without markup and bullets. What stands in quotes after a field's name, or is a link, is kept as it is."""
    if rated := _STARS.fullmatch(written):
        # Stars that close no emphasis are a value, if not one that can be read.
        return f"{_plain(rated[1])} {rated[2]}"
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
    if whole := re.fullmatch(r'([^:=]+)[:=]\s*(?:"((?:(?!" \w+:).)*)"|(https://\S+))', line):
        return [Entry(bare(whole[1]), whole[2] or whole[3] or "", number)]
    found: list[Entry] = []
    pieces = ["", *_GAP.split(line)]
    for gap, piece in zip(pieces[::2], pieces[1::2], strict=True):
        pairs = list(_pairs(piece.strip(), vocabulary))
        if found and piece.strip() and not (pairs and (pairs[0][1] or ":" in piece)):
            found[-1] = found[-1]._replace(value=f"{found[-1].value}{gap if found[-1].value else ''}{piece}".strip())
        elif piece.strip():
            found += [Entry(bare(key), _dashed(key, value), number) for key, value in pairs or [(piece, "")]]
    return [each._replace(value=_unquoted(str(each.value))) for each in found] or [Entry(line, "", number)]


def _dashed(key: str, value: str) -> str:
    is_doubtful = key.rstrip().endswith(("-", "–")) and re.fullmatch(r"\d{1,3}([.,]\d+)?", value)
    return LOOSE_DASH + value if is_doubtful and not is_called(key, "name") else value


def _unquoted(value: str) -> str:
    quoted = re.fullmatch(r"[\"“«‘']([^\"“”«»]*)[\"”»’']", value.strip())
    return quoted[1] if quoted else value.strip()


def _pairs(piece: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    for part in _run_together(piece, vocabulary):
        if named := _NAMED.fullmatch(part):
            yield named[1], named[2].strip()
        elif halves := _halves(part, vocabulary):
            yield halves
        elif score := _SCORE.fullmatch(part):
            yield score[1], score[2]


def _run_together(piece: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Parts `Nome: Ada FOR 5 Arma: spada`, as a sheet becomes when it is pasted into a command's one line."""
    found = list(_WORD.finditer(piece))
    words, start, index = [each[0] for each in found], 0, 0
    while index < len(words):
        # The name, its colon and the value's first word are one field's, whatever that word is.
        ahead = words[index : index + _LONGEST]
        colon = next((at for at, each in enumerate(ahead) if each in (":", "=")), 0)
        index += _name_length(ahead, vocabulary) or colon or 1
        index += 1 + (words[index : index + 1] in ([":"], ["="]))
        while index < len(words) and not _starts_field(words[index - 1], words[index : index + _LONGEST], vocabulary):
            index += 1
        end = found[index].start() if index < len(words) else len(piece)
        yield piece[start:end].strip()
        start = end


def _starts_field(before: str, words: list[str], vocabulary: Vocabulary) -> bool:
    length = _name_length(words, vocabulary)
    after = "".join(words[length or 1 :][:1])
    if after in (":", "=") or not length:
        return after in (":", "=") and before not in (":", "=")
    is_name = is_called(" ".join(words[:length]), "name")
    return bool(after and not is_name and (re.fullmatch(_NUMBER, after) or re.fullmatch(_NUMBER, before)))


def _name_length(words: list[str], vocabulary: Vocabulary) -> int:
    """How many words, from the first, make the longest name of a field."""
    counts = (count for count in range(len(words), 0, -1) if words[count - 1] not in (":", "="))
    return next((count for count in counts if " ".join(words[:count]) in vocabulary), 0)


def _halves(piece: str, vocabulary: Vocabulary) -> tuple[str, str] | None:
    """The name of the field that the piece starts with, and the rest."""
    words = piece.split()
    if length := _name_length(words[:_LONGEST], vocabulary):
        return " ".join(words[:length]), " ".join(words[length:])
    glued = _SCORE.fullmatch(piece)
    return (glued[1], glued[2]) if glued and glued[1] in vocabulary else None
