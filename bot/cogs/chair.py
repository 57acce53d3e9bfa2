"""`/fato`: taking and leaving the chair, and the panel."""

import discord
import msgspec
from discord import app_commands

from bot.duels import overview
from bot.duels.fato import chair, desk
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.callers import roles_of
from bot.interactions.cog import DuelOption, FatoCog, Prose, routed
from bot.interactions.ruling import control
from bot.model.ids import duel_number


class Chair(FatoCog):
    group = "fato"

    @app_commands.command()
    async def queue(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            message = await call.read(overview.queue)
            await call.reply(message)

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def take(self, interaction: discord.Interaction, duel: DuelOption | None = None) -> None:
        await control(Call(self.services, interaction), "take", duel)

    @routed("take")
    async def take_button(self, call: Call, duel: str) -> None:
        await control(call, "take", duel_number(duel))

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def resume(self, interaction: discord.Interaction, duel: DuelOption | None = None) -> None:
        await control(Call(self.services, interaction), "resume", duel)

    @app_commands.command()
    async def hold(self, interaction: discord.Interaction, on: bool = True, by_round: bool = False) -> None:
        await control(Call(self.services, interaction), "unhold" if not on else "hold-round" if by_round else "hold")

    @app_commands.command()
    async def publish(self, interaction: discord.Interaction, text: Prose | None = None) -> None:
        await control(Call(self.services, interaction), "publish", text=text)

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def leave(self, interaction: discord.Interaction, duel: DuelOption | None = None) -> None:
        await control(Call(self.services, interaction), "leave", duel)

    @app_commands.command()
    async def handover(self, interaction: discord.Interaction, to: discord.Member) -> None:
        async with self.answering(interaction) as call:
            heir = msgspec.structs.replace(
                call.caller,
                user=to.id,
                name=to.display_name,
                roles=roles_of(to),
                manages_server=to.guild_permissions.manage_guild,
            )
            await call.duel().change(chair.hand_over, heir, is_bot=to.bot)
            await call.say("done")

    @routed("panel")
    async def panel_button(self, call: Call, duel: str, seen: str, name: str) -> None:
        form = await call.duel(duel_number(duel)).read(desk.form, name, int(seen))
        await (call.open(form) if form else control(call, name, duel_number(duel), seen=int(seen)))

    @routed("panel-page")
    async def page_button(self, call: Call, duel: str, page: str) -> None:
        await call.turn_page(call.duel(duel_number(duel)).read(desk.page, page))

    @routed("ruling")
    async def ruling_sent(self, call: Call, duel: str, seen: str, name: str, draft: str = "0") -> None:
        given = {key: each if isinstance(each, str) else ",".join(each) for key, each in call.filled.items()}
        await control(call, name, duel_number(duel), seen=int(seen), draft=int(draft), **given)
