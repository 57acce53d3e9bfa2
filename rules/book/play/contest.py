"""The test and the damage of one blow. Play and the odds both go through here, so that they cannot differ."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.book.formulas.moment import Formula, Moment, Throw, fact
from rules.book.formulas.nodes import ACTOR, DICE, FIGHTERS, NOTHING, TARGET, Lookup, Node, Sum
from rules.book.formulas.stages import ROLLED
from rules.book.model import Action, Book, Defence
from rules.book.play.state import Fight, Fighter
from rules.core.rolls import Term

#: The reason of a tie that is rolled again.
AGAIN = "again"

_ROLLED = [[fact(name, role) for name in ROLLED] for role in (ACTOR, TARGET)]
_DAMAGE_SO_FAR = Lookup(lambda at: int(at.facts["damage"]), "damage", ["damage", *FIGHTERS])


class Ruled(NamedTuple):
    """The Fato's modifiers on an exchange."""

    attack: Sequence[Term] = ()
    defence: Sequence[Term] = ()
    damage: Sequence[Term] = ()

    @classmethod
    def on(cls, fight: Fight, move: Action, actor: Fighter, target: Fighter) -> "Ruled":
        """Where no roll is made to hit, a bonus to the attack goes to its damage."""
        if not move.is_attack:
            return cls()
        attack, damage = fight.modifiers(actor, "attack"), fight.modifiers(actor, "damage")
        defence = fight.modifiers(target, "defence")
        return cls(attack, defence, damage) if move.roll else cls((), defence, (*attack, *damage))


class Met(NamedTuple):
    """What an attack is up against: a number to beat, and by how much a defence won a test of its own."""

    bar: int | None = None
    own_margin: int | None = None


def _sign(wins: str) -> int:
    return -1 if wins == "low" else 1


def _roll(at: Moment, role: int, throw: Throw) -> int:
    at.rolling = role
    total = at.total(throw)
    at.rolling = None
    seen = at.first[0] if at.first else 0, total, *at.faces()
    at.facts.update(zip(_ROLLED[role], seen, strict=True))
    return total


def attack(at: Moment, book: Book, move: Action, ruled: Ruled) -> None:
    if move.roll:
        bonus, label = (book.bonuses.attack_roll, "attack") if move.is_attack else (NOTHING, "test")
        _roll(at, ACTOR, Throw(move.roll, ACTOR, "attack", label, bonus, ruled.attack, _sign(move.wins)))


def defend(at: Moment, book: Book, move: Action, defence: Defence | None, ruled: Ruled) -> Met:
    bonus = book.bonuses.defence_roll if move.is_attack else NOTHING
    if defence is None or defence.roll is None:
        return Met(_roll(at, TARGET, _bar(move.against, move, bonus, ruled.defence)) if move.against else None)
    sign = _sign(defence.wins or move.wins)
    own = Throw(defence.roll, TARGET, "defence", defence.label, bonus, ruled.defence, sign)
    if defence.against is None:
        return Met(_roll(at, TARGET, own))
    bar = at.total(_bar(move.against, move)) if move.against else None
    total = _roll(at, TARGET, own)
    return Met(bar, sign * (total - at.total(Throw(defence.against, TARGET, "defence", "difficulty"))))


def _bar(against: Formula, move: Action, bonus: Node = NOTHING, ruled: Sequence[Term] = ()) -> Throw:
    is_targets = move.is_attack and not against.node.reads.isdisjoint((DICE, FIGHTERS[TARGET]))
    role, label = (TARGET, "defence") if is_targets else (ACTOR, "difficulty")
    return Throw(against, role, "defence", label, bonus, ruled, _sign(move.wins))


def margin(move: Action, total: int, met: Met) -> int:
    return _sign(move.wins) * (total - (met.bar or 0)) if move.roll else 0


def judge(at: Moment, move: Action, defence: Defence | None, met: Met) -> tuple[bool, str]:
    """Whether it lands, and why."""
    facts = at.facts
    by = margin(move, int(facts.get(fact("total", ACTOR), 0)), met)
    facts[fact("margin", ACTOR)], facts[fact("margin", TARGET)] = by, -by if met.own_margin is None else met.own_margin
    for role, use in ((ACTOR, move), (TARGET, defence)):
        for name, test in (("critical", use.critical if use else None), ("fumble", use.fumble if use else None)):
            facts[fact(name, role)] = int(at.holds(test, purpose="defence" if role else "attack"))
    for name, role, hit in (
        ("fumble", ACTOR, False),
        ("critical", TARGET, False),
        ("critical", ACTOR, True),
        ("fumble", TARGET, True),
    ):
        if facts[fact(name, role)]:
            return hit, f"{name}_defence" if role else name
    hit, why = _compared(at, move, defence, met, by)
    if hit and defence and (_holds_its_own(defence, met) or at.holds(defence.stops_if, purpose="defence")):
        return False, "stopped"
    return hit, "passed" if hit and defence and (defence.against or defence.stops_if) else why


def _compared(at: Moment, move: Action, defence: Defence | None, met: Met, by: int) -> tuple[bool, str]:
    if move.hits_if:
        return (True, "lands") if at.holds(move.hits_if, purpose="attack") else (False, "fails")
    if met.bar is None:
        return True, "unopposed"
    is_defended = defence is not None and defence.roll is not None and defence.against is None
    if by:
        return by > 0, ("beats" if by > 0 else "held") if is_defended else ("lands" if by > 0 else "fails")
    tie = (defence.tie if defence and is_defended else "") or move.tie
    return (False, AGAIN) if tie == "reroll" else (tie == "attack", f"tie_{tie}")


def _holds_its_own(defence: Defence, met: Met) -> bool:
    return met.own_margin is not None and met.own_margin >= int(defence.tie == "attack")


def damage(at: Moment, book: Book, move: Action, defence: Defence | None, ruled: Ruled) -> int:
    """The move's damage; then what the soak, the defence and the target's conditions each leave of it."""
    formula = (at.facts.get(fact("critical", ACTOR)) and move.critical_damage) or move.damage
    if not formula:
        return 0
    amount = at.total(Throw(formula, ACTOR, "damage", "damage", book.bonuses.damage_dealt, ruled.damage, floor=0))
    at.facts["damage"] = amount
    if move.soak:
        soaked = at.total(Throw(move.soak, TARGET, "soak", "soak", floor=0))
        amount = _changed(at, Lookup(lambda _: -soaked, "soak", FIGHTERS))
    if defence and defence.damage:
        amount = at.facts["damage"] = at.total(Throw(defence.damage, TARGET, "soak", "damage_left", floor=0))
    if book.bonuses.damage_taken is not NOTHING:
        amount = _changed(at, book.bonuses.damage_taken, quietly=True)
    return amount


def _changed(at: Moment, change: Node, *, quietly: bool = False) -> int:
    before, shown = at.facts["damage"], len(at.lines)
    formula = Formula(Sum([(1, _DAMAGE_SO_FAR), (1, change)]))
    after = at.facts["damage"] = at.total(Throw(formula, TARGET, "soak", "damage_left", floor=0))
    if quietly and after == before and not any(each.faces for each in at.lines[shown:]):
        del at.lines[shown:]
    return after
