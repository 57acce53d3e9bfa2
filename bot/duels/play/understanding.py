"""Understands an order: hands the rules' reader all that the player sent, and words what it asks and what it read."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.duels.play.orders import move_named
from bot.errors import refuse
from bot.model.order import Order
from bot.model.snapshot import LoadedDuel
from bot.text import LABEL_GAP, capital
from bot.wording import words_for
from rules.core import prose
from rules.core.errors import Ambiguous, Malformed, Refusal
from rules.core.fields import Field, Value
from rules.core.moves import Answer, Decision, Move
from rules.core.phrases import Phrase, say
from rules.core.prose.doubts import describe, option_label
from rules.core.wording import Words

_Moves = list[tuple[str, dict[str, Value]]]


class Doubt(Ambiguous):
    """A question about a post, with the labels of its answers."""

    def __init__(self, problems: Sequence[Phrase], options: Sequence[str], neither: str, brackets: int) -> None:
        super().__init__(*problems)
        self.options = options
        #: The answer that takes no option, if there is one.
        self.neither = neither
        #: How many doubtful brackets the post has.
        self.brackets = brackets


class NoMove(Malformed):
    """No move was chosen, and the prose's tags make none."""


def turn_of(loaded: LoadedDuel, decision: Decision) -> prose.Turn:
    return prose.Turn(loaded.referee, loaded.state, loaded.reader, decision)


def read(loaded: LoadedDuel, order: Order, decision: Decision) -> prose.Reading:
    """What an order says, doubts and all. With no action, its tags name the move."""
    turn = turn_of(loaded, decision)
    moves = _named(loaded, turn, order.action)
    for key, picked in moves[:1]:
        picked |= _picked(loaded, turn.offered(key), key, order.fields) | _target(loaded, key, order.target)
    moves += [(move_named(loaded, key, None), _picked(loaded, None, key, fields)) for key, fields in order.later]
    return prose.read(turn, prose.Given(order.text, moves, order.tags, order.settled, order.brackets))


def understood(loaded: LoadedDuel, order: Order, decision: Decision) -> prose.Reading:
    """A reading that can be played. If there is a doubt, the order notes it, so that a button can answer it."""
    reading = read(loaded, order, decision)
    if reading.doubts:
        if not reading.answers:
            # A misspelt move comes first: the other doubts may only follow from it.
            reading.doubts.sort(key=lambda each: not each.key.startswith("near"))
        order.asked, order.fighter = reading.doubts[0].key, decision.fighter
        order.duel, order.seen = loaded.duel.number, order.seen or loaded.duel.entries
        raise _question(_words(loaded), reading.doubts)
    if not reading.answers:
        raise NoMove(say("no-move-in-post", move=tuple(each.key for each in decision.moves)))
    return reading


def settle(order: Order, answer: str) -> None:
    """Notes a button's answer to the doubt last asked: `mend` is its first option, and `all` ignores every bracket."""
    if answer == "all" or not order.asked:
        order.brackets = "mend" if answer == "mend" else "ignore"
    else:
        option = 0 if answer == "mend" else prose.NEITHER if answer == "ignore" else int(answer)
        order.settled = order.settled | {order.asked: option}


def answers(loaded: LoadedDuel, order: Order, decision: Decision) -> list[Answer]:
    """The moves of an order whose author has no buttons with which to answer a doubt."""
    try:
        reading = understood(loaded, order, decision)
    except Doubt as doubt:
        raise Ambiguous(*doubt.problems, say("say-it-in-tags")) from doubt
    return [*reading.answers, *reading.kept_back]


def _words(loaded: LoadedDuel) -> Words:
    return words_for(loaded.caller.language, loaded.referee, loaded.names)


def _named(loaded: LoadedDuel, turn: prose.Turn, action: str) -> _Moves:
    """The moves in `parry, dodge`, or in an action that is written as tags are: `affondo alla testa`."""
    typed = action.partition(LABEL_GAP)[0]
    try:
        names = typed.split(",") if action else []
        return [(move_named(loaded, name, None if at else turn.decision), {}) for at, name in enumerate(names)]
    except Malformed:
        with suppress(Refusal):
            reading = prose.read(turn, prose.Given(tags=typed))
            if reading.answers and not (reading.doubts or reading.notes):
                return [(each.move, each.fields) for each in reading.answers]
        raise


def _picked(loaded: LoadedDuel, offered: Move | None, key: str, typed: Mapping[str, Any]) -> dict[str, Value]:
    """What was picked in the form. A control left at its default says nothing, so that a tag may still set it."""
    fields = {each.key: each for each in loaded.referee.catalogue[key].fields}
    defaults = {each.key: each.default for each in (*fields.values(), *(offered.fields if offered else ()))}
    if unknown := next((each for each in typed if each not in fields), None):
        refuse("field-not-offered", move=key, field=unknown)
    values = {name: loaded.reader.value(fields[name], each) for name, each in typed.items()}
    # A list that opens empty has no default to be left at.
    asked = offered.asks if offered else ()
    return {name: value for name, value in values.items() if value != defaults[name] or name in asked}


def _target(loaded: LoadedDuel, key: str, typed: str) -> dict[str, Value]:
    if not typed:
        return {}
    target = loaded.seat_named(typed.partition(LABEL_GAP)[0]).id
    if aimed := next((each for each in loaded.referee.catalogue[key].fields if each.fighters), None):
        return {aimed.key: (target,) if aimed.kind == "many" else target}
    return refuse("field-not-offered", move=key, field="target") if len(loaded.duel.seats) > 2 else {}


def _question(words: Words, doubts: Sequence[prose.Doubt]) -> Doubt:
    doubt = doubts[0]
    labels = [option_label(words, each) for each in doubt.options]
    problems, neither = [*doubt.problems], words("button-ignore", tag=doubt.about) if doubt.about else ""
    if doubt.kept:
        labels = [describe(words, each.settings, brief=True) for each in doubt.options]
        kept = describe(words, doubt.kept, brief=True)
        problems.append(say("prose-or-form", text=labels[0], near=kept))
        neither = words("button-keep", tag=kept)
    if len(labels) == 1 or doubt.kept:
        labels[0] = words("button-agree", tag=labels[0])
    brackets = sum(bool(each.about) for each in doubts)
    return Doubt([*problems, say("no-die-rolled")], list(map(capital, labels)), neither, brackets)


def as_read(loaded: LoadedDuel, decision: Decision | None, answer: Answer) -> str:
    """How a move is about to be played, in words: what was chosen, and the defaults that stood for a choice."""
    offered = (decision and turn_of(loaded, decision).offered(answer.move)) or loaded.referee.catalogue[answer.move]
    settings = [(each, answer.fields.get(each.key, each.default)) for each in offered.fields]
    return describe(_words(loaded), [each for each in settings if _is_worth_saying(*each)])


def _is_worth_saying(field: Field, value: Value) -> bool:
    return value != field.default or not (field.rare or field.fixed or not value)
