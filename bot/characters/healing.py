"""Healing the wounds that a character carries between duels."""

from msgspec.structs import replace

from bot.characters import roster
from bot.errors import refuse
from bot.model import wounds
from bot.model.caller import Caller
from bot.model.character import Character
from bot.now import now
from bot.store import characters, rulesets, settings
from bot.store.database import Db


async def heal(db: Db, caller: Caller, owner: int, name: str | None, amount: int | None) -> tuple[Character, int]:
    """Heals a character, and returns them with the damage healed."""
    current = await settings.get(db, caller.guild)
    if not (current.is_staff(caller) or current.is_fato(caller) or current.is_healer(caller)):
        refuse("heal-needs-a-role")
    if not current.lasting_wounds:
        refuse("heal-is-off")
    character = await roster.theirs(db, caller, owner, name)
    referee = await rulesets.current(db, caller.guild, character.ruleset)
    # The fight's end would write its own damage over the healing.
    if await characters.busy(db, [character.id]):
        refuse("heal-in-a-fight", name=character.name)
    character = wounds.as_of(referee, character, current.daily_healing, now())
    if not character.wounds:
        refuse("heal-nothing", name=character.name)
    healed = min(character.wounds, amount or character.wounds)
    after = replace(character, wounds=character.wounds - healed)
    await roster.record(db, caller, character, after)
    return after, healed
