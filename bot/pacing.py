"""Long work on the event loop that lets moves through."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

SPELL = 0.002


async def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """Rests as long as it has worked. A bare yield would leave the database's threads waiting for the GIL."""
    began = perf_counter()
    for each in items:
        yield each
        if (worked := perf_counter() - began) >= SPELL:
            await asyncio.sleep(worked)
            began = perf_counter()
