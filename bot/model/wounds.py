"""Lasting wounds as time and a character's health leave them."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from bot.model.character import Character
from bot.now import HOUR
from rules.core.errors import Refusal
from rules.core.referee import Referee

DAY = 24 * HOUR


def bearable(referee: Referee, sheet: Mapping[str, Any], damage: int) -> int:
    """As much of the damage as leaves one point of health. A sheet that the rules refuse has no health to go by."""
    try:
        return max(0, min(damage, referee.full_health(sheet) - 1)) if damage else 0
    except Refusal:
        return damage


def rested(character: Character, daily: int, at: float) -> Character:
    """The character after each whole day's healing up to this moment. The part of a day that is left counts on."""
    if not character.wounds:
        return character
    if not daily or character.resting_since is None:
        return replace(character, resting_since=at)
    days = max(0, int((at - character.resting_since) // DAY))
    wounds = max(0, character.wounds - days * daily)
    return replace(character, wounds=wounds, resting_since=character.resting_since + days * DAY)


def as_of(referee: Referee, character: Character, daily: int, at: float) -> Character:
    """The character with the wounds that they would bring to a fight at this moment."""
    return rested(replace(character, wounds=bearable(referee, character.sheet, character.wounds)), daily, at)
