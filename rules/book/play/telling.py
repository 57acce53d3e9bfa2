"""Works formulas out in a real fight, and tells what comes of them, with every die that was rolled."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.book.formulas.moment import Facts, Formula, Moment, Throw
from rules.book.formulas.nodes import DICE, Constant
from rules.book.limits import MAX_EFFORT, MAX_VALUE, SENTENCE_EFFORT
from rules.book.play.state import Blow, Fight, Fighter
from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll, Rolled, Term


def looking(fight: Fight, actor: Fighter, target: Fighter | None = None, facts: Facts | None = None) -> Moment:
    """For a formula with no dice, whose working nobody is shown."""
    return Moment(fight.values.book.rounding, fight.state, actor, target, facts)


class Play(Moment):
    """Use it in a `with` block, which leaves no die untold."""

    def __init__(self, fight: Fight, actor: Fighter, target: Fighter | None = None, facts: Facts | None = None) -> None:
        self.fight, self.book = fight, fight.values.book
        super().__init__(self.book.rounding, fight.state, actor, target, facts, fight.dice)

    @classmethod
    def of(cls, fight: Fight, blow: Blow) -> "Play":
        return cls(fight, fight.state.fighters[blow.by], fight.state.fighters[blow.at], blow.facts)

    def __enter__(self) -> "Play":
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind is None:
            self.settle()

    @property
    def is_spent(self) -> bool:
        return self.fight.state.effort + self.effort > MAX_EFFORT

    def total(self, throw: Throw) -> int:
        self.use_up(throw.ruled)
        return super().total(throw)

    def use_up(self, ruled: Sequence[Term]) -> None:
        """Spends the Fato's one-roll modifiers."""
        if ruled:
            self.fight.roll(Roll("", "", "", terms=tuple(ruled)))

    def amount(self, formula: Formula, label: str, low: int = 0, high: int = MAX_VALUE) -> int:
        """With its working, unless the file simply gives the number."""
        if isinstance(formula.node, Constant):
            return self.number(formula, low, high)
        return min(high, max(low, self.total(Throw(formula, formula.owner, "effect", label, floor=None if low else 0))))

    def count(self, formula: Formula, label: str, high: int, *, low: int = 0) -> int:
        """With its working only if it takes dice."""
        return self.amount(formula, label, low, high) if DICE in formula.node.reads else self.number(formula, low, high)

    def working(self) -> tuple[Rolled, ...]:
        lines, self.lines = tuple(self.lines), []
        return lines

    def tell(self, phrase: Phrase) -> None:
        self.effort += SENTENCE_EFFORT
        self.fight.tell(phrase, *self.working())

    def add_to_the_last_sentence(self) -> None:
        last = self.fight.events[-1]
        self.fight.events[-1] = replace(last, working=(*last.working, *self.working()))

    def settle(self) -> None:
        """Tells any dice that led to nothing, and whatever a formula could not do."""
        if rolled := next((each for each in self.lines if each.faces), None):
            self.tell(say("book-nothing-comes", who=rolled.roll.by))
        self.lines = []
        for kind, line in self.mishaps:
            self.tell(say(f"book-mishap-{kind}", at=str(line)))
        self.mishaps = []
        self.fight.state.effort += self.effort
        self.effort = 0
