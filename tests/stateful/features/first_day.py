"""A player who has been muted, prose in a decorative font, and the operator's erasure."""

import asyncio
import re

import discord
from simcord.backend.models.channel import Overwrite
from typer.testing import CliRunner

from bot.cli import app
from tests.stateful.catalogue import action, invariant
from tests.stateful.features.erasure import everything_stored
from tests.stateful.features.prose import writers
from tests.stateful.scene import LINE
from tests.stateful.world import strings_in


@action(when=writers, after="accept")
async def write_while_muted(scene):
    who, env = scene.random.choice(writers(scene)), scene.world.env
    muted = Overwrite(who.id, 1, deny=discord.Permissions(send_messages=True).value)
    env.backend.edit_channel(scene.channel.id, {}, overwrites=[muted])
    await scene.be_refused(who, "duel write", text=scene.prose())
    env.backend.edit_channel(scene.channel.id, {}, overwrites=[])
    await env.settle()


@action(when=writers, after="accept")
async def write_in_a_decorative_font(scene):
    await scene.do(
        scene.random.choice(writers(scene)), "duel write", text=f"{scene.prose()}\n{'𝓵𝓪𝓶𝓪 ' * 770}"[:4000].strip()
    )


@action(when=lambda scene: scene.duel and scene.duel.people, after="accept", weight=0.3)
async def operator_erases(scene):
    world, who = scene.world, scene.person(scene.random.choice(list(scene.duel.people)))
    arguments = ["erase", str(who.id), "--server", str(scene.server.id), "--yes", "--config", str(scene.table.config)]
    result = await asyncio.to_thread(CliRunner().invoke, app, arguments)
    assert result.exit_code == 0, result.output
    await scene.table.restart()
    theirs = {mark for mark, line in world.notes["prose"].items() if line.author is who}
    assert not theirs & set(LINE.findall(everything_stored(world))), "erased prose is still stored"
    for mark in theirs:
        del world.notes["prose"][mark]


@invariant
def no_message_is_too_heavy_and_the_bots_embeds_name_people(world):
    for payload in (each.json for each in world.requests if isinstance(each.json, dict)):
        embeds = (payload.get("data") or payload).get("embeds") or []
        assert len("".join(strings_in([payload.get("content"), embeds])).encode()) <= 12_288
        own = "".join(each.get("description", "") for each in embeds if "author" not in each)
        assert not re.search(r"<@\d", own), "an embed has a bare mention"
