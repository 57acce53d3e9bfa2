"""What is in one bracket: its tags, and whether they are sure, unsure, or only words in a place's name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rules.core.fields import Value
from rules.core.prose.cast import Cast
from rules.core.prose.language import EDGE, Span, spans
from rules.core.prose.vocabulary import UNITS, Meaning, Vocabulary

#: Words that a tag may have around it, and that change nothing.
_FILLERS = (
    *("definite", "indefinite", "own", "foe", "of", "toward", "at", "in", "with", "from", "for", "colon", "yes"),
    *("try", "filler", "manner", "aim", "weapon", "left", "right"),
)
_AIMING = ("toward", "at", "in", "for", "aim", "strike", "stroke", "attack", "blow")
_BETWEEN = ("comma", "stop", "and", "then", "but")
#: With this many words that mean nothing here, a bracket is narration. In one that is longer than this, one is enough.
_NARRATION, _LONGEST_TAGS = 3, 12


@dataclass
class Tag:
    """One thing that a bracket says, with all that it could mean. The move decides which."""

    span: Span
    text: str
    moves: tuple[str, ...] = ()
    #: By field, the values that it could be.
    values: dict[str, tuple[Value, ...]] = field(default_factory=dict)
    fighters: tuple[str, ...] = ()
    #: A number that has no unit.
    number: float | None = None
    #: The fields that it is the name of, while it has no value.
    labels: tuple[Meaning, ...] = ()
    #: Nobody would have it in the name of a place.
    strong: bool = False
    #: It counts where it fits, and is otherwise only a word.
    shy: bool = False
    #: It comes after “then”, and after “the”.
    then: bool = False
    definite: bool = False

    @property
    def sign(self) -> int:
        return -1 if self.span.has("back") else 1 if self.span.has("forward") else 0

    @property
    def attacks(self) -> bool:
        return self.span.has("blow", "strike", "stroke", "attack")

    @property
    def idle(self) -> bool:
        """Whether it is a blow, a body part or a word for attacking, for which these rules have no choice."""
        return not (self.moves or self.values or self.fighters) and (self.attacks or self.span.has("part"))


@dataclass
class Piece:
    """What stands between two commas of a bracket."""

    text: str
    #: `near` has a slip, and `partial` has words that are not understood: both are asked about.
    kind: Literal["sure", "near", "partial", "prose", "narration"]
    tags: list[Tag] = field(default_factory=list)
    #: How it would be written, if its tags are meant.
    mended: str = ""
    #: What it says is not done.
    denied: list[Tag] = field(default_factory=list)
    #: The field that it names, with no value that the field can have.
    label: str = ""


class Parser:
    def __init__(self, vocabulary: Vocabulary, cast: Cast, more_fillers: Sequence[str] = ()) -> None:
        self.vocabulary, self.cast = vocabulary, cast
        self.fillers = (*_FILLERS, *more_fillers)

    def pieces(self, text: str) -> list[Piece]:
        found = spans(text, self.vocabulary.table, self.cast.table)
        if self._is_narration(found):
            return [Piece(text, "narration")]
        made = [self._piece(text[part[0].start : part[-1].end], part, then) for part, then in _parted(found)]
        beside_a_name = any(each.kind == "prose" for each in made)
        for piece in made:
            if piece.kind == "sure" and (text.endswith("?") or (beside_a_name and _is_weak(piece.tags))):
                piece.kind = "partial"
        return made

    def _is_narration(self, found: Sequence[Span]) -> bool:
        """Some games put what a character does in brackets. It has several words that no tag has."""
        unknown = [
            each
            for each in found
            if not (each.has(*self.fillers, *_AIMING, *_BETWEEN, "part", "place") or each.number is not None)
            and not (each.capital or self.vocabulary.meanings(each) or self.cast.named(each))
        ]
        return len(unknown) >= (1 if len(found) > _LONGEST_TAGS else _NARRATION)

    def _piece(self, text: str, found: Sequence[Span], then: bool) -> Piece:
        tags, denied, unknown = self._tags(found)
        if tags:
            tags[0].then = then
        if not unknown:
            named = not (tags or denied) or _is_a_title(text, found, tags)
            return Piece(text, "prose") if named else Piece(text, "sure", tags, text, denied)
        capital = not text.isupper() and any(each.capital and each is not found[0] for each in unknown)
        place = next((each for each in (found if capital else unknown) if each.has("place")), None)
        if place and not any(_is_a_blow(each) and each.span.start < place.start for each in tags):
            return Piece(text, "prose")
        if len(unknown) == 1 and (mended := self._mended(found, unknown[0], then)):
            return Piece(text, "near", mended.tags, mended.text)
        if any(map(_is_a_blow, tags)) or not (capital or _is_weak(tags)):
            return Piece(text, "partial", tags, " ".join(each.text for each in tags))
        label = next((each.key for each in self.vocabulary.meanings(found[0]) if each.kind in ("field", "number")), "")
        meant = len(found) > 1 and (found[1].has("colon") or not found[0].capital)
        return Piece(text, "prose", label=label if meant else "")

    def _mended(self, found: Sequence[Span], slip: Span, then: bool) -> Piece | None:
        for word in self.vocabulary.slips(slip):
            text = " ".join(word if each is slip else each.text for each in found).replace(" :", ":")
            tags, _, unknown = self._tags(spans(text, self.vocabulary.table, self.cast.table))
            if tags and not unknown:
                tags[0].then = then
                return Piece(text, "sure", tags)
        return None

    def _tags(self, found: Sequence[Span]) -> tuple[list[Tag], list[Tag], list[Span]]:
        """The tags, those that are denied, and the words that are neither a tag nor a filler."""
        made: list[Tag] = []
        unknown: list[Span] = []
        for at, span in enumerate(found):
            last = found[at - 1] if at else EDGE
            if span.has("and_a_half") and (numbers := [each for each in made if each.number is not None]):
                numbers[-1].number = (numbers[-1].number or 0) + 0.5
            elif self._is_a_score(found[max(0, at - 2)] if last.has("colon") else last, span) or (
                last.has("of") and span.capital and self._is_gear(span)
            ):
                unknown.append(span)
            elif tag := self._tag(span, found[:at], found[at + 1 :]):
                made.append(tag)
            elif span.has("place") or not (span.has(*self.fillers) or self._is_gear(span)):
                unknown.append(span)
        bound = _bound(made)
        unknown += [each.span for each in bound if each.labels and not _says_something(each) and each.span.has("place")]
        return (*_without_denied([each for each in bound if _says_something(each)]), unknown)

    def _is_gear(self, span: Span) -> bool:
        return span.has("weapon") or any(
            each.kind == "sheet" and each.choice for each in self.vocabulary.meanings(span)
        )

    def _is_a_score(self, name: Span, figure: Span) -> bool:
        """Whether these are a line of a sheet, such as `Mira 3` or `Mano secondaria: scudo`."""
        named, given = self.vocabulary.meanings(name), self.vocabulary.meanings(figure)
        only_gear = bool(given) and all(each.kind == "sheet" for each in given)
        is_line = any(each.kind == "sheet" and not each.choice for each in named)
        return is_line and (figure.text.isdigit() or only_gear) and not any(each.kind == "number" for each in named)

    def _tag(self, span: Span, before: Sequence[Span], after: Sequence[Span]) -> Tag | None:
        meanings = [each for each in self.vocabulary.meanings(span) if each.kind != "sheet"]
        tag = Tag(span, span.text, fighters=tuple(self.cast.named(span)), number=span.number)
        tag.definite = bool(before) and before[-1].has("definite", "at")
        led = any(each.has(*_AIMING) for each in before)
        if tag.fighters:
            tag.strong = led
            return tag
        for meaning in meanings:
            _add(tag, meaning)
        if span.has("part"):
            tag.strong = led
            return tag if tag.values or led or not (before or after) else None
        if (span.concept == "feint" and not tag.values) or (span.has("toward") and after):
            return None
        stat = any(each.kind == "sheet" and (each.choice or not before) for each in self.vocabulary.meanings(span))
        loosely = (span.has("stroke") and not span.has("attack")) or (span.has("aim") and bool(after))
        tag.shy = span.has("place", "weapon") or stat or loosely
        tag.strong = bool(tag.moves or tag.values or span.has("blow")) and not (tag.shy or span.has("common"))
        wanted = meanings or span.number is not None or tag.attacks or span.has("not", "back", "forward", *UNITS)
        return tag if wanted else None


def _add(tag: Tag, meaning: Meaning) -> None:
    if meaning.kind == "move":
        tag.moves += (meaning.key,)
    elif meaning.kind in ("choice", "flag"):
        tag.values[meaning.key] = (*tag.values.get(meaning.key, ()), meaning.choice or True)
    else:
        tag.labels += (meaning,)


def _parted(found: Sequence[Span]) -> Iterator[tuple[list[Span], bool]]:
    """The runs of words between commas and conjunctions, and whether “then” comes before each."""
    part: list[Span] = []
    then = False
    for span in (*found, EDGE):
        if not span.has(*_BETWEEN):
            part.append(span)
            continue
        if part:
            yield part, then
            part, then = [], False
        then = then or span.has("then")


def _bound(tags: Sequence[Tag]) -> list[Tag]:
    """Joins each field's name to the value beside it: `posta alta`, `high guard`, `2 passi`."""
    made: list[Tag] = []
    used = None
    for at, tag in enumerate(tags):
        last, following = made[-1] if made else None, tags[at + 1] if at + 1 < len(tags) else None
        counts = tag.span.has(*UNITS) or any(each.kind == "number" for each in tag.labels)
        if last and counts and last.number is not None:
            # With a unit that no field has, it is a measure that fits nothing.
            last.values = {each.key: (_whole(last.number),) for each in tag.labels if each.kind == "number"}
            last.number, last.strong, last.text = None, True, f"{last.text} {tag.text}"
            last.values = last.values or {"": ()}
        elif following and tag is not used and _bind(tag, following):
            following.text, used = f"{tag.text} {following.text}", following
        elif last and last is not used and _bind(tag, last):
            last.text = f"{last.text} {tag.text}"
        else:
            made.append(tag)
    return made


def _bind(name: Tag, value: Tag) -> bool:
    for label in name.labels:
        if label.kind == "number" and value.number is not None and not value.span.has("indefinite"):
            value.values, value.number = {label.key: (_whole(value.number),)}, None
        elif label.key in value.values:
            value.values, value.moves = {label.key: value.values[label.key]}, ()
        elif not (label.kind == "field" and value.fighters):
            continue
        value.strong, value.shy = True, False
        return True
    return False


def _whole(number: float) -> float:
    return int(number) if float(number).is_integer() else number


def _says_something(tag: Tag) -> bool:
    counted = tag.number is not None and not tag.span.has("indefinite")
    named = tag.moves or tag.values or tag.fighters
    return bool(named or counted or tag.sign or tag.idle or tag.span.has("not"))


def _without_denied(tags: Sequence[Tag]) -> tuple[list[Tag], list[Tag]]:
    """Parts `senza finta` and `finta: no` from the rest."""
    kept: list[Tag] = []
    denied: list[Tag] = []
    for at, tag in enumerate(tags):
        if at and _denies(tags[at - 1]):
            denied.append(tag)
        elif _denies(tag) and at == len(tags) - 1 and kept:
            denied.append(kept.pop())
        elif not _denies(tag) or (len(tags) == 1 and tag.values):
            kept.append(tag)
    return kept, denied


def _denies(tag: Tag) -> bool:
    return tag.span.has("not") and tag.text == tag.span.text


def _is_a_blow(tag: Tag) -> bool:
    return tag.strong and tag.span.has("blow", "part")


def _is_weak(tags: Sequence[Tag]) -> bool:
    return not any(each.strong for each in tags)


def _is_a_title(text: str, found: Sequence[Span], tags: Sequence[Tag]) -> bool:
    """Whether words that are each a tag make a place's name together, as in `Passo Alto`, or are a lone number."""
    if all(each.number is not None for each in tags):
        return bool(tags)
    titled = not text.isupper() and all(each.span.capital for each in tags)
    return len(tags) > 1 and titled and any(each.has("place") for each in found) and not any(map(_is_a_blow, tags))
