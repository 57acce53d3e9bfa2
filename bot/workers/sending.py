"""Gets one message into a channel: as it is, or else in the best form that Discord will take."""

import logging
from typing import Any, NamedTuple

import discord
from msgspec.structs import replace

from bot.cards import plain_text, render
from bot.model.message import Message
from bot.wording import words_for
from bot.workers.pacer import Pacer
from rules.core.wording import LANGUAGES

log = logging.getLogger(__name__)

#: Discord's codes for a thread that is archived or locked, or that cannot open because the server has too many
#: active ones. They come as 400 or 403, and pass.
THREAD_CLOSED = (50083, 160005, 160006, 160007)
#: Discord answers some valid messages with a 500 for ever. After so many for one card it is tried as plain text,
#: and after so many a short notice is tried in its place. In an outage those fail too, and the card is kept.
PLAIN_AFTER, NOTICE_AFTER = 3, 5


class Sent(NamedTuple):
    #: The last message that it became, if any.
    message: int | None
    #: Whether that shows the card as it was meant.
    whole: bool


class Attempt:
    """The tries at one post."""

    def __init__(self, client: discord.Client, pacer: Pacer, channel: int, nonce: str) -> None:
        self.nonce = nonce
        self._channel = client.get_partial_messageable(channel)
        self._pacer = pacer
        self._server_errors = 0
        #: The plain pieces that are in the channel already, since a nonce stops a repeat for minutes only.
        self._pieces: list[int | None] = []

    async def send(self, message: Message) -> Sent:
        """Raises if it is worth trying again later."""
        if not self._pieces and (sent := await self._as_a_card(message)):
            return Sent(sent, whole=True)
        try:
            return Sent(await self._as_plain_text(message), whole=False)
        except discord.HTTPException as error:
            if not self._has_failed_often(error, NOTICE_AFTER):
                raise
        notice = "\n".join(words_for(language)("card-not-posted") for language in LANGUAGES)
        short = Message(f"{message.content[:300]}\n{notice}".strip(), [], message.buttons, message.users, message.roles)
        last = await self._try("!", short)
        return Sent(last.id if last else None, whole=False)

    async def _as_a_card(self, message: Message) -> int | None:
        try:
            sent = await self._try("", message)
        except discord.HTTPException as error:
            self._server_errors += error.status == 500
            if not self._has_failed_often(error, PLAIN_AFTER):
                raise
            return None
        # Without Embed Links, Discord may take a message and leave out its embeds.
        return sent.id if sent and (sent.embeds or not message.embeds) else None

    async def _as_plain_text(self, message: Message) -> int | None:
        log.warning("Discord would not show a card in channel %s, so it is tried as plain text.", self._channel.id)
        self._server_errors += bool(self._pieces)
        pieces = plain_text.pieces(message)
        for index, piece in list(enumerate(pieces))[len(self._pieces) :]:
            sent = await self._try(f"-{index}", piece)
            if sent is None and (piece.buttons or piece.files):
                sent = await self._try(f"+{index}", replace(piece, buttons=[], files=[]))
            self._pieces.append(sent.id if sent else None)
        return next(filter(None, reversed(self._pieces)), None)

    def _has_failed_often(self, error: discord.HTTPException, times: int) -> bool:
        return error.status == 500 and self._server_errors >= times

    async def _try(self, suffix: str, message: Message) -> discord.Message | None:
        """None if the message itself is at fault, so that sending it again would not help."""
        await self._pacer.turn()
        arguments: dict[str, Any] = render.sending(message)
        try:
            sent: discord.Message = await self._channel.send(nonce=self.nonce + suffix, **arguments)
        except (discord.HTTPException, ValueError) as error:
            if not _rejected(error):
                raise
            log.warning("Channel %s rejected a message; the journal keeps what it told: %s", self._channel.id, error)
            return None
        return sent


def _rejected(error: Exception) -> bool:
    """Whether Discord, or discord.py on its behalf, objects to the message itself."""
    if isinstance(error, discord.HTTPException):
        return error.status in (400, 413) and error.code not in THREAD_CLOSED
    # A reply that is not the JSON it claims to be, or a bad certificate, is a ValueError too, but of a subclass.
    return type(error) is ValueError
