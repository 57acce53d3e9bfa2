"""A whole duel played through the slash commands, and its channel as text."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count
from random import Random

import discord
import simcord

from bot.app import FatoBot
from bot.demo.stage import Stage, staged
from bot.duels.handle import DuelHandle
from bot.model.snapshot import Snapshot
from bot.store import duels
from bot.store.database import Db
from bot.wording import words_for
from rules.core.moves import FATO
from rules.core.tags import written
from rules.lab.players import choose


async def play(ruleset: str, language: str) -> str:
    async with staged(ruleset, language) as stage:
        await stage.bruno.slash(stage.channel, "duel accept")
        if (await _latest(stage)).duel.status == "frozen":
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


async def _latest(stage: Stage) -> Snapshot:
    bot = stage.env.bot
    assert isinstance(bot, FatoBot)

    async def latest(db: Db) -> duels.Found:
        return (await duels.where(db))[0]

    async with DuelHandle(bot.services, None, latest).looking() as snapshot:
        return snapshot


async def _move(stage: Stage, language: str, turn: int) -> bool:
    """Makes the next move as a player would type it. False once the duel is over."""
    snapshot = await _latest(stage)
    if not snapshot.pending:
        return False
    if (asked := snapshot.pending[0]).fighter == FATO:
        await stage.fato.slash(stage.channel, "declare", action=asked.safe, text="…")
        return True
    decision, words = snapshot.pending[0], words_for(language, snapshot.referee, snapshot.names)
    state = snapshot.referee.concealed(snapshot.state, [decision.fighter])
    answer = choose("easy", snapshot.referee, state, decision.fighter, Random().random)
    move = decision.move(answer.move) or snapshot.referee.catalogue[answer.move]
    chosen = (each for each in move.fields if answer.fields.get(each.key, each.default) != each.default)
    tags = " ".join(tag for each in chosen for tag in written(words, each, answer.fields[each.key]))
    player: simcord.MemberActor = (
        stage.ada if snapshot.duel.player_of(decision.fighter) == stage.ada.id else stage.bruno
    )
    options = {"action": answer.move, "text": words(f"demo-{player.name.lower()}-{turn // 2 % 3}")}
    reply = await player.slash(
        stage.channel,
        "defend" if decision.defence else "declare",
        **options,
        **({"tags": tags} if tags else {}),
    )
    if reply.response is None or reply.response.content.startswith("⚠️"):
        raise RuntimeError(f"the bot refused a legal move: {reply.response and reply.response.content}")
    return True


def _lines(stage: Stage, message: discord.Message) -> Iterator[str]:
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
