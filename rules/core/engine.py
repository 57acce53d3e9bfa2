"""Drives a rule set from one stop to the next, in place."""

from collections.abc import Sequence
from functools import lru_cache

from rules.core import afflictions, attempts, terms
from rules.core.errors import Illegal
from rules.core.events import Event
from rules.core.fields import Field, Value
from rules.core.fight import AnyFight
from rules.core.moves import FATO, Answer, Decision, Move
from rules.core.phrases import Phrase, say
from rules.core.reading import bad_value
from rules.core.state import Ending

Catalogue = dict[str, Move]

#: Far more automatic steps than any fight takes between two decisions.
_RUNAWAY = 100_000


def run(fight: AnyFight, catalogue: Catalogue) -> Sequence[Decision]:
    """Plays on until someone must choose, an outcome is held or the fight is over."""
    state, ruleset = fight.state, fight.ruleset
    for _ in range(_RUNAWAY):
        if state.ending is not None:
            return ()
        if state.afflictions:
            afflictions.wear_on(fight)
        terms.look_for_blood(fight)
        # A blow that is worked out lands whatever has happened since, but nobody flees a fight that is over.
        if (state.strike is None or state.strike.attempt) and _end_if_decided(fight):
            return ()
        if state.strike is not None:
            if state.hold:
                return ()
            land(fight)
        elif asked := decisions(fight):
            unasked = _not_worth_asking(asked, state.chaired)
            if unasked is None:
                return asked
            take(fight, safe_answer(unasked, catalogue))
        elif attempt := attempts.due(fight):
            attempts.by_the_rules(fight, attempt)
        else:
            ruleset.proceed(fight)
    raise RuntimeError(f"{ruleset.key} makes no progress")


def decisions(fight: AnyFight) -> Sequence[Decision]:
    """The rule set's open decisions, unless an attempt is to be settled first."""
    if not fight.state.attempts or attempts.due(fight) is None:
        return fight.ruleset.decisions(fight)
    attempt = attempts.to_judge(fight)
    return (attempts.question(fight, attempt),) if attempt else ()


def take(fight: AnyFight, answer: Answer) -> None:
    """Takes an answer that is known to be legal."""
    if answer.move == attempts.LET_BE.key:
        attempts.by_the_rules(fight, fight.state.attempts[0])
    else:
        fight.ruleset.answer(fight, answer)


def _not_worth_asking(decisions: Sequence[Decision], chaired: bool) -> Decision | None:
    for decision in decisions:
        if decision.forced or (decision.fighter == FATO and not chaired):
            return decision
    return None


def _end_if_decided(fight: AnyFight) -> bool:
    sides = {fighter.side for fighter in fight.state.fighters.values() if fighter.out is None}
    if len(sides) > 1 or fight.ruleset.undecided(fight):
        return False
    fight.end(Ending(sides.pop(), "victory") if sides else Ending(None, "all_out"))
    return True


def land(fight: AnyFight) -> None:
    strike, fight.state.strike = fight.state.strike, None
    if strike.attempt:
        attempts.land(fight, strike)
    else:
        fight.events.append(Event(fight.ruleset.outcome(fight, strike), strike=strike))
        fight.ruleset.land(fight, strike)


@lru_cache(maxsize=1024)
def _defaults(move: Move) -> dict[str, Value]:
    return {field.key: field.default for field in move.fields}


def with_defaults(move: Move, catalogue: Catalogue) -> dict[str, Value]:
    """Every field that the move can have: the default on offer, or else the catalogue's."""
    fields = _defaults(catalogue[move.key]).copy()
    for field in move.fields:
        fields[field.key] = field.default
    return fields


def safe_answer(decision: Decision, catalogue: Catalogue) -> Answer:
    move = decision.move(decision.safe)
    assert move is not None
    return Answer(decision.fighter, move.key, with_defaults(move, catalogue))


def checked(fight: AnyFight, decision: Decision, answer: Answer, catalogue: Catalogue) -> Answer:
    """The answer with its defaults filled in, or a refusal that names the rule against it."""
    move = next((each for each in (*decision.moves, *decision.unlisted) if each.key == answer.move), None)
    if move is None:
        offered = tuple(each.key for each in decision.moves)
        rule = _rule_against(fight, answer, "", None) if answer.move in catalogue else None
        refusal = say("move-not-offered", who=answer.fighter, move=answer.move, offered=_as_moves(offered))
        raise Illegal(*filter(None, (rule, refusal)))
    fields = with_defaults(move, catalogue)
    on_offer = {field.key: field for field in move.fields}
    problems = [
        _rule_against(fight, answer, key, value) or _not_offered(answer, on_offer.get(key), key, value)
        for key, value in answer.fields.items()
        if not (on_offer[key].allows(value) if key in on_offer else key in fields and value == fields[key])
    ]
    full = Answer(answer.fighter, move.key, fields | answer.fields)
    problems = problems or ([] if move is attempts.LET_BE else list(fight.ruleset.check_answer(fight, full)))
    if problems:
        raise Illegal(*problems)
    return full


def _as_moves(keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"move-{key}" for key in keys)


def _rule_against(fight: AnyFight, answer: Answer, key: str, value: Value) -> Phrase | None:
    fighter = fight.state.fighters.get(answer.fighter)
    if fighter is None or answer.move == attempts.LET_BE.key:
        return None
    return fight.ruleset.why_not(fight, fighter, answer.move, key, value)


def _not_offered(answer: Answer, field: Field | None, key: str, value: Value) -> Phrase:
    if field is None:
        return say("field-not-offered", move=answer.move, field=key)
    if field.fighters:
        return say("target-not-offered", target=str(value), other=field.choices)
    return bad_value(field, value)
