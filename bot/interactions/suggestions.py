"""Autocomplete that several commands share. Each label works as its value does."""

import re

from bot.cards.challenge import pace_name
from bot.cards.form import MAX_OPTIONS
from bot.characters import roster
from bot.duels import overview
from bot.duels.setup import joining, terms
from bot.house import in_use
from bot.interactions.call import Call
from bot.interactions.cog import Suggestion, suggesting
from bot.model.duel import ALONE
from bot.model.ids import DuelNumber, duel_number
from bot.text import LABEL_GAP
from bot.wording import words_for
from rules.core.fields import Field
from rules.core.names import fold
from rules.core.referee import Referee
from rules.core.wording import Words


def option(call: Call, name: str) -> str:
    """What has been typed so far in another option of the command."""
    value = getattr(call.interaction.namespace, name)
    return "" if value is None else str(value)


def duel_option(call: Call) -> DuelNumber | None:
    return duel_number(typed) if (typed := option(call, "duel")).isdecimal() and len(typed) < 10 else None


async def referee_of(call: Call) -> Referee:
    """For the rule set typed so far, or else that of the caller's character."""
    return await call.read(in_use.for_new_fight, option(call, "ruleset"), call.default_ruleset)


@suggesting
async def ruleset(call: Call, _: str) -> list[Suggestion]:
    titles = {each.key: Words(call.caller.language, (each.folder,)) for each in await call.read(in_use.available)}
    return [(words.name("ruleset", "title"), key) for key, words in titles.items()]


def presets_of(language: str, referee: Referee) -> list[Suggestion]:
    words, offered = words_for(language, referee), referee.offered_presets
    return [
        (LABEL_GAP.join(filter(None, (words.name("preset", key), words.hint("preset", key)))), key)
        for key in referee.values.presets
        if key in offered
    ]


@suggesting
async def preset(call: Call, _: str) -> list[Suggestion]:
    return presets_of(call.caller.language, await referee_of(call))


@suggesting
async def character(call: Call, _: str) -> list[Suggestion]:
    """The caller's characters, or those of the command's `player`."""
    owner = getattr(call.interaction.namespace.player, "id", call.caller.user)
    owned = await call.read(roster.owned_by, owner)
    names = [fold(each.name) for each in owned]
    return [
        (roster.label(each), each.name if names.count(fold(each.name)) == 1 else roster.label(each)) for each in owned
    ]


@suggesting
async def fighter(call: Call, _: str) -> list[Suggestion]:
    async with call.duel(duel_option(call)).looking() as snapshot:
        snapshot.must_be_in_sight()
        return [(seat.name, seat.name) for seat in snapshot.seemingly_in_fight()]


@suggesting
async def own_fighter(call: Call, _: str) -> list[Suggestion]:
    async with call.duel(duel_option(call)).looking() as snapshot:
        mine = snapshot.duel.sees(call.caller.user)
        return [(seat.name, seat.name) for seat in snapshot.duel.seats.values() if seat.id in mine]


@suggesting
async def side(call: Call, _: str) -> list[Suggestion]:
    async with call.duel(lambda db: joining.joinable(call.caller, duel_option(call), db)).looking() as snapshot:
        snapshot.must_be_in_sight()
        allies: list[Suggestion] = [(seat.name, seat.name) for seat in snapshot.seemingly_in_fight()]
    return [*allies, (words_for(call.caller.language)("side-alone"), ALONE)]


@suggesting
async def pace(call: Call, typed: str) -> list[Suggestion]:
    words = words_for(call.caller.language)
    return [(pace_name(words, each), pace_name(words_for("en"), each)) for each in terms.PACES]


@suggesting
async def duel(call: Call, _: str) -> list[Suggestion]:
    """The caller's open duels, and for a Fato those that wait for one."""
    named = {
        each.number: ", ".join(seat.name for seat in each.seats.values())
        for each in await call.read(overview.within_reach, MAX_OPTIONS)
    }
    return [(f"{number}{LABEL_GAP}{names}", number) for number, names in named.items()]


#: What is suggested for a duel's number of turns.
USUAL_ROUNDS = 5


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
            usual = field.default or (USUAL_ROUNDS if (field.scope, field.key) == ("option", "rounds") else field.high)
            tags = [f"{label} {figure[0] if figure else words.value(field, usual)}"]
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
