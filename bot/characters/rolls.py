"""What `/roll` gives: dice, which may use a character's scores, or the test of one score."""

from typing import NamedTuple

from bot.cards import roll
from bot.cards.passage import Passage
from bot.characters import scores
from bot.characters.scores import Roller
from bot.errors import about
from bot.model.caller import Caller
from bot.model.message import Message
from bot.rolling import request
from bot.rolling.throw import PickedDice, Picker, throw
from bot.store.database import Db
from bot.text import markdown_words
from rules.core.errors import Malformed
from rules.core.phrases import say
from rules.formula.parsing import normal


class Typed(NamedTuple):
    dice: str
    reason: str
    character: str | None


async def rolled(db: Db, caller: Caller, typed: Typed, language: str, pick: Picker) -> Message:
    roller = await scores.roller(db, caller, typed.character)
    if roller is None:
        return _dice(caller, typed, None, language, pick)
    with about(roller.referee):
        alone = roller.scores.get(normal(typed.dice).lstrip("@$"))
        if alone is None or alone.key not in roller.referee.ruleset.testable:
            return _dice(caller, typed, roller, language, pick)
        passage = Passage(language, roller.referee, {scores.TESTED: roller.character.name})
        return roll.tested(passage, caller.user, alone.key, roller.test(alone.key, PickedDice(pick)), typed.reason)


def _dice(caller: Caller, typed: Typed, roller: Roller | None, language: str, pick: Picker) -> Message:
    asked = _request(typed.dice, roller)
    asked = asked._replace(reason=", ".join(filter(None, (asked.reason, typed.reason))))
    throws = [throw(asked.expression, pick) for _ in range(asked.times)]
    words = markdown_words(language, roller.referee if roller else None)
    return roll.card(words, caller.user, asked, throws, roller.character.name if roller else "")


def _request(typed: str, roller: Roller | None) -> request.Request:
    """The roll, or a refusal that lists the scores if it has a name that is none of them."""
    try:
        return request.read(typed, roller.scores if roller else None)
    except Malformed as fault:
        if fault.problems[0].key != "dice-unknown-name":
            raise
        keys = tuple(dict.fromkeys(each.key for each in roller.scores.values())) if roller else ()
        known = say("dice-scores", name=roller.character.name, sheet=keys) if roller and keys else say("dice-no-scores")
        raise Malformed(*fault.problems, known) from fault
