"""`/fato`: taking and leaving the chair, and the panel."""

from functools import partial

import discord
import msgspec
from discord import app_commands

from bot.cards import panel
from bot.cards.form import one
from bot.duels import chair, challenges, overview
from bot.duels.challenges import Proposal
from bot.gateway import suggestions
from bot.gateway.call import Call, roles_of
from bot.gateway.cog import FatoCog, Number, Prose, Short, routed
from bot.gateway.ruling import control


class Chair(FatoCog):
    group = "fato"

    @app_commands.command()
    async def queue(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            async with self.services.database.reading() as db:
                message = await overview.queue(db, call.caller)
            await call.reply(message)

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def take(self, interaction: discord.Interaction, duel: Number | None = None) -> None:
        await control(Call(self.services, interaction), "take", duel)

    @routed("take")
    async def take_button(self, call: Call, duel: str) -> None:
        await control(call, "take", int(duel))

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def resume(self, interaction: discord.Interaction, duel: Number | None = None) -> None:
        await control(Call(self.services, interaction), "resume", duel)

    @app_commands.command()
    async def hold(self, interaction: discord.Interaction, on: bool = True) -> None:
        await control(Call(self.services, interaction), "hold" if on else "unhold")

    @app_commands.command()
    async def publish(self, interaction: discord.Interaction, text: Prose | None = None) -> None:
        await control(Call(self.services, interaction), "publish", text=text)

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def leave(self, interaction: discord.Interaction, duel: Number | None = None) -> None:
        await control(Call(self.services, interaction), "leave", duel)

    @app_commands.command()
    async def handover(self, interaction: discord.Interaction, to: discord.Member) -> None:
        async with self.answering(interaction) as call:
            heir = msgspec.structs.replace(
                call.caller, roles=roles_of(to), manages_server=to.guild_permissions.manage_guild
            )
            async with call.sitting() as sitting:
                chair.hand_over(sitting, to.id, to.display_name, is_fato=sitting.settings.is_fato(heir) and not to.bot)
            await call.say("done")

    @app_commands.command()
    @app_commands.autocomplete(ruleset=suggestions.ruleset, terms=suggestions.duel_terms, pace=suggestions.pace)
    async def stage(
        self,
        interaction: discord.Interaction,
        ruleset: Short | None = None,
        terms: Short | None = None,
        pace: Short | None = None,
    ) -> None:
        call, proposal = Call(self.services, interaction), Proposal(ruleset, None, terms or "", pace)
        await control(call, "take", partial(challenges.staged, self.services.config, call.caller, proposal))

    @routed("panel")
    async def panel_button(self, call: Call, duel: str, seen: str, name: str) -> None:
        async with call.looking(int(duel)) as sitting:
            chair.may_sit(sitting)
            form = panel.form(sitting, name, int(seen))
        await (call.open(form) if form else control(call, name, int(duel), seen=int(seen)))

    @routed("ruling")
    async def ruling_sent(self, call: Call, duel: str, seen: str, name: str, draft: str = "0") -> None:
        filled = call.filled
        given = {key: one(filled, key) for key in filled}
        await control(call, name, int(duel), seen=int(seen), draft=int(draft), **given)
