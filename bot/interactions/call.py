"""One interaction: who sent it, and the ways to answer it. Every reply is private."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiohttp
import discord
from msgspec.structs import replace
from sqlalchemy.exc import OperationalError

from bot.cards import plain_text, render
from bot.cards.form import Filled, Form
from bot.characters import desk
from bot.characters.desk import Desk
from bot.duels.finding import Finder, here
from bot.duels.handle import DuelHandle
from bot.errors import Scoped, WaysOut
from bot.interactions.callers import caller_of
from bot.model.caller import Caller
from bot.model.ids import DuelNumber
from bot.model.message import Button, Message, split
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
#: The key in an interaction's extras that is set once its deferral has become a reply.
_COMPLETED = "completed"


class Call:
    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        self.services = services
        self.interaction = interaction
        self.caller = caller_of(interaction)
        self.words = markdown_words(self.caller.language)
        services.workers.has_met(self.caller.guild, self.caller.user, self.caller.name)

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

    async def defer_on_the_card(self) -> bool:
        """Acknowledges a tap on a card in the channel, or a form opened from one, so that the courier can edit that
        card through this interaction. False, after an ordinary deferral, if it came from anywhere else.
        """
        interaction, card = self.interaction, self.interaction.message
        if card is None or card.flags.ephemeral or interaction.response.is_done():
            await self.defer()
            return interaction.response.type is discord.InteractionResponseType.deferred_message_update
        try:
            await interaction.response.defer()
        except UNDELIVERED as error:
            log.warning("Could not acknowledge an interaction: %s", error)
            return False
        self.services.workers.lend(card.id, interaction.edit_original_response)
        return True

    @property
    def posts_must_wait(self) -> bool:
        return any(map(self._delay_in, self.caller.queued_in))

    async def reply(self, message: Message | str) -> bool:
        """Whether it all reached them. If posts that this call queued must wait, it says why."""
        message = await self._finished(Message(message) if isinstance(message, str) else message)
        try:
            for piece in split(message):
                await self._send_or_simplify(piece)
        except UNDELIVERED as error:
            log.warning("Could not reply to an interaction: %s", error)
            return False
        return True

    async def turn_page(self, page: Awaitable[Message]) -> None:
        """The new page takes the place of the one whose button was tapped, if it fits in one message."""
        with suppress(*UNDELIVERED):
            await self.interaction.response.defer()
        await self.edit(await page)

    async def defer_to_edit(self) -> bool:
        """Acknowledges a tap. True if it was on a private card, which `edit` can then replace."""
        tapped = self.interaction.message
        if tapped is None or not tapped.flags.ephemeral:
            await self.defer()
            return False
        with suppress(*UNDELIVERED):
            await self.interaction.response.defer()
        return True

    async def edit(self, message: Message) -> None:
        message = await self._finished(message)
        first, *rest = split(message)
        if not rest:
            with suppress(*UNDELIVERED):
                await self.interaction.edit_original_response(**render.editing(first))
                return
        await self.reply(message)

    async def _finished(self, message: Message) -> Message:
        delays = dict.fromkeys(filter(None, map(self._delay_in, sorted(self.caller.queued_in))))
        self.caller.queued_in.clear()
        content = "\n".join(filter(None, [message.content, *delays]))
        return await self.services.workers.named(self.caller.guild, replace(message, content=content))

    def _delay_in(self, channel: int) -> str:
        """Why what was queued for a channel cannot be posted yet, if that is known."""
        caller, is_here = self.caller, channel == self.caller.channel
        if is_here and caller.closed_thread:
            return self.words(f"saved-but-thread-is-{caller.closed_thread}", bot=f"<@{self._bot_user}>")
        if is_here and caller.bot_lacks:
            return self.words("saved-but-cannot-post", permission=caller.bot_lacks)
        if self.services.workers.is_stuck(channel):
            return self.words("saved-but-posts-wait", channel=f"<#{channel}>")
        return ""

    @property
    def _bot_user(self) -> int:
        user = self.interaction.client.user
        return user.id if user else self.interaction.application_id

    async def _send_or_simplify(self, piece: Message) -> None:
        try:
            await self._send(piece)
        except discord.HTTPException as error:
            if not piece.embeds or error.status not in (400, 413, 500):
                raise
            log.warning("Discord would not take a reply, so it goes as plain text: %s", error)
            for each in plain_text.pieces(piece):
                await self._send(each)

    async def _send(self, piece: Message) -> None:
        interaction, response = self.interaction, self.interaction.response
        thinking = response.type is discord.InteractionResponseType.deferred_channel_message
        if not response.is_done():
            await response.send_message(ephemeral=True, **render.sending(piece))
        elif thinking and not interaction.extras.get(_COMPLETED):
            # Discord has deprecated a follow-up as the first answer after a deferral.
            await interaction.edit_original_response(**render.completing(piece))
            interaction.extras[_COMPLETED] = True
        else:
            await interaction.followup.send(ephemeral=True, **render.sending(piece))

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

    def refusal(self, error: Exception) -> Message:
        cause = error.cause if isinstance(error, Scoped) else error
        ways = cause.ways if isinstance(cause, WaysOut) else ()
        return Message(self.explain(error), buttons=[Button(self.words(label), target) for label, target in ways])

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
