"""`/fato`: the rulings."""

from typing import Any

import discord
from discord import app_commands

from bot.cards import lookback, scene
from bot.duels.fato import chair, points, rulings, scenes
from bot.interactions import suggestions
from bot.interactions.call import Call
from bot.interactions.cog import (
    DuelOption,
    FatoCog,
    Number,
    Prose,
    Reason,
    Short,
    Suggestion,
    choices,
    matching,
    suggesting,
)
from bot.interactions.ruling import control
from bot.model.changeable import changeable
from bot.wording import words_for

Amount = app_commands.Range[int, -100, 100]
Figure = app_commands.Range[int, 0, rulings.MOST]
Count = app_commands.Range[int, 1, 20]


@suggesting
async def _thing(call: Call, _: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        words = words_for(call.caller.language, snapshot.referee)
        return [(words.name(scope, key), key) for key, scope in changeable(snapshot.referee).items()]


@suggesting
async def _value(call: Call, _: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        words = words_for(call.caller.language, snapshot.referee)
        field = rulings.field_of(snapshot, rulings.thing_named(snapshot, suggestions.option(call, "what")))
        values = (True, False) if field.kind == "flag" else field.choices
        return [(words.value(field, each),) * 2 for each in values]


@suggesting
async def _score(call: Call, _: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        words = words_for(call.caller.language, snapshot.referee)
        return [(words.name("sheet", key), key) for key in snapshot.referee.ruleset.testable]


@suggesting
async def _action(call: Call, _: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        chair.may_sit(snapshot)
        words = words_for(call.caller.language, snapshot.referee)
        decision = snapshot.decision(snapshot.seat_named(suggestions.option(call, "fighter")).id)
        return [(words.name("move", each.key), each.key) for each in decision.moves] if decision else []


@suggesting
async def _point(call: Call, _: str) -> list[Suggestion]:
    duel = call.duel(suggestions.duel_option(call))
    async with duel.looking() as snapshot:
        words = words_for(call.caller.language, snapshot.referee, snapshot.names)
    past = await duel.read(points.lookback)
    return [(lookback.label(words, snapshot.referee, each), each.entry) for each in past.points]


@suggesting
async def _outcome(call: Call, _: str) -> list[Suggestion]:
    async with call.duel().looking() as snapshot:
        words = words_for(call.caller.language, snapshot.referee, snapshot.names)
    last_of_each = {each.entry: each for each in reversed((await call.duel().read(points.lookback)).outcomes)}
    return [(f"#{at} {words.phrase(event.phrase)}", at) for at, _place, event in reversed(last_of_each.values())]


async def _fighters(call: Call, typed: str) -> list[Suggestion]:
    """Completes the last of several names, and offers the groups."""
    async with call.duel().looking() as snapshot:
        snapshot.must_be_in_sight()
        seats = snapshot.in_fight()
    words = words_for(call.caller.language)
    groups = ("everyone", "players", "npcs") if any(seat.npc for seat in seats) else ("everyone",)
    before, comma, last = typed.rpartition(",")
    names = [*(seat.name for seat in seats), *(words.name("group", each) for each in groups)]
    return [(f"{before}{comma} {name}".strip(),) * 2 for name, _ in matching([(each, each) for each in names], last)]


_several = suggesting(_fighters, filtered=False)


class Rulings(FatoCog):
    group = "fato"

    def call(self, interaction: discord.Interaction) -> Call:
        return Call(self.services, interaction)

    @app_commands.command()
    @app_commands.autocomplete(fighter=_several)
    @app_commands.choices(applies=choices("any", "attack", "defence", "damage"))
    async def modifier(
        self,
        interaction: discord.Interaction,
        fighter: Short,
        amount: Amount,
        reason: Reason,
        applies: str = "any",
        lasting: bool = False,
    ) -> None:
        span = "lasting" if lasting else "once"
        await control(
            self.call(interaction),
            "modifier",
            fighter=fighter,
            amount=amount,
            reason=reason,
            applies=applies,
            span=span,
        )

    @app_commands.command()
    @app_commands.autocomplete(what=_thing, fighter=_several, value=_value)
    async def condition(
        self,
        interaction: discord.Interaction,
        what: Short,
        reason: Reason,
        fighter: Short | None = None,
        value: Short | None = None,
    ) -> None:
        await control(self.call(interaction), "condition", what=what, reason=reason, fighter=fighter, value=value)

    @app_commands.command()
    @app_commands.autocomplete(fighter=_several, score=_score)
    async def test(
        self,
        interaction: discord.Interaction,
        fighter: Short,
        score: Short,
        reason: Reason,
        difficulty: int | None = None,
    ) -> None:
        await control(
            self.call(interaction), "test", fighter=fighter, score=score, reason=reason, difficulty=difficulty
        )

    @app_commands.command()
    @app_commands.autocomplete(entry=_outcome)
    @app_commands.choices(outcome=choices("hit", "miss", "damage"))
    async def overrule(
        self,
        interaction: discord.Interaction,
        outcome: str,
        reason: Reason,
        damage: Figure | None = None,
        text: Prose | None = None,
        entry: Number | None = None,
        blow: Count | None = None,
    ) -> None:
        given: dict[str, Any] = {
            "outcome": outcome,
            "reason": reason,
            "damage": damage,
            "text": text,
            "entry": f"{entry or ''}/{blow}" if blow else entry,
        }
        await control(self.call(interaction), "overrule", **given)

    @app_commands.command()
    @app_commands.autocomplete(entry=_point, duel=suggestions.duel)
    @app_commands.choices(mode=choices("again", "choose", "back"))
    async def undo(
        self,
        interaction: discord.Interaction,
        mode: str,
        reason: Reason,
        entry: Number | None = None,
        duel: DuelOption | None = None,
    ) -> None:
        await control(self.call(interaction), "undo", duel, mode=mode, reason=reason, entry=entry)

    @app_commands.command()
    async def narrate(self, interaction: discord.Interaction, text: Prose | None = None) -> None:
        if text:
            await control(self.call(interaction), "narrate", text=text)
            return
        async with self.answering(interaction, defer=False) as call:
            await call.read(scenes.duel_for)
            await call.open(scene.form(call.caller.language))

    @app_commands.command()
    @app_commands.autocomplete(winner=suggestions.fighter, duel=suggestions.duel)
    @app_commands.choices(result=choices("winner", "draw", "annulled"))
    async def end(
        self,
        interaction: discord.Interaction,
        result: str,
        reason: Reason,
        winner: Short | None = None,
        duel: DuelOption | None = None,
    ) -> None:
        await control(self.call(interaction), "end", duel, result=result, reason=reason, winner=winner)

    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.fighter, action=_action)
    async def act(
        self,
        interaction: discord.Interaction,
        fighter: Short,
        reason: Reason,
        action: Short | None = None,
        tags: Short | None = None,
        text: Prose | None = None,
    ) -> None:
        await control(
            self.call(interaction), "act", fighter=fighter, reason=reason, action=action, tags=tags, text=text
        )

    @app_commands.command()
    @app_commands.autocomplete(fighter=suggestions.fighter)
    async def remove(self, interaction: discord.Interaction, fighter: Short, reason: Reason) -> None:
        await control(self.call(interaction), "remove", fighter=fighter, reason=reason)

    @app_commands.command()
    @app_commands.autocomplete(side=suggestions.side, character=suggestions.character)
    async def admit(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        reason: Reason,
        side: Short | None = None,
        character: Short | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            done = await call.duel().change(rulings.admit, player.id, player.display_name, character, side, reason)
            await call.reply("\n".join([call.words("done"), *map(call.words_in(done.after).phrase, done.value)]))
