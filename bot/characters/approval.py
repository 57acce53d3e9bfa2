"""Changing a sheet, which waits for staff where the server asks for that, and staff's answer."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from bot.caller import Caller
from bot.cards import approval as cards
from bot.cards.message import Message, Post
from bot.cards.text import markdown_words
from bot.characters import roster
from bot.errors import about, refuse
from bot.store import characters, posts, rulebooks, settings
from bot.store.characters import Character
from bot.store.database import Db
from bot.store.posts import Outgoing
from bot.store.settings import Settings
from rules.core.referee import Referee

if TYPE_CHECKING:
    from bot.services import Services


@dataclass
class Desk:
    """One transaction on characters. The posts that tell of it are saved with it."""

    db: Db
    caller: Caller
    settings: Settings
    outgoing: list[Outgoing] = field(default_factory=list)

    @property
    def language(self) -> str:
        return self.settings.language or self.caller.server_language

    async def referee(self, ruleset: str) -> Referee:
        return await rulebooks.current(self.db, self.caller.guild, ruleset)

    def post(self, channel: int | None, message: Message) -> None:
        if channel is not None:
            self.outgoing.append(Outgoing(channel, Post("card", message)))

    async def tell_staff(self, character: Character) -> None:
        if character.waits:
            request = cards.request(self.language, await self.referee(character.ruleset), character)
            self.post(self.settings.staff_channel, request)


@asynccontextmanager
async def desk(services: "Services", caller: Caller) -> AsyncIterator[Desk]:
    async with services.database.writing() as db:
        opened = Desk(db, caller, await settings.get(db, caller.guild))
        yield opened
        if opened.outgoing:
            await posts.queue(db, caller.guild, opened.outgoing)
    for channel in {each.channel for each in opened.outgoing}:
        services.courier.kick(channel)


def must_be_staff(current: Settings, caller: Caller) -> None:
    if not current.is_staff(caller):
        refuse("sheets-need-staff")


def _in_force(character: Character, sheet: dict[str, Any]) -> Character:
    preset = character.preset if roster.same_sheet(sheet, character.sheet) else None
    return replace(character, sheet=sheet, preset=preset, approved=True, proposed=None, sent_back=None, asked_in=None)


def with_sheet(desk: Desk, character: Character, sheet: dict[str, Any], *, trusted: bool = False) -> Character:
    """The character with a checked sheet. While a change waits, they fight with the sheet that was approved."""
    if trusted and character.proposed and not roster.same_sheet(sheet, character.proposed):
        # What the player asked for still waits for its answer.
        return replace(character, sheet=sheet, preset=_in_force(character, sheet).preset)
    if trusted or not desk.settings.approval or (character.approved and roster.same_sheet(sheet, character.sheet)):
        return _in_force(character, sheet)
    if character.waits and roster.same_sheet(sheet, character.latest):
        return character
    if character.approved:
        changed = replace(character, proposed=sheet)
    else:
        changed = replace(_in_force(character, sheet), approved=False)
    return replace(changed, sent_back=None, asked_in=None if desk.caller.bot_lacks else desk.caller.channel)


async def save(desk: Desk, before: Character, after: Character) -> bool:
    """Whether there was anything to save."""
    same = roster.same_sheet(before.sheet, after.sheet) and roster.same_sheet(before.latest, after.latest)
    if same and replace(after, sheet=before.sheet, proposed=before.proposed) == before:
        return False
    await roster.record(desk.db, desk.caller, before, after)
    if not (same and before.waits):
        await desk.tell_staff(after)
    return True


async def waiting(db: Db, caller: Caller) -> list[Character]:
    must_be_staff(await settings.get(db, caller.guild), caller)
    return [each for each in await characters.of_server(db, caller.guild) if each.waits]


async def under_review(db: Db, caller: Caller, character: int) -> Character:
    must_be_staff(await settings.get(db, caller.guild), caller)
    found = await characters.get(db, caller.guild, character)
    return found if found and found.waits else refuse("approval-is-settled")


async def approve(desk: Desk, character: Character) -> None:
    referee = await desk.referee(character.ruleset)
    with about(referee):
        sheet = roster.usable(referee, replace(character, sheet=character.latest))
    await _answer(desk, character, _in_force(character, sheet), "approval-given")


async def send_back(desk: Desk, character: Character, reason: str) -> None:
    """What the player wrote is kept, for them to correct."""
    reason = " ".join(reason.split()) or refuse("approval-needs-a-reason")
    await _answer(desk, character, replace(character, sent_back=reason), "approval-refused")


async def _answer(desk: Desk, before: Character, after: Character, news: str) -> None:
    await roster.record(desk.db, desk.caller, before, after)
    told = markdown_words(desk.language)(news, player=f"<@{before.owner}>", name=before.name)
    desk.post(before.asked_in, Message(told, users=[before.owner]))
