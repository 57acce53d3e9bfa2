"""A duel as it is stored: who fights, on what terms, and where it stands."""

import re
import secrets
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from bot.journal.entries import BEFORE_THE_FIRST
from bot.model.heard import Heard, Source
from bot.model.ids import DuelId, DuelNumber
from bot.now import HOUR
from rules.core.events import Event, Strike
from rules.core.moves import FATO
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.rulings import Entrant, Publish
from rules.core.state import Ending

#: `unready` is a challenge whose author has yet to pick a sheet; `staging` is a fight that a Fato is setting up.
Status = Literal["unready", "challenge", "staging", "running", "frozen", "ended", "cancelled"]
Level = Literal["easy", "hard"]

BEFORE: tuple[Status, ...] = ("unready", "challenge", "staging")
UNDER_WAY: tuple[Status, ...] = ("running", "frozen")
OVER: tuple[Status, ...] = ("ended", "cancelled")

MAX_NAME = 40
#: Typed in place of a fighter to side with.
ALONE = "alone"
#: Stands for the side that opens a fight, when that is whichever the players turn out to be on.
PLAYERS = "players"


class Seat(Struct, kw_only=True, omit_defaults=True):
    """One fighter, and whoever plays them."""

    id: str
    side: str
    name: str
    #: None for an NPC, and for someone whose data was erased.
    user: int | None = None
    character: int | None = None
    #: None until a challenged player picks one.
    sheet: dict[str, Any] | None = None
    preset: str | None = None
    portrait: str | None = None
    wounds: int = 0
    #: The damage that the character was left with when the duel last ended, in case it is reopened.
    carried: int | None = None
    npc: bool = False
    hidden: bool = False
    #: The level at which the bot plays this NPC, if it does.
    autopilot: Level | None = None
    #: An NPC that the Fato moves makes its own defences and confirmations.
    defends: bool = False
    own_health: int | None = None
    standing_defence: str | None = None
    #: Deadlines missed in a row.
    silences: int = 0

    def entrant(self, *, opens: bool = False) -> Entrant:
        sheet = self.sheet or {}
        return Entrant(self.id, self.side, sheet, self.npc, self.hidden, {}, self.wounds, self.own_health, opens)


class Terms(Struct, kw_only=True):
    options: dict[str, Any] = {}
    #: Seconds to answer a prompt; 0 is untimed.
    pace: int = 0
    #: At a missed deadline the safe move is made, and no Fato is called.
    safe_moves: bool = False
    #: What the challenger wrote that is not a rule.
    note: str = ""


class Ticket(Struct, frozen=True, array_like=True):
    """An open decision. A button names it by its fighter and any entry from `opened` on."""

    topic: str
    opened: int


class Withheld(Struct):
    """A sealed answer's prose and summary, to be posted when it is revealed."""

    fighter: str
    entry: int
    user: int | None
    author: str
    text: str
    move: str
    fields: dict[str, Any]
    #: The latest entry that resolved it again, and whether it now lies withdrawn, when nothing reveals it.
    repeated_at: int = 0
    withdrawn: bool = False
    source: Source | None = None

    @property
    def latest(self) -> int:
        return self.repeated_at or self.entry


class Freeze(Struct, kw_only=True):
    cause: Literal["dispute", "silence", "needs_fato", "fato"]
    at: float
    #: Those who asked for it, or whose silence caused it.
    by: list[int] = []
    reason: str = ""
    #: The time that was left on the clock.
    time_left: float | None = None
    #: No Fato came in time, so the players may settle it.
    overdue: bool = False
    #: From when even the side that caused it may close it.
    open_to_all_at: float = 0
    #: The duel waits without holding its channel.
    shelved: bool = False


class Changed(Struct):
    """A withdrawn step that is being resolved again, with the Fato's say on its outcomes."""

    entry: int
    #: The overrulings that it had, by their outcomes' places in it then, and those made since, by their places now.
    earlier: dict[int, Publish]
    decided: dict[int, Publish] = {}
    #: The outcome that has come out differently and waits for the Fato, its place, and the overruling in it.
    strike: Strike | None = None
    place: int = 0
    as_shown: Publish = Publish()


class Undone(Struct):
    """An undo that can still be taken back, with what the journal does not tell of the duel before it."""

    entry: int
    was_frozen: bool
    to_repeat: list[int]
    silences: dict[str, int]
    #: The sealed choices that it gave back to their authors, and the drafts that they became.
    returned: list[Withheld] = []
    drafts: dict[int, int] = {}


class Curtain(Struct):
    """Outcomes that have taken effect, and are told only when the Fato publishes the last of their round."""

    #: The first entry behind it, and the state from before that, which boards go on showing.
    since: int
    state: msgspec.Raw
    state_version: int
    events: list[tuple[int, Event]] = []


class Prologue(NamedTuple):
    """Narration that was posted before the fight began, and waits for its journal."""

    user: int
    text: str


class Pause(Struct):
    """A stop to the clock that the players have agreed on, or that one of them offers."""

    at: float
    hours: int
    #: Those who have said yes to the offer or, once it holds, to ending it early.
    agreed: list[int] = []

    @property
    def until(self) -> float:
        return self.at + self.hours * HOUR


class Request(Struct):
    """Someone who asks to join, and the sides that have yet to consent."""

    id: int
    seat: Seat
    waits_for: list[str]


class Person(Struct):
    """Someone who took part. The journal knows them by `id` alone."""

    id: str
    name: str
    fato: bool = False
    freezes: int = 0
    #: How many entries they have added that were no move.
    asides: int = 0
    #: The journal has sealed who they are.
    journalled: bool = False


class Clock(Struct):
    """Kept in columns of its own, since delivering a prompt starts it."""

    wait: float | None = None
    wait_from: int = 0
    deadline: float | None = None
    alarm: float | None = None


class Result(Struct, frozen=True):
    """How a duel ended."""

    ending: Ending
    #: The fighters of the winning side, if there is one.
    winners: tuple[str, ...]
    #: All the damage that each fighter was left with.
    damage: dict[str, int]


class Duel(Struct, kw_only=True):
    id: DuelId = DuelId(0)
    number: DuelNumber = DuelNumber(0)
    #: Ties the journal's entries to this duel alone.
    uid: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    guild: int
    channel: int
    #: What the server's locale suggested. Its settings come first.
    language: str
    ruleset: str
    #: Names the stored copy of the values that it began with.
    values_digest: str = msgspec.field(name="rulebook")
    terms: Terms
    #: Only `bot.duels.lifecycle` sets it.
    status: Status
    created_at: float
    started_at: float | None = None
    ended_at: float | None = None
    sparring: bool = False
    #: The numbers of the tournament and of the match that it was opened for, if any.
    tournament: int = 0
    match: int = 0

    seats: dict[str, Seat] = {}
    people: dict[int, Person] = {}
    #: How many people have ever taken part, so that an erased person's id is not used again.
    people_counted: int = 0
    requests: list[Request] = []
    requests_made: int = 0
    #: Who must say yes to the challenge as it now stands, and how many times it has changed.
    awaits: int | None = None
    revision: int = 0
    #: The side that a Fato has chosen to open a staged fight.
    opens: str = ""
    prologue: list[Prologue] = []

    state: msgspec.Raw = msgspec.Raw(b"null")
    state_version: int = 0
    ending: Ending | None = None
    tickets: dict[str, Ticket] = {}
    #: Those who were pinged and have not answered since.
    pinged: list[int] = []
    withheld: list[Withheld] = []
    #: The latest posts that players made themselves, and the id of the newest message that has dropped off that list.
    heard: list[Heard] = []
    heard_until: int = 0
    truce: list[int] = []
    pause: Pause | None = None
    pause_offer: Pause | None = None
    freeze: Freeze | None = None

    fato: int | None = None
    #: Whether the Fato wants outcomes to wait for them.
    hold: bool = False
    #: They wait together, until the round ends.
    by_round: bool = False
    curtain: Curtain | None = None
    #: The last entry at which a curtain was lifted.
    told_to: int = 0
    #: The names of the Fato's own conditions, by their ids.
    conditions: dict[str, str] = {}
    ruled: bool = False
    #: Dice are on the table for an outcome that is not yet final.
    dice_showing: bool = False
    #: Withdrawn entries to resolve again when the Fato resumes.
    to_repeat: list[int] = msgspec.field(default_factory=list, name="replay")
    changed: Changed | None = None
    #: The undos since anyone last moved, the latest last.
    undone: list[Undone] = []
    #: The first entry of the exchange in play, or of the last one if none has begun since.
    exchange_from: int = 0
    #: The last entry that changed the fight.
    last_step: int = 0
    #: The latest step ended with an outcome.
    fresh_outcome: bool = False
    #: How many outcomes its cards have told, so that the next is worded differently.
    outcomes_told: int = 0
    #: In a sparring bout, each kind of decision and each move, with the ticket at which it first came.
    first_met: dict[str, int] = {}

    secrets: list[str] = []
    entries: int = 0
    head: str = BEFORE_THE_FIRST
    #: The last entry's time. The next is never earlier, even if the host's clock is set back.
    last_at: float = 0
    clock: Clock = msgspec.field(default_factory=Clock)

    @property
    def names(self) -> dict[str, str]:
        """What each id in an event stands for: the fighters, and the Fato's own conditions."""
        return {seat.id: seat.name for seat in self.seats.values()} | self.conditions

    @property
    def hidden(self) -> list[str]:
        return [seat.id for seat in self.seats.values() if seat.hidden]

    @property
    def openers(self) -> list[str]:
        seats = self.seats.values()
        sides = {seat.side for seat in seats if not seat.npc} if self.opens == PLAYERS else {self.opens}
        return [seat.id for seat in seats if seat.side in sides]

    def pause_left(self, moment: float) -> float:
        return max(0, self.pause.until - moment) if self.pause else 0

    @property
    def winners(self) -> tuple[str, ...]:
        side = self.ending and self.ending.winner
        return tuple(seat.id for seat in self.seats.values() if seat.side == side)

    @property
    def result_phrase(self) -> Phrase:
        """Who won an ended duel, or why nobody did."""
        assert self.ending is not None
        return say("staff-won", who=self.winners) if self.winners else say("duel-not-won", why=self.ending.reason)

    @property
    def holds_channel(self) -> bool:
        return self.status in UNDER_WAY and not (self.freeze and self.freeze.shelved)

    @property
    def bot_due(self) -> bool:
        return self.status == "running" and any(each != FATO and self.seats[each].autopilot for each in self.tickets)

    @property
    def players_due(self) -> list[str]:
        return [each for each in self.tickets if each != FATO and not self.seats[each].npc]

    @property
    def waits_for(self) -> Literal["players", "bot", "fato"]:
        """Whose wait the clock of a running duel measures."""
        if self.players_due:
            return "players"
        return "bot" if self.bot_due else "fato"

    @property
    def waits_for_fato(self) -> bool:
        """Whether only the Fato in the chair can move it on."""
        return self.fato is not None and all(self.player_of(each) == self.fato for each in self.tickets)

    def seats_of(self, user: int) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.user == user]

    def player_of(self, fighter: str) -> int | None:
        """Who answers for a fighter. The Fato does for NPCs, but for those that the bot plays."""
        if fighter == FATO:
            return self.fato
        seat = self.seats[fighter]
        return self.fato if seat.npc and not seat.autopilot else seat.user

    def sees(self, user: int | None) -> list[str]:
        """The fighters whose secrets this person may see: their own, or for the Fato the NPCs'."""
        if user is None:
            return []
        return [seat.id for seat in self.seats.values() if seat.user == user or (seat.npc and user == self.fato)]

    @property
    def ready_to_tap(self) -> list[int]:
        """Those whose post is remembered, and lacks only its move."""
        return list(dict.fromkeys(each.user for each in self.heard if each.waits and not each.questions))

    def remembered(self, user: int) -> Heard | None:
        """The post that goes with this player's next move."""
        return next((each for each in reversed(self.heard) if each.user == user and each.waits), None)

    def person(self, user: int, name: str = "") -> Person:
        if user not in self.people:
            self.people_counted += 1
            self.people[user] = Person(f"p{self.people_counted}", name)
        person = self.people[user]
        person.name = name or person.name
        return person

    def new_side(self) -> str:
        used = [seat.side for seat in (*self.seats.values(), *(each.seat for each in self.requests))]
        return f"s{max((int(side[1:]) for side in used), default=0) + 1}"

    def add(self, seat: Seat) -> Seat:
        """Seats a fighter, under a new id unless they have one, and a name that is no other's here, nor an id."""
        seat.id = seat.id or f"f{max((int(each[1:]) for each in self.seats), default=0) + 1}"
        taken = {fold(other.name) for other in self.seats.values() if other.id != seat.id}
        name, count = seat.name, 1
        while fold(seat.name) in taken or re.fullmatch(r"f[0-9]+", fold(seat.name)):
            count += 1
            seat.name = f"{name[: MAX_NAME - 3]} {count}"
        self.seats[seat.id] = seat
        return seat
