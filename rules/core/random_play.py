"""Legal answers chosen by chance."""

from rules.core import engine
from rules.core.dice import Chance
from rules.core.fields import Field, Value
from rules.core.fight import AnyFight
from rules.core.moves import Answer, Decision


def random_answer(fight: AnyFight, decision: Decision, catalogue: engine.Catalogue, chance: Chance) -> Answer:
    """Any usual move, equally likely, with any values; with its defaults if those do not go together."""
    moves = decision.usual
    move = moves[int(chance() * len(moves))]
    defaults = engine.with_defaults(move, catalogue)
    if not move.fields:
        return Answer(decision.fighter, move.key, defaults)
    chosen = {each.key: random_value(each, chance) for each in move.fields if not (each.restates or each.by_hand)}
    answer = Answer(decision.fighter, move.key, defaults | chosen)
    for _ in fight.ruleset.check_answer(fight, answer):
        return Answer(decision.fighter, move.key, defaults)
    return answer


def random_value(field: Field, chance: Chance) -> Value:
    match field.kind:
        case "choice":
            return field.choices[int(chance() * len(field.choices))]
        case "flag":
            return chance() < 0.5
        case "many":
            return tuple(each for each in field.choices if chance() < 0.5)
        case "number" if field.whole:
            return int(field.low) + int(chance() * (field.high - field.low + 1))
        case "number":
            return min(field.high, max(field.low, round(2 * (field.low + chance() * (field.high - field.low))) / 2))
    return field.default
