"""Importing sheets: they are read and shown first, and saved only when whoever brought them confirms."""

import asyncio
from collections import defaultdict
from functools import partial

from msgspec.structs import replace

from bot.characters import approval, fitness, purses, roster
from bot.characters.desk import Desk
from bot.errors import about, refuse
from bot.model.budget import Purse
from bot.model.caller import Caller
from bot.model.character import Character, completed, preset_of, usable
from bot.sheets import reading
from bot.sheets.batch import Batch, Source, Written
from bot.sheets.document import left_out
from bot.sheets.naming import clean_name
from bot.store import characters, drafts, rulesets, settings
from bot.store.database import Db
from rules import registry
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.reading import Problems, at_line

DRAFT = "import"


async def understand(db: Db, caller: Caller, source: Source, usual_ruleset: str, file: bytes | None = None) -> Batch:
    """Reads the file or, with none, the source's text. A long one would hold up others' moves, so it has a thread."""
    available, content = await rulesets.available(db, caller.guild), source.text if file is None else file
    own, ruleset = [each for each in available if each.text], source.ruleset
    if ruleset is None:
        usual, find = await rulesets.current(db, caller.guild, usual_ruleset), partial(registry.find, own=own)
        named = await asyncio.to_thread(reading.declared, content, source.filename, usual, find)
        ruleset = named.key if named else usual_ruleset
    if ruleset not in (each.key for each in available):
        refuse("rulebook-is-retired", text=ruleset)
    referee = await rulesets.current(db, caller.guild, ruleset)
    with about(referee):
        batch = await asyncio.to_thread(reading.read, content, source.filename, referee, own)
    sheets = batch.sheets
    if source.name:
        if len(sheets) > 1:
            refuse("import-name-is-for-one")
        sheets[0].name = clean_name(source.name)
        sheets[0].notes = [_as_a_title(each) for each in sheets[0].notes]
    if source.player is None and any(each.player for each in sheets):
        unowned = (each.line for each in sheets if each.player is None)
        Problems(problem for line in unowned for problem in at_line(line, [say("import-needs-a-player")])).refuse()
    for each in sheets:
        if each.name is None:
            refuse("import-needs-a-name")
        if source.player and each.player not in (None, source.player):
            refuse("import-two-players", line=each.line)
        each.player = each.player or source.player or caller.user
    return batch


def _as_a_title(note: Phrase) -> Phrase:
    """A title that was taken for the name is only a title once the command has given one."""
    if note.key != "title-is-the-name":
        return note
    return left_out("title", str(note.args["name"]), int(str(note.args.get("line", 0))))


async def priced(db: Db, caller: Caller, batch: Batch, olds: list[Character | None]) -> list[Purse | None]:
    """What each sheet leaves of the budget. Staff may bring in one that is over it, to give it PX afterwards."""
    current, referee = await settings.get(db, caller.guild), await rulesets.current(db, caller.guild, batch.ruleset)
    found = []
    for written, old in zip(batch.sheets, olds, strict=True):
        character = old or _new(caller, batch, written)
        found.append(purse := await purses.of(db, current, referee, character, written.sheet))
        if purse and purse.left < 0 and not _for_others(caller, batch):
            if old is None:
                purses.refuse_overspent(character.name, purse)
            await purses.must_afford_change(db, current, referee, character, written.sheet)
    return found


def _new(caller: Caller, batch: Batch, written: Written) -> Character:
    return Character(
        guild=caller.guild,
        owner=written.player or caller.user,
        ruleset=batch.ruleset,
        name=written.name or "",
        sheet=written.sheet,
        preset=written.preset,
        portrait=written.portrait,
        description=written.description,
    )


async def replaced(db: Db, caller: Caller, batch: Batch, most: int) -> list[Character | None]:
    """For each sheet, the character whose place it takes. Refuses a batch that the caller could not save."""
    if _for_others(caller, batch) and not (await settings.get(db, caller.guild)).is_staff(caller):
        refuse("import-only-staff")
    problems, found = Problems(), list[Character | None]()
    owners = {each.player or caller.user for each in batch.sheets}
    owned = {owner: await characters.of_player(db, caller.guild, owner) for owner in owners}
    named, added = defaultdict[int, set[str]](set), defaultdict[int, int](int)
    for sheet in batch.sheets:
        owner, name = sheet.player or caller.user, fold(sheet.name or "")
        same = (each for each in owned[owner] if each.ruleset == batch.ruleset and fold(each.name) == name)
        found.append(next(same, None))
        added[owner] += found[-1] is None
        if name in named[owner]:
            problems += at_line(sheet.line, [say("name-is-taken", name=sheet.name or "")])
        elif found[-1] is None and len(owned[owner]) + added[owner] > most:
            problems += at_line(sheet.line, [say("too-many-characters", most=most)])
        named[owner].add(name)
    problems.refuse()
    return found


def _for_others(caller: Caller, batch: Batch) -> bool:
    return any(each.player != caller.user for each in batch.sheets)


async def spend(db: Db, caller: Caller, draft: int) -> Batch:
    batch = await drafts.get(db, caller, DRAFT, draft, Batch)
    return batch if batch and await drafts.spend(db, caller, DRAFT, draft) else refuse("import-is-spent")


async def save(desk: Desk, draft: int, most: int) -> list[Character]:
    """Saves a previewed import whole or not at all, checked again. What staff import for others is approved."""
    batch = await spend(desk.db, desk.caller, draft)
    referee, caller, saved = await desk.referee(batch.ruleset), desk.caller, []
    trusted, olds = _for_others(caller, batch), await replaced(desk.db, caller, batch, most)
    await priced(desk.db, caller, batch, olds)
    for written, old in zip(batch.sheets, olds, strict=True):
        new = replace(_new(caller, batch, written), approved=trusted or not desk.settings.approval)
        with about(referee):
            new.sheet = usable(referee, new)
        new.preset = preset_of(referee, new)
        if old is None:
            await roster.add(desk.db, caller, most, new)
            await desk.tell_staff(new)
        else:
            old = completed(referee, fitness.in_effect(desk.settings, old))
            changed = approval.with_sheet(desk, old, new.sheet, trusted=trusted)
            preset = changed.preset if changed.proposed else new.preset or changed.preset
            portrait, description = new.portrait or old.portrait, new.description or old.description
            new = replace(changed, portrait=portrait, description=description, preset=preset)
            await approval.save(desk, old, new)
        saved.append(new)
    return saved
