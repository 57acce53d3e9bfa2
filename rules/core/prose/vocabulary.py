"""What words mean in one rule set: its own names, their other forms, and the language's words for the same things."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from rules.core.fields import Field
from rules.core.moves import Move
from rules.core.prose.language import Span, Table, Words, lineage, spans, synonyms, words_of
from rules.core.reading import Reader

#: The synonyms that are a number's unit.
UNITS = ("metres", "steps", "turns")

#: Endings of a verb, and the others that it may take: Italian, then English.
_ENDINGS = (
    ("isci", ("isco", "isce", "ire", "endo")),
    ("ati", ("a", "o", "arsi", "andosi")),
    ("iti", ("e", "o", "ersi", "irsi")),
    ("are", ("a", "o", "ando", "arlo", "arla")),
    ("a", ("o", "are", "ando", "arlo", "arla")),
    ("i", ("e", "o", "ere", "ire", "endo")),
    ("y", ("ies", "ying")),
    ("e", ("es", "ing")),
    ("", ("s", "es", "ing")),
)
_SHORTEST_SLIP = 4
_LONG_WORD = 9


class Meaning(NamedTuple):
    """`key` is a move's, a field's or a fighter's. A `number` is a number field's name; `sheet` is gear or a score."""

    kind: Literal["move", "field", "number", "flag", "choice", "fighter", "sheet"]
    key: str
    choice: str = ""


_Named = tuple[tuple[Meaning, frozenset[str]], ...]


class Vocabulary:
    def __init__(self, named: _Named) -> None:
        meanings: dict[Words, list[Meaning]] = defaultdict(list)
        #: By field and choice, the body parts or blows that the choice is named after, each with its side.
        self.concepts: dict[str, dict[str, set[tuple[str, str]]]] = defaultdict(lambda: defaultdict(set))
        for meaning, spellings in named:
            for spelling in sorted(spellings):
                if (words := words_of(spelling)) and meaning not in meanings[words]:
                    meanings[words].append(meaning)
                    self._note_concept(meaning, spelling)
        own = {words for words, each in meanings.items() if any(one.kind != "sheet" for one in each)}
        self._words = sorted({word for words in own for word in words if len(word) > 2})
        _add_synonyms(meanings)
        _add_forms(meanings, sorted(own))
        self.table = Table(dict(meanings))
        self._found: dict[tuple[str, str, str, bool], list[str]] = {}

    def _note_concept(self, meaning: Meaning, spelling: str) -> None:
        found = [each for each in spans(spelling) if not each.has("stroke", "definite", "at")]
        if meaning.kind in ("choice", "flag") and len(found) == 1 and found[0].concept:
            self.concepts[meaning.key][meaning.choice].add((found[0].concept, found[0].side))

    def meanings(self, span: Span) -> Sequence[Meaning]:
        """What a span means here. A body part or a blow means the nearest choice of each field that has any."""
        own = self.table.entries.get(span.words, [])
        if not span.concept:
            return own
        exact = [] if span.side else own
        named = {each.key for each in exact if each.kind in ("choice", "flag")}
        linked = [
            Meaning("choice" if choice else "flag", key, choice)
            for key in self.concepts
            if key not in named
            for choice in self._nearest(key, span)
            # A flag such as “off hand” is the writer's own, and no place for a blow.
            if choice or not span.has("part")
        ]
        return [*exact, *linked]

    def _nearest(self, key: str, span: Span) -> list[str]:
        asked = key, span.concept, span.side, span.has("part")
        if asked not in self._found:
            self._found[asked] = self._search(key, span)
        return self._found[asked]

    def _search(self, key: str, span: Span) -> list[str]:
        choices = self.concepts[key]
        for concept in lineage(span.concept):
            for sides in ((span.side,), ("",), () if span.side else ("left", "right")):
                if found := [each for each in choices if any((concept, side) in choices[each] for side in sides)]:
                    return found
        whole = lineage(span.concept)[-1]
        if span.concept == whole or span.has("part"):
            return [each for each in choices if any(lineage(concept)[-1] == whole for concept, _ in choices[each])]
        return []

    def overlaps(self, key: str, choice: str, span: Span) -> bool:
        """Whether the choice is the body part that the span names, or holds it, or is within it."""
        return span.has("part") and any(
            (concept in lineage(span.concept) or span.concept in lineage(concept))
            and (side == span.side or not side or not span.side)
            for concept, side in self.concepts.get(key, {}).get(choice, ())
        )

    def slips(self, span: Span) -> list[str]:
        """The rule set's words that this may be a slip for. A capital and one letter changed make a name instead."""
        word = span.words[0]
        if len(span.words) > 1 or len(word) < _SHORTEST_SLIP or span.has("place"):
            return []
        most = 2 if len(word) >= _LONG_WORD else 1
        found = [each for each, _, _ in process.extract(word, self._words, scorer=OSA.distance, score_cutoff=most)]
        if span.capital and not span.text.isupper():
            found = [
                each
                for each in found
                if len(each) > _SHORTEST_SLIP and (sorted(each) == sorted(word) or Indel.distance(each, word) == 1)
            ]
        return [each for each in found if each != word and (each[0] == word[0] or sorted(each) == sorted(word))]


def _add_synonyms(meanings: dict[Words, list[Meaning]]) -> None:
    for group, phrases in synonyms().items():
        kinds = ("number",) if group in UNITS else ("move", "choice")
        # Where nothing is measured in metres by name, they are the distance.
        anchors = [*phrases, ("distance",)] if group == "metres" else phrases
        known = ([each for each in meanings.get(words, ()) if each.kind in kinds] for words in anchors)
        if meant := next(filter(None, known), None):
            for words in phrases:
                if not any(each.kind in kinds for each in meanings[words]):
                    meanings[words] += meant


def _add_forms(meanings: dict[Words, list[Meaning]], own: Iterable[Words]) -> None:
    """Gives a move or a flag the other forms of its verb, unless one already means something."""
    forms: dict[Words, list[Meaning]] = defaultdict(list)
    for words in own:
        verbs = [each for each in meanings[words] if each.kind in ("move", "flag")]
        for form in _forms(words[0]) if verbs else ():
            forms[(form, *words[1:])] += verbs
    for words, verbs in forms.items():
        if not meanings.get(words):
            meanings[words] = list(dict.fromkeys(verbs))


def _forms(word: str) -> list[str]:
    ending, others = next(each for each in _ENDINGS if word.endswith(each[0]))
    stem = word.removesuffix(ending)
    return [stem + each for each in others] if len(stem) > 2 else []


def _named(reader: Reader, moves: Iterable[Move], fields: Iterable[Field]) -> Iterator[tuple[Meaning, frozenset[str]]]:
    for move in moves:
        yield Meaning("move", move.key), reader.spellings("move", move.key)
    for field in dict.fromkeys(fields):
        names = reader.spellings(field.scope, field.key)
        if field.kind in ("flag", "number"):
            yield Meaning("flag" if field.kind == "flag" else "number", field.key), names
            continue
        yield Meaning("field", field.key), names
        if not field.fighters:
            yield from ((Meaning("choice", field.key, key), each) for key, each in reader.choices(field).items())


_remembered = lru_cache(maxsize=128)(Vocabulary)


def of_moves(reader: Reader, moves: Sequence[Move], sheet: Sequence[Field] = ()) -> Vocabulary:
    """The words for these moves, and for what is on a sheet, which a bracket may mention without meaning a move."""
    named = _named(reader, moves, (field for move in moves for field in move.fields))
    kept = ((Meaning("sheet", each.key, each.choice), names) for each, names in _named(reader, (), sheet))
    return _remembered((*named, *kept))


def of_fields(reader: Reader, fields: Sequence[Field]) -> Vocabulary:
    return _remembered(tuple(_named(reader, (), fields)))
