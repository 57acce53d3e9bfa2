"""The organiser's controls on a tournament's card, and the events after which its steward must look again."""

import discord
from discord.ext import commands

from bot.cards import organiser
from bot.cards.form import one
from bot.cogs.tournament import numbered
from bot.errors import refuse
from bot.interactions.call import Call
from bot.interactions.cog import FatoCog, routed
from bot.model.message import Message
from bot.model.tournament import Tournament
from bot.tournaments import following, organising


async def _theirs(call: Call, number: str) -> Tournament:
    seen = await numbered(call, number).look()
    return seen.tournament if seen.tournament.is_run_by(call.caller, seen.settings) else refuse("tournament-not-yours")


async def _matches(call: Call, number: str, skipping: int) -> Message:
    return organiser.matches(call.caller.language, await _theirs(call, number), skipping)


class Organiser(FatoCog):
    @routed("tournament-organise")
    async def panel(self, call: Call, number: str) -> None:
        await call.reply(organiser.panel(call.caller, await _theirs(call, number)))

    @routed("tournament-decide")
    async def list_matches(self, call: Call, number: str) -> None:
        await call.reply(await _matches(call, number, 0))

    @routed("match-page")
    async def turn_page(self, call: Call, number: str, skipping: str) -> None:
        await call.turn_page(_matches(call, number, int(skipping)))

    @routed("match-decide")
    async def ask_for_winner(self, call: Call, number: str, match: str) -> None:
        tournament = await _theirs(call, number)
        bracket = tournament.bracket or refuse("tournament-not-started")
        chosen = next((each for each in bracket.matches if str(each.number) == match), None) or refuse("button-is-old")
        stamp = following.stamp(bracket.built_on(chosen))
        await call.open(organiser.deciding(call.caller.language, tournament, chosen, stamp))

    @routed("match-decided")
    async def decide(self, call: Call, number: str, match: str, stamp: str) -> None:
        await call.defer()
        winner, reason = int(one(call.filled, "winner")), one(call.filled, "reason")
        await numbered(call, number).change(organising.decide, int(match), winner, reason, int(stamp))
        await call.say("done")

    @routed("tournament-remove")
    async def ask_whom(self, call: Call, number: str) -> None:
        await call.open(organiser.removing(call.caller.language, await _theirs(call, number)))

    @routed("tournament-removed")
    async def remove(self, call: Call, number: str) -> None:
        await call.defer()
        chosen = [entry for key in call.filled if key != "reason" and (entry := one(call.filled, key))]
        if len(chosen) != 1:
            refuse("tournament-pick-one")
        await numbered(call, number).change(organising.remove, int(chosen[0]), one(call.filled, "reason"))
        await call.say("done")

    @routed("tournament-call-off")
    async def ask_why(self, call: Call, number: str) -> None:
        await call.open(organiser.calling_off(call.caller.language, await _theirs(call, number)))

    @routed("tournament-called-off")
    async def call_off(self, call: Call, number: str) -> None:
        await call.defer()
        await numbered(call, number).change(organising.call_off, one(call.filled, "reason"))
        await call.say("done")

    @routed("tournament-here")
    async def bring_here(self, call: Call, number: str) -> None:
        await call.defer()
        await numbered(call, number).change(organising.bring_here)
        await call.say("done")

    @routed("match-ask")
    async def ask_the_organiser(self, call: Call, number: str, match: str) -> None:
        await call.defer()
        await numbered(call, number).change(organising.ask, int(match))
        await call.say("match-organiser-asked")

    @routed("match-make-way")
    async def make_way(self, call: Call, number: str, match: str, stamp: str, fato: str) -> None:
        await call.defer()
        await numbered(call, number).change(organising.make_way, int(match), int(stamp), int(fato))
        await call.say("match-way-is-made")

    @routed("match-keep")
    async def keep(self, call: Call, number: str, match: str, stamp: str, fato: str) -> None:
        await call.defer()
        await numbered(call, number).change(organising.keep, int(match), int(stamp), int(fato))
        await call.say("done")


class Changes(FatoCog):
    """After each of these a thread may be gone, a permission may be back, or a server may be in reach again."""

    @commands.Cog.listener("on_raw_thread_delete")
    async def thread_deleted(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.services.workers.look_at_tournaments(thread.guild_id)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def changed(self, what: discord.abc.GuildChannel | discord.Role | discord.Member, _: object = None) -> None:
        await self.services.workers.look_at_tournaments(what.guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def reached(self, guild: discord.Guild) -> None:
        if self.client.is_ready():
            await self.services.workers.look_at_tournaments(guild.id)

    @commands.Cog.listener("on_shard_ready")
    async def connected(self, _shard: int | None = None) -> None:
        await self.services.workers.look_at_tournaments(None)
