"""`/rules`: the rules as this server plays them."""

import discord
from discord import app_commands

from bot.cards import rules_pages
from bot.errors import refuse
from bot.house import in_use, search
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, Suggestion, suggesting
from bot.wording import words_for
from rules.core.reading import shown


async def _pages(call: Call, typed: str) -> list[Suggestion]:
    book = await call.read(in_use.house_rules, suggestions.option(call, "ruleset"), call.default_ruleset)
    referee, language = book.referee, call.caller.language
    found = search.search(referee, language, typed) if typed.strip() else search.pages(referee, language)
    titles = {page.title: page.id for page in reversed(found)}
    return [(title, titles[title]) for title in dict.fromkeys(page.title for page in found)]


class Rules(FatoCog):
    @app_commands.command()
    @app_commands.autocomplete(query=suggesting(_pages, filtered=False), ruleset=suggestions.ruleset)
    async def rules(
        self, interaction: discord.Interaction, query: Short | None = None, ruleset: Short | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            book, language = await call.read(in_use.house_rules, ruleset, call.default_ruleset), call.caller.language
            if query is None:
                await call.reply(rules_pages.overview(language, book))
            elif found := search.search(book.referee, language, query):
                await call.reply(rules_pages.page(language, book.referee, found))
            else:
                title = words_for(language, book.referee)("ruleset-title")
                near = search.nearest_name(book.referee, language, query)
                refuse("rules-not-found", ruleset=title, text=shown(query), near=near)
