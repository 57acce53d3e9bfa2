"""Makes the moves of the NPCs that the bot plays, thinking outside the event loop and outside any transaction."""

from __future__ import annotations

import asyncio
import logging
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from bot.duels import steps
from bot.store import alarms, duels
from rules.core.moves import FATO
from rules.lab.players import choose

if TYPE_CHECKING:
    from bot.services import Services

log = logging.getLogger(__name__)


class Autopilot:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._playing: dict[int, asyncio.Task[None]] = {}
        self._kicked: set[int] = set()
        self._stopped = False

    async def catch_up(self) -> None:
        async with self._services.database.reading() as db:
            waiting = await alarms.bot_due(db)
        for duel in waiting:
            self.kick(duel)

    def kick(self, duel: int) -> None:
        self._kicked.add(duel)
        if duel not in self._playing and not self._stopped:
            self._playing[duel] = asyncio.create_task(self._play(duel))

    async def stop(self) -> None:
        self._stopped = True
        await asyncio.gather(*self._playing.values(), return_exceptions=True)

    async def _play(self, duel: int) -> None:
        try:
            while duel in self._kicked and not self._stopped:
                self._kicked.discard(duel)
                await self._move(duel)
        except Exception:
            log.exception("The bot could not move in duel %s; /duel status makes it try again.", duel)
        finally:
            del self._playing[duel]

    async def _move(self, duel: int) -> None:
        find = partial(duels.by_id, duel=duel)
        async with self._services.looking(None, find) as seen:
            seats = seen.duel.seats
            due = [each for each in seen.pending if each.fighter != FATO and seats[each.fighter].autopilot]
        if not due or seen.duel.status != "running":
            return
        fighter = due[0].fighter
        # It is handed no more than its fighter may see, and its chance has nothing to do with the duel's dice.
        state = seen.referee.concealed(seen.state, [fighter])
        level = seats[fighter].autopilot or "easy"
        answer = await asyncio.to_thread(choose, level, seen.referee, state, fighter, Random().random)
        async with self._services.sitting(None, find) as sitting:
            if sitting.duel.entries == seen.duel.entries:
                steps.answer(sitting, answer, automatic="autopilot")
