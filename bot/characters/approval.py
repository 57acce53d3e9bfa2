"""Changing a sheet, which waits for staff where the server asks for that, and staff's answer."""

from typing import Any

from msgspec.structs import replace

from bot.cards import approval as cards
from bot.characters import purses, roster
from bot.characters.desk import Desk
from bot.errors import about, refuse
from bot.model.caller import Caller
from bot.model.character import Character, in_force, same_sheet, usable
from bot.model.message import Button, Message, custom_id
from bot.model.settings import Settings
from bot.store import characters, rulesets, settings
from bot.store.database import Db
from bot.text import markdown_words
from rules.core.phrases import Phrase, say


def must_be_staff(current: Settings, caller: Caller) -> None:
    if not current.is_staff(caller):
        refuse("sheets-need-staff")


def with_sheet(desk: Desk, character: Character, sheet: dict[str, Any], *, trusted: bool = False) -> Character:
    """The character with a checked sheet. While a change waits, they fight with the sheet that was approved."""
    if trusted and character.proposed and not same_sheet(sheet, character.proposed):
        # What the player asked for still waits for its answer.
        return replace(character, sheet=sheet, preset=in_force(character, sheet).preset)
    if trusted or not desk.settings.approval or (character.approved and same_sheet(sheet, character.sheet)):
        return in_force(character, sheet)
    if character.waits and same_sheet(sheet, character.latest):
        return character
    if character.approved:
        changed = replace(character, proposed=sheet)
    else:
        changed = replace(in_force(character, sheet), approved=False)
    return replace(changed, sent_back=None, asked_in=None if desk.caller.bot_lacks else desk.caller.channel)


async def save(desk: Desk, before: Character, after: Character) -> bool:
    """Saves a changed character and tells staff. False if nothing had changed."""
    same = same_sheet(before.sheet, after.sheet) and same_sheet(before.latest, after.latest)
    if same and replace(after, sheet=before.sheet, proposed=before.proposed) == before:
        return False
    await roster.record(desk.db, desk.caller, before, after)
    if not (same and before.waits):
        await desk.settle(before, say("approval-replaced"))
        await desk.tell_staff(after)
    return True


async def waiting(db: Db, caller: Caller) -> list[Character]:
    current = await settings.get(db, caller.guild)
    must_be_staff(current, caller)
    return [each for each in await characters.of_server(db, caller.guild) if each.waits and current.approval]


async def under_review(db: Db, caller: Caller, character: int) -> Character:
    current = await settings.get(db, caller.guild)
    must_be_staff(current, caller)
    found = await characters.get(db, caller.guild, character)
    return found if found and found.waits and current.approval else refuse("approval-is-settled")


async def request(db: Db, caller: Caller, character: Character) -> Message:
    referee = await rulesets.current(db, caller.guild, character.ruleset)
    purse = await purses.of(db, await settings.get(db, caller.guild), referee, character, character.latest)
    return cards.request(caller.language, referee, character, purse)


async def answer(desk: Desk, character: int, fingerprint: str, objection: str | None) -> tuple[Character, bool]:
    """Approves a sheet or sends it back. False, with nothing done, if it is no longer the one that staff saw."""
    found = await under_review(desk.db, desk.caller, character)
    if cards.fingerprint(found) != fingerprint:
        return found, False
    await (approve(desk, found) if objection is None else send_back(desk, found, objection))
    return found, True


async def approve(desk: Desk, character: Character) -> None:
    referee = await desk.referee(character.ruleset)
    with about(referee):
        sheet = usable(referee, replace(character, sheet=character.latest))
    await _answer(desk, character, in_force(character, sheet), "approval-given")


async def send_back(desk: Desk, character: Character, reason: str) -> None:
    """Returns a sheet to its player with a reason. What they wrote is kept, for them to correct."""
    reason = " ".join(reason.split()) or refuse("approval-needs-a-reason")
    await _answer(desk, character, replace(character, sent_back=reason), "approval-refused")


def verdict(caller: Caller, *, approved: bool) -> Phrase:
    return say("approval-answered", verdict="yes" if approved else "no", name=caller.name)


async def _answer(desk: Desk, before: Character, after: Character, news: str) -> None:
    await roster.record(desk.db, desk.caller, before, after)
    await desk.settle(before, verdict(desk.caller, approved=after.sent_back is None))
    words = markdown_words(desk.language)
    told = words(news, player=f"<@{before.owner}>", name=before.name)
    why = [Button(words("button-see-why"), custom_id("sheet-why", before.id), "primary")] if after.sent_back else []
    desk.post(before.asked_in, Message(told, buttons=why, users=[before.owner]))
