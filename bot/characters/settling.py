"""Changing a server's settings, with what follows for its characters, and taking such a change back."""

from typing import Any, NamedTuple

import msgspec

from bot import servers
from bot.characters import pricing, roster
from bot.characters.desk import Desk
from bot.errors import refuse
from bot.model import wounds
from bot.model.character import unchecked
from bot.model.settings import Settings
from bot.now import now
from bot.store import changes, characters


class Settled(NamedTuple):
    before: Settings
    after: Settings
    #: The lines of the log that record it, oldest first.
    logged: list[changes.Change]
    #: With approval switched off: whose sheets came into force, and whose change stays refused.
    freed: list[str]
    refused: list[str]


async def change(desk: Desk, /, **new: Any) -> Settled:
    db, before = desk.db, desk.settings
    after = desk.settings = await servers.change_settings(db, desk.caller, **new)
    count = sum(getattr(before, key) != value for key, value in new.items())
    settled = Settled(before, after, (await changes.latest(db, desk.caller.guild, count))[::-1], [], [])
    if before.approval != after.approval:
        await _end_every_wait(desk, settled)
    if before.daily_healing != after.daily_healing:
        await _heal_at_the_old_rate(desk, before.daily_healing)
    return settled


async def _end_every_wait(desk: Desk, settled: Settled) -> None:
    """Also when approval is switched on, since whoever could fight a moment ago still can."""
    for character in await characters.of_server(desk.db, desk.caller.guild):
        if (free := unchecked(character)) != character:
            await roster.record(desk.db, desk.caller, character, free)
            (settled.refused if character.approved and character.sent_back else settled.freed).append(character.name)


async def _heal_at_the_old_rate(desk: Desk, daily: int) -> None:
    """So that the new rate counts only from now."""
    hurt = [each for each in await characters.of_server(desk.db, desk.caller.guild) if each.wounds]
    fighting = await characters.busy(desk.db, [each.id for each in hurt])
    for each in hurt:
        await characters.save(desk.db, wounds.rested(each, 0 if each.id in fighting else daily, now()))


async def take_back(desk: Desk, last: int, count: int) -> Settled:
    """Undoes the changes that end at this line of the log, if those settings are still as they left them."""
    servers.must_manage(desk.caller)
    logged = await changes.latest(desk.db, desk.caller.guild, count, kind="settings", before=last + 1)
    stored = msgspec.json.decode(msgspec.json.encode(desk.settings))
    if not logged or logged[0].id != last or any(stored[each.subject] != each.after for each in logged):
        refuse("settings-undo-is-late")
    earlier = msgspec.convert(stored | {each.subject: each.before for each in logged}, Settings)
    return await change(desk, **{each.subject: getattr(earlier, each.subject) for each in logged})


async def set_budget(desk: Desk, ruleset: str, asked: pricing.Asked) -> Settled:
    servers.must_manage(desk.caller)
    budgets = dict(desk.settings.budgets)
    if any(each is not None for each in asked):
        budget = pricing.amended(await desk.referee(ruleset), budgets.pop(ruleset, None), asked)
        budgets |= {ruleset: budget} if budget else {}
    return await change(desk, budgets=budgets)
