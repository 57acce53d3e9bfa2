"""`/duel`: what a player can do in a fight besides moving and writing."""

import discord
from discord import app_commands

from bot.duels import finding, overview, pauses
from bot.duels.fato import chair
from bot.duels.play import endings, moves, night
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import DuelOption, FatoCog, Reason, Short, Suggestion, routed, suggesting
from bot.interactions.ruling import show_panel
from bot.model.ids import duel_number
from bot.wording import words_for
from rules.core.names import fold

OFF = "off"


@suggesting
async def _defence(call: Call, _: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        words = words_for(call.caller.language, snapshot.referee)
        return [
            (words("standing-off"), OFF),
            *((words.name("move", key), key) for key in snapshot.referee.ruleset.defences),
        ]


class Duels(FatoCog):
    group = "duel"

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def status(self, interaction: discord.Interaction, duel: DuelOption | None = None) -> None:
        async with (
            self.answering(interaction) as call,
            call.duel(finding.here_or_proposed(call.caller, duel)).looking() as snapshot,
        ):
            await call.reply(overview.status(self.services, snapshot))

    @app_commands.command()
    async def mine(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            message = await call.read(overview.mine)
            await call.reply(message)

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def truce(self, interaction: discord.Interaction, duel: DuelOption | None = None) -> None:
        async with self.answering(interaction) as call:
            await call.duel(duel).change(endings.truce)
            await call.say("done")

    @routed("truce")
    async def truce_button(self, call: Call, duel: str) -> None:
        await call.defer()
        await call.duel(duel_number(duel)).change(endings.truce, must_be_offered=True)
        await call.say("done")

    @routed("no-truce")
    async def no_truce_button(self, call: Call, duel: str) -> None:
        await call.defer()
        await call.duel(duel_number(duel)).change(endings.refuse_truce)
        await call.say("done")

    @app_commands.command()
    async def freeze(self, interaction: discord.Interaction, reason: Reason) -> None:
        async with self.answering(interaction) as call:
            snapshot = (await call.duel().change(chair.freeze, reason.strip())).after
            if snapshot.duel.fato == call.caller.user:
                await show_panel(call, snapshot)
                return
            await call.say(
                "frozen-no-role" if snapshot.settings.fato_role is None and not snapshot.duel.fato else "done"
            )

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def resume(self, interaction: discord.Interaction, duel: DuelOption | None = None) -> None:
        async with self.answering(interaction) as call:
            await self.resume_button(call, str(duel or 0))

    @routed("resume")
    async def resume_button(self, call: Call, duel: str) -> None:
        await call.defer()
        await call.say((await call.duel(duel_number(duel)).change(night.resume)).value)

    @app_commands.command()
    async def pause(
        self, interaction: discord.Interaction, hours: app_commands.Range[int, 1, night.LONGEST] | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            await call.say((await call.duel().change(night.propose, hours)).value)

    @routed("pause")
    async def pause_button(self, call: Call, duel: str, offered_at: str) -> None:
        await call.defer()
        handle = call.duel(duel_number(duel))
        done = handle.change(night.agree, int(offered_at)) if int(offered_at) else handle.change(night.propose, None)
        await call.say((await done).value)

    @routed("no-pause")
    async def no_pause_button(self, call: Call, duel: str, offered_at: str) -> None:
        await call.defer()
        await call.duel(duel_number(duel)).change(night.turn_down, int(offered_at))
        await call.say("done")

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def abandon(self, interaction: discord.Interaction, duel: DuelOption | None = None) -> None:
        async with self.answering(interaction) as call:
            await self.abandon_button(call, str(duel or 0))

    @routed("abandon")
    async def abandon_button(self, call: Call, duel: str) -> None:
        await call.defer()
        await call.duel(duel_number(duel)).change(pauses.abandon)
        await call.say("done")

    @app_commands.command()
    async def shelve(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await call.duel().change(pauses.shelve)
            await call.say("done")

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def move(self, interaction: discord.Interaction, duel: DuelOption) -> None:
        async with self.answering(interaction) as call:
            await call.duel(duel).change(pauses.move_here)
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
            done = await call.duel().change(moves.set_standing_defence, None if off else defence, fighter or "")
            await call.reply(call.words_in(done.after).phrase(done.value))
