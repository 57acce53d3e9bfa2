"""Makes a simulated person's moves, through the slash commands."""

from random import Random

import simcord

from bot.app import FatoBot
from bot.demo.stage import Stage
from bot.duels.handle import DuelHandle
from bot.model.snapshot import Snapshot
from bot.store import duels
from bot.store.database import Db
from bot.wording import words_for
from rules.core.moves import Decision
from rules.core.tags import written
from rules.lab.players import choose


async def latest(stage: Stage) -> Snapshot:
    bot = stage.env.bot
    assert isinstance(bot, FatoBot)

    async def newest(db: Db) -> duels.Found:
        return max(await duels.where(db), key=lambda each: each.duel.id)

    async with DuelHandle(bot.services, None, newest).looking() as snapshot:
        return snapshot


async def move(stage: Stage, player: simcord.MemberActor, snapshot: Snapshot, decision: Decision, text: str) -> None:
    """A sensible move, as a player would type it."""
    words = words_for(snapshot.language, snapshot.referee, snapshot.names)
    state = snapshot.referee.concealed(snapshot.state, [decision.fighter])
    answer = choose("easy", snapshot.referee, state, decision.fighter, Random().random)
    made = decision.move(answer.move) or snapshot.referee.catalogue[answer.move]
    chosen = (each for each in made.fields if answer.fields.get(each.key, each.default) != each.default)
    tags = " ".join(tag for each in chosen for tag in written(words, each, answer.fields[each.key]))
    options = {"action": answer.move, "text": text} | ({"tags": tags} if tags else {})
    reply = await player.slash(stage.channel, "defend" if decision.defence else "declare", **options)
    if reply.response is None or reply.response.content.startswith("⚠️"):
        raise RuntimeError(f"the bot refused a legal move: {reply.response and reply.response.content}")
