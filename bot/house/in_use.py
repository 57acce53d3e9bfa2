"""The rule set that a command means, whether or not it names one, as the caller's server plays it."""

from bot.house import versions
from bot.model.caller import Caller
from bot.model.house import HouseRules
from bot.store import characters, duels, rulesets
from bot.store.database import Db
from rules.core.contract import AnyRuleSet
from rules.core.referee import Referee


async def available(db: Db, caller: Caller) -> list[AnyRuleSet]:
    return await rulesets.available(db, caller.guild)


async def named(db: Db, caller: Caller, typed: str | None) -> str | None:
    """The key of the rule set that was typed, if one was."""
    return (await rulesets.find(db, caller.guild, typed)).key if typed else None


async def referee(db: Db, caller: Caller, ruleset: str) -> Referee:
    return await rulesets.current(db, caller.guild, ruleset)


async def usual(db: Db, caller: Caller, default: str, *, channel_first: bool = False) -> str:
    """That of the caller's character or of this channel's last duel, or else the default."""
    owned = await characters.of_player(db, caller.guild, caller.user)
    found = await duels.current_or_last(db, caller.channel)
    own, here = owned[0].ruleset if owned else None, found.duel.ruleset if found else None
    return ((here or own) if channel_first else (own or here)) or default


async def house_rules(db: Db, caller: Caller, typed: str | None, default: str) -> HouseRules:
    """Those of the rule set named, or else of the one that this channel plays."""
    key = await named(db, caller, typed) or await usual(db, caller, default, channel_first=True)
    return await versions.current(db, caller.guild, key)


async def for_new_fight(db: Db, caller: Caller, typed: str | None, default: str) -> Referee:
    """The rule set named, or else that of the caller's character, or else the default."""
    if (key := await named(db, caller, typed)) is None:
        owned = await characters.of_player(db, caller.guild, caller.user)
        key = owned[0].ruleset if owned else default
    return await referee(db, caller, key)
