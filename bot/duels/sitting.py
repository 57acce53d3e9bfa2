"""A duel in hand for one transaction, with all that the transaction will journal and post."""

from collections.abc import Sequence
from typing import Any

import msgspec

from bot.caller import Caller
from bot.cards.message import Message, Post
from bot.config import DuelsConfig
from bot.duels.beats import Beat
from bot.duels.model import BEFORE, UNDER_WAY, Duel, Seat, Ticket
from bot.errors import refuse
from bot.journal.entries import FORMAT, Entry, Kind, Privacy, Record
from bot.now import now
from bot.store import duels
from bot.store.database import Db
from bot.store.posts import Outgoing
from bot.store.settings import Settings
from rules.core.fields import fighter_choice
from rules.core.moves import Decision
from rules.core.phrases import Phrase
from rules.core.reading import Reader
from rules.core.referee import Referee, State


class Sitting:
    def __init__(
        self,
        db: Db,
        config: DuelsConfig,
        duel: Duel,
        settings: Settings,
        referee: Referee,
        caller: Caller | None,
    ) -> None:
        self.db = db
        self.config = config
        self.duel = duel
        self.settings = settings
        self.referee = referee
        #: None when the bot acts by itself.
        self.by = caller
        self.now = now()
        self.names = duel.names
        self._state = referee.load(bytes(duel.state), duel.state_version) if duel.state_version else None
        self._pending: Sequence[Decision] | None = None
        self._nonces = 0

        self.status_before = duel.status
        self.waited_for = duel.waits_for
        self.parts_before = duels.parts_of(duel)
        self.records: list[Record] = []
        self.story: list[Beat] = []
        self.outgoing: list[Outgoing] = []
        #: Posts to queue after this sitting's card, and notices for the staff channel.
        self.afterwards: list[Post] = []
        self.for_staff: list[Phrase] = []
        #: The board has changed, and whether the wait for an answer starts again.
        self.changed = False
        self.rewinds_clock = False
        #: What is left of the wait, when a freeze is lifted.
        self.time_left: float | None = None

    @property
    def caller(self) -> Caller:
        assert self.by is not None
        return self.by

    @property
    def language(self) -> str:
        return self.settings.language or self.duel.language

    @property
    def reader(self) -> Reader:
        return Reader(self.referee.ruleset.folder, self.referee.values.labels, self.names)

    @property
    def started(self) -> bool:
        return self._state is not None

    @property
    def state(self) -> State:
        if self._state is None:
            refuse("duel-not-started" if self.duel.status in BEFORE else "challenge-is-closed")
        return self._state

    @property
    def pending(self) -> Sequence[Decision]:
        if self._pending is None:
            self._pending = self.referee.pending(self.state) if self.started else ()
        return self._pending

    def decision(self, fighter: str) -> Decision | None:
        return next((each for each in self.pending if each.fighter == fighter), None)

    def seat(self, typed: str) -> Seat:
        """The fighter with this name or id."""
        if not self.names:
            refuse("nothing-to-choose")
        return self.duel.seats[str(self.reader.value(fighter_choice("target", tuple(self.names)), typed))]

    def add(self, seat: Seat) -> Seat:
        self.duel.add(seat)
        self.names[seat.id] = seat.name
        return seat

    def standing(self) -> list[Seat]:
        out = {each.id for each in self.state.fighters.values() if each.out} if self.started else set()
        return [seat for seat in self.duel.seats.values() if seat.id not in out]

    def orphans(self) -> list[Seat]:
        """Those still standing whose player's data was erased, as after an undo."""
        return [seat for seat in self.standing() if seat.user is None and not seat.npc]

    def must_be_under_way(self) -> None:
        if self.duel.status not in UNDER_WAY:
            refuse("duel-is-over" if self.state.ending else "duel-not-started")

    def must_be_in_sight(self) -> None:
        """A duel in another channel, which may be private, is only for those who take part, Fati and staff."""
        caller, settings = self.caller, self.settings
        concerned = caller.user in self.duel.people or settings.is_fato(caller) or settings.is_staff(caller)
        if caller.channel != self.duel.channel and not concerned:
            refuse("duel-is-elsewhere")

    def my_seats(self) -> list[Seat]:
        return self.duel.seats_of(self.caller.user) or refuse("not-your-duel")

    def next_nonce(self, fighter: str = "") -> str:
        """The interaction's id for the step it sets off; else the decision's, or the entry's."""
        if self.by is None:
            ticket = self.duel.tickets.get(fighter)
            return f"d{ticket.opened}.{fighter}" if ticket else f"e{self.duel.entries + 1}"
        self._nonces += 1
        return self.by.nonce if self._nonces == 1 else f"{self.by.nonce}.{self._nonces}"

    def advance(self, state: State, answered: str | None = None, *, anew: bool = False) -> None:
        """Takes the state of the entry about to be written. A decision keeps its ticket while it stays open."""
        duel = self.duel
        self._state, self._pending, self.changed = state, None, True
        duel.last_step = duel.entries + 1
        duel.state, duel.state_version = msgspec.Raw(self.referee.dump(state)), self.referee.ruleset.version
        earlier = {} if anew else {key: each for key, each in duel.tickets.items() if key != answered}
        duel.tickets = {}
        for decision in self.pending:
            ticket = earlier.get(decision.fighter)
            if ticket is None or ticket.topic != decision.topic:
                ticket = Ticket(decision.topic, duel.entries + 1)
                self.rewinds_clock, self.time_left = True, None
            duel.tickets[decision.fighter] = ticket
        self.rewinds_clock |= not duel.tickets

    def draft_entry(self, kind: Kind, *, by_caller: bool = True, **fields: Any) -> Record:
        """The next entry, to be filled in and then passed to `write`."""
        duel = self.duel
        actor = duel.person(self.by.user, self.by.name).id if self.by and by_caller else None
        entry = Entry(
            format=FORMAT,
            duel=duel.uid,
            number=duel.entries + 1,
            previous=duel.head,
            at=self.now,
            kind=kind,
            actor=actor,
            **fields,
        )
        return Record(entry)

    def write(self, record: Record) -> None:
        """Chains the entry, with the state after it and any person whom the journal has not met yet."""
        duel = self.duel
        for user, person in duel.people.items():
            if not person.journalled:
                who = msgspec.json.encode({"user": str(user), "name": person.name}).decode()
                record.enclose(f"person:{person.id}", who, "personal", person.id)
                person.journalled = True
        record.entry.state_version = duel.state_version
        record.put("state", duel.state, self.privacy(secret=bool(self.state.sealed or self.state.strike)))
        record.close()
        duel.entries, duel.head = record.entry.number, record.hash
        self.records.append(record)

    def note(self, kind: Kind, *, texts: dict[str, str] | None = None, by_caller: bool = True, **fields: Any) -> int:
        """An entry that leaves the fight as it is. `texts` are its author's own words, by role."""
        record = self.draft_entry(kind, by_caller=by_caller, **fields)
        for role, text in (texts or {}).items():
            if text:
                record.enclose(role, text, "personal", record.entry.actor)
        self.write(record)
        return record.entry.number

    def privacy(self, *, secret: bool = False) -> Privacy | None:
        if self.duel.hidden:
            return "hidden"
        return "sealed" if secret else None

    def post(self, message: Message) -> None:
        """A card of its own, after this sitting's story."""
        self.afterwards.append(Post("card", message))
