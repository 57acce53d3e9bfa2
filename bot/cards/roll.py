"""A roll of `/roll`, with every die."""

from collections.abc import Sequence

from bot.cards.passage import Passage
from bot.model.message import Message, embeds_of
from bot.rolling.notation import Expression, pools
from bot.rolling.request import Request
from bot.rolling.throw import Thrown
from bot.text import plain, small
from rules.core.events import Event
from rules.core.wording import Words
from rules.formula.limits import MAX_EXTRA_DICE


def card(words: Words, user: int, request: Request, throws: Sequence[Thrown], character: str = "") -> Message:
    """`character` is whose scores the dice use, if they use any."""
    times = f"{request.times}x " if request.times > 1 else ""
    heading = words("dice-rolled", user=f"<@{user}>", expression=times + request.expression.text)
    lines = [_with_reason(heading, request.reason)]
    lines += [f"{each.working} → {_result(words, request.expression, each.total)}" for each in throws]
    if request.scores:
        scores = ", ".join(f"{words.name('sheet', each.key)} {each.value}" for each in request.scores)
        lines.append(small(f"{plain(character)}: {scores}"))
    if any(each.capped for each in throws):
        lines.append(small(words("dice-capped", most=MAX_EXTRA_DICE)))
    return Message(embeds=embeds_of("\n".join(lines)))


def tested(passage: Passage, user: int, score: str, outcome: Event, reason: str) -> Message:
    """A rule set's own test of one score."""
    passage.say(_with_reason(passage.words("dice-tested", user=f"<@{user}>", sheet=score), reason))
    passage.tell(outcome)
    return Message(embeds=passage.embeds)


def _with_reason(heading: str, reason: str) -> str:
    return f"{heading}: {plain(reason)}" if reason else heading


def _result(words: Words, expression: Expression, total: int) -> str:
    counts = all(each.test for each in pools(expression.term))
    result = f"**{words('working-successes', count=total) if counts else total}**"
    if test := expression.test:
        result += f" {test.sign} {test.target}: **{words('dice-met' if test.passes(total) else 'dice-missed')}**"
    return result
