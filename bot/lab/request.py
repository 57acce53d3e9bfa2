"""A Fato's request for a simulation, on their server's house values and characters."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from functools import partial
from math import comb
from typing import Any

import msgspec

from bot.config import Config
from bot.duels.setup import challenges
from bot.errors import refuse
from bot.lab import asking
from bot.lab.bench import MOST_DUELS
from bot.lab.plan import House, Plan
from bot.model.caller import Caller
from bot.model.character import Character
from bot.store import characters, rulesets, settings
from bot.store.database import Db
from bot.text import LABEL_GAP
from bot.wording import words_for
from rules.core.names import fold, nearest
from rules.core.reading import shown
from rules.core.referee import Referee

#: Duels for each pairing unless told otherwise, in a single pairing and in a matrix.
USUAL, USUAL_IN_MATRIX = 2000, 500


@dataclass(frozen=True, kw_only=True)
class Request:
    ruleset: str | None
    first: str | None
    second: str | None
    #: The name and text of a file of house values.
    house: tuple[str, str] | None
    level: str
    duels: int | None
    terms: str
    seed: int


async def must_be_fato(db: Db, caller: Caller) -> None:
    if not (await settings.get(db, caller.guild)).is_fato(caller):
        refuse("not-a-fato")


async def cast(db: Db, guild: int, ruleset: str) -> dict[str, Character]:
    """The server's characters in one rule set. Those who share a name are told apart by their numbers."""
    found = await characters.under_rules(db, guild, ruleset)
    names = Counter(fold(each.name) for each in found)
    return {each.name if names[fold(each.name)] == 1 else f"{each.name} #{each.id}": each for each in found}


async def sheet_names(db: Db, caller: Caller, ruleset: str) -> list[str]:
    await must_be_fato(db, caller)
    return list(await cast(db, caller.guild, ruleset))


async def plan(db: Db, caller: Caller, config: Config, request: Request) -> tuple[Plan, Referee]:
    key = await challenges.ruleset_for(db, config, caller, challenges.Proposal(request.ruleset))
    referee = await rulesets.current(db, caller.guild, key)
    _, changes = await rulesets.house_changes(db, caller.guild, key)
    houses = [House(words_for(caller.language)("lab-house-today"), msgspec.json.decode(changes))]
    if request.house:
        houses.append(await asyncio.to_thread(asking.read_house, referee, *request.house))
    first, second = (text and text.partition(LABEL_GAP)[0] for text in (request.first, request.second))
    named = bool(first or second) or len(referee.values.presets) == 1
    pairings = len(houses) * (1 if named else max(1, comb(len(referee.values.presets), 2)))
    question = asking.Question(
        ruleset=key,
        rulebook=referee.ruleset.text,
        houses=houses,
        has_baseline=len(houses) > 1,
        sides=(first, second) if named else None,
        levels=(request.level, request.level),
        terms=request.terms,
        duels=request.duels or min(USUAL if named else USUAL_IN_MATRIX, max(1, MOST_DUELS // pairings)),
        seed=request.seed,
    )
    return asking.plan_for(question, caller.language, partial(_sheet, await cast(db, caller.guild, key))), referee


def _sheet(among: dict[str, Character], referee: Referee, text: str) -> tuple[str, dict[str, Any]]:
    for label, character in among.items():
        if fold(label) == fold(text):
            return label, character.sheet
    return refuse("lab-unknown-sheet", text=shown(text), near=nearest(text, [*referee.values.presets, *among]) or "")
