"""A roll of `/roll`, with every die."""

from bot.model.message import Message, embeds_of
from bot.rolling.notation import Expression, pools
from bot.rolling.throw import MAX_EXTRA_DICE, Thrown
from bot.text import plain, small
from rules.core.wording import Words


def card(words: Words, user: int, expression: Expression, thrown: Thrown, reason: str | None) -> Message:
    heading = words("dice-rolled", user=f"<@{user}>", expression=expression.text)
    counts = all(each.test for each in pools(expression.term))
    result = f"**{words('working-successes', count=thrown.total) if counts else thrown.total}**"
    if test := expression.test:
        result += f" {test.sign} {test.target}: **{words('dice-met' if test.passes(thrown.total) else 'dice-missed')}**"
    lines = [f"{heading}: {plain(reason)}" if reason else heading, f"{thrown.working} → {result}"]
    if thrown.capped:
        lines.append(small(words("dice-capped", most=MAX_EXTRA_DICE)))
    return Message(embeds=embeds_of("\n".join(lines)))
