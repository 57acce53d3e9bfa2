"""What every use case shares while the bot runs: the config, the database, and a way to wake the workers."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from bot.config import Config
from bot.model.duel import Result
from bot.model.ids import DuelId
from bot.model.message import Message
from bot.store.database import Database

#: Edits one message, given the arguments of `discord.Message.edit`.
Editor = Callable[..., Awaitable[object]]


class Wakeful(Protocol):
    """The workers, as the layers below them know them. Each is told after the commit."""

    def posts_wait(self, channel: int) -> None: ...

    def lend(self, message: int, editor: Editor) -> None:
        """Offers a way to make the next edit of a card. Unlike the rest, it is told before the commit."""

    def alarm_is_set(self, moment: float) -> None: ...

    def bot_is_due(self, duel: DuelId) -> None: ...

    def tournament_is_due(self, tournament: int) -> None: ...

    async def look_at_tournaments(self, guild: int | None) -> None: ...

    def is_stuck(self, channel: int) -> bool:
        """Whether the last try at posting in the channel failed."""

    def has_met(self, guild: int, user: int, name: str) -> None: ...

    async def names(self, guild: int, users: Sequence[int]) -> dict[int, str]:
        """The names of those whom Discord knows."""

    async def named(self, guild: int, message: Message) -> Message:
        """The message with each mention of a person in the bot's own embeds replaced by their name."""


class Services:
    #: Set by the workers when they are made.
    workers: Wakeful

    def __init__(self, config: Config) -> None:
        self.config = config
        self.database = Database(config.database.url)
        #: See `bot.duels.results`.
        self.result_listeners: list[Callable[[Any, Result | None, Result | None], Awaitable[None]]] = []
        self.reopening_guards: list[Callable[[Any], Awaitable[None]]] = []
