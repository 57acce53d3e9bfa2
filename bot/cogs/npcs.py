"""`/fato`: staging a fight, and its NPCs."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.characters import roster
from bot.duels.fato import bestiary
from bot.duels.setup import challenges, joining
from bot.duels.setup.challenges import Proposal
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, Reason, Short, Suggestion, choices, suggesting
from bot.interactions.ruling import control
from rules.core.errors import Refusal
from rules.core.state import MAX_FIGHTERS


@suggesting
async def _base(call: Call, _: str) -> list[Suggestion]:
    try:
        async with call.duel(partial(joining.joinable, call.caller, None)).looking() as snapshot:
            referee = snapshot.referee
    except Refusal:
        referee = await suggestions.referee_of(call)
    key = referee.ruleset.key
    kept = [(each.label, each.key) for each in await call.read(bestiary.of, key)]
    own = [(each.name, each.name) for each in await call.read(roster.owned_by, call.caller.user) if each.ruleset == key]
    return [*kept, *suggestions.presets_of(call.caller.language, referee), *own]


@suggesting
async def _encounter(call: Call, _: str) -> list[Suggestion]:
    return [(each.name, each.key) for each in await call.read(bestiary.encounters)]


class Npcs(FatoCog):
    group = "fato"

    @app_commands.command()
    @app_commands.autocomplete(
        ruleset=suggestions.ruleset, terms=suggestions.duel_terms, pace=suggestions.pace, encounter=_encounter
    )
    async def stage(
        self,
        interaction: discord.Interaction,
        ruleset: Short | None = None,
        terms: Short | None = None,
        pace: Short | None = None,
        encounter: Short | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            kept = await call.read(bestiary.encounter_named, encounter) if encounter else None
            if kept and kept.staging:
                saved = kept.staging.terms.pace
                ruleset, pace = ruleset or kept.ruleset, pace or (f"{saved // 60} min" if saved else "untimed")
            proposal = Proposal(ruleset, None, terms or "", pace)
            find = partial(challenges.staged, self.services.config, call.caller, proposal)
            await (control(call, "npc", find, preset=kept.key) if kept else control(call, "take", find))

    @app_commands.command()
    @app_commands.autocomplete(preset=_base, side=suggestions.side, ruleset=suggestions.ruleset)
    @app_commands.choices(autopilot=choices("easy", "hard", "defends"))
    async def npc(
        self,
        interaction: discord.Interaction,
        reason: Reason,
        preset: Short | None = None,
        name: Short | None = None,
        count: app_commands.Range[int, 1, MAX_FIGHTERS] = 1,
        side: Short | None = None,
        sheet: Short | None = None,
        hidden: bool | None = None,
        autopilot: str | None = None,
        ruleset: Short | None = None,
    ) -> None:
        call = Call(self.services, interaction)
        find = partial(challenges.current_or_staged, self.services.config, call.caller, Proposal(ruleset))
        given: dict[str, Any] = {"preset": preset, "name": name, "count": count, "side": side, "sheet": sheet}
        await control(call, "npc", find, reason=reason, hidden=hidden, player=autopilot, usually="by_hand", **given)

    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.own_fighter)
    @app_commands.choices(level=choices("easy", "hard", "defends", "by_hand"))
    async def autopilot(self, interaction: discord.Interaction, level: str, fighter: Short | None = None) -> None:
        await control(Call(self.services, interaction), "switch", fighter=fighter, player=level)
