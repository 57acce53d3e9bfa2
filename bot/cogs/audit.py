"""`/audit`. Discord shows it to everyone, since fighters export their own duels; each use checks the role."""

import asyncio
from collections.abc import Awaitable, Sequence
from functools import partial

import discord
from discord import app_commands

from bot import drafting
from bot.audit import access, checking, exporting, fairness, history, reading, rulings, search, verifier, walk
from bot.audit.story import sharing, telling
from bot.errors import refuse
from bot.interactions import mentions, suggestions
from bot.interactions.call import Call
from bot.interactions.cog import DuelOption, FatoCog, Number, Short, Suggestion, choices, routed, suggesting
from bot.model.filters import Filters
from bot.model.ids import DuelNumber, duel_number
from bot.model.message import Button, File, Message
from bot.text import LABEL_GAP
from bot.wording import words_for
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
    caller, found = call.caller, await call.read(search.latest, SUGGESTED)
    sides = {each.number: reading.sides(words_for(caller.language, names=each.names), each) for each in found}
    return [(f"{number}{LABEL_GAP}{names}", number) for number, names in sides.items()]


@suggesting
async def _fighters(call: Call, typed: str) -> list[Suggestion]:
    return [(name.title(), name) for name in await call.read(search.fighter_names, typed, SUGGESTED)]


async def _answer(call: Call, build: Awaitable[Message]) -> None:
    await call.defer()
    message = await build
    await call.reply(message)


async def _step(call: Call, duel: DuelNumber | None, entry: int) -> Message:
    return await asyncio.to_thread(walk.step, await call.read(access.dossier, duel), entry)


async def _hand_over(call: Call, duel: DuelNumber, files: list[File], buttons: Sequence[Button] = ()) -> None:
    first, *rest = files
    packing = "split" if rest else "zipped" if first.name.endswith(".zip") else "whole"
    ready = call.words("export-ready", number=str(duel), packing=packing, count=len(files))
    await call.reply(Message(ready, buttons=list(buttons), files=[first]))
    for part in rest:
        await call.reply(Message(files=[part]))


async def _story(call: Call, duel: DuelNumber | None, form: str) -> None:
    dossier = await call.read(sharing.dossier, duel)
    mentioned = await mentions.names(call, await asyncio.to_thread(telling.mentions, dossier))
    files, number = await asyncio.to_thread(sharing.export, dossier, form, mentioned), dossier.duel.number
    await _hand_over(call, number, files, sharing.other_formats(call.words, number, form))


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
            picked = Filters(
                player=player.id if player else None,
                character=character,
                fato=fato.id if fato else None,
                channel=channel,
                ruleset=ruleset,
                outcome=outcome,
                ruled=rulings,
            )
            filters = await call.read(search.completed, picked, since, until)
            page = await call.read(search.search, filters)
            draft = await call.write(drafting.keep, search.DRAFT, filters) if page.more else 0
            await call.reply(search.card(call.caller.language, page, draft, None))

    @routed("audit-page")
    async def search_page(self, call: Call, draft: str, before: str) -> None:
        await call.turn_page(call.read(search.next_page, int(draft), int(before) if before else None))

    @app_commands.command()
    @app_commands.autocomplete(duel=_duels)
    async def show(self, interaction: discord.Interaction, duel: DuelOption | None = None, entry: Number = 1) -> None:
        async with self.answering(interaction) as call:
            await _answer(call, _step(call, duel, entry))

    @routed("audit-open")
    async def open_duel(self, call: Call, duel: str, entry: str) -> None:
        await _answer(call, _step(call, duel_number(duel), int(entry)))

    @routed("audit-step")
    async def go_to_step(self, call: Call, duel: str, entry: str, _button: str) -> None:
        await call.turn_page(_step(call, duel_number(duel), int(entry)))

    @app_commands.command()
    @app_commands.rename(form="format")
    @app_commands.autocomplete(duel=_duels)
    @app_commands.choices(form=choices(*sharing.FORMATS, *exporting.FORMATS))
    async def export(
        self, interaction: discord.Interaction, duel: DuelOption | None = None, form: str = "html"
    ) -> None:
        async with self.answering(interaction) as call:
            if form in sharing.FORMATS:
                await _story(call, duel, form)
                return
            dossier = await call.read(access.dossier, duel, or_own=True)
            await _hand_over(call, dossier.duel.number, await asyncio.to_thread(exporting.export, dossier, form))

    @routed("story")
    async def story(self, call: Call, duel: str, form: str) -> None:
        await call.defer()
        await _story(call, duel_number(duel), form)

    @routed("audit-key")
    async def key_to_signs(self, call: Call) -> None:
        await call.reply(walk.key_to_signs(call.words))

    @app_commands.command()
    @app_commands.autocomplete(duel=_duels)
    async def verify(
        self,
        interaction: discord.Interaction,
        duel: DuelOption | None = None,
        head: Short | None = None,
        file: discord.Attachment | None = None,
        strict: bool = False,
    ) -> None:
        async with self.answering(interaction) as call:
            await call.read(access.must_be_staff)
            posted = verifier.read_head(head) if head else None
            if file is not None and duel is not None:
                refuse("verify-one-thing")
            language = call.caller.language
            if file is not None:
                check = partial(checking.attached, language, await _download(file))
            else:
                check = partial(checking.stored, language, await call.read(checking.read_stored, duel))
            await call.reply(await asyncio.to_thread(check, posted, strict=strict))

    @app_commands.command()
    async def dice(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.answering(interaction) as call:
            await _answer(call, call.read(fairness.report, player.id if player else None))

    @app_commands.command()
    async def rulings(self, interaction: discord.Interaction, fato: discord.User) -> None:
        async with self.answering(interaction) as call:
            await _answer(call, call.read(rulings.page, fato.id))

    @routed("audit-rulings")
    async def rulings_page(self, call: Call, fato: str, before: str) -> None:
        await call.turn_page(call.read(rulings.page, int(fato), rulings.read_place(before)))

    @app_commands.command()
    @app_commands.choices(kind=choices(*history.KINDS))
    async def changes(
        self, interaction: discord.Interaction, kind: str = "", person: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            await _answer(call, call.read(history.page, kind, person.id if person else None))

    @routed("audit-changes")
    async def changes_page(self, call: Call, kind: str, person: str, before: str) -> None:
        whose, start = (int(each) if each else None for each in (person, before))
        await call.turn_page(call.read(history.page, kind, whose, start))
