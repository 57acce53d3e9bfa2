"""Chooses a fighter's move, in any rule set, from what that fighter may see."""

from contextlib import suppress
from typing import Final

from rules.core.dice import Chance
from rules.core.moves import Answer, Decision
from rules.core.random_play import random_answer
from rules.core.referee import Referee, State
from rules.lab import easy, hard, lookahead
from rules.lab.outlook import Outlook

LEVELS: Final = ("random", "easy", "hard")


def choose(level: str, referee: Referee, state: State, fighter: str, chance: Chance) -> Answer:
    """A legal answer to the fighter's open decision. `chance` must have nothing to do with the fight's dice."""
    decision = next(each for each in referee.pending(state) if each.fighter == fighter)
    return answer(level, referee, state, decision, chance)


def answer(level: str, referee: Referee, state: State, decision: Decision, chance: Chance) -> Answer:
    if level == "random":
        return random_answer(referee.fight(state), decision, referee.catalogue, chance)
    think = {"easy": easy.choose, "hard": hard.choose}[level]
    fighter = decision.fighter
    if not any(each.hidden and each.id != fighter for each in state.fighters.values()):
        return think(Outlook(referee, state, decision, [fighter]), chance)
    guess = _guessed(referee, state, fighter)
    if any((each.fighter, each.moves) == (fighter, decision.moves) for each in referee.pending(guess)):
        # The guess may lack the gear for a blow that is already declared, and then it cannot be played on.
        with suppress(KeyError):
            chosen = think(Outlook(referee, guess, decision, [fighter]), chance)
            if Outlook(referee, state, decision, [fighter]).is_legal(chosen):
                return chosen
    return lookahead.instinct(decision, referee.catalogue)


def _guessed(referee: Referee, state: State, viewer: str) -> State:
    """The fight with the default preset in place of each hidden sheet, about as hurt as its health bar shows."""
    fight = referee.fight(referee.copy(referee.concealed(state, [viewer])))
    for seen in referee.view(state, [viewer]).fighters:
        fighter = fight.state.fighters[seen.id]
        if fighter.hidden and fighter.id != viewer:
            fighter.sheet, fighter.hidden = referee.values.presets[referee.ruleset.default_preset], False
            fighter.own_health = None
            _, full = referee.ruleset.health(fight, fighter)
            fighter.damage = 0 if state.options.training else full * (seen.full - seen.health) // seen.full
    guess: State = fight.state
    return guess
