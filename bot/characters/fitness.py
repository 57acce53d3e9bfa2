"""Whether a character may fight: staff's approval, the server's rules and its budget."""

from typing import Any

from bot.characters import purses
from bot.errors import refuse
from bot.model.character import Character, unchecked, usable
from bot.model.settings import Settings
from bot.store.database import Db
from rules.core.referee import Referee


def in_effect(settings: Settings, character: Character) -> Character:
    """Where nobody approves sheets, none waits, even if it was stored so."""
    return character if settings.approval else unchecked(character)


def refuse_unapproved(character: Character) -> None:
    refuse("character-was-sent-back" if character.sent_back else "character-not-approved", name=character.name)


async def fit_sheet(db: Db, settings: Settings, referee: Referee, character: Character) -> dict[str, Any]:
    """The checked sheet that the character fights with, or a refusal that says why they cannot."""
    character = in_effect(settings, character)
    if not character.approved:
        refuse_unapproved(character)
    sheet = usable(referee, character)
    await purses.must_afford(db, settings, referee, character)
    return sheet
