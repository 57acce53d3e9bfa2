"""The list in a move's form that asks how to make it, such as which blow at which part, with the chance of each."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from bot.cards.buttons import percent
from bot.cards.form import MAX_OPTIONS, Option, Pick
from bot.model.snapshot import Snapshot
from bot.text import LABEL_GAP, capital
from rules.core.errors import Refusal
from rules.core.moves import Answer, Move
from rules.core.odds import Forecast
from rules.core.wording import Words

WAY = "way"


def pick(snapshot: Snapshot, words: Words, fighter: str, move: Move, values: Mapping[str, Any]) -> Pick | None:
    """One list for all the fields that the move asks for, since each one's odds turn on the others.

    The likeliest come first. None is picked until the player has said something, so that nobody makes a hopeless
    blow by default.
    """
    fields = [each for each in move.fields if each.key in move.asks]
    ways = list(product(*(each.choices for each in fields)))
    if not 1 < len(ways) <= MAX_OPTIONS:
        return None
    said = any(each.key in values for each in fields) and tuple(values.get(each.key, each.default) for each in fields)
    odds = _odds(snapshot, Answer(fighter, move.key, dict(values)))
    options = []
    for way in sorted(ways, key=lambda each: -odds[each].chance if each in odds else 0):
        named = [words.value(field, each) for field, each in zip(fields, way, strict=True)]
        chance = [percent(odds[way].chance)] if way in odds else []
        value = " ".join(f"{field.key}={each}" for field, each in zip(fields, way, strict=True))
        hint = words.hint(fields[0].key, way[0])
        options.append(Option(value, capital(LABEL_GAP.join(named + chance)), hint, way == said))
    label = capital(words.listed(map(words.label, fields)))
    return Pick(WAY, label, options, required=True, hint=_meaning(snapshot, words, fighter, odds))


def _odds(snapshot: Snapshot, answer: Answer) -> dict[tuple[Any, ...], Forecast]:
    """None where the server shows no odds, a sheet is hidden, or a draft's other values no longer apply."""
    if not snapshot.settings.odds:
        return {}
    try:
        found = snapshot.referee.forecasts(snapshot.state, answer, snapshot.duel.sees(snapshot.caller.user))
    except Refusal:
        return {}
    return {tuple(way.values()): forecast for way, forecast in found}


def _meaning(snapshot: Snapshot, words: Words, fighter: str, odds: Mapping[tuple[Any, ...], Forecast]) -> str:
    decision = snapshot.decision(fighter)
    if not (odds and decision):
        return ""
    return words("way-odds", kind="defence" if decision.defence else "attack", target=next(iter(odds.values())).against)


def settings(picked: str) -> dict[str, str]:
    """The fields that an option of the list stands for."""
    return {key: value for key, _, value in (each.partition("=") for each in picked.split())}
