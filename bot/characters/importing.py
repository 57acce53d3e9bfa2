"""Importing sheets: they are read and shown first, and saved only when whoever brought them confirms."""

import asyncio
from collections import defaultdict

from msgspec.structs import replace

from bot.characters import approval, roster
from bot.characters.desk import Desk
from bot.errors import about, refuse
from bot.model.caller import Caller
from bot.model.character import Character, completed, preset_of, usable
from bot.sheets import formats, reading
from bot.sheets.batch import Batch, Source
from bot.sheets.document import Vocabulary
from bot.sheets.naming import clean_name
from bot.store import characters, drafts, rulesets, settings
from bot.store.database import Db
from rules.core.names import fold
from rules.core.phrases import say
from rules.core.reading import Problems, at_line

DRAFT = "import"


async def understand(db: Db, caller: Caller, source: Source, usual_ruleset: str) -> Batch:
    referees = {
        each.key: await rulesets.current(db, caller.guild, each.key)
        for each in await rulesets.available(db, caller.guild)
    }
    # A long roster takes long enough to hold up other people's moves.
    document = await asyncio.to_thread(formats.parse, source.text, source.filename, Vocabulary(referees.values()))
    own = [each.ruleset for each in referees.values() if each.ruleset.text]
    ruleset = source.ruleset or reading.declared_ruleset(document, own) or usual_ruleset
    if ruleset not in referees:
        refuse("rulebook-is-retired", text=ruleset)
    with about(referees[ruleset]):
        sheets = await asyncio.to_thread(reading.read, document, referees[ruleset])
    if source.name:
        if len(sheets) > 1:
            refuse("import-name-is-for-one")
        sheets[0].name = clean_name(source.name)
    if source.player is None and any(each.player for each in sheets):
        unowned = (each.line for each in sheets if each.player is None)
        Problems(problem for line in unowned for problem in at_line(line, [say("import-needs-a-player")])).refuse()
    for each in sheets:
        if each.name is None:
            refuse("import-needs-a-name")
        if source.player and each.player not in (None, source.player):
            refuse("import-two-players", line=each.line)
        each.player = each.player or source.player or caller.user
    return Batch(ruleset, sheets, document.skipped)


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
    trusted = _for_others(caller, batch)
    for written, old in zip(batch.sheets, await replaced(desk.db, caller, batch, most), strict=True):
        new = Character(
            guild=caller.guild,
            owner=written.player or caller.user,
            ruleset=batch.ruleset,
            name=written.name or "",
            sheet=written.sheet,
            preset=written.preset,
            portrait=written.portrait,
            approved=trusted or not desk.settings.approval,
        )
        with about(referee):
            new.sheet = usable(referee, new)
        new.preset = preset_of(referee, new)
        if old is None:
            await roster.add(desk.db, caller, most, new)
            await desk.tell_staff(new)
        else:
            old = completed(referee, old)
            changed = approval.with_sheet(desk, old, new.sheet, trusted=trusted)
            preset = changed.preset if changed.proposed else new.preset or changed.preset
            new = replace(changed, portrait=new.portrait or old.portrait, preset=preset)
            await approval.save(desk, old, new)
        saved.append(new)
    return saved
