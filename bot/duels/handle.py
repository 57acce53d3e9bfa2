"""The one way to reach a duel: look at a snapshot of it, or run a use case on it in a transaction."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from inspect import isawaitable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from bot.duels import older_rules
from bot.duels.commit import commit
from bot.duels.finding import Finder
from bot.duels.transaction import Transaction, load_state
from bot.errors import about
from bot.model.caller import Caller
from bot.model.duel import Duel
from bot.model.read_only import read_only
from bot.model.snapshot import Snapshot
from bot.services import Services
from bot.store import rulesets
from bot.store.database import Db
from bot.store.duels import Found
from bot.store.posts import Outgoing
from rules.core.referee import Referee

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Done(Generic[T]):
    """A change that is on disk: what its use case returned, and the duel before and after it."""

    value: T
    before: Snapshot
    after: Snapshot


@dataclass(frozen=True)
class DuelHandle:
    """A duel that is yet to be loaded. Refusals raised under it are worded with its rule set and its fighters."""

    services: Services
    #: None when the bot acts by itself.
    caller: Caller | None
    find: Finder

    @asynccontextmanager
    async def looking(self) -> AsyncIterator[Snapshot]:
        """Gives a snapshot, and holds no connection. It never waits for a writer, so a form can answer at once."""
        async with self.services.database.reading() as db:
            snapshot = await self._snapshot(db)
        with about(snapshot.referee, snapshot.names):
            yield snapshot

    async def read(
        self, use_case: Callable[Concatenate[Db, Snapshot, P], Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a use case that needs more than the snapshot, such as the journal, and writes nothing."""
        async with self.services.database.reading() as db:
            snapshot = await self._snapshot(db)
            with about(snapshot.referee, snapshot.names):
                return await use_case(db, snapshot, *args, **kwargs)

    @overload
    async def change(
        self, use_case: Callable[Concatenate[Transaction, P], Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> Done[T]: ...

    @overload
    async def change(
        self, use_case: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Done[T]: ...

    async def change(self, use_case: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Done[Any]:
        """Runs one use case in one transaction."""
        async with self.changing() as tx:
            value = use_case(tx, *args, **kwargs)
            value = await value if isawaitable(value) else value
        return Done(value, tx.before, tx.snapshot())

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Transaction]:
        """Opens a transaction, whose state, journal and posts are saved together or not at all. Not for cogs."""
        afterwards: list[Callable[[], None]] = []
        async with self.services.database.writing() as db, self.within(db, afterwards) as tx:
            yield tx
        afterwards.pop()()

    @asynccontextmanager
    async def within(self, db: Db, afterwards: list[Callable[[], None]]) -> AsyncIterator[Transaction]:
        """The same, as part of a larger transaction, whose owner calls `afterwards` once it is on disk."""
        tx = Transaction(db, self.services, *await self._load(db), self.caller)
        with about(tx.referee, tx.names):
            async with older_rules.explaining(db, tx):
                yield tx
            afterwards.append(partial(self._wake, tx.duel, await commit(tx)))

    def _wake(self, duel: Duel, outgoing: list[Outgoing]) -> None:
        workers = self.services.workers
        if self.caller:
            self.caller.queued_in.update(each.channel for each in outgoing if each.channel == duel.channel)
        for channel in {duel.channel, *(each.channel for each in outgoing)}:
            workers.posts_wait(channel)
        if duel.clock.alarm is not None:
            workers.alarm_is_set(duel.clock.alarm)
        if duel.bot_due:
            workers.bot_is_due(duel.id)

    async def _load(self, db: Db) -> tuple[Found, Referee]:
        found = await self.find(db)
        return found, await rulesets.fixed(db, found.duel.guild, found.duel.ruleset, found.duel.values_digest)

    async def _snapshot(self, db: Db) -> Snapshot:
        (duel, settings), referee = await self._load(db)
        return Snapshot(
            read_only(duel), settings, referee, self.caller, read_only(duel.names), load_state(duel, referee)
        )
