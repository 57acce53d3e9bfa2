"""A player's characters: making, finding, choosing and deleting them."""

from collections.abc import Sequence

from bot.errors import about, refuse
from bot.model.caller import Caller
from bot.model.character import Character
from bot.model.duel import MAX_NAME
from bot.now import now
from bot.sheets.naming import clean_name
from bot.store import changes, characters, rulesets, settings
from bot.store.database import Db
from bot.text import LABEL_GAP
from rules.core.errors import Ambiguous
from rules.core.names import called, fold, nearest
from rules.core.phrases import say
from rules.core.reading import Reader, shown
from rules.core.referee import Referee


def label(character: Character) -> str:
    return f"{character.name}{LABEL_GAP}{character.ruleset}"


def find(among: Sequence[Character], text: str, *, whole_name: bool = False) -> Character:
    """By name or label, whatever the case, accents or quotes. A whole name beats the start of another."""
    typed = fold(text)
    found = [each for each in among if typed in (fold(each.name), fold(label(each)))]
    if not found and typed and not whole_name:
        fitting = called(text, {str(at): each.name for at, each in enumerate(among)})
        found = [each for each in among if fold(each.name).startswith(typed)] or [among[int(at)] for at in fitting]
    if len(found) > 1:
        raise Ambiguous(say("which-character", name=tuple(map(label, found))))
    if not found:
        refuse("no-such-character", text=shown(text), near=nearest(text, [each.name for each in among]) or "")
    return found[0]


async def mine(db: Db, caller: Caller, text: str | None, *, whole_name: bool = False) -> Character:
    """The caller's character of this name, or with none the one they play by default."""
    owned = await characters.of_player(db, caller.guild, caller.user)
    if not owned:
        refuse("no-characters")
    return find(owned, text, whole_name=whole_name) if text else owned[0]


def preset_named(referee: Referee, text: str | None) -> str:
    if not text:
        return referee.offered_presets[0]
    with about(referee):
        reader = Reader(referee.ruleset.folder, referee.values.labels)
        return reader.key(text.partition(LABEL_GAP)[0], "preset", referee.values.presets)


async def theirs(db: Db, caller: Caller, owner: int, text: str | None) -> Character:
    """Another player's character of this name, or with none the one they play by default."""
    owned = await characters.of_player(db, caller.guild, owner) or refuse("player-has-no-characters")
    return find(owned, text) if text else owned[0]


async def looked_up(db: Db, caller: Caller, owner: int, text: str | None) -> Character:
    """The same, but for those that are hidden from the caller."""
    is_privy = owner == caller.user or (await settings.get(db, caller.guild)).is_staff(caller)
    owned = [each for each in await characters.of_player(db, caller.guild, owner) if is_privy or not each.hidden]
    return (find(owned, text) if text else owned[0]) if owned else refuse("player-has-no-characters")


async def owned_by(db: Db, caller: Caller, owner: int) -> list[Character]:
    return await characters.of_player(db, caller.guild, owner)


async def create(db: Db, caller: Caller, most: int, name: str, ruleset: str, preset: str | None) -> Character:
    referee = await rulesets.current(db, caller.guild, ruleset)
    key = preset_named(referee, preset)
    with about(referee):
        sheet = referee.sheet(referee.preset(key))
    character = Character(
        guild=caller.guild,
        owner=caller.user,
        ruleset=ruleset,
        name=clean_name(name),
        sheet=sheet,
        preset=key,
        approved=not (await settings.get(db, caller.guild)).approval,
    )
    await add(db, caller, most, character)
    return character


async def add(db: Db, caller: Caller, most: int, character: Character) -> None:
    """Saves a new character, who becomes its owner's default if they made it or had none."""
    owned = await characters.of_player(db, character.guild, character.owner)
    if any(each.ruleset == character.ruleset and fold(each.name) == fold(character.name) for each in owned):
        refuse("character-name-taken", name=character.name)
    if len(owned) >= most:
        refuse("too-many-characters", most=most)
    is_theirs = character.owner == caller.user
    character.chosen_at = _after(owned) if is_theirs or not owned else owned[-1].chosen_at - 0.001
    if character.waits and not caller.bot_lacks:
        character.asked_in = caller.channel
    await record(db, caller, None, character)


async def record(db: Db, caller: Caller, before: Character | None, after: Character) -> None:
    """Saves a character, and logs who changed it."""
    await characters.save(db, after)
    await changes.log(db, caller, "sheet", after.name, before, after, after.owner)


def _after(owned: Sequence[Character]) -> float:
    return max([now(), *(each.chosen_at + 0.001 for each in owned)])


async def on_the_spot(db: Db, caller: Caller, most: int, ruleset: str, preset: str) -> Character:
    """A preset under the player's own name, for someone who has no character."""
    if (await settings.get(db, caller.guild)).approval:
        refuse("approval-first")
    taken = {
        fold(each.name) for each in await characters.of_player(db, caller.guild, caller.user) if each.ruleset == ruleset
    }
    stem = caller.name[: MAX_NAME - 3] if fold(caller.name) else "PG"
    name = next(each for count in range(1, 200) if fold(each := stem if count == 1 else f"{stem} {count}") not in taken)
    return await create(db, caller, most, name, ruleset, preset)


async def use(db: Db, caller: Caller, text: str) -> Character:
    character = await mine(db, caller, text)
    character.hidden = False
    character.chosen_at = _after(await characters.of_player(db, caller.guild, caller.user))
    await characters.save(db, character)
    return character


async def delete(db: Db, caller: Caller, text: str) -> tuple[Character, int]:
    """Returns the character, and the change from which `restore` can bring it back."""
    character = await mine(db, caller, text, whole_name=True)
    if await characters.busy(db, [character.id]):
        refuse("character-is-busy", name=character.name)
    await characters.remove(db, character)
    return character, await changes.log(db, caller, "sheet", character.name, character, None, character.owner)


async def restore(db: Db, caller: Caller, most: int, change: int) -> Character:
    # It keeps its id, by which any challenge that it was in still knows it.
    character = await changes.deleted_sheet(db, caller.guild, caller.user, change) or refuse("button-is-old")
    if await characters.get(db, caller.guild, character.id):
        refuse("button-is-old")
    await add(db, caller, most, character)
    return character
