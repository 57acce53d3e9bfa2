"""Healing the wounds that a character carries between duels."""

from msgspec.structs import replace

from bot.characters import roster
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.character import Character
from bot.store import characters, settings
from bot.store.database import Db


async def heal(db: Db, caller: Caller, owner: int, name: str | None, amount: int | None) -> tuple[Character, int]:
    """Heals a character, and returns them with the damage healed."""
    current = await settings.get(db, caller.guild)
    if not (current.is_staff(caller) or current.is_fato(caller)):
        refuse("heal-needs-a-role")
    character = await roster.theirs(db, caller, owner, name)
    if not character.wounds:
        refuse("heal-nothing", name=character.name)
    # The fight's end would write its own damage over the healing.
    if await characters.busy(db, [character.id]):
        refuse("heal-in-a-fight", name=character.name)
    healed = min(character.wounds, amount or character.wounds)
    after = replace(character, wounds=character.wounds - healed)
    await roster.record(db, caller, character, after)
    return after, healed
