"""A card as plain text, for when Discord will not take its embeds."""

from msgspec.structs import replace

from bot.model.message import Message
from bot.text import chunks, plain


def of(message: Message) -> Message:
    """Prose goes in a block quote under its author's name, so that it still cannot pass for the bot's words."""
    parts = [message.content]
    for embed in message.embeds:
        if embed.author:
            parts += [f"✒️ **{plain(embed.author)}**", *(f"> {line}" for line in _short_lines(embed.text))]
        else:
            parts += [embed.title and f"**{embed.title}**", embed.text]
        parts.append(embed.footer and f"-# {plain(embed.footer)}")
    return replace(message, content="\n".join(filter(None, parts)), embeds=[])


def _short_lines(text: str) -> list[str]:
    return [piece for line in text.splitlines() for piece in chunks(line.replace("<@", "<\N{ZERO WIDTH SPACE}@"), 900)]
