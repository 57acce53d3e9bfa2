"""A duel in hand for one transaction, with all that the transaction will journal and post."""

from dataclasses import dataclass, field
from typing import Any

import msgspec

from bot.config import DuelsConfig
from bot.journal.entries import FORMAT, Entry, Kind, Privacy, Record
from bot.model.beats import Beat
from bot.model.caller import Caller
from bot.model.duel import Duel, Seat, Ticket
from bot.model.message import Message, Post
from bot.model.read_only import read_only
from bot.model.snapshot import LoadedDuel, Snapshot
from bot.now import now
from bot.services import Services
from bot.store.database import Db
from bot.store.duels import Found
from bot.store.posts import Outgoing
from rules.core.phrases import Phrase
from rules.core.referee import Referee, State
from rules.core.revisions import REVISION


@dataclass
class Outbox:
    """What a transaction posts besides its card."""

    #: For other channels, and for the duel's own after the card.
    elsewhere: list[Outgoing] = field(default_factory=list)
    afterwards: list[Post] = field(default_factory=list)
    for_staff: list[Phrase] = field(default_factory=list)
    #: For the private reply to a Fato.
    for_fato: list[Phrase] = field(default_factory=list)
    #: Cards that were taken from the queue before they could be posted.
    dropped: list[Post] = field(default_factory=list)
    #: The caller said no to a truce, which leaves the duel as a lapsed offer would.
    truce_refused: bool = False


def load_state(duel: Duel, referee: Referee) -> State | None:
    return referee.load(bytes(duel.state), duel.state_version) if duel.state_version else None


class Transaction(LoadedDuel):
    """Use cases change `duel`, write entries and add to `story`. The commit works out the rest from `before`."""

    def __init__(self, db: Db, services: Services, found: Found, referee: Referee, by: Caller | None) -> None:
        self.db = db
        self.services = services
        self.duel, self.settings = found
        self.referee = referee
        self.by = by
        self.now = now()
        self.names = self.duel.names
        self.fight = load_state(self.duel, referee)
        #: The duel as it was loaded.
        self.before = self.snapshot()
        self.records: list[Record] = []
        self.story: list[Beat] = []
        self.outbox = Outbox()
        self._nonces = 0

    @property
    def config(self) -> DuelsConfig:
        return self.services.config.duels

    def snapshot(self) -> Snapshot:
        """The duel as it now stands, for a card."""
        return Snapshot(read_only(self.duel), self.settings, self.referee, self.by, read_only(self.names), self.fight)

    def add(self, seat: Seat) -> Seat:
        self.duel.add(seat)
        self.names[seat.id] = seat.name
        return seat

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
        self.fight = state
        duel.last_step = duel.entries + 1
        duel.state, duel.state_version = msgspec.Raw(self.referee.dump(state)), self.referee.ruleset.version
        self.issue_tickets(answered, anew=anew)

    def issue_tickets(self, answered: str | None = None, *, anew: bool = False) -> None:
        duel = self.duel
        vars(self).pop("pending", None)
        earlier = {} if anew else {key: each for key, each in duel.tickets.items() if key != answered}
        duel.tickets = {}
        for decision in self.pending:
            ticket = earlier.get(decision.fighter)
            if ticket is None or ticket.topic != decision.topic:
                ticket = Ticket(decision.topic, duel.entries + 1)
            duel.tickets[decision.fighter] = ticket

    def draft_entry(self, kind: Kind, *, by_caller: bool = True, **fields: Any) -> Record:
        """The next entry, to be filled in and then passed to `write`."""
        duel = self.duel
        actor = duel.person(self.by.user, self.by.name).id if self.by and by_caller else None
        entry = Entry(
            format=FORMAT,
            duel=duel.uid,
            number=duel.entries + 1,
            previous=duel.head,
            at=max(self.now, duel.last_at),
            kind=kind,
            revision=REVISION,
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
        duel.entries, duel.head, duel.last_at = record.entry.number, record.hash, record.entry.at
        self.records.append(record)

    def note(self, kind: Kind, *, texts: dict[str, str] | None = None, by_caller: bool = True, **fields: Any) -> int:
        """Writes an entry that leaves the fight as it is. `texts` are its author's own words, by role."""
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

    def post(self, message: Message, asks: str = "") -> None:
        """Queues a card of its own, after this transaction's story. See `bot.duels.settling` for `asks`."""
        self.outbox.afterwards.append(Post("card", message, asks=asks))
