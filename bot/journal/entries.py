"""One entry of the journal, and what it encloses.

An entry's hash is the SHA-256 of its stored bytes, which hold the hash before it. Whatever is personal or
secret is not in those bytes: they hold its salted digest, and the thing itself is kept beside them.
"""

import secrets
from hashlib import sha256
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from bot.journal.dice import Die
from rules.core.events import Event, Strike
from rules.core.moves import Answer
from rules.core.rulings import Publish, Remove, Ruling

#: The format of new entries, and every one that a release has written. None ever leaves the list.
FORMAT = 1
RELEASED_FORMATS = (1,)
BEFORE_THE_FIRST = "0" * 64

T = TypeVar("T")

#: `personal` can be erased; `sealed` is withheld while the duel runs; `hidden` is for staff alone.
Privacy = Literal["personal", "sealed", "hidden"]

Kind = Literal[
    "opened",
    "answer",
    "ruling",
    "undo",
    "prose",
    "correction",
    "narration",
    "frozen",
    "resumed",
    "truce_offered",
    "standing_defence",
    "autopilot",
    "shelved",
    "paused",
    "moved",
    "restored",
    "erasure",
    "closed",
]
#: The kinds that the rules resolve, besides the opening.
STEPS: tuple[Kind, ...] = ("answer", "ruling")


class Seal(Struct, frozen=True):
    digest: str
    privacy: Privacy
    #: The person whose it is, for what is personal.
    of: str | None = None


class Enclosure(Struct, frozen=True):
    """What a seal stands for. `content` is text; for data, it is JSON."""

    salt: str
    #: Left as it is stored. Decoded, a text with one emoji takes four bytes for each character.
    stored: msgspec.Raw = msgspec.field(name="content")

    @classmethod
    def of(cls, salt: str, content: str) -> "Enclosure":
        return cls(salt, msgspec.Raw(msgspec.json.encode(content)))

    @property
    def content(self) -> str:
        return msgspec.json.decode(self.stored, type=str)

    @property
    def digest(self) -> str:
        return sha256(bytes.fromhex(self.salt) + self.content.encode()).hexdigest()


class Member(Struct, frozen=True, omit_defaults=True):
    """A fighter who enters with this entry. Their name is sealed as `name:<fighter>`."""

    fighter: str
    side: str
    person: str | None
    preset: str | None = None
    npc: bool = False
    hidden: bool = False


class Entry(Struct, kw_only=True, omit_defaults=True):
    """`answer`, `ruling`, `events` and `state` are here, or else sealed under the same name.

    The other seals are `prose`, `reason`, `terms`, `name:<fighter>` and `person:<person>`.
    """

    format: int
    duel: str
    number: int
    previous: str
    at: float
    kind: Kind
    #: The revision of the rules in force when it was written. 0 is release 0.1.0.
    revision: int = 0
    #: The person who did it, by their id within this duel; none for the bot.
    actor: str | None = None
    #: The fighter it is about.
    fighter: str | None = None
    #: Small facts that depend on the kind, with nothing personal in them.
    detail: dict[str, Any] = {}
    cast: list[Member] = []
    answer: Answer | None = None
    ruling: Ruling | None = None
    #: Set on whatever a Fato rules: whether they had already seen the dice at stake.
    saw_dice: bool | None = None
    #: What the dice were drawn from: the nonce, and which of the duel's secrets.
    nonce: str | None = None
    secret: int = 0
    dice: list[Die] = []
    events: list[Event] = []
    state: msgspec.Raw = msgspec.Raw()
    state_version: int = 0
    withdraws: list[int] = []
    #: The withdrawn entry that this one resolves again, or the entry whose prose it corrects.
    repeats: int | None = None
    corrects: int | None = None
    #: The hash of a new secret, and the secrets that are now public.
    commits: str | None = None
    reveals: list[str] = []
    seals: dict[str, Seal] = {}


class Record(Struct):
    """An entry with what it encloses."""

    entry: Entry
    enclosed: dict[str, Enclosure] = {}
    body: bytes = b""
    hash: str = ""

    def enclose(self, role: str, content: str, privacy: Privacy, of: str | None = None) -> None:
        enclosure = self.enclosed[role] = Enclosure.of(secrets.token_hex(16), content)
        self.entry.seals[role] = Seal(enclosure.digest, privacy, of)

    def put(self, role: Literal["answer", "ruling", "events", "state"], value: Any, privacy: Privacy | None) -> None:
        if privacy is None:
            setattr(self.entry, role, value)
        else:
            self.enclose(role, msgspec.json.encode(value).decode(), privacy)

    def close(self) -> None:
        self.body = msgspec.json.encode(self.entry)
        self.hash = sha256(self.body).hexdigest()

    def text(self, role: str) -> str | None:
        enclosure = self.enclosed.get(role)
        return None if enclosure is None else enclosure.content

    def _data(self, role: str, shape: Any, inline: T) -> T:
        content = self.text(role)
        found: T = inline if content is None else msgspec.json.decode(content, type=shape)
        return found

    @property
    def answer(self) -> Answer | None:
        return self._data("answer", Answer, self.entry.answer)

    @property
    def ruling(self) -> Ruling | None:
        return self._data("ruling", Ruling, self.entry.ruling)

    @property
    def given(self) -> Answer | Ruling:
        """What a step gave the rules. An overruling is apart from it, in `overrulings`."""
        given = self.answer or self.ruling
        assert given is not None
        return Publish() if isinstance(given, Publish) else given

    @property
    def overrulings(self) -> dict[int, Publish]:
        """The changes that a Fato made to its outcomes, by their place in it."""
        ruling = self.ruling
        own = {1: ruling} if isinstance(ruling, Publish) and ruling != Publish() else {}
        journalled = msgspec.json.encode(self.entry.detail.get("overruled", {}))
        return own | msgspec.json.decode(journalled, type=dict[int, Publish])

    @property
    def strikes(self) -> list[Strike]:
        return [event.strike for event in self.events if event.strike]

    @property
    def fighter(self) -> str | None:
        """The fighter that it is about, or whom its ruling takes out."""
        ruling = self.ruling
        return ruling.fighter if isinstance(ruling, Remove) else self.entry.fighter

    @property
    def events(self) -> list[Event]:
        return self._data("events", list[Event], self.entry.events)

    @property
    def state(self) -> bytes:
        return (self.text("state") or "").encode() or bytes(self.entry.state)


_entry = msgspec.json.Decoder(Entry)
_enclosed = msgspec.json.Decoder(dict[str, Enclosure])


def read_record(body: bytes, entry_hash: str, enclosed: bytes) -> Record:
    return Record(_entry.decode(body), _enclosed.decode(enclosed), body, entry_hash)


def withdrawn(records: list[Record]) -> set[int]:
    return {number for record in records for number in record.entry.withdraws}
