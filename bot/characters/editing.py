"""A player's changes to their own character."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.caller import Caller
from bot.characters import approval, roster
from bot.characters.approval import Desk
from bot.characters.portraits import clean_portrait
from bot.errors import about, refuse
from bot.sheets import forum
from bot.sheets.document import Vocabulary
from bot.store import characters
from bot.store.characters import Character
from bot.store.database import Db
from rules.core.names import fold
from rules.core.reading import Entry, Reader, shown


async def own(db: Db, caller: Caller, character: int) -> Character:
    found = await characters.get(db, caller.guild, character)
    return found if found and found.owner == caller.user else refuse("character-is-gone")


async def change_fields(desk: Desk, character: Character, entries: Sequence[Entry]) -> tuple[Character, bool]:
    """The character afterwards, and whether anything changed."""
    referee = await desk.referee(character.ruleset)
    with about(referee):
        given = Reader(referee.ruleset.folder, referee.values.labels).entries(referee.sheet_fields, entries)
        changed = approval.with_sheet(desk, character, referee.sheet(character.latest | given))
    return changed, await approval.save(desk, character, changed)


async def change_by_text(desk: Desk, character: Character, text: str) -> tuple[Character, bool]:
    """It is saved with no preview, so a missing value, or one that reads as an increase, is refused."""
    vocabulary = Vocabulary([await desk.referee(character.ruleset)])
    entries = forum.entries(text, vocabulary)
    for key, value, _ in entries:
        if (key in vocabulary and not value) or (fold(key) in vocabulary.unsigned and str(value).startswith("+")):
            refuse("edit-needs-the-value", text=shown(key))
    return await change_fields(desk, character, entries)


async def change_identity(desk: Desk, character: Character, typed: Mapping[str, str]) -> tuple[Character, bool]:
    """A name and a portrait decide no fight, so neither waits for staff."""
    name, portrait = roster.clean_name(typed["name"]), typed["portrait"].strip()
    for each in await characters.of_player(desk.db, character.guild, character.owner):
        if each.id != character.id and each.ruleset == character.ruleset and fold(each.name) == fold(name):
            refuse("character-name-taken", name=name)
    changed = replace(character, name=name, portrait=clean_portrait(portrait) if portrait else None)
    return changed, await approval.save(desk, character, changed)
