"""A fight in hand: the state being worked on, with what a rule needs to roll and to report."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.core import afflictions, terms
from rules.core.dice import Dice
from rules.core.events import REVEALED, Event, Strike
from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll, Rolled, Term, evaluate
from rules.core.state import BaseFighter, BaseState, BaseValues, Ending, Exit, Scope

if TYPE_CHECKING:
    from rules.core.contract import AnyRuleSet

StateT = TypeVar("StateT", bound=BaseState[Any, Any])
ValuesT = TypeVar("ValuesT", bound=BaseValues[Any])


class BaseFight(Generic[StateT, ValuesT]):
    """Rules change `state` in place. It is a copy, so the service stays pure for its callers."""

    __slots__ = ("dice", "events", "ruleset", "state", "values")

    def __init__(self, ruleset: AnyRuleSet, values: ValuesT, state: StateT, dice: Dice) -> None:
        self.ruleset = ruleset
        self.values = values
        self.state = state
        self.dice = dice
        self.events: list[Event] = []

    def tell(self, phrase: Phrase, *working: Rolled) -> None:
        self.events.append(Event(phrase, working))

    def roll(self, roll: Roll) -> Rolled:
        """Rolls it, and uses up the Fato's one-roll modifiers that are in it."""
        if self.state.modifiers:
            used = {(term.ruling, term.part) for term in (*roll.terms, *roll.pool)}
            self.state.modifiers = [
                each for each in self.state.modifiers if each.lasting or (each.id, each.part) not in used
            ]
        return evaluate(roll, self.dice)

    def modifiers(self, fighter: BaseFighter[Any], scope: Scope) -> tuple[Term, ...]:
        """The Fato's modifiers for a roll. Every attack, defence and damage roll must include them."""
        if not (self.state.modifiers or self.state.afflictions):
            return ()
        scopes = (scope,) if scope == "damage" else (scope, "any")
        given = (
            Term("fato", each.value, "fato", ruling=each.id, part=each.part)
            for each in self.state.modifiers
            if each.fighter == fighter.id and each.scope in scopes
        )
        return (*given, *afflictions.terms(self.state, fighter.id, scopes))

    def propose(self, strike: Strike) -> None:
        """Stops at an outcome. The rule must return now: `land` goes on once the outcome stands."""
        assert self.state.strike is None
        self.state.strike = strike
        if strike.hit and not (self.state.options.training or strike.attempt):
            self.ruleset.harm(self, strike)

    def score(self, target: BaseFighter[Any], damage: int) -> None:
        """Counts a blow that landed on a fighter: as damage or, in training, as a hit."""
        if self.state.options.training:
            self.state.last_hit = self.state.round
            target.hits += 1
            if target.hits >= self.values.training_hits:
                self.put_out(target, "defeated")
        elif damage > 0:
            self.state.last_hit = self.state.round
            self.ruleset.hurt(self, target, damage)
        terms.look_for_blood(self)

    def put_out(self, fighter: BaseFighter[Any], why: Exit) -> None:
        if fighter.out is None:
            fighter.out = why
            self.reveal(fighter.id)
            self.tell(say("fighter-out", who=fighter.id, why=why))
            self._drop_attempts(fighter.id)
            self.ruleset.withdraw(self, fighter)

    def _drop_attempts(self, fighter: str) -> None:
        state = self.state
        state.attempts = [each for each in state.attempts if each.by != fighter]
        if state.strike is not None and state.strike.attempt and state.strike.by == fighter:
            state.strike = None

    def next_round(self, *, new_turn: bool = True) -> None:
        """Starts a round, the first included, unless the agreed turns are up or too many rounds have been quiet.

        Where the sides take a round each, only the first side's begins a new turn.
        """
        state, agreed = self.state, self.state.options.rounds
        if new_turn and state.turns == agreed:
            terms.decide_by_health(self)
        elif agreed is None and state.round - state.last_hit >= self.values.quiet_rounds:
            self.end(Ending(None, "stalemate"))
        else:
            state.round += 1
            state.turns += new_turn

    def seal(self, fighter: str) -> None:
        """Keeps this fighter's answer, and the prose sent with it, from everyone until `reveal`."""
        if fighter not in self.state.sealed:
            self.state.sealed.append(fighter)

    def reveal(self, fighter: str) -> None:
        if fighter in self.state.sealed:
            self.state.sealed.remove(fighter)
            self.tell(say(REVEALED, who=fighter))

    def end(self, ending: Ending) -> None:
        if self.state.ending is not None:
            return
        for fighter in tuple(self.state.sealed):
            self.reveal(fighter)
        self.state.ending, self.state.strike, self.state.attempts = ending, None, []
        winners = tuple(each.id for each in self.state.fighters.values() if each.side == ending.winner)
        if winners:
            self.tell(say("duel-won", who=winners, count=len(winners), why=ending.reason))
        else:
            self.tell(say("duel-not-won", why=ending.reason))


AnyFight = BaseFight[Any, Any]
