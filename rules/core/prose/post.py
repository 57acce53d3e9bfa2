"""Reads a whole post: the form, the list of tags, the tags in the prose, and what the prose plainly says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice, pairwise, product

from rules.core import tags
from rules.core.errors import Malformed, Refusal
from rules.core.fields import Field, Value
from rules.core.moves import Answer, Decision
from rules.core.names import called, nearest
from rules.core.phrases import Phrase, say
from rules.core.prose import markup, parting
from rules.core.prose.brackets import Parser, Piece, Tag
from rules.core.prose.doubts import MOST_OPTIONS, Doubt, Option, Policy, Questions, Reading
from rules.core.prose.placing import Placing
from rules.core.prose.plain import Mention, Plain
from rules.core.prose.sequence import MoveOrder, Planned
from rules.core.prose.turn import Turn
from rules.core.reading import Reader, shown
from rules.core.referee import Referee, State


@dataclass(frozen=True)
class Given:
    """All that a player sent. With no `moves`, the tags must name one."""

    text: str = ""
    #: Moves in order, each with the values picked for it that are not its defaults.
    moves: Sequence[tuple[str, Mapping[str, Value]]] = ()
    #: Where only tags are expected, so that anything else is refused.
    tags: str = ""
    #: The option taken for each doubt that has been answered, by its key.
    settled: Mapping[str, int] = field(default_factory=dict)
    policy: Policy = "ask"


def read(turn: Turn, given: Given) -> Reading:
    """Raises only for a fault in `given.tags`. Whatever is wrong in the prose is a doubt."""
    return _Post(turn, given).read()


def read_post(
    referee: Referee,
    state: State,
    reader: Reader,
    decisions: Sequence[Decision],
    text: str,
    settled: Mapping[str, int] | None = None,
) -> Reading:
    """A free post against its author's open decisions. With no answers and no doubts, its tags make no move."""
    own = {each.fighter: reader.fighters[each.fighter] for each in decisions if each.fighter in reader.fighters}
    signed = {fighter for each in markup.scan(text).brackets for fighter in called(each.text, own)}
    meant = [each for each in decisions if each.fighter in signed] or decisions
    given = Given(text, settled=settled or {})
    readings = {each.fighter: read(Turn(referee, state, reader, each), given) for each in meant}
    moving = {fighter: each for fighter, each in readings.items() if each.answers}
    if len(moving) < 2:
        doubtful = (each for each in readings.values() if each.doubts)
        return next(iter(moving.values()), None) or next(doubtful, Reading())
    questions = Questions(given.settled, "ask")
    options = tuple(Option(fighter=each) for each in moving)
    if taken := questions.ask(Doubt("fighter", (say("post-fits-several", who=tuple(moving)),), options)):
        return moving[taken.fighter]
    return Reading(doubts=list(questions.open.values()), secret=any(each.secret for each in moving.values()))


class _Post:
    def __init__(self, turn: Turn, given: Given) -> None:
        self.turn, self.given = turn, given
        self.questions = Questions(given.settled, given.policy)
        self.moves = [Planned(turn.catalogue[key], dict(picked)) for key, picked in given.moves]
        self.notes: list[Phrase] = []

    def read(self) -> Reading:
        turn, post = self.turn, markup.scan(self.given.text)
        parse = cache(lambda text: Parser(turn.vocabulary, turn.cast).pieces(text))
        brackets = [(each, parse(each.text)) for each in post.brackets]
        sure, unsure = self._sorted(brackets)
        order = MoveOrder(turn, self.questions, self.moves)
        order.read(self._listed(), listed=True)
        order.read(sure, listed=False)
        if not self.moves:
            order.infer()
        placing = Placing(turn, self.questions, self.moves)
        for placed in order.placed if self.moves else ():
            placing.place(placed)
        for key, piece in unsure.items():
            self._ask_about(key, piece)
        values = [placing.values(index, each) for index, each in enumerate(self.moves)]
        kept_back = self._take_forbidden()
        self._check_prose(_without(post.text, brackets), values)
        if any(tag.moves or tag.values for text in post.unread for piece in parse(text) for tag in piece.tags):
            self.notes.append(say("left-unread"))
        planned, made = (*self.moves, *kept_back), len(self.moves)
        answers = [Answer(turn.decision.fighter, planned[at].move.key, each) for at, each in enumerate(values)]
        now, later = parting.parted(self.given.text, kept_back[0].opened_by if kept_back else "")
        doubts, notes = list(self.questions.open.values()), [*self.questions.left_out(), *self.notes]
        if kept_back:
            notes += [say("later-move-not-made", move=kept_back[0].move.key), *self._rule_between(kept_back[0])]
        return Reading(answers[:made], doubts, notes, self._is_secret(), answers[made:], later, now)

    def _is_secret(self) -> bool:
        decision = self.turn.decision
        moves = [move for each in self.moves[:1] if (move := self.turn.offered(each.move.key))] or decision.moves
        return decision.sealed or any(each.secret for move in moves for each in move.fields)

    def _listed(self) -> list[Piece]:
        if not self.given.tags.strip():
            return []
        parser = Parser(self.turn.vocabulary, self.turn.cast)
        made = []
        for text in tags.in_list(self.given.tags):
            pieces = parser.pieces(text)
            if any(each.kind != "sure" or (each.tags and all(tag.idle for tag in each.tags)) for each in pieces):
                self._take_exactly(text, pieces)
            else:
                made += pieces
        return made

    def _take_exactly(self, text: str, pieces: Sequence[Piece]) -> None:
        """A listed tag that is a field's name and a value of some other kind, or else is refused."""
        for planned in self.moves:
            if found := tags.read(text, planned.move.fields, self.turn.reader):
                planned.tagged.setdefault(found[0].key, []).append(found[1])
                return
        move = self.moves[0].move if self.moves else self.turn.decision.moves[0]
        known = sorted(tags.vocabulary(move.fields, self.turn.reader) | self.turn.spellings(move.key))
        near = next((each.mended for each in pieces if each.kind == "near"), None) or nearest(text, known)
        raise Malformed(say("tag-is-unknown", text=shown(text), near=near or "", move=move.key))

    def _sorted(self, brackets: Sequence[tuple[markup.Bracket, list[Piece]]]) -> tuple[list[Piece], dict[str, Piece]]:
        """The pieces that count, and those to ask about, by their doubts' keys."""
        sure, unsure = [], {}
        for bracket, pieces in brackets:
            understood = all(each.kind == "sure" for each in pieces)
            for piece in pieces if understood or not bracket.loose else ():
                key = f"{'loose' if bracket.loose else piece.kind}:{piece.text.casefold()}"
                if (piece.kind == "sure" and not bracket.loose) or (piece.tags and self.questions.takes(key)):
                    sure.append(piece)
                    for tag in piece.denied:
                        self.questions.leave(piece.text if not piece.tags else tag.text)
                elif piece.kind != "narration":
                    unsure[key] = piece
        return sure, unsure

    def _ask_about(self, key: str, piece: Piece) -> None:
        """Asks about words that may be a tag, if the answer would change anything."""
        loose, text = key.startswith("loose"), shown(piece.text)
        if any(self._matters(tag, slip=piece.kind == "near") for tag in piece.tags):
            problem = say("tag-is-loose", text=text) if loose else say("tag-is-near", text=text, near=piece.mended)
            self.questions.ask(Doubt(key, (problem,), (Option(tag=piece.mended),), about=piece.text))
        elif piece.label:
            self._take_labelled(key, piece)
        elif not loose:
            self.questions.leave(piece.text)

    def _take_labelled(self, key: str, piece: Piece) -> None:
        """`[posta: media]` names a field, and so is no place."""
        for planned in self.moves:
            try:
                found = tags.read(piece.text, planned.move.fields, self.turn.reader)
            except Refusal as refusal:
                self.questions.ask(Doubt(key, refusal.problems, about=piece.text))
                return
            if found:
                planned.tagged.setdefault(found[0].key, []).append(found[1])
                return
        self.questions.leave(piece.text)

    def _matters(self, tag: Tag, *, slip: bool) -> bool:
        if tag.fighters or tag.number is not None or (tag.shy and not slip):
            return False
        made = {each.move.key for each in self.moves}
        if made.intersection(tag.moves):
            return slip
        if any(self.turn.offered(key) or self._could_follow(key) for key in tag.moves):
            return True
        return any(
            slip or not set(tag.values[of.key]) & {each.picked.get(of.key), *each.tagged.get(of.key, ())}
            for each in self.moves or map(Planned, self.turn.decision.moves)
            for of in each.fields_for(tag)
        )

    def _could_follow(self, key: str) -> bool:
        return self.turn.decision.defence and self.turn.attack is not None and key == self.turn.attack.key

    def _take_forbidden(self) -> list[Planned]:
        """Takes off the moves from the first that the rules keep out of the post."""
        together = self.turn.referee.ruleset.why_not_together
        pairs = enumerate(pairwise(each.move.key for each in self.moves), 1)
        at = next((at for at, pair in pairs if together(*pair)), len(self.moves))
        kept_back, self.moves[at:] = self.moves[at:], []
        return kept_back

    def _rule_between(self, later: Planned) -> list[Phrase]:
        rule = self.turn.referee.ruleset.why_not_together(self.moves[-1].move.key, later.move.key)
        return [rule] if rule else []

    def _check_prose(self, text: str, values: Sequence[dict[str, Value]]) -> None:
        """Asks where the prose plainly says one thing and the move has another."""
        if not (self.moves and any(map(str.isalpha, text))):
            return
        turn, seen = self.turn, set[str]()
        plain = Plain(text, turn.vocabulary, turn.cast, turn.decision.fighter, defending=turn.decision.defence)
        for index, planned in enumerate(self.moves):
            move = (turn.offered(planned.move.key) if index == 0 else None) or planned.move
            fields = [each for each in move.fields if not each.fixed and each.key not in seen]
            seen.update(each.key for each in fields)
            differing = {of: found for of in fields if (found := plain.against(of, _value(of, values[index])))}
            if tagged := [differing.pop(of)[0].text for of in fields if of in differing and of.key in planned.in_prose]:
                self.notes.append(say("left-for-tag", text=shown(tagged)))
            untouched = [each for each in fields if each.kind == "choice" and each.key not in values[index]]
            if parts := [part for of in untouched if of not in differing for part in plain.unplaced(of, of.default)]:
                self.notes.append(say("left-unplaced", text=shown(list(dict.fromkeys(parts)))))
            if differing and (taken := self.questions.ask(_differs(index, differing, values[index]))):
                values[index].update((of.key, value) for of, value in taken.settings)


def _value(of: Field, values: Mapping[str, Value]) -> Value:
    return values.get(of.key, of.default)


def _differs(index: int, differing: Mapping[Field, Sequence[Mention]], values: Mapping[str, Value]) -> Doubt:
    ways = [
        dict.fromkeys((of, value) for mention in mentions for value in mention.values)
        for of, mentions in differing.items()
    ]
    options = tuple(Option(settings=each) for each in islice(product(*ways), MOST_OPTIONS))
    quoted = shown(list(dict.fromkeys(each.text for mentions in differing.values() for each in mentions)))
    kept = tuple((of, _value(of, values)) for of in differing)
    return Doubt(f"prose:{index}:{quoted}", (say("prose-differs", text=quoted),), options, kept=kept)


def _without(text: str, brackets: Sequence[tuple[markup.Bracket, list[Piece]]]) -> str:
    """The text less the brackets that have been read. Narration and remarks stay."""
    kept, at = [], 0
    for bracket, pieces in brackets:
        stays = any(each.kind == "narration" or (bracket.loose and each.kind != "sure") for each in pieces)
        if not stays and bracket.start >= at:
            kept += [text[at : bracket.start], " "]
            at = bracket.end
    return "".join([*kept, text[at:]])
