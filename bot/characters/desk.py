"""One transaction on a server's characters."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.cards import approval as cards
from bot.characters import purses
from bot.model.caller import Caller
from bot.model.character import Character
from bot.model.message import Message, Post
from bot.model.settings import Settings
from bot.services import Services
from bot.store import posts, rulesets, settings
from bot.store.database import Db
from bot.store.posts import Outgoing
from rules.core.phrases import Phrase
from rules.core.referee import Referee


@dataclass
class Desk:
    """The database, the caller and the settings in hand, with the posts that will be saved along with the change."""

    db: Db
    caller: Caller
    settings: Settings
    outgoing: list[Outgoing] = field(default_factory=list)

    @property
    def language(self) -> str:
        return self.settings.language or self.caller.server_language

    async def referee(self, ruleset: str) -> Referee:
        return await rulesets.current(self.db, self.caller.guild, ruleset)

    def post(self, channel: int | None, message: Message, asks: str = "") -> None:
        if channel is not None:
            self.outgoing.append(Outgoing(channel, Post("card", message, asks=asks)))

    async def tell_staff(self, character: Character) -> None:
        if character.waits:
            self.post(self.settings.staff_channel, await self._request(character), cards.question(character))

    async def _request(self, character: Character) -> Message:
        referee = await self.referee(character.ruleset)
        purse = await purses.of(self.db, self.settings, referee, character, character.latest)
        return cards.request(self.language, referee, character, purse)

    async def settle(self, character: Character, answer: Phrase) -> None:
        """Shows the answer on the card that asked staff about this sheet."""
        if character.waits and self.settings.staff_channel is not None:
            card = cards.answered(self.language, await self._request(character), answer)
            post = Post("settle", card, asks=cards.question(character))
            self.outgoing.append(Outgoing(self.settings.staff_channel, post))


@asynccontextmanager
async def opened(services: Services, caller: Caller) -> AsyncIterator[Desk]:
    async with services.database.writing() as db:
        desk = Desk(db, caller, await settings.get(db, caller.guild))
        yield desk
        if desk.outgoing:
            await posts.queue(db, caller.guild, desk.outgoing)
    for channel in {each.channel for each in desk.outgoing}:
        caller.queued_in.add(channel)
        services.workers.posts_wait(channel)
