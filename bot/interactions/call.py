"""One interaction: who sent it, and the ways to answer it. Every reply is private."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiohttp
import discord
from sqlalchemy.exc import OperationalError

from bot.cards import render
from bot.cards.form import Filled, Form
from bot.characters import desk
from bot.characters.desk import Desk
from bot.duels.finding import Finder, here
from bot.duels.handle import DuelHandle
from bot.errors import Scoped
from bot.model.caller import Caller
from bot.model.ids import DuelNumber
from bot.model.message import Message, split
from bot.model.snapshot import Snapshot
from bot.services import Services
from bot.store.database import Db
from bot.text import markdown_words
from rules.core.errors import Refusal
from rules.core.phrases import Argument, Phrase
from rules.core.wording import Words
from rules.core.working import problem

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

#: Discord's own errors, and the network's.
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
#: All that the bot asks for when it is invited.
NEEDED = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True)


def language_of(locale: discord.Locale | None) -> str:
    return "it" if locale in (None, discord.Locale.italian) else "en"


def _lacks(interaction: discord.Interaction) -> tuple[str, ...]:
    elsewhere = "send_messages" if isinstance(interaction.channel, discord.Thread) else "send_messages_in_threads"
    has = interaction.app_permissions
    needed = ("view_channel", "send_messages", "send_messages_in_threads", "embed_links")
    return tuple(name for name in needed if name != elsewhere and not getattr(has, name))


def caller_of(interaction: discord.Interaction) -> Caller:
    user, guild = interaction.user, interaction.guild
    return Caller(
        guild=interaction.guild_id or 0,
        channel=interaction.channel_id or 0,
        user=user.id,
        name=user.display_name,
        language=language_of(interaction.locale),
        server_language=language_of(
            guild.preferred_locale if guild and not guild.unavailable else interaction.guild_locale
        ),
        nonce=str(interaction.id),
        roles=roles_of(user),
        manages_server=interaction.permissions.manage_guild,
        bot_lacks=_lacks(interaction),
    )


def roles_of(user: discord.User | discord.Member) -> frozenset[int]:
    return frozenset(role.id for role in user.roles) if isinstance(user, discord.Member) else frozenset()


class Call:
    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        self.services = services
        self.interaction = interaction
        self.caller = caller_of(interaction)
        self.words = markdown_words(self.caller.language)

    def words_in(self, snapshot: Snapshot) -> Words:
        return markdown_words(self.caller.language, snapshot.referee, snapshot.names)

    @property
    def default_ruleset(self) -> str:
        return self.services.config.duels.default_ruleset

    def duel(self, which: DuelNumber | Finder | None = None) -> DuelHandle:
        """The duel with this number, or the one that a finder gives, or else this channel's."""
        return DuelHandle(self.services, self.caller, which if callable(which) else here(self.caller, which))

    async def read(
        self, use_case: Callable[Concatenate[Db, Caller, P], Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a use case that writes nothing. It never waits for a writer."""
        async with self.services.database.reading() as db:
            return await use_case(db, self.caller, *args, **kwargs)

    async def write(
        self, use_case: Callable[Concatenate[Db, Caller, P], Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a use case outside any duel, in one transaction."""
        async with self.services.database.writing() as db:
            return await use_case(db, self.caller, *args, **kwargs)

    async def at_desk(
        self, use_case: Callable[Concatenate[Desk, P], Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a use case that changes characters and may post about it, in one transaction."""
        async with desk.opened(self.services, self.caller) as opened:
            return await use_case(opened, *args, **kwargs)

    async def defer(self) -> None:
        """Acknowledges privately, since others can read the options behind a public reply. A failure stops nothing."""
        if not self.interaction.response.is_done():
            try:
                await self.interaction.response.defer(ephemeral=True, thinking=True)
            except UNDELIVERED as error:
                log.warning("Could not acknowledge an interaction: %s", error)

    async def reply(self, message: Message | str) -> None:
        response = self.interaction.response
        try:
            for piece in split(Message(message) if isinstance(message, str) else message):
                send = self.interaction.followup.send if response.is_done() else response.send_message
                await send(ephemeral=True, **render.sending(piece))
        except UNDELIVERED as error:
            log.warning("Could not reply to an interaction: %s", error)

    async def say(self, key: str, /, **args: Argument) -> None:
        await self.reply(self.words.phrase(Phrase(key, args)))

    async def open(self, form: Form) -> None:
        try:
            await self.interaction.response.send_modal(render.modal(form))
        except discord.NotFound as error:
            log.warning("Could not open a form: %s", error)

    @property
    def filled(self) -> Filled:
        data: Any = self.interaction.data or {}
        return dict(_submitted(data.get("components", [])))

    def explain(self, error: Exception) -> str:
        """A refusal's causes in words. Anything else is logged, and the person is told that nothing changed."""
        if isinstance(error, Refusal):
            scope = (error.referee, error.names) if isinstance(error, Scoped) else ()
            words = markdown_words(self.caller.language, *scope)
            return "⚠️ " + "\n".join(problem(words, each) for each in error.problems)
        log.error("An interaction failed.", exc_info=error)
        return "⚠️ " + self.words("cannot-save" if isinstance(error, OperationalError) else "unexpected-error")


def _submitted(components: list[Any]) -> Iterator[tuple[str, str | list[str]]]:
    for each in components:
        if "custom_id" in each:
            yield each["custom_id"], each["values"] if "values" in each else each.get("value") or ""
        yield from _submitted(each.get("components") or ([each["component"]] if "component" in each else []))
