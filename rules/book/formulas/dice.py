"""The dice in a formula, as the core's `Roll`. What is over a limit in play is cut down to it, and the card says so."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from rules.book.formulas.nodes import DICE, POOL_OF_DICE, Constant, Node
from rules.book.formulas.numbers import Number
from rules.core.rolls import Roll, Term
from rules.formula import tree
from rules.formula.limits import MAX_EXTRA_DICE, MAX_SIDES

if TYPE_CHECKING:
    from rules.book.formulas.line import Line
    from rules.book.formulas.moment import Moment

_STEPS = 20


class Dice(Node):
    def __init__(self, written: tree.Dice, parts: Sequence[Node], line: int) -> None:
        count, sides, some, goal = parts
        is_one = isinstance(count, Constant) and count.number == 1
        self.is_pool = bool(written.sign) and not is_one
        super().__init__(count, sides, some, goal, reads=(DICE, POOL_OF_DICE) if self.is_pool else (DICE,))
        self.steps += _STEPS
        self.written = written
        self.count, self.sides, self.some, self.goal = count, sides, some, goal
        self.line = line

    def value(self, at: Moment) -> Number:
        roll = self._roll(at)
        return self._worth(roll, at.throw_apart(roll, ""))

    def spell(self, at: Moment, line: Line, sign: int, label: str) -> Number:
        """The first dice of a sum are its line's own. Any others get a line each, and a term in this one."""
        roll = self._roll(at)
        if sign > 0 and line.dice is None:
            worth = line.throw(roll)
        else:
            worth = at.throw_apart(roll, label)
            line.add(label or "dice", sign * worth, self.reads - {DICE})
        if self.written.fudge:
            line.add("fudge", sign * (self._worth(roll, worth) - worth), frozenset())
        return self._worth(roll, worth)

    def _worth(self, roll: Roll, worth: int) -> int:
        """Fudge dice are d3s, each worth two less than it shows."""
        return worth - 2 * roll.count if self.written.fudge else worth

    def _roll(self, at: Moment) -> Roll:
        own, pool = at.whole(self.count.value(at)), self._take_extra_dice(at)
        count, sides = own + sum(term.value for term in pool), at.whole(self.sides.value(at))
        if pool or (own > 0 and self.count.label not in ("", "calculated")):
            count, pool = max(1, count), (Term(self.count.label or "base", own, "sheet"), *pool)
        if count > at.dice_left or sides > MAX_SIDES:
            at.mishap("dice", self.line)
            count, sides, pool = min(count, at.dice_left), min(sides, MAX_SIDES), ()
        if count < 1 or sides < 1:
            return Roll(at.roller, at.purpose, "dice")
        at.dice_left -= count
        explode = MAX_EXTRA_DICE if self.written.explodes and sides > 1 else 0
        manner = self._keeping(at, count) | self._counting(at, sides)
        return Roll(at.roller, at.purpose, "dice", count, sides, pool=pool, explode=explode, **manner)

    def _take_extra_dice(self, at: Moment) -> tuple[Term, ...]:
        """Where successes are counted, a bonus is so many more dice."""
        if not self.is_pool:
            return ()
        extra, at.extra_dice = at.extra_dice, ()
        return extra

    def _keeping(self, at: Moment, count: int) -> dict[str, Any]:
        rule = self.written.rule
        if not rule:
            return {}
        some = at.whole(self.some.value(at))
        kept = max(1, some if rule[0] == "k" else count - some)
        return {} if kept >= count else {"keep": "best" if rule in ("kh", "dl") else "worst", "kept": kept}

    def _counting(self, at: Moment, sides: int) -> dict[str, Any]:
        sign = self.written.sign
        if not sign:
            return {}
        goal = at.whole(self.goal.value(at)) + {">": 1, "<": -1}.get(sign, 0)
        counts = sign if sign.endswith("=") else f"{sign}="
        if goal < 1:
            return {"success": 1} if counts == ">=" else {"success": sides + 1}
        return {"success": goal, "counts": counts, "compounds": self.written.explodes == "!!"}
