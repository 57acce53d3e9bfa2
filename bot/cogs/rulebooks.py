"""`/rulebook`: a server's own rulebooks."""

import discord
from discord import app_commands

from bot import rulebook_files
from bot.cards import rulebooks as cards
from bot.errors import refuse
from bot.interactions import attachments
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Number, Short, Suggestion, routed, suggesting
from bot.model.message import File, Message
from bot.rulebooks import shelf
from bot.rulebooks.trial import Trials
from bot.services import Services
from rules.core.errors import Malformed, Refusal
from rules.core.phrases import say
from rules.core.wording import Words


async def _own(call: Call, _: str) -> list[Suggestion]:
    return [
        (
            Words(call.caller.language, (ruleset.folder,)).name("ruleset", "title") if ruleset else each.ruleset,
            each.ruleset,
        )
        for each, ruleset in await call.read(shelf.listed)
    ]


class Rulebooks(FatoCog):
    def __init__(self, services: Services, client: discord.Client) -> None:
        super().__init__(services, client)
        self.trials = Trials()

    @app_commands.command()
    @app_commands.autocomplete(ruleset=suggesting(_own))
    async def rulebook(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        ruleset: Short | None = None,
        version: Number | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            await call.read(shelf.must_keep_the_rules)
            if (file and ruleset) or (version and not ruleset):
                refuse("rulebook-options-clash")
            if file:
                await self._report(call, await attachments.text_of(file))
            elif ruleset:
                await call.reply(
                    cards.versions(call.caller.language, *await call.read(shelf.versions, ruleset, version))
                )
            else:
                await call.reply(cards.shelf(call.caller.language, await call.read(shelf.listed)))

    async def _report(self, call: Call, text: str) -> None:
        await call.read(shelf.must_keep_the_rules)
        try:
            review = await self.trials.apart(call.caller.guild, text)
        except Refusal as refusal:
            raise Malformed(say("rulebook-not-saved"), *refusal.problems) from refusal
        found = await call.read(shelf.with_unfit, await call.read(shelf.consequences, text))
        await call.reply(cards.trial(call.caller.language, review, found, await call.write(shelf.offer, found)))

    @routed("rulebook-open")
    async def open(self, call: Call, ruleset: str) -> None:
        await call.defer()
        await call.reply(cards.versions(call.caller.language, *await call.read(shelf.versions, ruleset, None)))

    @routed("rulebook-starter")
    async def starter(self, call: Call) -> None:
        await call.defer()
        file = File(
            f"{call.words('rulebook-starter-name')}.toml", rulebook_files.starter(call.caller.language).encode()
        )
        await call.reply(Message(call.words("rulebook-starter"), files=[file]))

    @routed("rulebook-try")
    async def try_example(self, call: Call, name: str) -> None:
        await call.defer()
        await self._report(
            call, rulebook_files.example(name) if name in rulebook_files.EXAMPLES else refuse("button-is-old")
        )

    @routed("rulebook-restore")
    async def restore(self, call: Call, ruleset: str, version: str) -> None:
        await call.defer()
        await self._report(call, await call.read(shelf.text_of, ruleset, int(version)))

    @routed("rulebook-save")
    async def save(self, call: Call, draft: str) -> None:
        await call.defer()
        found, version = await call.write(shelf.save, int(draft))
        await call.reply(cards.saved(call.caller.language, await call.read(shelf.with_unfit, found), version))

    @routed("rulebook-discard")
    async def discard(self, call: Call, draft: str) -> None:
        await call.defer()
        await call.write(shelf.discard, int(draft))
        await call.say("rulebook-discarded")

    @routed("rulebook-retire")
    async def retire(self, call: Call, ruleset: str, version: str) -> None:
        await call.defer()
        await call.write(shelf.retire, ruleset, int(version))
        await call.say("rulebook-now-retired", text=ruleset)
