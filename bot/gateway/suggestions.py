"""Autocomplete that several commands share. Each label works as its value does."""

import re

from bot.cards.challenge import pace_name
from bot.characters import roster
from bot.duels import joining, terms
from bot.duels.orders import LABEL_GAP
from bot.gateway.call import Call
from bot.gateway.cog import Suggestion, suggesting
from bot.store import characters, duels, rulebooks, settings, tables
from bot.wording import words_for
from rules import registry
from rules.core.fields import Field
from rules.core.names import fold
from rules.core.referee import Referee
from rules.core.wording import Words


def option(call: Call, name: str) -> str:
    """What has been typed so far in another option of the command."""
    value = getattr(call.interaction.namespace, name)
    return "" if value is None else str(value)


def duel_option(call: Call) -> int | None:
    return int(typed) if (typed := option(call, "duel")).isdecimal() and len(typed) < 10 else None


async def referee_of(call: Call) -> Referee:
    """For the rule set typed so far, or else that of the caller's character."""
    async with call.services.database.reading() as db:
        if typed := option(call, "ruleset"):
            key = registry.find(typed).key
        else:
            owned = await characters.of_player(db, call.caller.guild, call.caller.user)
            key = owned[0].ruleset if owned else call.services.config.duels.default_ruleset
        return await rulebooks.current(db, call.caller.guild, key)


@suggesting
async def ruleset(call: Call, _: str) -> list[Suggestion]:
    titles = {key: Words(call.caller.language, (registry.get(key).folder,)) for key in registry.available()}
    return [(words.name("ruleset", "title"), key) for key, words in titles.items()]


def presets_of(language: str, referee: Referee) -> list[Suggestion]:
    words = words_for(language, referee)
    return [
        (LABEL_GAP.join(filter(None, (words.name("preset", key), words.hint("preset", key)))), key)
        for key in referee.values.presets
    ]


@suggesting
async def preset(call: Call, _: str) -> list[Suggestion]:
    return presets_of(call.caller.language, await referee_of(call))


@suggesting
async def character(call: Call, _: str) -> list[Suggestion]:
    """The caller's characters, or those of the command's `player`."""
    owner = getattr(call.interaction.namespace.player, "id", call.caller.user)
    async with call.services.database.reading() as db:
        owned = await characters.of_player(db, call.caller.guild, owner)
    names = [fold(each.name) for each in owned]
    return [
        (roster.label(each), each.name if names.count(fold(each.name)) == 1 else roster.label(each)) for each in owned
    ]


@suggesting
async def fighter(call: Call, _: str) -> list[Suggestion]:
    async with call.looking(duel_option(call)) as sitting:
        sitting.must_be_in_sight()
        return [(seat.name, seat.name) for seat in sitting.standing()]


@suggesting
async def own_fighter(call: Call, _: str) -> list[Suggestion]:
    async with call.looking(duel_option(call)) as sitting:
        mine = sitting.duel.sees(call.caller.user)
        return [(seat.name, seat.name) for seat in sitting.duel.seats.values() if seat.id in mine]


@suggesting
async def side(call: Call, _: str) -> list[Suggestion]:
    async with call.looking(lambda db: joining.joinable(call.caller, duel_option(call), db)) as sitting:
        sitting.must_be_in_sight()
        allies: list[Suggestion] = [(seat.name, seat.name) for seat in sitting.standing()]
    return [*allies, (words_for(call.caller.language)("side-alone"), joining.ALONE)]


@suggesting
async def pace(call: Call, typed: str) -> list[Suggestion]:
    words = words_for(call.caller.language)
    return [(pace_name(words, each), pace_name(words_for("en"), each)) for each in terms.PACES]


@suggesting
async def duel(call: Call, _: str) -> list[Suggestion]:
    """The caller's open duels, and for a Fato those that wait for one."""
    caller, columns = call.caller, tables.duels.c
    async with call.services.database.reading() as db:
        found = await duels.open_for(db, caller.guild, caller.user)
        if (await settings.get(db, caller.guild)).is_fato(caller):
            found += await duels.where(db, columns.guild == caller.guild, columns.status == "frozen", most=25)
    named = {each.duel.number: ", ".join(each.duel.names.values()) for each in found if each.duel.status != "unready"}
    return [(f"{number}{LABEL_GAP}{names}", number) for number, names in named.items()]


def tags_for(words: Words, fields: tuple[Field, ...], typed: str) -> list[Suggestion]:
    """What has been typed, with its last tag completed in each way that it could be."""
    head, closed, partial = typed.rpartition("]")
    done, partial = f"{head}{closed} " if closed else "", fold(partial.strip(" [,"))
    found: list[Suggestion] = [(typed, typed)] if closed and not partial else []
    bare = [fold(words.value(field, each)) for field in fields for each in field.choices]
    for field in fields:
        label = words.label(field)
        if field.kind == "flag":
            tags = [label]
        elif field.kind == "number":
            figure = re.search(r"-?[0-9][0-9.,]*", typed.rpartition("]")[2])
            tags = [f"{label} {figure[0] if figure else words.value(field, field.default or field.high)}"]
        else:
            names = [words.value(field, each) for each in field.choices]
            tags = [name if bare.count(fold(name)) == 1 else f"{label} {name}" for name in names]
        fresh = (tag for tag in tags if f"[{fold(tag)}]" not in fold(done))
        found += [(f"{done}[{tag}]",) * 2 for tag in fresh if partial in fold(tag) or partial in fold(f"{label} {tag}")]
    return found


async def _terms(call: Call, typed: str) -> list[Suggestion]:
    referee = await referee_of(call)
    return tags_for(words_for(call.caller.language, referee), referee.option_fields, typed)


duel_terms = suggesting(_terms, filtered=False)
