"""Which moves a post makes, and in what order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rules.core.errors import Malformed
from rules.core.fields import Field, Value
from rules.core.moves import Move
from rules.core.phrases import say
from rules.core.prose.brackets import Piece, Tag
from rules.core.prose.doubts import Doubt, Option, Questions
from rules.core.prose.language import words_of
from rules.core.prose.turn import Turn
from rules.core.reading import shown


@dataclass
class Planned:
    """One of a post's moves, as far as it has been read."""

    move: Move
    #: What was picked in the form, and what tags say, by field.
    picked: dict[str, Value] = field(default_factory=dict)
    tagged: dict[str, list[Value]] = field(default_factory=dict)
    #: The fields that tags in the prose itself set.
    in_prose: set[str] = field(default_factory=set)
    #: A tag names the move.
    named: bool = False
    #: The words of the tag that put it after another move.
    opened_by: str = ""
    #: The tag that says which way a number counts.
    way: Tag | None = None

    @property
    def signed(self) -> Field | None:
        return next((each for each in self.move.fields if each.kind == "number" and each.low < 0), None)

    def fields_for(self, tag: Tag) -> list[Field]:
        if tag.fighters:
            return [each for each in self.move.fields if each.fighters]
        if tag.number is not None:
            return [each for each in self.move.fields if each.kind == "number"]
        return [
            each
            for each in self.move.fields
            if each.key in tag.values and (not each.choices or set(each.choices) & set(tag.values[each.key]))
        ]

    def takes(self, tag: Tag) -> bool:
        return bool(self.fields_for(tag) or (tag.sign and self.signed))


@dataclass
class Placed:
    """A tag that is no move, with the move that it came after."""

    tag: Tag
    piece: Piece
    after: int
    #: It is from a list of tags, where nothing is prose.
    listed: bool


class MoveOrder:
    """Goes through a post's tags, taking out those that are moves."""

    def __init__(self, turn: Turn, questions: Questions, moves: list[Planned]) -> None:
        self.turn, self.questions, self.moves = turn, questions, moves
        self.placed: list[Placed] = []
        self._at = 0
        self._replaced: set[str] = set()
        self._measured = False

    def read(self, pieces: Sequence[Piece], *, listed: bool) -> None:
        self._at = 0
        self._measured = any(tag.number is not None or _is_a_measure(tag) for each in pieces for tag in each.tags)
        for piece in pieces:
            parried = False
            for tag in piece.tags:
                if parried and not self.moves[self._at].takes(tag) and (tag.definite or not tag.moves):
                    # The blow in `[para il fendente]` is the other fighter's.
                    self.questions.leave(tag.text)
                    continue
                before = self._at
                is_a_move = self._is_a_move(tag, piece, listed)
                if self._at > before and not listed:
                    self.moves[self._at].opened_by = piece.text
                if is_a_move:
                    parried = bool(self.moves) and self.turn.is_defence(self.moves[self._at].move.key)
                else:
                    self.placed.append(Placed(tag, piece, self._at, listed))

    def _is_a_move(self, tag: Tag, piece: Piece, listed: bool) -> bool:
        if not self.moves:
            return self._starts(tag)
        current = self.moves[self._at]
        if current.takes(tag) and not (tag.then and tag.moves):
            return False
        if not tag.moves:
            self._attacks_next(tag, current)
            return False
        if tag.then:
            self._follow(tag.moves[0])
        elif self._repeats(tag, piece, current):
            current.named = True
        elif any(each.move.key in tag.moves for each in self.moves[self._at + 1 : self._at + 2]):
            self._at += 1
        elif joined := self._joined(current, tag):
            current.move = joined
        elif tag.shy:
            return False
        elif self._may_follow(current, tag.moves[0]):
            self._follow(tag.moves[0])
        elif not any(each.move.key in tag.moves for each in self.moves[:1]):
            self._another(tag, listed)
        return True

    def _starts(self, tag: Tag) -> bool:
        offered = [move for key in tag.moves if (move := self.turn.offered(key))]
        if offered and tag.sign and self._measured and not any(each.kind == "number" for each in offered[0].fields):
            return False
        if offered and not (tag.shy and tag.span.has("weapon")):
            self.moves.append(Planned(self.turn.catalogue[offered[0].key], named=True))
        return bool(self.moves)

    def _repeats(self, tag: Tag, piece: Piece, current: Planned) -> bool:
        """Whether it only names the move again, or a part of it, or calls it an attack."""
        if current.move.key in tag.moves or self._replaced.intersection(tag.moves):
            return True
        if tag.attacks and any(current.fields_for(each) and not each.fighters for each in piece.tags):
            return True
        own = [words_of(each) for each in self.turn.spellings(current.move.key)]
        names = [words_of(each) for key in tag.moves for each in self.turn.spellings(key)]
        return any(name in (whole[: len(name)], whole[-len(name) :]) for whole in own for name in names)

    def _joined(self, current: Planned, tag: Tag) -> Move | None:
        """The one move that `[para] [contrattacca]` is, where the rules have it."""
        first, second = self.turn.spellings(current.move.key), self.turn.spellings(tag.moves[0])
        both = {f"{one} {word} {two}" for one in first for two in second for word in ("e", "and")}
        joined = (each for each in self.turn.decision.moves if both & self.turn.spellings(each.key))
        return next((self.turn.catalogue[each.key] for each in joined), None) if current.named else None

    def _attacks_next(self, tag: Tag, current: Planned) -> None:
        """A blow after a defence is an attack, though the word is not there."""
        attack = self.turn.attack
        follows = tag.then or (current.named and tag.span.has("blow") and self.turn.is_defence(current.move.key))
        if attack and follows and (tag.attacks or Planned(attack).takes(tag)):
            self._follow(attack.key)

    def _may_follow(self, current: Planned, key: str) -> bool:
        if self.turn.is_defence(key) or current is not self.moves[-1]:
            return False
        if self.turn.is_defence(current.move.key):
            return True
        return current.named and (self._at > 0 or self.turn.goes_on(current.move.key, key))

    def _follow(self, key: str) -> None:
        self._at += 1
        if self._at >= len(self.moves) or self.moves[self._at].move.key != key:
            self.moves.insert(self._at, Planned(self.turn.catalogue[key], named=True))

    def _another(self, tag: Tag, listed: bool) -> None:
        """A tag names some other move: it may be meant in this one's place."""
        first = self.moves[0]
        if listed:
            raise Malformed(say("tag-is-unknown", text=shown(tag.text), near="", move=first.move.key))
        problem = say("tag-is-for-another-move", text=shown(tag.text), move=self.moves[self._at].move.key)
        options = tuple(Option(move=key) for key in tag.moves if self.turn.offered(key))
        if taken := self.questions.ask(Doubt(f"move:{tag.moves[0]}", (problem,), options, about=tag.text)):
            self._replaced.add(first.move.key)
            first.move = self.turn.catalogue[taken.move]
            first.picked = {each.key: first.picked[each.key] for each in first.move.fields if each.key in first.picked}

    def infer(self) -> None:
        """With no move named, it is the one on offer that the other tags go with."""
        tags = [each.tag for each in self.placed if not each.tag.fighters and each.tag.number is None]
        tags = [each for each in tags if not (each.shy and not each.attacks) and not self.turn.is_rare(each)]
        fitting = self._fitting(tags)
        text = shown(", ".join(each.text for each in tags))
        if len(fitting) > 1:
            options = tuple(Option(move=each.key) for each in fitting)
            taken = self.questions.ask(Doubt("move", (say("tag-needs-a-move", text=text),), options, about=text))
            fitting = [each for each in fitting if taken and each.key == taken.move]
        elif not fitting and any(each.strong and not each.idle for each in tags):
            offered = tuple(each.key for each in self.turn.decision.moves)
            self.questions.ask(Doubt("move", (say("tag-is-not-on-offer", text=text, move=offered),), about=text))
        self.moves += [Planned(self.turn.catalogue[each.key]) for each in fitting]

    def _fitting(self, tags: Sequence[Tag]) -> list[Move]:
        scores = {move: _score(move, tags) for move in self.turn.decision.moves}
        best = [move for move, score in scores.items() if score and score == max(scores.values())]
        attack = self.turn.attack and self.turn.offered(self.turn.attack.key)
        if attack and any(each.attacks for each in tags) and (not best or attack in best):
            return [attack]
        keys = {key for tag in tags if _is_a_measure(tag) for key in tag.values}
        return [each for each in best if each.fields[0].key in keys] or best


def _is_a_measure(tag: Tag) -> bool:
    return tag.span.number is not None and bool(tag.values)


def _score(move: Move, tags: Iterable[Tag]) -> int:
    usual = Planned(Move(move.key, tuple(each for each in move.fields if not each.rare)))
    return sum(map(usual.takes, tags))
