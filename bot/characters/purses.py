"""What a character has left of a server's budget of points."""

from collections.abc import Mapping
from typing import Any, NoReturn

from bot.errors import refuse
from bot.model.budget import Purse
from bot.model.character import Character
from bot.model.settings import Settings
from bot.store import results
from bot.store.database import Db
from rules.core.referee import Referee


async def px_of(db: Db, character: Character) -> int:
    """Those that people awarded, and those of the results that stand."""
    return character.px + await results.px_of(db, character.id)


async def of(
    db: Db, settings: Settings, referee: Referee, character: Character, sheet: Mapping[str, Any]
) -> Purse | None:
    """What the character would have left with this sheet. None where there is no budget."""
    budget = settings.budgets.get(character.ruleset)
    if budget is None:
        return None
    return Purse(budget.cost(referee.sheet_fields, sheet), budget.points, await px_of(db, character))


def refuse_overspent(name: str, found: Purse) -> NoReturn:
    refuse("over-budget", name=name, spent=found.spent, points=found.points + found.px, over=-found.left)


async def must_afford(db: Db, settings: Settings, referee: Referee, character: Character) -> None:
    """Refuses a character whose sheet in force costs more than they have."""
    found = await of(db, settings, referee, character, character.sheet)
    if found and found.left < 0:
        refuse_overspent(character.name, found)


async def must_afford_change(
    db: Db, settings: Settings, referee: Referee, character: Character, sheet: Mapping[str, Any]
) -> None:
    """Someone who is already over the budget may come down to it a form at a time."""
    old, new = [await of(db, settings, referee, character, each) for each in (character.latest, sheet)]
    if old and new and new.left < min(0, old.left):
        refuse_overspent(character.name, new)
