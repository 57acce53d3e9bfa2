"""A card as plain text, for when Discord will not take its embeds."""

from msgspec.structs import replace

from bot.model.message import MAX_CONTENT, Message
from bot.text import chunks, light_chunks, plain

#: Far lighter than any message that Discord is known to have failed for its size.
MOST_BYTES = 4000


def pieces(message: Message) -> list[Message]:
    """The message with no embeds, in as many pieces as it needs. The last has its buttons and files."""
    *early, last = light_chunks(_text(message), MAX_CONTENT, MOST_BYTES)
    bare = replace(message, embeds=[], buttons=[], files=[])
    return [*(replace(bare, content=each) for each in early), replace(message, content=last, embeds=[])]


def _text(message: Message) -> str:
    """Prose goes in a block quote under its author's name, so that it still cannot pass for the bot's words."""
    parts = [message.content]
    for embed in message.embeds:
        if embed.author:
            parts += [f"✒️ **{plain(embed.author)}**", *(f"> {line}" for line in _short_lines(embed.text))]
        else:
            parts += [embed.title and f"**{embed.title}**", embed.text]
        parts.append(embed.footer and f"-# {plain(embed.footer)}")
    return "\n".join(filter(None, parts))


def _short_lines(text: str) -> list[str]:
    return [piece for line in text.splitlines() for piece in chunks(line.replace("<@", "<\N{ZERO WIDTH SPACE}@"), 450)]
