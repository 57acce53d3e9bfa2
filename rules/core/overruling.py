"""Any step of a fight as a pure function, with a Fato's changes to the outcomes that it publishes."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.events import Strike
from rules.core.moves import Answer
from rules.core.referee import Referee, State, Step
from rules.core.rulings import Chair, Publish, Ruling

#: Gives the ruling on a step's outcome, from its place in the step, counted from 1, and the outcome itself.
Decide = Callable[[int, Strike], Publish]


def resolve(referee: Referee, state: State, dice: Dice, given: Answer | Ruling, changes: Mapping[int, Publish]) -> Step:
    """An answer or a ruling, with `changes` made to its outcomes by their place."""
    if changes:
        return stopping(referee, state, dice, given, lambda place, _: changes.get(place, Publish()))
    return referee.apply(state, given, dice) if isinstance(given, Answer) else referee.rule(state, given, dice)


def stopping(referee: Referee, state: State, dice: Dice, given: Answer | Ruling, decide: Decide) -> Step:
    """The same step with the same dice, stopping for a ruling at each outcome that it publishes."""
    held, place = state.hold, 1
    state = replace(state, hold=True)
    if isinstance(given, Publish) and state.strike is not None:
        given, place = decide(1, state.strike), 2
    elif isinstance(given, Chair):
        held, given = given.hold, Chair(present=True, hold=True)
    state, events = resolve(referee, state, dice, given, {})
    while state.strike is not None and not held:
        state, more = referee.rule(state, decide(place, state.strike), dice)
        events, place = events + more, place + 1
    return Step(replace(state, hold=held), events)
