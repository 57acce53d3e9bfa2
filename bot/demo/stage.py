"""A simulated server with two players and a Fato, on a database that is thrown away."""

import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord import interactions

from bot import rulebook_files
from bot.app import FatoBot, create_bot
from bot.store import rulebook_files as shelf
from bot.wording import words_for
from rules.core.referee import Referee

LOCALES = {"it": "it", "en": "en-US"}


@dataclass
class Stage:
    env: simcord.Env
    channel: simcord.ChannelHandle
    #: Where things are set up out of sight.
    wings: simcord.ChannelHandle
    ada: simcord.MemberActor
    bruno: simcord.MemberActor
    fato: simcord.MemberActor


@contextmanager
def speaking(locales: dict[int, str]) -> Iterator[None]:
    """SimCord gives every user the en-US locale; this gives those listed, by id, another."""
    original = interactions.base_payload

    def localised(backend: Any, **arguments: Any) -> Any:
        record, payload = original(backend, **arguments)
        payload["locale"] = locales.get(arguments["user_id"], payload["locale"])
        return record, payload

    interactions.base_payload = localised
    try:
        yield
    finally:
        interactions.base_payload = original


def config_in(folder: Path, more: str = "") -> Path:
    """Writes a config file whose database is in the same folder."""
    url, config = f"sqlite+aiosqlite:///{folder / 'fato.db'}", folder / "config.toml"
    config.write_text(f"[database]\nurl = {json.dumps(url, ensure_ascii=False)}\n{more}", encoding="utf-8")
    return config


@asynccontextmanager
async def staged(ruleset: str, language: str, *, challenge: bool = True) -> AsyncIterator[Stage]:
    """Ada and Bruno have characters and, with `challenge`, she has just challenged him."""
    locales: dict[int, str] = {}
    with TemporaryDirectory() as folder, speaking(locales):
        async with simcord.run(create_bot(config_in(Path(folder))), settle_timeout=10) as env:
            env.backend.bot_user.name = "Fato"
            guild = env.create_guild("Fato", preferred_locale=LOCALES[language])
            no_threads: Any = {guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
            channel = guild.create_text_channel("arena", topic=words_for(language)("demo-topic"), overwrites=no_threads)
            role = guild.create_role("Fato", permissions=discord.Permissions(manage_guild=True), mentionable=True)
            ada, bruno = (guild.add_member(env.create_user(name)) for name in ("Ada", "Bruno"))
            fato = guild.add_member(env.create_user("Clio"), roles=[role])
            locales |= {each.id: LOCALES[language] for each in (ada, bruno, fato)}
            stage = Stage(env, channel, guild.create_text_channel("setup"), ada, bruno, fato)
            await _prepare(stage, role, ruleset)
            if challenge:
                await ada.slash(channel, "duel challenge", opponent=bruno)
            yield stage


async def _prepare(stage: Stage, role: simcord.RoleHandle, typed: str) -> None:
    referee, channel = Referee(rulebook_files.find(typed)), stage.channel
    ruleset, bot = referee.ruleset.key, stage.env.bot
    if referee.ruleset.text and channel.guild and isinstance(bot, FatoBot):
        async with bot.services.database.writing() as db:
            await shelf.add(db, channel.guild.id, referee.ruleset, 1)
    first = referee.ruleset.default_preset
    second = next((key for key in referee.values.presets if key != first), first)
    await stage.fato.slash(stage.wings, "setup roles", fato=role, staff=role)
    await stage.ada.slash(stage.wings, "character create", name="Ada", ruleset=ruleset, preset=first)
    await stage.bruno.slash(stage.wings, "character create", name="Bruno", ruleset=ruleset, preset=second)
