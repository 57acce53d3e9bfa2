"""The contract: all that a rule set supplies. Its package exports one of these as `RULES`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from rules.core.dice import Dice
from rules.core.events import Event, Strike
from rules.core.fields import Value
from rules.core.fight import AnyFight, BaseFight, StateT, ValuesT
from rules.core.lexicon import Folder
from rules.core.moves import Answer, Decision, Move
from rules.core.odds import Forecast
from rules.core.phrases import Phrase, say
from rules.core.revisions import Correction
from rules.core.rolls import Roll, Tested
from rules.core.state import Attempt, BaseFighter, BaseOptions, BaseSheet, FighterT
from rules.core.views import Scene


def _nothing(*_: object) -> None:
    return None


def _never(*_: object) -> bool:
    return False


def _no_problems(*_: object) -> Iterable[Phrase]:
    return ()


def _no_moves(*_: object) -> Sequence[Move]:
    return ()


def _no_paths(*_: object) -> Iterable[tuple[str, ...]]:
    return ()


def plain_outcome(fight: AnyFight, strike: Strike) -> Phrase:
    if not strike.hit:
        return say("outcome-miss", who=strike.by, target=strike.at)
    if fight.state.options.training:
        return say("outcome-training-hit", who=strike.by, target=strike.at)
    return say("outcome-hit", who=strike.by, target=strike.at, damage=strike.damage)


def plain_hurt(fight: AnyFight, fighter: BaseFighter[Any], amount: int) -> None:
    """Damage adds up, and a fighter is out when it reaches their health."""
    fighter.damage = max(0, fighter.damage + amount)
    if fight.ruleset.health(fight, fighter)[0] <= 0:
        fight.put_out(fighter, "defeated")


def plain_condition(fight: AnyFight, fighter: BaseFighter[Any], key: str, level: int) -> None:
    if level:
        fighter.conditions[key] = level
    else:
        fighter.conditions.pop(key, None)


@dataclass(frozen=True, kw_only=True, eq=False)
class RuleSet(Generic[StateT, ValuesT, FighterT]):
    """The engine loops: it lands a waiting strike, else asks `decisions`, else calls `proceed`."""

    # What it is made of.
    key: str
    #: Holds `data/*.toml` and `locales/{en,it}.ftl`. A rulebook file has its lexicon here.
    folder: Folder
    #: What `data/*.toml` would hold, for a rule set that has no such files.
    data: Mapping[str, Any] = field(default_factory=dict)
    #: The exact text of the rulebook file that it was built from, if it was.
    text: str = ""
    state: type[StateT]
    values: type[ValuesT]
    fighter: type[FighterT]
    sheet: type[BaseSheet]
    options: type[BaseOptions]
    default_preset: str
    #: The purposes of its dice.
    purposes: tuple[str, ...]
    #: Every move with every field and choice that it can ever have.
    catalogue: Callable[[ValuesT], Sequence[Move]]
    #: The moves that answer an attack. A player may name one as their standing defence.
    defences: tuple[str, ...] = ()
    #: The pages of `/rules`, worded by `topic-<key>` and its `.text`, each with the values it shows.
    topics: Mapping[str, tuple[str, ...]]

    # Its turn structure.
    begin: Callable[[BaseFight[StateT, ValuesT]], None]
    #: The open decisions. It only reads.
    decisions: Callable[[BaseFight[StateT, ValuesT]], Sequence[Decision]]
    #: The moves that a fighter may make unasked while the fight waits for an answer. It only reads.
    out_of_turn: Callable[[BaseFight[StateT, ValuesT], FighterT], Sequence[Move]] = _no_moves
    #: Takes an answer that is known to be legal.
    answer: Callable[[BaseFight[StateT, ValuesT], Answer], None]
    #: Does the next thing that needs nobody's choice. It must make progress.
    proceed: Callable[[BaseFight[StateT, ValuesT]], None]
    #: Sets the damage of a strike that hits and adds the working. Also called on a miss overruled to a hit.
    harm: Callable[[BaseFight[StateT, ValuesT], Strike], None]
    #: Carries out a strike, going by its `hit` and `damage` alone, since a Fato may have changed them.
    land: Callable[[BaseFight[StateT, ValuesT], Strike], None]
    #: The outcome in a sentence; called just before `land`.
    outcome: Callable[[BaseFight[StateT, ValuesT], Strike], Phrase] = plain_outcome
    #: True while blows struck in the same instant are still to land, so that the duel cannot end yet.
    undecided: Callable[[BaseFight[StateT, ValuesT]], bool] = _never

    # Its attempts: see `attempts`.
    #: The test of each move that has one. Its outcome is worded by `<move>-succeeds` and `<move>-fails`.
    attempts: Mapping[str, Callable[[BaseFight[StateT, ValuesT], FighterT, Attempt], Tested]] = field(
        default_factory=dict
    )
    #: What the rules make of an attempt that has succeeded or failed. The core sees to a flight that succeeds.
    attempted: Callable[[BaseFight[StateT, ValuesT], FighterT, Attempt, bool], None] = _nothing
    #: True while others are still to declare in the same instant, so that attempts wait.
    declaring: Callable[[BaseFight[StateT, ValuesT]], bool] = _never

    # What it forbids.
    check_options: Callable[[Any], Iterable[Phrase]] = _no_problems
    check_sheet: Callable[[Any, ValuesT], Iterable[Phrase]] = _no_problems
    #: What binds a player's sheet and not a Fato's NPC, such as a budget.
    check_player: Callable[[Any, ValuesT], Iterable[Phrase]] = _no_problems
    check_values: Callable[[ValuesT], Iterable[Phrase]] = _no_problems
    #: Problems with fields that are each allowed but not together. A move's defaults never have any.
    check_answer: Callable[[BaseFight[StateT, ValuesT], Answer], Iterable[Phrase]] = _no_problems
    #: The rule that keeps a move, or a move's field (else "") with this value, from being on offer.
    why_not: Callable[[BaseFight[StateT, ValuesT], FighterT, str, str, Value], Phrase | None] = _nothing
    #: The rule that keeps the second of two moves out of the post that makes the first.
    why_not_together: Callable[[str, str], Phrase | None] = _nothing

    # What people see. These only read.
    #: What a fighter has left, and what they have when unhurt.
    health: Callable[[BaseFight[StateT, ValuesT], FighterT], tuple[int, int]]
    #: The same for deciding a fight on health left, where `health` alone would not tell who is worse off.
    health_in_all: Callable[[BaseFight[StateT, ValuesT], FighterT], tuple[int, int]] | None = None
    scene: Callable[[BaseFight[StateT, ValuesT]], Scene]
    #: The odds of a legal answer, or none for a move that is neither an attack nor a defence.
    forecast: Callable[[BaseFight[StateT, ValuesT], Answer], Forecast | None]
    #: Overwrites this fighter's sealed choice with a legal stand-in that says nothing of it.
    conceal: Callable[[BaseFight[StateT, ValuesT], FighterT], None] = _nothing
    #: A private note on a player's prose. It never blocks the move.
    advise: Callable[[str], Phrase | None] = _nothing

    # What an audit says of its numbers.
    #: A fighter's full health, as a formula over the keys of the sheet and of the values.
    health_formula: str = ""
    #: The paths of the values that add up to the face that a roll needs for a success.
    success_from: Callable[[ValuesT, Roll], Iterable[tuple[str, ...]]] = _no_paths

    # What a Fato can do. Each may be called at any stop, also while a strike is held.
    #: Fits a late fighter, already in `fighters`, into the turn order.
    admit: Callable[[BaseFight[StateT, ValuesT], FighterT], None]
    #: Takes a fighter who has just gone out, for any reason, from the turn order.
    withdraw: Callable[[BaseFight[StateT, ValuesT], FighterT], None]
    #: Applies damage, or healing if negative, and what follows from it.
    hurt: Callable[[BaseFight[StateT, ValuesT], FighterT, int], None] = plain_hurt
    #: The pools other than health, and what adds to one or takes from it. It tells the change itself.
    pools: tuple[str, ...] = ()
    change_pool: Callable[[BaseFight[StateT, ValuesT], FighterT, str, int], None] = _nothing
    #: Each condition with its highest level.
    conditions: Mapping[str, int] = field(default_factory=dict)
    set_condition: Callable[[BaseFight[StateT, ValuesT], FighterT, str, int], None] = plain_condition
    #: The options that may change during a fight, and what to do once one has.
    circumstances: tuple[str, ...] = ()
    circumstance_changed: Callable[[BaseFight[StateT, ValuesT], str, FighterT | None], None] = _nothing
    #: The sheet's scores that can be tested, and the test, at a difficulty or else the usual one.
    testable: tuple[str, ...]
    trial: Callable[[BaseFight[StateT, ValuesT], FighterT, str, int | None], Tested]
    #: What the rules make of a Fato's test of this score, passed or not.
    after_trial: Callable[[BaseFight[StateT, ValuesT], FighterT, str, bool], None] = _nothing

    # Its customs.
    #: Whether this fight may go on only under a human Fato.
    needs_fato: Callable[[BaseFight[StateT, ValuesT]], bool] = _never
    #: Outcomes wait for a Fato in the chair unless they say otherwise.
    holds_by_default: bool = False
    #: With no Fato, whoever is next is invited to narrate the last outcome.
    players_narrate: bool = False
    #: Contests outside combat: each contestant's scores, the rounds, and whether each round feeds the next.
    contest: Callable[[ValuesT, Mapping[str, Sequence[int]], int, bool, Dice], list[Event]] | None = None

    # Its saved states.
    version: int = 1
    #: Changes the decoded JSON of a state saved at the given version into that of the next, in place.
    upgrade: Callable[[dict[str, Any], int], None] = _nothing
    #: What makes a step of an older revision resolve differently today: see `revisions`.
    corrections: Sequence[Correction[StateT]] = ()


AnyRuleSet = RuleSet[Any, Any, Any]
