"""One transaction on a tournament, with the duels that it changes and the notices that it posts."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from inspect import isawaitable
from typing import Any, Concatenate, ParamSpec, TypeVar, overload

import msgspec

from bot.cards import tournament as cards
from bot.duels.finding import Finder
from bot.duels.handle import DuelHandle
from bot.duels.transaction import Transaction
from bot.errors import about, refuse
from bot.model.bracket import Bracket, Match
from bot.model.caller import Caller
from bot.model.message import Message, Post
from bot.model.settings import Settings
from bot.model.tournament import Programme, Tournament
from bot.now import now
from bot.services import Services
from bot.store import posts, rulesets, settings, tournaments
from bot.store.database import Db
from bot.store.posts import Outgoing
from bot.text import markdown_words
from rules.core.referee import Referee
from rules.core.wording import Words

P = ParamSpec("P")
T = TypeVar("T")

#: Loads a tournament, or makes a new one, inside the transaction that will use it.
Find = Callable[[Db], Awaitable[Tournament]]


class Office:
    """Use cases change `tournament`. Saving works out what follows: a stale card, a champion, a title taken back."""

    def __init__(
        self, db: Db, services: Services, by: Caller | None, tournament: Tournament, current: Settings
    ) -> None:
        self.db, self.services, self.by, self.settings = db, services, by, current
        self.now = now()
        self.outgoing: list[Outgoing] = []
        #: To be called once the transaction is on disk.
        self.afterwards: list[Callable[[], None]] = []
        self._take(tournament)

    def _take(self, tournament: Tournament) -> None:
        self.tournament, self._saved = tournament, msgspec.json.encode(tournament)
        self._champion = tournament.champion.entry if tournament.champion else None

    @property
    def caller(self) -> Caller:
        assert self.by is not None
        return self.by

    @property
    def words(self) -> Words:
        return markdown_words(self.settings.language or self.tournament.language)

    @property
    def bracket(self) -> Bracket:
        self.must_be_on()
        return self.tournament.bracket or refuse("tournament-not-started")

    def must_be_on(self) -> None:
        if self.tournament.called_off:
            refuse("tournament-was-called-off", name=self.tournament.name)

    def must_be_organiser(self) -> None:
        if not self.tournament.is_run_by(self.caller, self.settings):
            refuse("tournament-not-yours")

    def match(self, number: int) -> Match:
        return self.bracket.match(number) if 0 < number <= len(self.bracket.matches) else refuse("button-is-old")

    async def referee(self) -> Referee:
        return await _referee(self.db, self.tournament)

    def post(self, message: Message, asks: str = "") -> None:
        self.outgoing.append(Outgoing(self.tournament.channel, Post("card", message, asks=asks)))

    def settle(self, asks: str) -> None:
        """Takes the buttons off the cards that asked this."""
        self.outgoing.append(Outgoing(self.tournament.channel, Post("settle", Message(), asks=asks)))

    def announce(self, *lines: str, calling: tuple[int | None, ...] = ()) -> None:
        self.post(cards.notice(self.tournament, lines, calling))

    @asynccontextmanager
    async def duel(self, find: Finder, by: Caller | None = None) -> AsyncIterator[Transaction]:
        """Changes a duel. Its result may change the tournament, so any match in hand must be looked up again."""
        await self.save()
        async with DuelHandle(self.services, by, find).within(self.db, self.afterwards) as tx:
            yield tx
        self._take(await by_id(self.tournament.id, self.db))

    async def save(self) -> None:
        tournament = self.tournament
        if tournament.bracket and tournament.stage == "running":
            # An undo can bring someone who was erased back into play.
            for seed, each in enumerate(tournament.entrants, 1):
                if each.user is None:
                    tournament.bracket.withdraw(seed)
        if msgspec.json.encode(tournament) == self._saved:
            return
        champion = tournament.champion
        if champion and champion.entry != self._champion:
            self.announce(self.words("tournament-won-by", name=champion.name), calling=(champion.user,))
        elif self._champion and not champion:
            self.announce(self.words("tournament-open-again"))
        tournament.revision += 1
        await tournaments.save(self.db, tournament)
        self._take(tournament)


async def by_id(tournament: int, db: Db) -> Tournament:
    return await tournaments.by_id(db, tournament) or refuse("no-tournaments")


async def _referee(db: Db, tournament: Tournament) -> Referee:
    return await rulesets.fixed(db, tournament.guild, tournament.ruleset, tournament.values_digest)


async def programme(db: Db, tournament: Tournament) -> Programme:
    begun = [each.duel for each in tournament.bracket.matches if each.duel] if tournament.bracket else []
    current, referee = await settings.get(db, tournament.guild), await _referee(db, tournament)
    return Programme(tournament, current, referee, await tournaments.venues(db, begun) if begun else {})


@asynccontextmanager
async def opened(
    db: Db, services: Services, by: Caller | None, tournament: Tournament, afterwards: list[Callable[[], None]]
) -> AsyncIterator[Office]:
    """Inside a transaction whose owner calls `afterwards` once it is on disk."""
    office = Office(db, services, by, tournament, await settings.get(db, tournament.guild))
    office.afterwards = afterwards
    yield office
    await office.save()
    if office.outgoing:
        await posts.queue(db, tournament.guild, office.outgoing)
    afterwards += [partial(services.workers.posts_wait, each.channel) for each in office.outgoing]


@dataclass(frozen=True)
class TournamentHandle:
    """A tournament that is yet to be loaded."""

    services: Services
    #: None when the steward acts.
    caller: Caller | None
    find: Find

    async def look(self) -> Programme:
        async with self.services.database.reading() as db:
            return await programme(db, await self.find(db))

    @overload
    async def change(
        self, use_case: Callable[Concatenate[Office, P], Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T: ...

    @overload
    async def change(
        self, use_case: Callable[Concatenate[Office, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T: ...

    async def change(self, use_case: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Runs one use case in one transaction. After a person's, the steward does whatever follows from it."""
        afterwards: list[Callable[[], None]] = []
        async with (
            self.services.database.writing() as db,
            opened(db, self.services, self.caller, await self.find(db), afterwards) as office,
        ):
            with about(await office.referee()):
                value = use_case(office, *args, **kwargs)
                value = await value if isawaitable(value) else value
        for wake in afterwards:
            wake()
        if self.caller:
            self.caller.queued_in.update(each.channel for each in office.outgoing)
            self.services.workers.tournament_is_due(office.tournament.id)
        return value
