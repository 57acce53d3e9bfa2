"""What duels have come to for those who fought them."""

from typing import Literal, NamedTuple

from bot.model.ids import DuelId, DuelNumber

#: An annulled or abandoned duel is `void`: it is listed, and counts for nothing.
Outcome = Literal["won", "lost", "drawn", "void"]


class Standing(NamedTuple):
    """One fighter's part in a result that stands."""

    duel: DuelId
    seat: str
    guild: int
    number: DuelNumber
    ruleset: str
    side: str
    #: Both are None for an NPC, and once the player's data is erased.
    user: int | None
    character: int | None
    outcome: Outcome
    training: bool
    ended_at: float
    px: int = 0


class Record(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0
    void: int = 0


class PastDuel(NamedTuple):
    standing: Standing
    #: Empty for a reader who is not to know them.
    opponents: tuple[str, ...]
