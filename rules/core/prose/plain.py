"""Sets what prose plainly says beside a move's fields, to find where they differ."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rules.core.fields import Field, Value
from rules.core.prose.cast import Cast
from rules.core.prose.language import Span, spans
from rules.core.prose.mentions import sentences
from rules.core.prose.sentence import Sentence
from rules.core.prose.vocabulary import Vocabulary

#: The most words in the name of a choice.
_LONGEST_NAME = 4
#: These may stand inside a name, as in “push him back”.
_OBJECTS = ("him", "her", "them")


class Mention(NamedTuple):
    text: str
    #: What it could set the field to.
    values: tuple[Value, ...]


class Plain:
    """One post's prose, less its tags."""

    def __init__(self, text: str, vocabulary: Vocabulary, cast: Cast, writer: str, *, defending: bool) -> None:
        self.text, self.vocabulary, self.cast = text, vocabulary, cast
        self._writer, self._defending = writer, defending

    @cached_property
    def sentences(self) -> list[Sentence]:
        return sentences(self.text, self.cast, self._writer, defending=self._defending)

    def against(self, field: Field, value: Value) -> list[Mention]:
        """What the prose says of this field, if that is not the value that it has. The last said comes first."""
        if field.fighters:
            found = self._targets(field, value)
        elif field.kind == "number":
            found = [each for sentence in self.sentences for each in self._measures(sentence, field, value)]
            found = [] if any(value in each.values for each in found) else found
        elif field.kind == "many":
            found = self._covered(field, value)
        else:
            found = [*self._named(field, value), *self._blows_and_parts(field, value)]
        allowed = (Mention(text, tuple(filter(field.allows, values))) for text, values in reversed(found))
        return [each for each in allowed if each.values]

    def unplaced(self, field: Field, value: Value) -> list[str]:
        """Body parts other than the field's that may have been meant for it, though the prose does not say so."""
        if self._is_aimed(field):
            return []
        parts = (span for sentence in self.sentences for span in sentence.unplaced if not span.has("shy"))
        return [span.text for span in parts if self._differs(span, field, value) and self._choices(span, field)]

    def _is_aimed(self, field: Field) -> bool:
        return any(self._choices(span, field) for sentence in self.sentences for span in sentence.targets)

    def _differs(self, span: Span, field: Field, value: Value) -> bool:
        return value not in self._choices(span, field) and not self.vocabulary.overlaps(field.key, str(value), span)

    def _choices(self, span: Span, field: Field) -> tuple[Value, ...]:
        meant = (each for each in self.vocabulary.meanings(span) if each.kind in ("choice", "flag"))
        return tuple(each.choice or True for each in meant if each.key == field.key)

    def _blows_and_parts(self, field: Field, value: Value) -> Iterator[Mention]:
        """A body part that only may be the target counts if none plainly is, and if no blow is coming the other way."""
        in_doubt = not (self._defending or self._is_aimed(field))
        for sentence in self.sentences:
            for span in (*sentence.blows, *sentence.targets, *(sentence.suspects if in_doubt else ())):
                if self._differs(span, field, value):
                    yield Mention(span.text, self._choices(span, field))

    def _covered(self, field: Field, value: Value) -> list[Mention]:
        parts = [span for sentence in self.sentences for span in sentence.covered if self._choices(span, field)]
        chosen = set(value) if isinstance(value, tuple) else set()
        if all(chosen.intersection(self._choices(span, field)) for span in parts):
            return []
        meant = tuple(dict.fromkeys(str(each) for span in parts for each in self._choices(span, field)))
        return [Mention(", ".join(span.text for span in parts), (meant,))]

    def _targets(self, field: Field, value: Value) -> list[Mention]:
        """Someone else who is attacked, when the target is not named at all."""
        named = [(sentence, span) for sentence in self.sentences for span in sentence.spans if "name" in span.roles]
        if field.kind != "choice" or any(value in self.cast.named(span) for _, span in named):
            return []
        attacking = {id(each) for each in self.sentences if "attack" in each.moods or each.targets}
        return [Mention(span.text, tuple(self.cast.named(span))) for each, span in named if id(each) in attacking]

    def _measures(self, sentence: Sentence, field: Field, value: Value) -> Iterator[Mention]:
        """How far the writer goes: “avanza di due passi”, but not “a due passi da lui”."""
        if all(each.number is None for each in sentence.spans):
            return
        backs = any(each.has("back") for each in sentence.spans)
        moves = backs or any(each.has("walk", "forward") for each in sentence.spans)
        sign = -1 if backs and field.low < 0 else 1
        for at, span in enumerate(sentence.spans):
            unit = at + 2 if sentence.at(at + 1).has("manner") else at + 1
            meanings = self.vocabulary.meanings(sentence.at(unit)) if span.number is not None else ()
            if span.number is None or not any(each.kind == "number" and each.key == field.key for each in meanings):
                continue
            apart = sentence.at(at - 1).has("distant") or sentence.at(unit + 1).has("apart", "from")
            flourish = not field.default and (not moves or (span.number == 1 and sentence.at(unit).has("steps")))
            if not (apart or flourish or sentence.verb(at).has("not", "name")):
                size = span.number + (0.5 if sentence.at(unit + 1).has("and_a_half") else 0)
                number = sign * (int(size) if float(size).is_integer() else size)
                yield Mention(self.text[span.start : sentence.at(unit).end], (number,))

    def _named(self, field: Field, value: Value) -> list[Mention]:
        """Any other choice or flag that is done by name: “in guardia bassa”, “uno sgambetto”, “con l'ascia”."""
        found = []
        for sentence, at, names in self._names:
            for name, last in names:
                if (choices := self._choices(name, field)) and self._is_done(sentence, at, last, name):
                    found.append(Mention(name.text, choices))
                    break
        return [] if any(value in each.values for each in found) else found

    @cached_property
    def _names(self) -> list[tuple[Sentence, int, list[tuple[Span, int]]]]:
        """Each place where one of the rule set's names may start, with those that do."""
        openers = self.vocabulary.table.openers
        return [
            (sentence, at, list(self._names_at(sentence, at)))
            for sentence in self.sentences
            for at, span in enumerate(sentence.spans)
            if span.words[0] in openers or span.words[0] in _OBJECTS
        ]

    def _names_at(self, sentence: Sentence, at: int) -> Iterator[tuple[Span, int]]:
        """The rule set's names that start here, the longest first, each with the index of its last word."""
        run: Sequence[Span] = sentence.spans[at : at + _LONGEST_NAME]
        for size in range(len(run), 0, -1):
            words = tuple(word for each in run[:size] for word in each.words if word not in _OBJECTS)
            if words in self.vocabulary.table.entries and not (size == 1 and run[0].concept):
                start, end = run[0].start, run[size - 1].end
                roles = run[0].roles if size == 1 else frozenset()
                yield Span(words, self.text[start:end], start, end, roles), at + size - 1

    def _is_done(self, sentence: Sentence, at: int, last: int, name: Span) -> bool:
        before, after = sentence.at(at - 1), sentence.at(last + 1)
        if sentence.moods[last] in ("void", "look") or sentence.verb(at).has("not", "pretend", "earlier"):
            return False
        if sentence.is_foes(at) or sentence.is_foes_after(last) or any(each.has("part") for each in spans(name.text)):
            return False
        if len(name.words) > 1:
            return not sentence.at(at).has("at") or sentence.moods[at] == "attack"
        if name.has("weapon", "back"):
            return True
        tried = before.has("try", "for") or (before.has("of", "at", "filler") and sentence.at(at - 2).has("try"))
        led = sentence.moods[at] == "attack" and sentence.at(sentence.lead(at)).has("at", "toward", "with")
        return not name.has("common", "place", "not") and (
            tried or led or (before.has("indefinite") and not after.has("of"))
        )
