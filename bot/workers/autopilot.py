"""Makes the moves of the NPCs that the bot plays, thinking outside the event loop and outside any transaction."""

import asyncio
import logging
from random import Random

from bot.duels import finding, steps
from bot.duels.handle import DuelHandle
from bot.model.ids import DuelId
from bot.services import Services
from bot.store import alarms
from rules.core.moves import FATO
from rules.lab.players import choose

log = logging.getLogger(__name__)


class Autopilot:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._playing: dict[DuelId, asyncio.Task[None]] = {}
        self._kicked: set[DuelId] = set()
        self._stopped = False

    async def catch_up(self) -> None:
        async with self._services.database.reading() as db:
            waiting = await alarms.bot_due(db)
        for duel in waiting:
            self.kick(duel)

    def kick(self, duel: DuelId) -> None:
        self._kicked.add(duel)
        if duel not in self._playing and not self._stopped:
            self._playing[duel] = asyncio.create_task(self._play(duel))

    async def stop(self) -> None:
        self._stopped = True
        await asyncio.gather(*self._playing.values(), return_exceptions=True)

    async def _play(self, duel: DuelId) -> None:
        try:
            while duel in self._kicked and not self._stopped:
                self._kicked.discard(duel)
                await self._move(duel)
        except Exception:
            log.exception("The bot could not move in duel %s; /duel status makes it try again.", duel)
        finally:
            del self._playing[duel]

    async def _move(self, duel: DuelId) -> None:
        handle = DuelHandle(self._services, None, finding.by_id(duel))
        async with handle.looking() as seen:
            seats = seen.duel.seats
            due = [each for each in seen.pending if each.fighter != FATO and seats[each.fighter].autopilot]
        if not due or seen.duel.status != "running":
            return
        fighter = due[0].fighter
        # It is handed no more than its fighter may see, and its chance has nothing to do with the duel's dice.
        state = seen.referee.concealed(seen.state, [fighter])
        level = seats[fighter].autopilot or "easy"
        answer = await asyncio.to_thread(choose, level, seen.referee, state, fighter, Random().random)
        async with handle.changing() as tx:
            if tx.duel.entries == seen.duel.entries:
                steps.answer(tx, answer, automatic="autopilot")
