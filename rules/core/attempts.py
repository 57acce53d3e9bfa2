"""Moves that succeed or fail and are no attack: fleeing, and whatever else a player describes.

A rule set offers `FLEE` and `OTHER` on a fighter's turn, spends the turn, and calls `begin`. From there the engine
asks the Fato, makes the test in `RuleSet.attempts`, stops at the outcome as at a blow's, and carries it out.
"""

from typing import Any, Final

import msgspec

from rules.core import effects, rulings
from rules.core.dice import ChanceDice
from rules.core.errors import Illegal
from rules.core.events import Event, Strike
from rules.core.fight import AnyFight, BaseFight
from rules.core.moves import FATO, Decision, Move
from rules.core.phrases import say
from rules.core.state import Attempt, BaseFighter

FLEE: Final = Move("flee", rare=True, by_hand=True)
OTHER: Final = Move("other", rare=True, by_hand=True)
MOVES: Final = (FLEE, OTHER)
KEYS: Final = (FLEE.key, OTHER.key)
#: The Fato's answer that leaves an attempt to the rules. Any other judgement is the ruling `Judge`.
LET_BE: Final = Move("let_be", instant=True)

#: The pages of `/rules` that the core words for every rule set.
TOPICS: Final[dict[str, tuple[str, ...]]] = {"other": (), "terms": ()}


def begin(
    fight: AnyFight,
    fighter: BaseFighter[Any],
    move: str,
    *,
    score: str = "",
    difficulty: int | None = None,
    ask: bool = False,
) -> None:
    """Declares an attempt. A Fato in the chair always judges `other`, and any other move if `ask` is set."""
    fight.state.attempts.append(Attempt(fighter.id, move, score, difficulty, ask or move == OTHER.key))


def due(fight: AnyFight) -> Attempt | None:
    """The attempt to settle before anything else happens."""
    attempts: list[Attempt] = fight.state.attempts
    return attempts[0] if attempts and not fight.ruleset.declaring(fight) else None


def to_judge(fight: AnyFight) -> Attempt | None:
    """The attempt that waits for the Fato's judgement."""
    attempt = due(fight) if fight.state.chaired and fight.state.strike is None else None
    return attempt if attempt and attempt.asks else None


def question(fight: AnyFight, attempt: Attempt) -> Decision:
    prompt = say("prompt-judge", who=attempt.by, move=attempt.move)
    return Decision(FATO, f"judge-{fight.state.attempts_made}", prompt, (LET_BE,), LET_BE.key)


def by_the_rules(fight: AnyFight, attempt: Attempt) -> None:
    """With no judgement: the rule set's test, if it has one for this move, and otherwise nothing."""
    if attempt.move in fight.ruleset.attempts:
        _test(fight, attempt)
    else:
        _close(fight)
        fight.tell(say("other-as-written", who=attempt.by, chair="taken" if fight.state.chaired else "empty"))


def judge(fight: AnyFight, ruling: rulings.Judge) -> None:
    """A verdict given outright stands at once. A test's outcome may be held, like any other."""
    attempt = to_judge(fight)
    if attempt is None:
        raise Illegal(say("nothing-to-judge"))
    _check(fight, attempt, ruling)
    attempt.judged, attempt.effects, attempt.ruling = True, ruling.effects, ruling.id
    if ruling.verdict != "test":
        fight.tell(say("judged-outright", who=attempt.by, move=attempt.move, verdict=ruling.verdict))
        _carry_out(fight, ruling.verdict == "success")
        return
    attempt.score = ruling.score or attempt.score
    attempt.difficulty = attempt.difficulty if ruling.difficulty is None else ruling.difficulty
    difficulty = "usual" if attempt.difficulty is None else attempt.difficulty
    fight.tell(say("judged-by-test", who=attempt.by, sheet=attempt.score or "none", difficulty=difficulty))
    for effect in attempt.effects:
        fight.tell(effects.at_stake(effect))
    _test(fight, attempt)


def settled_outright(event: Event) -> bool:
    """Whether the event ends an attempt that had no test, and so no outcome to hold or overrule."""
    return event.phrase.key in ("judged-outright", "other-as-written")


def _check(fight: AnyFight, attempt: Attempt, ruling: rulings.Judge) -> None:
    """Refuses a judgement of which any part could never apply, before a die is rolled."""
    if ruling.verdict == "test":
        own_test = not ruling.score and attempt.move in fight.ruleset.attempts
        if not own_test and ruling.score not in fight.ruleset.testable:
            raise Illegal(say("not-testable", sheet=fight.ruleset.testable))
    elif ruling.score or ruling.difficulty is not None:
        raise Illegal(say("difficulty-needs-a-test"))
    elif any(each.on_failure == (ruling.verdict == "success") for each in ruling.effects):
        raise Illegal(say("effects-never-apply", verdict=ruling.verdict))
    saved = msgspec.json.encode(fight.state)
    for effect in ruling.effects:
        copy = msgspec.json.decode(saved, type=fight.ruleset.state)
        effects.take_effect(BaseFight(fight.ruleset, fight.values, copy, ChanceDice(lambda: 0)), attempt, effect, 0)


def _test(fight: AnyFight, attempt: Attempt) -> None:
    fighter = fight.state.fighters[attempt.by]
    if own := fight.ruleset.attempts.get(attempt.move):
        tested = own(fight, fighter, attempt)
    else:
        tested = fight.ruleset.trial(fight, fighter, attempt.score, attempt.difficulty)
    reason = say("reason-attempt", move=attempt.move, passed="yes" if tested.passed else "no")
    compared = tested.total, tested.needed
    fight.propose(
        Strike(fighter.id, fighter.id, *compared, tested.passed, reason, tested.working, attempt=attempt.move)
    )


def land(fight: AnyFight, strike: Strike) -> None:
    """Carries out a test's outcome, going by `hit` alone, since a Fato may have changed it."""
    attempt = fight.state.attempts[0]
    fight.events.append(Event(say(_outcome(attempt, strike.hit), who=attempt.by), strike=strike))
    if attempt.move == OTHER.key and not fight.state.chaired and not attempt.judged:
        fight.tell(say("other-unjudged"))
    _carry_out(fight, strike.hit)


def _outcome(attempt: Attempt, succeeds: bool) -> str:
    return f"{attempt.move}-{'succeeds' if succeeds else 'fails'}"


def _close(fight: AnyFight) -> Attempt:
    fight.state.attempts_made += 1
    attempt: Attempt = fight.state.attempts.pop(0)
    return attempt


def _carry_out(fight: AnyFight, succeeds: bool) -> None:
    """The Fato's effects in their order, then the rules' own."""
    attempt = _close(fight)
    for part, effect in enumerate(attempt.effects):
        if effect.on_failure == succeeds:
            continue
        if fight.state.fighters[effect.fighter].out is None:
            effects.take_effect(fight, attempt, effect, part)
        else:
            fight.tell(say("effect-lapses", who=effect.fighter))
    fighter = fight.state.fighters[attempt.by]
    if fighter.out is None and succeeds and attempt.move == FLEE.key:
        fight.put_out(fighter, "fled")
    elif fighter.out is None:
        fight.ruleset.attempted(fight, fighter, attempt, succeeds)
