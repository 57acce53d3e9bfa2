"""What a fighter can do now, and what the exact odds say of each way to do it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from rules.core import engine
from rules.core.fields import Field, Value
from rules.core.moves import Answer, Decision, Move
from rules.core.odds import Forecast, if_affordable
from rules.core.referee import Referee, State


class Prospect(NamedTuple):
    answer: Answer
    #: None for a move that is neither an attack nor a defence, and for one against a hidden sheet.
    odds: Forecast | None


def other_values(field: Field) -> tuple[Value, ...]:
    """The values worth comparing with a field's default: every choice, and a number's two ends."""
    if field.by_hand:
        return ()
    match field.kind:
        case "choice":
            values: tuple[Value, ...] = field.choices
        case "flag":
            values = (not field.default,)
        case "number":
            values = tuple(int(each) if field.whole else each for each in dict.fromkeys((field.low, field.high)))
        case _:
            values = ()
    return tuple(each for each in values if each != field.default)


class Outlook:
    """One open decision, as seen by someone who knows only the secrets of the fighters in `viewer`."""

    def __init__(self, referee: Referee, state: State, decision: Decision, viewer: Collection[str]) -> None:
        self.referee = referee
        self.decision = decision
        self.state = referee.concealed(state, viewer)
        self._unknown = {each.id for each in state.fighters.values() if each.hidden and each.id not in viewer}
        self._fight = referee.fight(self.state)

    @property
    def has_secrets(self) -> bool:
        """Whether anyone still fighting has a sheet that the viewer may not see."""
        return any(self.state.fighters[each].out is None for each in self._unknown)

    def plain(self, move: Move) -> Answer:
        return Answer(self.decision.fighter, move.key, engine.with_defaults(move, self.referee.catalogue))

    def variations(self, answer: Answer, field: Field) -> Iterator[Answer]:
        """The legal answers that differ from this one in one field."""
        for value in other_values(field):
            varied = Answer(answer.fighter, answer.move, answer.fields | {field.key: value})
            if self.is_legal(varied):
                yield varied

    def is_legal(self, answer: Answer) -> bool:
        return not any(self.referee.ruleset.check_answer(self._fight, answer))

    def weigh(self, answer: Answer) -> Prospect:
        odds = if_affordable(lambda: self.referee.ruleset.forecast(self._fight, answer))
        known = odds is not None and self._unknown.isdisjoint((answer.fighter, odds.against))
        return Prospect(answer, odds if known else None)

    def merit(self, prospect: Prospect) -> float:
        """Higher is better: damage dealt or spared, and the chance alone where blows do no damage."""
        if prospect.odds is None:
            return -float("inf")
        return (-1 if self.decision.defence else 1) * prospect.odds.damage + prospect.odds.chance / 100

    def best_form(self, move: Move) -> Prospect:
        """The move with each field in turn set to whatever improves its odds most."""
        best = self.weigh(self.plain(move))
        for field in move.fields if best.odds else ():
            for prospect in map(self.weigh, self.variations(best.answer, field)):
                if self.merit(prospect) > self.merit(best) + 1e-9:
                    best = prospect
        return best
