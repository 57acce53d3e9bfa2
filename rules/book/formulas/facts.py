"""Reads what the fight itself knows: the round, the natural roll, the move in play."""

from collections.abc import Iterable
from functools import partial

from rules.book.formulas.glossary import NONE
from rules.book.formulas.labels import Labels
from rules.book.formulas.moment import Moment, fact
from rules.book.formulas.nodes import CHANGING, FIGHTERS, PLAY, Constant, Lookup, Node, Which
from rules.book.formulas.stages import FACES, PERSONAL, SHARED


def number(key: str, role: int, labels: Labels) -> Node:
    if key in ("true", "false"):
        return Constant(int(key == "true"))
    label = labels.of_fact(key)
    if key in FACES:
        return Lookup(partial(_face, key, role), label, [fact(key, role), FIGHTERS[role]])
    if key in PERSONAL or key in SHARED:
        name = fact(key, role) if key in PERSONAL else key
        whose = FIGHTERS if key == "margin" else [FIGHTERS[role]] if key in PERSONAL else []
        return Lookup(lambda at: int(at.facts.get(name, 0)), label, [name, *whose])
    if key == "round":
        return Lookup(lambda at: at.state.round, label, [PLAY, CHANGING])
    return Lookup(lambda at: _standing(at, role, allied=key == "allies"), label, [FIGHTERS[role], PLAY, CHANGING])


def _face(key: str, role: int, at: Moment) -> int:
    return at.faces()[FACES.index(key)] if at.rolling == role else int(at.facts.get(fact(key, role), 0))


def _standing(at: Moment, role: int, *, allied: bool) -> int:
    fighter = at.fighters[role]
    return sum((each.side == fighter.side) is allied for each in at.state.standing() if each.id != fighter.id)


def which(key: str, role: int, moves: Iterable[str]) -> Which:
    if key in SHARED:
        return Which(lambda at: str(at.facts.get(key, NONE)), [*moves, NONE], [key])
    return Which(lambda at: getattr(at.fighters[role], key), [*moves, NONE], [FIGHTERS[role], PLAY, CHANGING])
