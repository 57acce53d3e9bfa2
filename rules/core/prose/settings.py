"""Reads a line that sets some fields and may also say other things, as a duel's terms do."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core import tags
from rules.core.errors import Ambiguous, Malformed, Refusal
from rules.core.fields import Field, Value
from rules.core.names import nearest
from rules.core.phrases import say
from rules.core.prose import markup, vocabulary
from rules.core.prose.brackets import Parser, Piece, Tag
from rules.core.prose.cast import Cast
from rules.core.prose.doubts import Setting
from rules.core.prose.language import Span, spans
from rules.core.reading import Reader, shown


class Settings(NamedTuple):
    values: dict[str, Value]
    #: Whatever sets nothing, as it was written.
    notes: list[str]


def read_settings(text: str, fields: Sequence[Field], reader: Reader) -> Settings:
    """Words that may or may not set a field are refused, with how to write each meaning. Quoted words are a note."""
    line = _Line(fields, reader)
    counted, quoted = markup.part_quotations(text)
    bracketed = {each.text for each in markup.scan(counted).brackets if not each.loose}
    for typed in tags.in_list(counted):
        line.read(typed, must_set=typed.strip(" *_") in bracketed)
    values = tags.gather(line.found)
    # Whoever put their terms in brackets meant the rest as a note.
    for typed, of in () if bracketed else line.mentioned:
        if of.key not in values:
            raise Ambiguous(say("term-or-note", text=shown(typed), label=f"{of.scope}-{of.key}", kind=of.kind))
    return Settings(values, [*line.notes, *quoted])


class _Line:
    def __init__(self, fields: Sequence[Field], reader: Reader) -> None:
        self.fields, self.reader = {each.key: each for each in fields}, reader
        self.vocabulary = vocabulary.of_fields(reader, fields)
        self.parser = Parser(self.vocabulary, Cast({}, self.vocabulary), ("bout", "apart"))
        self.found: list[Setting] = []
        self.notes: list[str] = []
        #: Notes that name a field.
        self.mentioned: list[tuple[str, Field]] = []

    def read(self, typed: str, *, must_set: bool) -> None:
        pieces = self.parser.pieces(typed)
        settings = [self._settings(each) for each in pieces]
        if not all(settings) and self._takes_exactly(typed, must_set=must_set or any(each.label for each in pieces)):
            return
        self.found += [each for some in settings for each in some]
        rest = [piece for piece, some in zip(pieces, settings, strict=True) if not some]
        near = next((each.mended for each in rest if each.kind == "near"), "")
        if near or (rest and must_set):
            known = sorted({name for each in self.fields.values() for name in self._names(each)})
            near = near or nearest(typed.rstrip("0123456789=: "), known) or ""
            raise Malformed(say("term-is-unknown", text=shown(typed), near=near, option=tuple(self.fields)))
        for note in [each.text for each in rest] if any(settings) else [typed]:
            self.notes.append(note)
            self.mentioned += [(note, each) for each in self._named_in(note)]

    def _names(self, of: Field) -> frozenset[str]:
        return self.reader.spellings(of.scope, of.key)

    def _takes_exactly(self, typed: str, *, must_set: bool) -> bool:
        try:
            found = tags.read(typed, list(self.fields.values()), self.reader)
        except Refusal:
            if must_set:
                raise
            return False
        self.found += [found] if found else []
        return found is not None

    def _settings(self, piece: Piece) -> list[Setting]:
        """What a piece sets, if all of it is understood."""
        if piece.kind != "sure" or not all(len(each.values) == 1 for each in (*piece.tags, *piece.denied)):
            return []
        given = [self._setting(each) for each in piece.tags]
        denied = [self._setting(each) for each in piece.denied]
        if None in given or any(each is None or each[0].kind != "flag" for each in denied):
            return []
        return [*filter(None, given), *((each[0], False) for each in denied if each)]

    def _setting(self, tag: Tag) -> Setting | None:
        [(key, values)] = tag.values.items()
        if len(values) != 1:
            return None
        return self.fields[key], self.reader.value(self.fields[key], values[0])

    def _named_in(self, note: str) -> list[Field]:
        """The flags that a note names and the numbers that it gives, unless it goes on to say something of them."""
        found = spans(note, self.vocabulary.table)
        subjects = {at for at, each in enumerate(found[1:]) if not each.roles and each.number is None}
        counted = {at + step for at, each in enumerate(found) if _is_a_count(each) for step in (-1, 1)}
        return [
            self.fields[each.key]
            for at, span in enumerate(found)
            for each in self.vocabulary.meanings(span)
            if (each.kind == "flag" and not span.has("common") and at not in subjects)
            or (each.kind == "number" and at in counted)
        ]


def _is_a_count(span: Span) -> bool:
    return span.number is not None and not span.has("indefinite")
