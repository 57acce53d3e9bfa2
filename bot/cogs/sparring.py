"""`/duel spar`."""

from functools import partial

import discord
from discord import app_commands

from bot.duels.setup import challenges, sparring
from bot.duels.setup.challenges import CHALLENGER, Proposal
from bot.interactions import suggestions
from bot.interactions.cog import FatoCog, Short, choices


class Sparring(FatoCog):
    group = "duel"

    @app_commands.command()
    @app_commands.autocomplete(
        ruleset=suggestions.ruleset,
        character=suggestions.character,
        opponent=suggestions.preset,
        terms=suggestions.duel_terms,
    )
    @app_commands.choices(level=choices("easy", "hard"))
    async def spar(
        self,
        interaction: discord.Interaction,
        ruleset: Short | None = None,
        character: Short | None = None,
        level: str | None = None,
        opponent: Short | None = None,
        terms: Short | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            proposal = Proposal(ruleset, character, terms or "")
            new = partial(challenges.proposed, self.services.config, call.caller, proposal)
            done = await call.duel(new).change(
                sparring.start, character, opponent, "hard" if level == "hard" else "easy"
            )
            pupil = done.after.duel.seats[CHALLENGER]
            said = "spar-started" if pupil.character else "spar-started-with-preset"
            await call.reply(call.words_in(done.after)(said, preset=pupil.preset or ""))
