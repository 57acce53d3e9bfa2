"""`/duel challenge`, `accept`, `decline` and `join`, and their buttons."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord
from discord import app_commands

from bot.cards import sheet
from bot.duels import challenges, joining
from bot.duels.challenges import CHALLENGER, Proposal
from bot.duels.seating import NeedsCharacter
from bot.duels.sitting import Sitting
from bot.errors import Scoped, refuse
from bot.gateway import suggestions
from bot.gateway.call import Call
from bot.gateway.cog import FatoCog, Number, Short, choices, routed


@asynccontextmanager
async def _offering_presets(call: Call, kind: str, *parts: str) -> AsyncIterator[None]:
    """Someone with no character is offered a preset on the spot."""
    try:
        yield
    except Scoped as refusal:
        if not isinstance(refusal.cause, NeedsCharacter):
            raise
        await call.reply(sheet.preset_offer(call.caller.language, refusal.referee, kind, refusal.cause.duel, *parts))


def _posted(call: Call, sitting: Sitting, key: str) -> str:
    """A confirmation, which mentions `/setup language` if the server has yet to choose and its cards surprise."""
    text = call.words(key)
    if sitting.settings.language is None and sitting.language != call.caller.language:
        text += f"\n-# {call.words('language-hint')}"
    return text


class Challenges(FatoCog):
    group = "duel"

    @app_commands.command()
    @app_commands.autocomplete(
        ruleset=suggestions.ruleset,
        character=suggestions.character,
        terms=suggestions.duel_terms,
        pace=suggestions.pace,
    )
    @app_commands.choices(silence=choices("call_fato", "safe_move"))
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: discord.User,
        ruleset: Short | None = None,
        character: Short | None = None,
        terms: Short | None = None,
        pace: Short | None = None,
        silence: str | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            if opponent.bot or opponent.id == call.caller.user:
                refuse("cannot-challenge-a-bot" if opponent.bot else "cannot-challenge-yourself")
            proposal = Proposal(ruleset, character, terms or "", pace, silence == "safe_move")
            async with call.sitting(
                partial(challenges.new_duel, self.services.config, call.caller, proposal, "unready")
            ) as sitting:
                await challenges.issue(sitting, opponent.id, opponent.display_name, character)
            if sitting.duel.seats[CHALLENGER].sheet is None:
                await call.reply(
                    sheet.preset_offer(call.caller.language, sitting.referee, "preset", sitting.duel.number)
                )
            else:
                await call.reply(_posted(call, sitting, "challenge-sent"))

    @app_commands.command()
    @app_commands.autocomplete(character=suggestions.character, duel=suggestions.duel)
    async def accept(
        self, interaction: discord.Interaction, character: Short | None = None, duel: Number | None = None
    ) -> None:
        async with self.answering(interaction) as call, _offering_presets(call, "preset"):
            async with call.sitting(partial(challenges.pending_for, call.caller, duel)) as sitting:
                said = await self._accept(sitting, character)
            await call.say(said)

    async def _accept(self, sitting: Sitting, character: str | None) -> str:
        if joining.awaits_caller(sitting):
            return "join-done" if await joining.consent(sitting) else "join-consent-noted"
        await challenges.accept(sitting, character)
        return "challenge-accepted" if sitting.started else "challenge-needs-confirming"

    @routed("accept")
    async def accept_button(self, call: Call, duel: str, revision: str) -> None:
        await call.defer()
        async with _offering_presets(call, "preset"):
            async with call.sitting(int(duel)) as sitting:
                await challenges.accept(sitting, revision=int(revision))
            await call.say("challenge-accepted" if sitting.started else "challenge-needs-confirming")

    @routed("preset")
    async def preset_button(self, call: Call, duel: str, preset: str) -> None:
        await call.defer()
        async with call.sitting(int(duel)) as sitting:
            made = await challenges.take_preset(sitting, self.services.config.limits.characters_per_player, preset)
        after = "challenge-sent" if sitting.status_before == "unready" else "challenge-needs-confirming"
        await call.reply(f"{call.words('character-created', name=made.name)} {_posted(call, sitting, after)}")

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def decline(self, interaction: discord.Interaction, duel: Number | None = None) -> None:
        async with self.answering(interaction) as call:
            async with call.sitting(partial(challenges.pending_for, call.caller, duel)) as sitting:
                if joining.has_joined_early(sitting) and not joining.awaits_caller(sitting):
                    joining.back_out(sitting, sitting.my_seats())
                elif sitting.duel.requests and (joining.awaits_caller(sitting) or sitting.duel.status != "challenge"):
                    joining.turn_down(sitting)
                else:
                    challenges.decline(sitting)
            await call.say("done")

    @routed("decline")
    async def decline_button(self, call: Call, duel: str, revision: str) -> None:
        await call.defer()
        async with call.sitting(int(duel)) as sitting:
            challenges.decline(sitting, int(revision))
        await call.say("done")

    @app_commands.command()
    @app_commands.autocomplete(side=suggestions.side, character=suggestions.character, duel=suggestions.duel)
    async def join(
        self,
        interaction: discord.Interaction,
        side: Short | None = None,
        character: Short | None = None,
        duel: Number | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            await self._join(call, duel, character, side)

    @routed("join")
    async def join_button(self, call: Call, duel: str) -> None:
        await call.defer()
        await self._join(call, int(duel), None, None)

    async def _join(self, call: Call, duel: int | None, character: str | None, side: str | None) -> None:
        find = partial(joining.joinable, call.caller, duel)
        async with call.looking(find) as seen:
            seen.must_be_in_sight()
            ally = joining.ally_named(seen, side)
        async with _offering_presets(call, "join-as", ally):
            async with call.sitting(find) as sitting:
                await joining.ask(sitting, character, side)
            await call.say("join-asked")

    @routed("join-as")
    async def join_with_preset(self, call: Call, duel: str, ally: str, preset: str) -> None:
        await call.defer()
        async with call.sitting(int(duel)) as sitting:
            await joining.ask_with_preset(sitting, self.services.config.limits.characters_per_player, preset, ally)
        await call.say("join-asked")

    @routed("consent")
    async def consent_button(self, call: Call, duel: str, request: str) -> None:
        await call.defer()
        async with call.sitting(int(duel)) as sitting:
            entered = await joining.consent(sitting, int(request))
        await call.say("join-done" if entered else "join-consent-noted")

    @routed("turn-down")
    async def turn_down_button(self, call: Call, duel: str, request: str) -> None:
        await call.defer()
        async with call.sitting(int(duel)) as sitting:
            joining.turn_down(sitting, int(request))
        await call.say("done")
