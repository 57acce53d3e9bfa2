"""Understands a move as a player gave it: its name, its tags, and the tags in its prose."""

import re
from collections.abc import Sequence

from bot.errors import refuse
from bot.model.order import Order
from bot.model.snapshot import LoadedDuel
from bot.text import LABEL_GAP
from rules.core import tags
from rules.core.errors import Ambiguous, Malformed, Refusal
from rules.core.fields import Field, Value
from rules.core.moves import FATO, Answer, Decision, Move
from rules.core.names import fold, nearest
from rules.core.phrases import Phrase, say
from rules.core.reading import match, shown

#: How alike, in 100, a bracket in prose must be to a tag for us to ask about it.
NEAR = 80

_THEN = re.compile(r"(?:poi|then)\s+(.+)", re.IGNORECASE)


class Doubt(Ambiguous):
    """The prose has a bracket that may or may not be meant as a tag."""

    def __init__(self, problem: Phrase, near: str = "") -> None:
        super().__init__(problem)
        self.near = near


class WhichFighter(Ambiguous):
    def __init__(self, fighters: Sequence[str]) -> None:
        super().__init__(say("which-fighter", who=tuple(fighters)))
        self.fighters = fighters


def due_for(loaded: LoadedDuel, user: int) -> list[Decision]:
    return [each for each in loaded.pending if loaded.duel.player_of(each.fighter) == user]


def unasked_for(loaded: LoadedDuel, user: int) -> list[Decision]:
    """What this player's fighters may do out of turn."""
    return [each for each in loaded.referee.out_of_turn(loaded.state) if loaded.duel.player_of(each.fighter) == user]


def must_be_playable(loaded: LoadedDuel) -> None:
    loaded.must_be_under_way()
    if loaded.duel.status == "frozen":
        refuse("duel-is-frozen")


def decision_for(loaded: LoadedDuel, order: Order) -> Decision:
    """The caller's open decision that the order answers, or the reason that there is none."""
    duel, user = loaded.duel, loaded.caller.user
    if user != duel.fato:
        loaded.my_seats()
    must_be_playable(loaded)
    due, unasked = due_for(loaded, user), unasked_for(loaded, user)
    if order.fighter:
        fighter = FATO if order.fighter == FATO else loaded.seat_named(order.fighter).id
        if duel.player_of(fighter) != user:
            refuse("not-your-fighter", who=fighter)
        due, unasked = ([each for each in among if each.fighter == fighter] for among in (due, unasked))
    if not _offering(loaded, due, order) and (unasked := _offering(loaded, unasked, order)):
        return _out_of_turn(loaded, unasked, order)
    if order.seen:
        current = [each for each in due if duel.tickets[each.fighter].opened <= order.seen <= duel.entries]
        if due and not current:
            refuse("button-is-old")
        due = current
    if not due:
        waiting = tuple(duel.tickets)
        refuse("not-your-turn", who=waiting) if waiting else refuse("outcome-is-held")
    if len(due) > 1 or (order.seen and not order.fighter and _shares_a_card(loaded, user)):
        raise WhichFighter([each.fighter for each in due])
    return due[0]


def _offering(loaded: LoadedDuel, decisions: list[Decision], order: Order) -> list[Decision]:
    """Those that have the move which the order names."""
    typed = fold(order.action.partition(LABEL_GAP)[0].strip(" []"))
    return [each for each in decisions if any(typed in loaded.reader.spellings("move", m.key) for m in each.moves)]


def _out_of_turn(loaded: LoadedDuel, offers: list[Decision], order: Order) -> Decision:
    """No question stays open for such a move, so its form is good only until the fight's next step."""
    if 0 < order.seen < loaded.duel.last_step:
        refuse("button-is-old")
    if len(offers) > 1:
        raise WhichFighter([each.fighter for each in offers])
    return offers[0]


def _shares_a_card(loaded: LoadedDuel, user: int) -> bool:
    """Whether a second tap on the same button could answer for another of this player's fighters."""
    mine = [seat for seat in loaded.in_fight() if loaded.duel.player_of(seat.id) == user]
    return len(mine) > 1 and any(each.sealed or len(loaded.pending) > 1 for each in loaded.pending)


def move_named(loaded: LoadedDuel, text: str, decision: Decision | None) -> str:
    """A move by its key, its name or its label. A name that two moves share means the one on offer."""
    typed = text.partition(LABEL_GAP)[0].strip(" []")
    offered = {each.key: loaded.reader.spellings("move", each.key) for each in decision.moves} if decision else {}
    return match(typed, offered) or loaded.reader.key(typed, "move", loaded.referee.catalogue)


def answers(loaded: LoadedDuel, order: Order, decision: Decision) -> list[Answer]:
    """The move, and any more that follow it with `[poi …]` or a comma."""
    first, *more = order.action.partition(LABEL_GAP)[0].split(",")
    reading = _Reading(loaded, decision, move_named(loaded, first, decision))
    reading.picked(order)
    for name in more:
        reading.then(name)
    reading.at = 0
    for tag in tags.in_list(order.tags):
        reading.listed(tag)
    reading.at = 0
    for tag in tags.in_prose(order.text) if order.brackets != "ignore" else ():
        reading.in_prose(tag, mend=order.brackets == "mend")
    return [Answer(decision.fighter, move.key, tags.gather(found)) for move, found in reading.moves]


class _Reading:
    def __init__(self, loaded: LoadedDuel, decision: Decision, move: str) -> None:
        self.loaded = loaded
        self.decision = decision
        self.catalogue = loaded.referee.catalogue
        self.reader = loaded.reader
        self.moves: list[tuple[Move, list[tuple[Field, Value]]]] = [(self.catalogue[move], [])]
        #: The move that tags now belong to.
        self.at = 0

    def picked(self, order: Order) -> None:
        """A control left at its default says nothing, so that a tag may still set it."""
        move, found = self.moves[0]
        offered = self.decision.move(move.key) or move
        defaults = {field.key: field.default for field in offered.fields}
        fields = {field.key: field for field in move.fields}
        for key, typed in order.fields.items():
            if key not in fields:
                refuse("field-not-offered", move=move.key, field=key)
            if (value := self.reader.value(fields[key], typed)) != defaults.get(key, fields[key].default):
                found.append((fields[key], value))
        if order.target:
            target = self.loaded.seat_named(order.target.partition(LABEL_GAP)[0]).id
            if aimed := next((field for field in move.fields if field.fighters), None):
                found.append((aimed, target))
            elif len(self.loaded.duel.seats) > 2:
                refuse("field-not-offered", move=move.key, field="target")

    def then(self, name: str) -> None:
        key = move_named(self.loaded, name, None)
        self.at += 1
        if self.at >= len(self.moves) or self.moves[self.at][0].key != key:
            self.moves.insert(self.at, (self.catalogue[key], []))

    def _take(self, tag: str) -> bool:
        """Whether the tag belongs to this post's moves. If it sets a field, that is noted."""
        if (then := _THEN.fullmatch(tag)) and self._move(then[1]):
            self.then(then[1])
            return True
        for move, found in self.moves[self.at :]:
            if field := tags.read(tag, move.fields, self.reader):
                found.append(field)
                return True
        return any(fold(tag) in self.reader.spellings("move", move.key) for move, _ in self.moves)

    def _move(self, tag: str) -> str | None:
        return next((key for key in self.catalogue if fold(tag) in self.reader.spellings("move", key)), None)

    def _vocabulary(self) -> list[str]:
        move = self.moves[self.at][0]
        return sorted(tags.vocabulary(move.fields, self.reader) | self.reader.spellings("move", move.key))

    def listed(self, tag: str) -> None:
        if self._take(tag):
            return
        words = tag.split()
        if len(words) > 1 and all(self._take(word) for word in words):
            return
        near = nearest(tag, self._vocabulary()) or ""
        raise Malformed(say("tag-is-unknown", text=shown(tag), near=near, move=self.moves[self.at][0].key))

    def _is_only_a_name(self, tag: str) -> bool:
        named = [fighter for fighter, name in self.loaded.names.items() if fold(name) == fold(tag)]
        fields = (field for move in self.decision.moves for field in move.fields if field.fighters)
        return bool(named) and not any(named[0] in field.choices for field in fields)

    def in_prose(self, tag: str, *, mend: bool) -> None:
        """A bracket that is nothing like a tag is only prose, and so is a name that cannot be a target."""
        if self._is_only_a_name(tag):
            return
        try:
            taken = self._take(tag)
            tags.gather(self.moves[self.at][1])
        except Refusal as refusal:
            raise Doubt(refusal.problems[0]) from refusal
        if taken:
            return
        move = self.moves[self.at][0]
        others = [field for each in self.catalogue.values() for field in each.fields]
        if self._move(tag) or fold(tag) in tags.vocabulary(others, self.reader):
            raise Doubt(say("tag-is-for-another-move", text=tag, move=move.key))
        if near := nearest(tag, self._vocabulary(), NEAR):
            if not mend:
                raise Doubt(say("tag-is-near", text=tag, near=near), near)
            self._take(near)
