"""`/audit`. Discord shows it to everyone, since fighters export their own duels; each use checks the role."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import app_commands

from bot.audit import access, checking, exporting, fairness, history, reading, rulings, search, verifier, walk
from bot.cards.message import Message, split
from bot.delivery import render
from bot.duels.orders import LABEL_GAP
from bot.errors import refuse
from bot.gateway import suggestions
from bot.gateway.call import Call
from bot.gateway.cog import FatoCog, Number, Short, Suggestion, choices, routed, suggesting
from bot.store import drafts
from bot.store import search as stored
from bot.store.database import Db
from bot.store.search import Filters
from bot.wording import words_for
from rules import registry
from rules.core.errors import Malformed
from rules.core.phrases import say

SUGGESTED = 25


class _ChannelId(app_commands.Transformer):
    """Any channel or thread, even an archived one, which discord.py would fail to look up."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    async def transform(self, _: discord.Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


@suggesting
async def _duels(call: Call, _: str) -> list[Suggestion]:
    """For staff, the server's latest duels; for anyone else, their own finished ones."""
    caller = call.caller
    async with call.services.database.reading() as db:
        if await access.is_staff(db, caller):
            found = (await stored.page(db, caller.guild, Filters(), None, SUGGESTED)).duels
        else:
            found = (await stored.page(db, caller.guild, Filters(player=caller.user), None, SUGGESTED)).duels
            found = [each for each in found if each.ending]
    sides = {each.number: reading.sides(words_for(caller.language, names=each.names), each) for each in found}
    return [(f"{number}{LABEL_GAP}{names}", number) for number, names in sides.items()]


@suggesting
async def _fighters(call: Call, typed: str) -> list[Suggestion]:
    async with call.services.database.reading() as db:
        await access.must_be_staff(db, call.caller)
        return [(name.title(), name) for name in await stored.names(db, call.caller.guild, typed, SUGGESTED)]


async def _answer(call: Call, build: Callable[[Db], Awaitable[Message]]) -> None:
    await call.defer()
    async with call.services.database.reading() as db:
        message = await build(db)
    await call.reply(message)


async def _turn_page(call: Call, build: Callable[[Db], Awaitable[Message]]) -> None:
    """The new page takes the place of the one whose button was tapped, if it fits in one message."""
    with suppress(discord.HTTPException):
        await call.interaction.response.defer()
    async with call.services.database.reading() as db:
        message = await build(db)
    if len(split(message)) == 1:
        with suppress(discord.HTTPException):
            await call.interaction.edit_original_response(**render.editing(message))
            return
    await call.reply(message)


async def _step(db: Db, call: Call, duel: int | None, entry: int) -> Message:
    return await asyncio.to_thread(walk.step, await access.dossier(db, call.caller, duel), entry)


async def _download(file: discord.Attachment) -> bytes:
    if file.size > checking.MAX_ATTACHED:
        refuse("file-too-big", most=checking.MAX_ATTACHED // 1024)
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Malformed(say("attachment-unreadable")) from error


class Audit(FatoCog):
    group = "audit"

    @app_commands.command()
    @app_commands.autocomplete(character=_fighters, ruleset=suggestions.ruleset)
    @app_commands.choices(outcome=choices(*search.OUTCOMES))
    async def search(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        character: Short | None = None,
        fato: discord.User | None = None,
        channel: app_commands.Transform[int, _ChannelId] | None = None,
        ruleset: Short | None = None,
        since: Short | None = None,
        until: Short | None = None,
        outcome: str | None = None,
        rulings: bool | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            caller, database = call.caller, self.services.database
            async with database.reading() as db:
                await access.must_be_staff(db, caller)
                first, last = search.read_days(since, until)
                filters = Filters(
                    player=player.id if player else None,
                    character=character,
                    fato=fato.id if fato else None,
                    channel=channel,
                    ruleset=registry.find(ruleset).key if ruleset else None,
                    since=first,
                    until=last,
                    outcome=outcome,
                    ruled=rulings,
                )
                page = await search.search(db, caller, filters)
            draft = 0
            if page.more:
                async with database.writing() as db:
                    draft = await drafts.keep(db, caller, search.DRAFT, filters)
            await call.reply(search.card(caller.language, page, draft, None))

    @routed("audit-page")
    async def search_page(self, call: Call, draft: str, before: str) -> None:
        async def build(db: Db) -> Message:
            filters = await drafts.get(db, call.caller, search.DRAFT, int(draft), Filters) or refuse("search-is-old")
            start = int(before) if before else None
            page = await search.search(db, call.caller, filters, start)
            return search.card(call.caller.language, page, int(draft), start)

        await _turn_page(call, build)

    @app_commands.command()
    @app_commands.autocomplete(duel=_duels)
    async def show(self, interaction: discord.Interaction, duel: Number | None = None, entry: Number = 1) -> None:
        async with self.answering(interaction) as call:
            await _answer(call, lambda db: _step(db, call, duel, entry))

    @routed("audit-open")
    async def open_duel(self, call: Call, duel: str, entry: str) -> None:
        await _answer(call, lambda db: _step(db, call, int(duel), int(entry)))

    @routed("audit-step")
    async def go_to_step(self, call: Call, duel: str, entry: str, _button: str) -> None:
        await _turn_page(call, lambda db: _step(db, call, int(duel), int(entry)))

    @app_commands.command()
    @app_commands.rename(form="format")
    @app_commands.autocomplete(duel=_duels)
    @app_commands.choices(form=choices(*exporting.FORMATS))
    async def export(self, interaction: discord.Interaction, duel: Number | None = None, form: str = "html") -> None:
        async with self.answering(interaction) as call:
            async with self.services.database.reading() as db:
                dossier = await access.dossier(db, call.caller, duel, or_own=True)
            first, *rest = files = await asyncio.to_thread(exporting.export, dossier, form)
            packing = "split" if rest else "zipped" if first.name.endswith(".zip") else "whole"
            ready = call.words("export-ready", number=str(dossier.duel.number), packing=packing, count=len(files))
            await call.reply(Message(ready, files=[first]))
            for part in rest:
                await call.reply(Message(files=[part]))

    @app_commands.command()
    @app_commands.autocomplete(duel=_duels)
    async def verify(
        self,
        interaction: discord.Interaction,
        duel: Number | None = None,
        head: Short | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            async with self.services.database.reading() as db:
                await access.must_be_staff(db, call.caller)
            posted = verifier.read_head(head) if head else None
            if file is not None and duel is not None:
                refuse("verify-one-thing")
            if file is not None:
                subject = call.words("verify-the-file")
                report = await asyncio.to_thread(checking.attached, await _download(file), posted)
            else:
                async with self.services.database.reading() as db:
                    number, archive = await checking.stored(db, call.caller, duel)
                subject = call.words("duel-number", number=str(number))
                report = await asyncio.to_thread(verifier.verify, archive, posted)
            await call.reply(checking.card(call.caller.language, subject, report))

    @app_commands.command()
    async def dice(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.answering(interaction) as call:
            await _answer(call, lambda db: fairness.report(db, call.caller, player.id if player else None))

    @app_commands.command()
    async def rulings(self, interaction: discord.Interaction, fato: discord.User) -> None:
        async with self.answering(interaction) as call:
            await _answer(call, lambda db: rulings.page(db, call.caller, fato.id))

    @routed("audit-rulings")
    async def rulings_page(self, call: Call, fato: str, before: str) -> None:
        await _turn_page(call, lambda db: rulings.page(db, call.caller, int(fato), rulings.read_place(before)))

    @app_commands.command()
    @app_commands.choices(kind=choices(*history.KINDS))
    async def changes(
        self, interaction: discord.Interaction, kind: str = "", person: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            await _answer(call, lambda db: history.page(db, call.caller, kind, person.id if person else None))

    @routed("audit-changes")
    async def changes_page(self, call: Call, kind: str, person: str, before: str) -> None:
        whose, start = (int(each) if each else None for each in (person, before))
        await _turn_page(call, lambda db: history.page(db, call.caller, kind, whose, start))
