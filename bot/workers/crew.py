"""Starts, wakes and stops the workers together."""

from collections.abc import Sequence

import discord

from bot.model.ids import DuelId
from bot.model.message import Message
from bot.services import Editor, Services
from bot.workers import restoring
from bot.workers.autopilot import Autopilot
from bot.workers.courier import Courier
from bot.workers.directory import Directory
from bot.workers.pacer import Pacer
from bot.workers.steward import Steward
from bot.workers.timekeeper import Timekeeper


class Crew:
    def __init__(self, services: Services, client: discord.Client, requests_per_second: int | None = None) -> None:
        self._services = services
        self._client = client
        self._pacer = Pacer(requests_per_second)
        self._directory = Directory(client)
        services.workers = self
        self.renew()

    def renew(self) -> None:
        """Makes the workers, which serve from one login until they are stopped."""
        self.timekeeper = Timekeeper(self._services)
        self.autopilot = Autopilot(self._services)
        self.steward = Steward(self._services, self._client, self._pacer, self._directory)
        self.courier = Courier(
            self._client, self._services.database, self.timekeeper.wake_by, self._pacer, self._directory
        )

    async def open(self) -> None:
        """Readies the database, before any interaction can arrive."""
        await self._services.database.open()
        await restoring.announce(self._services)

    async def start(self) -> None:
        """Picks up whatever was left undone, each time that Discord is reached."""
        await self.timekeeper.start()
        await self.catch_up()

    async def catch_up(self) -> None:
        await self.courier.catch_up()
        await self.autopilot.catch_up()
        await self.steward.catch_up()

    async def stop(self) -> None:
        try:
            await self.autopilot.stop()
            await self.steward.stop()
            await self.timekeeper.stop()
            await self.courier.stop()
        finally:
            await self._services.database.close()

    def posts_wait(self, channel: int) -> None:
        self.courier.kick(channel)

    def lend(self, message: int, editor: Editor) -> None:
        self.courier.editing.lend(message, editor)

    def alarm_is_set(self, moment: float) -> None:
        self.timekeeper.wake_by(moment)

    def bot_is_due(self, duel: DuelId) -> None:
        self.autopilot.kick(duel)

    def tournament_is_due(self, tournament: int) -> None:
        self.steward.kick(tournament)

    async def look_at_tournaments(self, guild: int | None) -> None:
        await self.steward.catch_up(guild)

    def is_stuck(self, channel: int) -> bool:
        return self.courier.is_stuck(channel)

    def has_met(self, guild: int, user: int, name: str) -> None:
        self._directory.note(guild, user, name)

    async def names(self, guild: int, users: Sequence[int]) -> dict[int, str]:
        return await self._directory.names(guild, users)

    async def named(self, guild: int, message: Message) -> Message:
        return await self._directory.named(guild, message)
