"""Plays a fight on in the imagination, with dice of its own, to see where a move may lead."""

from collections import defaultdict
from collections.abc import Iterator

from rules.core import engine
from rules.core.dice import Chance
from rules.core.fight import AnyFight
from rules.core.moves import Answer, Decision
from rules.core.referee import Referee, State


class Tape:
    """Imagined dice that can be rewound, so that rival moves are tried on the same luck."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._drawn: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        self._used: defaultdict[tuple[str, str], int] = defaultdict(int)

    @property
    def unused(self) -> bool:
        """No die was needed, so trying again would tell nothing new."""
        return not self._drawn

    def rewind(self) -> None:
        self._used.clear()

    def roll(self, roller: str, purpose: str, sides: int) -> int:
        key = roller, purpose
        drawn, place = self._drawn[key], self._used[key]
        if place == len(drawn):
            drawn.append(self._chance())
        self._used[key] = place + 1
        return int(drawn[place] * sides) + 1


def decisive(decision: Decision, answer: Answer) -> Answer:
    """The answer with the fields of its move's first one-tap button, which spares everyone a further question."""
    for shortcut in decision.shortcuts:
        if shortcut.move == answer.move:
            return Answer(answer.fighter, answer.move, answer.fields | dict(shortcut.given))
    return answer


def instinct(decision: Decision, catalogue: engine.Catalogue) -> Answer:
    """The safe defence, or else the first move on offer: rule sets list the most direct one first."""
    if decision.defence:
        return engine.safe_answer(decision, catalogue)
    move = decision.usual[0]
    return decisive(decision, Answer(decision.fighter, move.key, engine.with_defaults(move, catalogue)))


def after(referee: Referee, state: State, answer: Answer, dice: Tape) -> Iterator[AnyFight]:
    """The same fight at each stop that follows the answer, with everyone playing by instinct."""
    dice.rewind()
    fight = referee.fight(referee.copy(state), dice)
    fight.state.hold = fight.state.chaired = False
    while True:
        referee.ruleset.answer(fight, answer)
        decisions = engine.run(fight, referee.catalogue)
        yield fight
        if not decisions:
            return
        answer = instinct(decisions[0], referee.catalogue)


def vigour(fight: AnyFight, fighter_id: str) -> float:
    """The share of a fighter's health, or of their training hits, that is left."""
    fighter = fight.state.fighters[fighter_id]
    if fighter.out:
        return 0.0
    if fight.state.options.training:
        return float(1 - fighter.hits / fight.values.training_hits)
    left, full = fight.ruleset.health(fight, fighter)
    return max(0.0, left / full)
