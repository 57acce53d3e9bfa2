"""`/duel challenge`, `accept`, `decline` and `join`, and their buttons."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord
from discord import app_commands

from bot.cards import sheet
from bot.duels.setup import answering, challenges, joining
from bot.duels.setup.challenges import CHALLENGER, Proposal
from bot.duels.setup.entrants import NeedsCharacter
from bot.errors import Scoped, refuse
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import DuelOption, FatoCog, Short, choices, routed
from bot.model.ids import DuelNumber, duel_number
from bot.model.snapshot import Snapshot


@asynccontextmanager
async def _offering_presets(call: Call, kind: str, *parts: str) -> AsyncIterator[None]:
    """Someone with no character is offered a preset on the spot."""
    try:
        yield
    except Scoped as refusal:
        if not isinstance(refusal.cause, NeedsCharacter):
            raise
        await call.reply(sheet.preset_offer(call.caller.language, refusal.referee, kind, refusal.cause.duel, *parts))


def _posted(call: Call, snapshot: Snapshot, key: str) -> str:
    """A confirmation, which mentions `/setup language` if the server has yet to choose and its cards surprise."""
    text = call.words(key)
    if snapshot.settings.language is None and snapshot.language != call.caller.language:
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
            new = call.duel(partial(challenges.proposed, self.services.config, call.caller, proposal))
            snapshot = (await new.change(challenges.issue, opponent.id, opponent.display_name, character)).after
            if snapshot.duel.seats[CHALLENGER].sheet is None:
                await call.reply(
                    sheet.preset_offer(call.caller.language, snapshot.referee, "preset", snapshot.duel.number)
                )
            else:
                await call.reply(_posted(call, snapshot, "challenge-sent"))

    @app_commands.command()
    @app_commands.autocomplete(character=suggestions.character, duel=suggestions.duel)
    async def accept(
        self, interaction: discord.Interaction, character: Short | None = None, duel: DuelOption | None = None
    ) -> None:
        async with self.answering(interaction) as call, _offering_presets(call, "preset"):
            done = await call.duel(partial(challenges.pending_for, call.caller, duel)).change(
                answering.accept, character
            )
            await call.say(done.value)

    @routed("accept")
    async def accept_button(self, call: Call, duel: str, revision: str) -> None:
        await call.defer()
        async with _offering_presets(call, "preset"):
            done = await call.duel(duel_number(duel)).change(challenges.accept, revision=int(revision))
            await call.say("challenge-accepted" if done.after.started else "challenge-needs-confirming")

    @routed("new-sheet")
    async def new_sheet_button(self, call: Call, duel: str) -> None:
        await call.defer()
        await call.duel(duel_number(duel)).change(challenges.bring_new_sheet)
        await call.say("new-sheet-is-in", number=duel)

    @routed("preset")
    async def preset_button(self, call: Call, duel: str, preset: str) -> None:
        await call.defer()
        done = await call.duel(duel_number(duel)).change(
            challenges.take_preset, self.services.config.limits.characters_per_player, preset
        )
        after = "challenge-sent" if done.before.duel.status == "unready" else "challenge-needs-confirming"
        await call.reply(f"{call.words('character-created', name=done.value.name)} {_posted(call, done.after, after)}")

    @app_commands.command()
    @app_commands.autocomplete(duel=suggestions.duel)
    async def decline(self, interaction: discord.Interaction, duel: DuelOption | None = None) -> None:
        async with self.answering(interaction) as call:
            await call.duel(partial(challenges.pending_for, call.caller, duel)).change(answering.decline)
            await call.say("done")

    @routed("decline")
    async def decline_button(self, call: Call, duel: str, revision: str) -> None:
        await call.defer()
        await call.duel(duel_number(duel)).change(challenges.decline, int(revision))
        await call.say("done")

    @app_commands.command()
    @app_commands.autocomplete(side=suggestions.side, character=suggestions.character, duel=suggestions.duel)
    async def join(
        self,
        interaction: discord.Interaction,
        side: Short | None = None,
        character: Short | None = None,
        duel: DuelOption | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            await self._join(call, duel, character, side)

    @routed("join")
    async def join_button(self, call: Call, duel: str) -> None:
        await call.defer()
        await self._join(call, duel_number(duel), None, None)

    async def _join(self, call: Call, duel: DuelNumber | None, character: str | None, side: str | None) -> None:
        find = partial(joining.joinable, call.caller, duel)
        async with call.duel(find).looking() as seen:
            seen.must_be_in_sight()
            ally = joining.ally_named(seen, side)
        async with _offering_presets(call, "join-as", ally):
            await call.duel(find).change(joining.ask, character, side)
            await call.say("join-asked")

    @routed("join-as")
    async def join_with_preset(self, call: Call, duel: str, ally: str, preset: str) -> None:
        await call.defer()
        await call.duel(duel_number(duel)).change(
            joining.ask_with_preset, self.services.config.limits.characters_per_player, preset, ally
        )
        await call.say("join-asked")

    @routed("consent")
    async def consent_button(self, call: Call, duel: str, request: str) -> None:
        await call.defer()
        done = await call.duel(duel_number(duel)).change(joining.consent, int(request))
        await call.say("join-done" if done.value else "join-consent-noted")

    @routed("turn-down")
    async def turn_down_button(self, call: Call, duel: str, request: str) -> None:
        await call.defer()
        await call.duel(duel_number(duel)).change(joining.turn_down, int(request))
        await call.say("done")
