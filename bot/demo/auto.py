"""A whole duel played through the slash commands, and its channel as text."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count

import discord

from bot.demo import playing
from bot.demo.stage import Stage, staged
from bot.wording import words_for
from rules.core.moves import FATO


async def play(ruleset: str, language: str) -> str:
    async with staged(ruleset, language) as stage:
        await stage.bruno.slash(stage.channel, "duel accept")
        if (await playing.latest(stage)).duel.status == "frozen":
            await stage.fato.slash(stage.channel, "fato take")
        for turn in count():
            if not await _move(stage, language, turn):
                break
        return "\n".join(
            line
            for message in stage.channel.history()
            if not message.flags.ephemeral
            for line in _lines(stage, message)
        )


async def _move(stage: Stage, language: str, turn: int) -> bool:
    """False once the duel is over."""
    snapshot = await playing.latest(stage)
    if not snapshot.pending:
        return False
    if (asked := snapshot.pending[0]).fighter == FATO:
        await stage.fato.slash(stage.channel, "declare", action=asked.safe, text="…")
        return True
    player = stage.ada if snapshot.duel.player_of(asked.fighter) == stage.ada.id else stage.bruno
    text = words_for(language)(f"demo-{player.name.lower()}-{turn // 2 % 3}")
    await playing.move(stage, player, snapshot, asked, text)
    return True


def _lines(stage: Stage, message: discord.Message) -> Iterator[str]:
    if "`" in message.content:
        yield _unmarked(stage, message.content)
    for embed in message.embeds:
        yield "─" * 60
        for part in (embed.title, embed.author.name, embed.description, embed.footer.text):
            if part:
                yield _unmarked(stage, part)


def _unmarked(stage: Stage, text: str) -> str:
    for player in (stage.ada, stage.bruno, stage.fato):
        text = text.replace(player.mention, f"@{player.name}")
    text = re.sub(r"<t:(\d+):\w>", lambda found: f"{datetime.fromtimestamp(int(found[1]), UTC):%Y-%m-%d %H:%M}", text)
    return re.sub(r"\*+|~~|`+|\\", "", re.sub(r"(?m)^-# ", "    ", text))
