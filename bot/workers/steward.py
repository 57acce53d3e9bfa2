"""Runs tournaments: opens each match when it can be fought, and keeps the card up to date.

It holds nothing in memory. Each pass compares what is stored with what should be, so a crash loses nothing.
"""

import asyncio
import logging
from functools import partial
from hashlib import sha256

import discord

from bot.cards import render
from bot.cards import tournament as cards
from bot.model.tournament import Programme, Tournament
from bot.now import HOUR, now
from bot.services import Services
from bot.store import tournaments
from bot.tournaments import matches, office, upkeep
from bot.tournaments.office import TournamentHandle
from bot.workers.directory import Directory
from bot.workers.grounds import Grounds, is_gone
from bot.workers.pacer import Pacer
from rules.core.errors import Refusal

log = logging.getLogger(__name__)

#: Seconds before each further try.
RETRIES = (30, 120, 600, HOUR, 6 * HOUR)
UNKNOWN_MESSAGE = 10008


class Steward:
    def __init__(self, services: Services, client: discord.Client, pacer: Pacer, directory: Directory) -> None:
        self._services = services
        self._client = client
        self._pacer = pacer
        self._directory = directory
        self._working: dict[int, asyncio.Task[None]] = {}
        self._kicked: set[int] = set()
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._failures: dict[int, int] = {}
        self._stopped = False

    async def catch_up(self, guild: int | None = None) -> None:
        if not self._stopped:
            async with self._services.database.reading() as db:
                waiting = await tournaments.needing_care(db, guild)
            for each in waiting:
                self.kick(each)

    def kick(self, tournament: int) -> None:
        """It may be called from inside a transaction, since a pass begins by waiting for the writer."""
        self._kicked.add(tournament)
        if tournament not in self._working and not self._stopped:
            self._working[tournament] = asyncio.create_task(self._work(tournament))

    async def stop(self, patience: float = 5) -> None:
        self._stopped = True
        for timer in self._timers.values():
            timer.cancel()
        if tasks := list(self._working.values()):
            await asyncio.wait(tasks, timeout=patience)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _work(self, tournament: int) -> None:
        try:
            while tournament in self._kicked and not self._stopped:
                self._kicked.discard(tournament)
                await self._tend(TournamentHandle(self._services, None, partial(office.by_id, tournament)), tournament)
            self._failures.pop(tournament, None)
        except Exception as error:
            failures = self._failures[tournament] = self._failures.get(tournament, -1) + 1
            delay = RETRIES[min(failures, len(RETRIES) - 1)]
            is_discords = isinstance(error, discord.HTTPException | OSError)
            log.warning("Tournament %s waits %s s after: %r", tournament, delay, error, exc_info=not is_discords)
            self._wake_in(tournament, delay)
        finally:
            del self._working[tournament]

    def _wake_in(self, tournament: int, seconds: float | None) -> None:
        if timer := self._timers.pop(tournament, None):
            timer.cancel()
        if seconds is not None and not self._stopped:
            # A hair late, so that rounding never wakes it just before anything is due.
            self._timers[tournament] = asyncio.get_running_loop().call_later(seconds + 0.001, self.kick, tournament)

    async def _tend(self, handle: TournamentHandle, key: int) -> None:
        try:
            agenda = await handle.change(matches.review)
        except Refusal:
            # Its server's data has been deleted.
            return
        self._wake_in(key, agenda.alarm and agenda.alarm - now())
        seen = await handle.look()
        grounds = await Grounds.of(self._client, self._pacer, seen.tournament)
        if grounds is None:
            return
        try:
            await self._rehouse(handle, seen, grounds)
            await self._open(handle, seen, grounds, agenda.to_open)
        finally:
            if grounds.lacks != seen.tournament.lacks:
                await handle.change(matches.note_lacks, grounds.lacks)
            await self._show(await handle.look())

    async def _rehouse(self, handle: TournamentHandle, seen: Programme, grounds: Grounds) -> None:
        tournament = seen.tournament
        for match in tournament.bracket.live() if tournament.bracket and not tournament.called_off else ():
            if match.duel and await is_gone(self._client, gone := seen.venues[match.duel].channel):
                place = await grounds.place_for(cards.thread_name(seen, match))
                await handle.change(matches.rehouse, match.duel, gone, place)

    async def _open(self, handle: TournamentHandle, seen: Programme, grounds: Grounds, numbers: list[int]) -> None:
        for number in numbers:
            assert seen.tournament.bracket is not None
            place = await grounds.place_for(cards.thread_name(seen, seen.tournament.bracket.match(number)))
            if await handle.change(matches.open_match, number, place):
                # Whoever has just been given a match no longer waits for another.
                self._kicked.add(seen.tournament.id)
            if self._stopped or place == seen.tournament.channel:
                return

    async def _show(self, seen: Programme) -> None:
        tournament = seen.tournament
        if tournament.shown == tournament.revision:
            return
        drawn = await asyncio.to_thread(cards.card, seen, seen.language, "attach_files" not in tournament.lacks)
        message = await self._directory.named(tournament.guild, drawn)
        channel, card = self._client.get_partial_messageable(tournament.channel), tournament.card
        await self._pacer.turn()
        try:
            if card:
                files = render.sending(message).get("files", [])
                await channel.get_partial_message(card).edit(attachments=files, **render.editing(message))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            card = None
        if card is None:
            card = (await channel.send(nonce=_nonce(tournament), **render.sending(message))).id
        async with self._services.database.writing() as db:
            await upkeep.note_card(db, tournament, card)


def _nonce(tournament: Tournament) -> str:
    """For a few minutes Discord drops a second card with the same nonce, as after a crash."""
    return sha256(f"{tournament.secret} {tournament.channel} {tournament.shown}".encode()).hexdigest()[:20]
