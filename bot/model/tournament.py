"""A tournament as it is stored, and as its card shows it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from bot.model.bracket import Bracket, Format, Match
from bot.model.caller import Caller
from bot.model.duel import Terms
from bot.model.ids import DuelId, DuelNumber
from bot.model.settings import Settings
from rules.core.referee import Referee

Stage = Literal["entering", "running", "finished", "called_off"]
Draw = Literal["dice", "ladder"]

#: Each entrant rolls a die of so many sides for the draw.
DRAW_DIE = 1_000_000
#: Stands among the permissions that the bot lacks in a thread or a voice channel, which can have no threads.
NO_THREADS = "no_threads"


class Entrant(Struct, kw_only=True):
    """A character as they were entered."""

    #: Counts the tournament's entries from 1, and names their die in the draw.
    entry: int
    #: Both are None once the player's data is erased.
    user: int | None
    character: int | None
    #: Their name on the server when they entered.
    player: str
    name: str
    sheet: dict[str, Any]
    preset: str | None = None
    portrait: str | None = None
    roll: int = 0


class Tournament(Struct, kw_only=True):
    id: int = 0
    #: What people call it. Each server counts its own from 1.
    number: int = 0
    guild: int
    channel: int
    #: What the server's locale suggested. Its settings come first.
    language: str
    name: str
    #: None once their data is erased.
    organiser: int | None
    ruleset: str
    #: Names the stored copy of the values that every match is fought with.
    values_digest: str
    terms: Terms
    format: Format
    draw: Draw
    #: Whether wounds go from one match to the next.
    wounds: bool
    #: The draw's dice come from both. The secret is shown, and the nonce fixed, at the start.
    secret: str
    nonce: str = ""

    #: In the order of entry, and from the start in the order of their seeds.
    entrants: list[Entrant] = []
    entries_made: int = 0
    bracket: Bracket | None = None
    called_off: bool = False

    #: Its card in the channel, and which revision that shows.
    card: int | None = None
    revision: int = 1
    shown: int = 0
    #: The permissions that the bot lacked when it last looked.
    lacks: tuple[str, ...] = ()

    @property
    def stage(self) -> Stage:
        if self.called_off:
            return "called_off"
        return "entering" if self.bracket is None else "running" if self.champion is None else "finished"

    @property
    def champion(self) -> Entrant | None:
        seed = self.bracket.champion if self.bracket and not self.called_off else None
        return self.seeded(seed) if seed else None

    def seeded(self, seed: int) -> Entrant:
        return self.entrants[seed - 1]

    def seed_of(self, user: int) -> int | None:
        return next((seed for seed, each in enumerate(self.entrants, 1) if each.user == user), None)

    def fighters(self, match: Match) -> list[Entrant]:
        return [self.seeded(each) for each in self.bracket.pair(match)] if self.bracket else []

    def is_run_by(self, caller: Caller, settings: Settings) -> bool:
        """Staff can always stand in for the organiser, and any Fato can for one who is gone or is fighting in it."""
        needs_another = self.organiser is None or self.seed_of(self.organiser) is not None
        stands_in = settings.is_staff(caller) or (needs_another and settings.is_fato(caller))
        return caller.user == self.organiser or stands_in


class Venue(NamedTuple):
    """Where a match's duel is."""

    number: DuelNumber
    channel: int


class Title(NamedTuple):
    number: int
    name: str


@dataclass(frozen=True)
class Programme:
    """A tournament with all that its cards need."""

    tournament: Tournament
    settings: Settings
    referee: Referee
    venues: dict[DuelId, Venue]

    @property
    def language(self) -> str:
        return self.settings.language or self.tournament.language
