"""Messages in a duel's channel. Discord shows the bot the text of only those that mention it, or reply with a ping."""

import logging
import re
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord

from bot.duels.handle import DuelHandle
from bot.duels.play import replies
from bot.duels.play.replies import Ignored, Said
from bot.errors import Scoped
from bot.interactions.call import UNDELIVERED
from bot.interactions.callers import language_of, roles_of
from bot.model.caller import Caller
from bot.model.heard import Source
from bot.services import Services
from bot.text import markdown_words
from rules.core.errors import Refusal

log = logging.getLogger(__name__)


def prose_of(message: discord.Message, bot: int) -> str:
    """What was written, less the mention that addressed it to the bot."""
    return re.sub(rf"^\s*<@!?{bot}>[,:]?|[ \t]*<@!?{bot}>", "", message.content).strip()


def said_in(message: discord.Message, bot: int) -> Said | None:
    """None unless a member addressed it to the bot."""
    kinds = (discord.MessageType.default, discord.MessageType.reply)
    if message.guild is None or message.author.bot or message.webhook_id or message.type not in kinds:
        return None
    reference = message.reference
    answered = reference.resolved if reference else None
    reply_to = answered.id if isinstance(answered, discord.Message) and answered.author.id == bot else 0
    is_mentioned = bot in (*(each.id for each in message.mentions), *message.raw_mentions)
    if not (reply_to or is_mentioned):
        return None
    text = prose_of(message, bot) if message.content or is_mentioned else None
    return Said(Source(message.channel.id, message.id), text, message.created_at.timestamp(), reply_to)


async def created(services: Services, message: discord.Message, bot: int) -> None:
    if said := said_in(message, bot):
        async with _as_its_author(services, message) as duel:
            if duel:
                await duel.change(replies.hear, said)


async def edited(services: Services, message: discord.Message, bot: int) -> None:
    if (said := said_in(message, bot)) and said.text:
        async with _as_its_author(services, message) as duel:
            if duel:
                await duel.change(replies.hear_again, message.id, said.text)


async def deleted(services: Services, channel: int, messages: Collection[int]) -> None:
    duel = _duel_in(services, channel)
    with suppress(Refusal):
        async with duel.looking() as snapshot:
            matters = replies.is_linkable(snapshot, list(messages))
        if matters:
            await duel.change(replies.lose, list(messages))


def _duel_in(services: Services, channel: int, caller: Caller | None = None) -> DuelHandle:
    return DuelHandle(services, caller, partial(replies.duel_in, channel))


@asynccontextmanager
async def _as_its_author(services: Services, message: discord.Message) -> AsyncIterator[DuelHandle | None]:
    """The channel's duel, if they are in it. Nobody else's message waits for the writer."""
    caller = None
    with suppress(Refusal):
        async with _duel_in(services, message.channel.id).looking() as snapshot:
            if replies.takes_part(snapshot, message.author.id):
                caller = _caller(message, snapshot.language)
    try:
        yield _duel_in(services, message.channel.id, caller) if caller else None
    except Exception as error:
        if caller and not isinstance(error.cause if isinstance(error, Scoped) else error, Ignored):
            await _apologise(message, caller, error)


def _caller(message: discord.Message, language: str) -> Caller:
    """The answer is public, and so in the duel's language. The message's id seeds its dice."""
    assert message.guild is not None
    author = message.author
    return Caller(
        guild=message.guild.id,
        channel=message.channel.id,
        user=author.id,
        name=author.display_name,
        language=language,
        server_language=language_of(message.guild.preferred_locale),
        nonce=str(message.id),
        roles=roles_of(author),
    )


async def _apologise(message: discord.Message, caller: Caller, error: Exception) -> None:
    """It goes straight to the channel, since the database that holds the queue may be what failed."""
    if not isinstance(error, Refusal):
        log.error("A message could not be played.", exc_info=error)
    text = f"⚠️ <@{caller.user}> {markdown_words(caller.language)('post-was-not-played')}"
    with suppress(*UNDELIVERED):
        await message.channel.send(text, allowed_mentions=discord.AllowedMentions(users=[message.author]))
