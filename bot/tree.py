"""Builds the command tree from the cogs, words it in both languages, and syncs it when it has changed."""

import logging
import pkgutil
from hashlib import sha256
from importlib import import_module
from typing import Any

import discord
import msgspec
from discord import app_commands
from discord.ext import commands

from bot import cogs
from bot.interactions.cog import FatoCog, Handler
from bot.services import Services
from bot.store import meta
from bot.wording import words_for

log = logging.getLogger(__name__)

Command = app_commands.Command[Any, ..., Any]
_Where = app_commands.TranslationContextLocation

#: Discord hides these groups from members who lack the permission.
RESTRICTED = {"setup": discord.Permissions(manage_guild=True)}


def _cog_classes() -> list[type[FatoCog]]:
    modules = [import_module(f"{cogs.__name__}.{each.name}") for each in pkgutil.iter_modules(cogs.__path__)]
    members = (
        each
        for module in modules
        for each in vars(module).values()
        if getattr(each, "__module__", "") == module.__name__
    )
    return [each for each in members if isinstance(each, type) and issubclass(each, FatoCog)]


async def build(bot: commands.Bot, services: Services) -> dict[str, Handler]:
    """Adds every cog, and returns the handlers of buttons and forms by kind."""
    groups: dict[str, app_commands.Group] = {}
    routes: dict[str, Handler] = {}
    # A cog's commands enter the tree at its top, so those bound for a group go first and are moved at once.
    for cog_class in sorted(_cog_classes(), key=lambda each: each.group is None):
        cog = cog_class(services, bot)
        await bot.add_cog(cog)
        routes |= cog.routes()
        for menu in cog.context_menus():
            bot.tree.add_command(menu)
        for command in cog.get_app_commands() if cog.group else ():
            name = str(cog.group)
            group = app_commands.Group(name=name, description="…", default_permissions=RESTRICTED.get(name))
            bot.tree.remove_command(command.name)
            groups.setdefault(name, group).add_command(command)
    for group in groups.values():
        bot.tree.add_command(group)
    for command in bot.tree.walk_commands():
        _describe(command)
    await bot.tree.set_translator(Translator())
    return routes


def wording(
    language: str, command: Command | app_commands.Group | app_commands.ContextMenu, option: str = ""
) -> tuple[str, str]:
    """A command's or an option's name and description, from a message that reads `name: description`."""
    key = f"cmd-{command.qualified_name.lower().replace(' ', '-')}"
    name, _, description = words_for(language)(f"{key}.{option}" if option else key).partition(": ")
    return name, description


def _describe(command: Command | app_commands.Group) -> None:
    command.description = wording("en", command)[1]
    if isinstance(command, app_commands.Command):
        described = {
            each.name: app_commands.locale_str(wording("en", command, each.display_name)[1])
            for each in command.parameters
        }
        app_commands.describe(**described)(command)
        for choice in (choice for each in command.parameters for choice in each.choices):
            choice.name = words_for("en").name("choice", str(choice.value))


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale is not discord.Locale.italian:
            return None
        data: Any = context.data
        match context.location:
            case _Where.command_name | _Where.group_name:
                return wording("it", data)[0]
            case _Where.command_description | _Where.group_description:
                return wording("it", data)[1]
            case _Where.parameter_name | _Where.parameter_description:
                return wording("it", data.command, data.display_name)[context.location is _Where.parameter_description]
            case _Where.choice_name:
                return words_for("it").name("choice", str(data.value))
        return None


async def payload(bot: commands.Bot) -> list[dict[str, Any]]:
    translator = bot.tree.translator
    assert translator is not None
    return [await each.get_translated_payload(bot.tree, translator) for each in bot.tree.get_commands()]


async def sync(bot: commands.Bot, services: Services) -> None:
    """Sends Discord the commands, unless it has these already: it allows few creations a day."""
    wanted = await payload(bot)
    digest = sha256(msgspec.json.encode([bot.application_id, wanted], order="sorted")).hexdigest()
    async with services.database.reading() as db:
        synced = await meta.get(db, "commands")
    names = {each["name"] for each in wanted}
    try:
        if synced == digest and {each.name for each in await bot.tree.fetch_commands()} == names:
            return
        await bot.tree.sync()
    except discord.HTTPException as error:
        if synced is None:
            raise
        log.warning("Could not sync the commands, so Discord keeps the earlier ones until the next start: %s", error)
        return
    log.info("Synced %s commands.", len(wanted))
    async with services.database.writing() as db:
        await meta.put(db, "commands", digest)
