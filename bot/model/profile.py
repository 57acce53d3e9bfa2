"""All that a character's card shows, as one reader may see it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.model.budget import Purse
from bot.model.character import Character
from bot.model.ids import DuelNumber
from bot.model.record import PastDuel, Record
from bot.model.tournament import Title
from rules.core.referee import Referee


class OlderSheet(NamedTuple):
    """An open duel that has the character with a sheet since changed."""

    duel: DuelNumber
    #: The new sheet comes in when its player accepts, or if they ask for it, or not at all.
    changes: Literal["accepting", "asking", "never"]


@dataclass(frozen=True)
class Profile:
    #: With today's wounds, and none where they do not last.
    character: Character
    referee: Referee
    record: Record
    latest: list[PastDuel]
    #: For the sheet as its player last wrote it.
    purse: Purse | None
    daily_healing: int
    #: The reader is its player or staff, who alone see what passed between them.
    is_privy: bool
    #: For its player only.
    older: list[OlderSheet]
    #: The tournaments that they have won, the latest first.
    titles: list[Title]
