"""A player's changes to their own character."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.cards import sheet_forms
from bot.cards.form import Filled, Form, one
from bot.characters import approval, fitness, profiles, purses, roster
from bot.characters.desk import Desk
from bot.errors import about, refuse
from bot.model.caller import Caller
from bot.model.character import Character, completed
from bot.sheets import reading
from bot.sheets.naming import clean_name
from bot.sheets.portraits import clean_portrait
from bot.sheets.vocabulary import Vocabulary
from bot.store import characters, drafts, rulesets, settings
from bot.store.database import Db
from rules.core.names import fold
from rules.core.reading import Entry, Reader, shown

DRAFT = "sheet-page"


async def own(db: Db, caller: Caller, character: int) -> Character:
    found = await characters.get(db, caller.guild, character)
    return found if found and found.owner == caller.user else refuse("character-is-gone")


async def create(desk: Desk, most: int, name: str, ruleset: str, preset: str | None) -> Character:
    """Makes a character from a preset."""
    key = (await rulesets.find(desk.db, desk.caller.guild, ruleset)).key
    made = await roster.create(desk.db, desk.caller, most, name, key, preset)
    await desk.tell_staff(made)
    return made


async def page_form(db: Db, caller: Caller, character: int, page: str, draft: int) -> Form:
    """One page of the sheet as a form, with what was typed in it if that was refused."""
    profile = await profiles.of(db, caller, await own(db, caller, character), with_duels=False)
    if page not in (sheet_forms.IDENTITY, *sheet_forms.pages(profile.referee)):
        refuse("button-is-old")
    typed = await drafts.get(db, caller, DRAFT, draft, Filled)
    budget = (await settings.get(db, caller.guild)).budgets.get(profile.character.ruleset)
    return sheet_forms.page_form(caller.language, profile, budget, page, typed or {})


async def submit_page(desk: Desk, character: int, page: str, filled: Filled) -> tuple[Character, bool]:
    found = await own(desk.db, desk.caller, character)
    if page == sheet_forms.IDENTITY:
        return await change_identity(desk, found, {key: one(filled, key) for key in filled})
    fields = (await desk.referee(found.ruleset)).sheet_fields
    return await change_fields(desk, found, sheet_forms.submitted(fields, filled))


async def change_fields(desk: Desk, character: Character, entries: Sequence[Entry]) -> tuple[Character, bool]:
    """Changes some fields. Returns the character afterwards, and whether anything changed."""
    referee = await desk.referee(character.ruleset)
    with about(referee):
        given = Reader(referee.ruleset.folder, referee.values.labels).entries(referee.sheet_fields, entries)
        character = completed(referee, fitness.in_effect(desk.settings, character))
        sheet = referee.sheet(character.latest | given)
    await purses.must_afford_change(desk.db, desk.settings, referee, character, sheet)
    changed = approval.with_sheet(desk, character, sheet)
    return changed, await approval.save(desk, character, changed)


async def change_by_text(desk: Desk, name: str | None, text: str) -> tuple[Character, bool]:
    """Changes the fields that a line names. With no preview, a missing value or an increase is refused."""
    character = await roster.mine(desk.db, desk.caller, name)
    referee = await desk.referee(character.ruleset)
    vocabulary = Vocabulary.of(referee, alone=True)
    entries = reading.entries(text, vocabulary)
    for key, value, _ in entries:
        field = label.field if (label := vocabulary.exact(key)) else None
        if field and (value == "" or (field.kind == "number" and field.low >= 0 and str(value).startswith("+"))):
            refuse("edit-needs-the-value", text=shown(key))
        named = [vocabulary.choice(field, each) for each in re.split(r"[,;+|]", str(value))] if field else []
        if repeated := next((each for each in named if each and named.count(each) > 1), None):
            with about(referee):
                refuse("repeated-key", label=f"{field and field.key}-{repeated}")
    return await change_fields(desk, character, entries or refuse("sheet-is-empty"))


async def change_identity(desk: Desk, character: Character, typed: Mapping[str, str]) -> tuple[Character, bool]:
    """Changes the name, the portrait and the description, which decide no fight and so do not wait for staff."""
    name, portrait = clean_name(typed.get("name", "")), typed.get("portrait", "").strip()
    for each in await characters.of_player(desk.db, character.guild, character.owner):
        if each.id != character.id and each.ruleset == character.ruleset and fold(each.name) == fold(name):
            refuse("character-name-taken", name=name)
    changed = replace(character, name=name, portrait=clean_portrait(portrait) if portrait else None)
    changed.description = typed.get("description", character.description).strip()
    return changed, await approval.save(desk, character, changed)
