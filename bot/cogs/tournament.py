"""`/tournament`, and the buttons on its card."""

import asyncio
from functools import partial
from typing import cast

import discord
from discord import app_commands

from bot.cards import tournament as cards
from bot.duels.setup.challenges import Proposal
from bot.errors import refuse
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Short, Suggestion, choices, routed, suggesting
from bot.model.bracket import Format
from bot.model.message import Message
from bot.model.tournament import Draw, Stage
from bot.tournaments import entering, finding, ladder, organising
from bot.tournaments.entering import Plan
from bot.tournaments.office import TournamentHandle


def numbered(call: Call, number: str) -> TournamentHandle:
    return TournamentHandle(call.services, call.caller, partial(finding.numbered, call.caller, int(number)))


def _meant(call: Call, text: str | None, *stages: Stage) -> TournamentHandle:
    return TournamentHandle(call.services, call.caller, partial(finding.meant, call.caller, text, stages))


@suggesting
async def _tournament(call: Call, _: str) -> list[Suggestion]:
    return [(finding.label(each),) * 2 for each in await call.read(finding.in_sight)]


class Tournaments(FatoCog):
    group = "tournament"

    @app_commands.command()
    @app_commands.autocomplete(ruleset=suggestions.ruleset, terms=suggestions.duel_terms, pace=suggestions.pace)
    @app_commands.rename(format_="format")
    @app_commands.choices(format_=choices("elimination", "round_robin"), draw=choices("dice", "ladder"))
    async def create(
        self,
        interaction: discord.Interaction,
        name: Short,
        ruleset: Short | None = None,
        format_: str = "elimination",
        terms: Short | None = None,
        pace: Short | None = None,
        draw: str = "dice",
        wounds: bool = False,
    ) -> None:
        async with self.answering(interaction) as call:
            proposal = Proposal(ruleset, None, terms or "", pace)
            plan = Plan(name, proposal, cast(Format, format_), cast(Draw, draw), wounds)
            new = partial(entering.planned, self.services.config, call.caller, plan)
            made = await TournamentHandle(self.services, call.caller, new).change(lambda office: office.tournament)
            await call.say("tournament-created", name=made.name)

    @app_commands.command()
    @app_commands.autocomplete(character=suggestions.character, tournament=_tournament)
    async def join(
        self, interaction: discord.Interaction, character: Short | None = None, tournament: Short | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            await _join(call, _meant(call, tournament, "entering"), character)

    @routed("tournament-join")
    async def join_button(self, call: Call, number: str) -> None:
        await call.defer()
        await _join(call, numbered(call, number), None)

    @app_commands.command()
    @app_commands.autocomplete(tournament=_tournament)
    async def start(self, interaction: discord.Interaction, tournament: Short | None = None) -> None:
        async with self.answering(interaction) as call:
            await _start(call, _meant(call, tournament, "entering"))

    @routed("tournament-start")
    async def start_button(self, call: Call, number: str) -> None:
        await call.defer()
        await _start(call, numbered(call, number))

    @app_commands.command()
    @app_commands.autocomplete(tournament=_tournament)
    async def show(self, interaction: discord.Interaction, tournament: Short | None = None) -> None:
        async with self.answering(interaction) as call:
            await self.show_button(call, tournament)

    @routed("tournament-show")
    async def show_button(self, call: Call, tournament: str | None = None) -> None:
        await call.defer()
        seen = await _meant(call, tournament, *finding.OPEN).look()
        self.services.workers.tournament_is_due(seen.tournament.id)
        await call.reply(await asyncio.to_thread(cards.shown, seen, call.caller.language))

    @routed("tournament-entrants")
    async def entrants(self, call: Call, number: str) -> None:
        await call.defer()
        await call.reply(cards.entrants(await numbered(call, number).look(), call.caller.language))

    @routed("tournament-matches")
    async def matches(self, call: Call, number: str) -> None:
        await call.defer()
        await call.reply(cards.all_matches(await numbered(call, number).look(), call.caller.language))

    @routed("tournament-leave")
    async def leave(self, call: Call, number: str) -> None:
        """Before the draw they can come back, so only after it are they asked whether they mean it."""
        await call.defer()
        tournament = (await numbered(call, number).look()).tournament
        if tournament.seed_of(call.caller.user) is None:
            refuse("tournament-not-entered")
        if tournament.bracket is None:
            await self.quit(call, number)
        else:
            question = call.words("tournament-leave-question", name=tournament.name)
            await call.reply(Message(question, buttons=[cards.button(call.words, "quit", number)]))

    @routed("tournament-quit")
    async def quit(self, call: Call, number: str) -> None:
        await call.defer()
        await numbered(call, number).change(organising.leave)
        await call.say("tournament-you-left")


async def _join(call: Call, handle: TournamentHandle, character: str | None) -> None:
    entrant, how = await handle.change(entering.join, character)
    await call.say("tournament-joined", name=entrant.name, how=how)


async def _start(call: Call, handle: TournamentHandle) -> None:
    """The ladder is read first, so that no move waits while it is worked out."""
    tournament = (await handle.look()).tournament
    ranked = await call.read(ladder.seeding, tournament)
    await numbered(call, str(tournament.number)).change(entering.start, ranked)
    await call.say("tournament-started")
