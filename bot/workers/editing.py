"""Edits a card: through the interaction that came from it if there is one, since that counts against no rate limit."""

from contextlib import suppress
from time import monotonic
from typing import Any

import discord

from bot.services import Editor
from bot.workers.pacer import Pacer

#: Seconds for which an interaction is kept for its card. Discord honours it for 15 minutes.
KEPT = 300


class Editing:
    def __init__(self, client: discord.Client, pacer: Pacer) -> None:
        self._client = client
        self._pacer = pacer
        #: By message, the oldest first.
        self._lent: dict[int, tuple[float, Editor]] = {}

    def lend(self, message: int, editor: Editor) -> None:
        self._lent.pop(message, None)
        self._lent[message] = monotonic(), editor
        while self._lent[oldest := next(iter(self._lent))][0] < monotonic() - KEPT:
            del self._lent[oldest]

    async def edit(self, channel: int, message: int, **fields: Any) -> None:
        if lent := self._lent.pop(message, None):
            with suppress(discord.HTTPException):
                await lent[1](**fields)
                return
        await self._pacer.turn()
        await self._client.get_partial_messageable(channel).get_partial_message(message).edit(**fields)
