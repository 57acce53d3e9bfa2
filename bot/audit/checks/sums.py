"""What holds under any revision of the rules, for a step that is not confirmed by replaying it."""

from collections.abc import Iterator, Sequence

import msgspec

from bot.audit import rolls
from bot.audit.checks import differences
from bot.audit.checks.history import modifier_ids
from bot.audit.checks.report import Difference
from bot.journal.entries import Record
from rules.core.phrases import say
from rules.core.referee import State
from rules.core.revisions import Account
from rules.core.rolls import Rolled


def _kept(record: Record) -> list[Rolled]:
    return list(rolls.rolls_in(msgspec.json.decode(record.state))) if record.state else []


def in_rolls(records: Sequence[Record], record: Record) -> Iterator[Difference]:
    """Each total follows from dice that the step drew, or from a roll that the state before it was carrying."""
    entry = record.entry
    last = records[entry.number - 2] if entry.number > 1 else None
    carried = set(map(rolls.throw_of, _kept(last))) if last else set()
    sources = records[: entry.number] if last and not last.state else [record]
    for rolled in (*(each for event in record.events for each in event.rolls), *_kept(record)):
        throw = rolls.throw_of(rolled)
        drawn = (run for each in reversed(sources) for run in rolls.drawn(throw, each.entry.dice))
        if rolled.faces and throw not in carried and not any(drawn):
            yield Difference(say("fault-faces"))
        if not rolls.adds_up(rolled):
            yield Difference(say("fault-total", found=rolled.total))
        for number in differences.cited_by(rolled):
            cited = records[number - 1] if 0 < number <= entry.number else None
            if cited is None or ("ruling" not in cited.entry.seals and number not in modifier_ids(cited.ruling)):
                yield Difference(say("fault-cites", entry=str(number)))


def in_outcomes(today: Account[State] | None, logged: Account[State]) -> Iterator[Difference]:
    """The same rolls have the same verdict and the same damage, and the same events do the same harm."""
    if today is None:
        return
    for ours, theirs in zip(today.strikes, logged.strikes, strict=False):
        same_dice = all(one == other for one, other in zip(ours.working, theirs.working, strict=False))
        same_numbers = (ours.by, ours.attack, ours.against) == (theirs.by, theirs.attack, theirs.against)
        if same_dice and same_numbers and (ours.hit, ours.damage) != (theirs.hit, theirs.damage):
            yield from differences.in_strike(ours, theirs)
    if today.events == logged.events and today.harm != logged.harm:
        yield from differences.in_states(today.state, logged.state)


def in_states(before: State, after: State) -> Iterator[Difference]:
    """No step changes a sheet or a side, and a victory is the side's that is left standing."""
    for key, fighter in before.fighters.items():
        yield from differences.in_sheets(fighter, after.fighters[key])
        if fighter.side != after.fighters[key].side:
            yield Difference(say("fault-side", who=key))
    standing = {each.side for each in after.standing()}
    if after.ending and after.ending.reason == "victory" and standing != {after.ending.winner}:
        yield Difference(say("fault-winner"))
