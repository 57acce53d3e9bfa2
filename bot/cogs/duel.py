"""`/duel`: what a player can do in a fight besides moving and writing."""

import discord
from discord import app_commands

from bot.cards import board, challenge
from bot.duels import endings, moves, overview, pauses
from bot.errors import refuse
from bot.gateway import suggestions
from bot.gateway.call import Call
from bot.gateway.cog import FatoCog, Number, Reason, Short, Suggestion, routed, suggesting
from bot.services import here
from bot.store import duels
from bot.store.database import Db
from bot.store.duels import Found
from bot.wording import words_for
from rules.core.names import fold

OFF = "off"


@suggesting
async def _defence(call: Call, _: str) -> list[Suggestion]:
    async with call.looking() as sitting:
        words = words_for(call.caller.language, sitting.referee)
        return [
            (words("standing-off"), OFF),
            *((words.name("move", key), key) for key in sitting.referee.ruleset.defences),
        ]


class Duels(FatoCog):
    group = "duel"

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def status(self, interaction: discord.Interaction, duel: Number | None = None) -> None:
        async with self.answering(interaction) as call:

            async def find(db: Db) -> Found:
                free = duel is None and await duels.holding(db, call.caller.channel) is None
                pending = await duels.in_channel(db, call.caller.channel, "challenge", most=1) if free else []
                return pending[0] if pending else await here(call.caller, duel)(db)

            async with call.looking(find) as sitting:
                sitting.must_be_in_sight()
                if sitting.started:
                    message = board.status(sitting)
                elif sitting.duel.status in ("challenge", "staging"):
                    message = challenge.card(sitting, call.caller.language)[0]
                    message.content, message.users = "", []
                else:
                    refuse("challenge-is-closed")
            if self.services.courier.is_stuck(sitting.duel.channel):
                message.content = call.words("posts-are-waiting")
            self.services.courier.kick(sitting.duel.channel)
            if sitting.duel.bot_due:
                self.services.autopilot.kick(sitting.duel.id)
            await call.reply(message)

    @app_commands.command()
    async def mine(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            async with self.services.database.reading() as db:
                message = await overview.mine(db, call.caller)
            await call.reply(message)

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def truce(self, interaction: discord.Interaction, duel: Number | None = None) -> None:
        async with self.answering(interaction) as call:
            async with call.sitting(duel) as sitting:
                endings.truce(sitting)
            await call.say("done")

    @routed("truce")
    async def truce_button(self, call: Call, duel: str) -> None:
        await call.defer()
        async with call.sitting(int(duel)) as sitting:
            endings.truce(sitting, must_be_offered=True)
        await call.say("done")

    @app_commands.command()
    async def freeze(self, interaction: discord.Interaction, reason: Reason) -> None:
        async with self.answering(interaction) as call:
            async with call.sitting() as sitting:
                pauses.ask_to_freeze(sitting, reason.strip())
            await call.say("frozen-no-role" if sitting.settings.fato_role is None and not sitting.duel.fato else "done")

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def resume(self, interaction: discord.Interaction, duel: Number | None = None) -> None:
        async with self.answering(interaction) as call:
            await self.resume_button(call, str(duel or 0))

    @routed("resume")
    async def resume_button(self, call: Call, duel: str) -> None:
        await call.defer()
        async with call.sitting(int(duel)) as sitting:
            await pauses.resume(sitting)
        await call.say("done")

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def abandon(self, interaction: discord.Interaction, duel: Number | None = None) -> None:
        async with self.answering(interaction) as call:
            await self.abandon_button(call, str(duel or 0))

    @routed("abandon")
    async def abandon_button(self, call: Call, duel: str) -> None:
        await call.defer()
        async with call.sitting(int(duel)) as sitting:
            pauses.abandon(sitting)
        await call.say("done")

    @app_commands.command()
    async def shelve(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            async with call.sitting() as sitting:
                pauses.shelve(sitting)
            await call.say("done")

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def move(self, interaction: discord.Interaction, duel: Number) -> None:
        async with self.answering(interaction) as call:
            async with call.sitting(duel) as sitting:
                await pauses.move_here(sitting)
            await call.say("done")

    @app_commands.command()
    @app_commands.autocomplete(defence=_defence, fighter=suggestions.own_fighter)
    async def standing(self, interaction: discord.Interaction, defence: Short, fighter: Short | None = None) -> None:
        async with self.answering(interaction) as call:
            off = fold(defence) in (
                OFF,
                "no",
                *(fold(words_for(each)("standing-off")) for each in ("it", "en")),
            )
            async with call.sitting() as sitting:
                said = moves.set_standing_defence(sitting, None if off else defence, fighter or "")
            await call.reply(call.words_in(sitting).phrase(said))
