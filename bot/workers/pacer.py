"""Keeps the bot under Discord's global rate limit, which discord.py only reacts to once it is broken."""

import asyncio
from collections import deque


class Pacer:
    """Lets so many requests start in any one second, in the order they came. None sets no limit."""

    def __init__(self, per_second: int | None = None) -> None:
        self._started: deque[float] = deque(maxlen=per_second or 0)
        self._line = asyncio.Lock()

    async def turn(self) -> None:
        clock = asyncio.get_running_loop().time
        async with self._line:
            if self._started and len(self._started) == self._started.maxlen:
                await asyncio.sleep(self._started[0] + 1 - clock())
            self._started.append(clock())
