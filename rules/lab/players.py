"""Chooses a fighter's move."""

from rules.core.dice import Chance
from rules.core.moves import Answer
from rules.core.random_play import random_answer
from rules.core.referee import Referee, State


def choose(level: str, referee: Referee, state: State, fighter: str, chance: Chance) -> Answer:
    decision = next(each for each in referee.pending(state) if each.fighter == fighter)
    return random_answer(referee.fight(state), decision, referee.catalogue, chance)
