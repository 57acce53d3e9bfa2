"""`/setup house`: a server's own values and gear."""

import asyncio
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.cards import rules_pages
from bot.errors import about, refuse
from bot.house import files, in_use, search, versions
from bot.interactions import attachments, suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, Suggestion, choices, routed, suggesting
from bot.model.figures import figures_of
from bot.model.house import Amendment, HouseRules
from bot.model.message import File, Message
from bot.servers import must_manage
from bot.text import LABEL_GAP
from bot.wording import words_for
from rules.core import hiding
from rules.core.house import Tree, read_changes
from rules.core.names import fold

#: Each action, with the options that it can take.
ACTIONS = {
    "show": {"setting"},
    "set": {"setting", "value"},
    "reset": {"setting"},
    "hide": {"setting"},
    "unhide": {"setting"},
    "export": set(),
    "import": {"file"},
    "history": set(),
    "restore": {"value"},
}


async def _book(call: Call) -> HouseRules:
    must_manage(call.caller)
    return await call.read(in_use.house_rules, suggestions.option(call, "ruleset"), call.default_ruleset)


async def _settings(call: Call, typed: str) -> list[Suggestion]:
    """Only what a server can change, each figure with its value."""
    referee, language = (await _book(call)).referee, call.caller.language
    words, figures = words_for(language, referee), figures_of(referee)
    if (action := suggestions.option(call, "action")) in ("hide", "unhide"):
        gear = hiding.scopes(referee.sheet_fields).items()
        names = (
            words.name(scope, key) for key, scope in gear if (key in referee.values.hidden) == (action == "unhide")
        )
        return [(name, name) for name in names if fold(typed) in fold(name)]
    ours = {each.path[:end] for each in figures.by_path.values() if each.source == "house" for end in (1, 2, 3)}
    found: list[Suggestion] = []
    for page in search.search(referee, language, typed) if typed.strip() else search.pages(referee, language):
        if page.place in ours and len(found) < 25:
            setting = figures.by_path.get(page.place)
            value = f"{LABEL_GAP}{words.value(setting.field, setting.value)}" if setting else ""
            found.append((page.title + value, page.id))
    return found


async def _values(call: Call, typed: str) -> list[Suggestion]:
    book = await _book(call)
    setting = figures_of(book.referee).by_path.get(versions.place_of(book, suggestions.option(call, "setting")))
    if setting is None or setting.field.kind not in ("choice", "flag"):
        return []
    words, field = words_for(call.caller.language, book.referee), setting.field
    names = [words.value(field, each) for each in field.choices or (True, False)]
    return [(name, name) for name in names if fold(typed) in fold(name)]


async def _report(call: Call, saved: Amendment) -> Message:
    """Sheets are checked after the transaction, since thousands of them would hold up every move."""
    everyone = await call.read(versions.affected, saved)
    return rules_pages.amended(call.caller.language, await versions.with_unfit(saved, everyone))


class House(FatoCog):
    group = "setup"

    @app_commands.command()
    @app_commands.choices(action=choices(*ACTIONS))
    @app_commands.autocomplete(
        ruleset=suggestions.ruleset,
        setting=suggesting(_settings, filtered=False),
        value=suggesting(_values, filtered=False),
    )
    async def house(
        self,
        interaction: discord.Interaction,
        ruleset: Short | None = None,
        setting: Short | None = None,
        value: Short | None = None,
        action: str | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            must_manage(call.caller)
            action = action or ("import" if file else "set" if value else "show")
            given = {key for key, each in {"setting": setting, "value": value, "file": file}.items() if each}
            if given - ACTIONS[action]:
                refuse("house-options-clash")
            if action == "import":
                await self._import(call, ruleset, file or refuse("house-needs-a-file"))
            else:
                book = await call.read(in_use.house_rules, ruleset, call.default_ruleset)
                versions.must_have_house_rules(book.referee)
                await call.reply(await self._act(call, book, action, setting, value))

    async def _act(self, call: Call, book: HouseRules, action: str, setting: str | None, value: str | None) -> Message:
        language, key = call.caller.language, book.referee.ruleset.key
        match action:
            case "set":
                path = setting or refuse("house-needs-a-setting")
                return await self._amend(call, key, lambda latest: versions.with_value(latest, path, value))
            case "reset":
                return await self._amend(call, key, lambda latest: versions.reset(latest, setting))
            case "hide" | "unhide":
                gear = setting or refuse("house-needs-gear")
                return await self._amend(call, key, partial(versions.with_hidden, text=gear, hide=action == "hide"))
            case "restore":
                return await _report(call, await call.write(versions.restore, key, value or ""))
            case "history":
                return rules_pages.history(language, book, await call.read(versions.history, book.referee))
            case "export":
                text = files.write(words_for(language, book.referee), figures_of(book.referee))
                return Message(call.words("house-exported"), files=[File(f"{key}-house.toml", text.encode())])
        if setting:
            return rules_pages.house_place(language, book, versions.place_of(book, setting))
        return rules_pages.house_summary(language, book)

    async def _amend(self, call: Call, ruleset: str, change: Callable[[HouseRules], Tree]) -> Message:
        return await _report(call, await call.write(versions.amend, ruleset, change))

    async def _import(self, call: Call, ruleset: str | None, file: discord.Attachment) -> None:
        """Imports a file, read in a thread and outside the transaction so that it holds up nobody's move."""
        text = await attachments.text_of(file)
        named, typed = await asyncio.to_thread(files.parse, text, await call.read(in_use.named, ruleset))
        referee = (await call.read(in_use.house_rules, named, call.default_ruleset)).referee
        with about(referee):
            changes = await asyncio.to_thread(read_changes, referee.ruleset, typed)
        await call.reply(await self._amend(call, referee.ruleset.key, lambda _: changes))

    @routed("house-undo")
    async def undo(self, call: Call, ruleset: str, version: str) -> None:
        await call.defer()
        must_manage(call.caller)
        restored = await call.write(versions.take_back, ruleset, int(version))
        await call.reply(await _report(call, restored))
