"""The rule set that a command means when it names none."""

from bot.gateway.call import Call
from bot.house import versions
from bot.house.versions import Rulebook
from bot.store import characters, duels
from rules import registry


async def ruleset_in_use(call: Call, typed: str | None = None, *, channel_first: bool = False) -> str:
    """The one named; else the caller's character's or this channel's last duel's; else the bot's default."""
    if typed:
        return registry.find(typed).key
    async with call.services.database.reading() as db:
        owned = await characters.of_player(db, call.caller.guild, call.caller.user)
        found = await duels.current_or_last(db, call.caller.channel)
    own, here = owned[0].ruleset if owned else None, found.duel.ruleset if found else None
    return ((here or own) if channel_first else (own or here)) or call.services.config.duels.default_ruleset


async def rulebook_in_use(call: Call, typed: str | None) -> Rulebook:
    ruleset = await ruleset_in_use(call, typed, channel_first=True)
    async with call.services.database.reading() as db:
        return await versions.current(db, call.caller.guild, ruleset)
