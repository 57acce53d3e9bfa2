"""A journal in words, as one person may read it. All of it is plain text, which each format escapes."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial

from bot.audit import figures
from bot.audit.access import Dossier
from bot.audit.changed_terms import ChangedTerms
from bot.audit.emphasis import MENTION, Prose, user_in
from bot.audit.findings import spans
from bot.cards.challenge import pace_name
from bot.cards.story import choices
from bot.journal.entries import STEPS, Entry, Record
from bot.model.duel import Duel, Seat
from bot.text import capital
from bot.wording import words_for
from rules.core import rulings
from rules.core.events import REVEALED, Event
from rules.core.referee import State
from rules.core.rolls import Rolled
from rules.core.views import FighterView, View
from rules.core.wording import Words
from rules.core.working import MASK, ruled, sentence, veiled, working


@dataclass(frozen=True)
class Told:
    """An event, with each of its rolls and whose modifiers are in them."""

    text: str
    #: None unless it is an attack's outcome.
    hit: bool | None
    working: list[str]


@dataclass(frozen=True)
class Passage:
    """One entry."""

    number: int
    at: datetime
    kind: str
    hash: str
    author: str
    fighter: str
    fighter_id: str | None
    declaration: str
    #: Called on demand, so that a long duel's prose is never all in memory as text.
    read_prose: Callable[[], str | None]
    #: What the entry did, apart from the rules' own events.
    notices: list[str]
    #: Who ruled, and why. Empty unless it is a Fato's ruling.
    ruling: str
    told: list[Told]
    #: The sum for each fighter whose health it changed.
    harm: list[str]
    dice: list[str]
    #: How it stands to other entries, and what of it is not shown.
    notes: list[str]
    withdrawn: bool
    before: View | None
    after: View

    @property
    def prose(self) -> str:
        return self.read_prose() or ""


@dataclass(frozen=True)
class Billing:
    """A fighter in the list at the head of the story."""

    id: str
    name: str
    player: str
    sheet: str
    #: How their health was worked out, and the wounds that they came with.
    health: str

    @property
    def line(self) -> str:
        return " · ".join(filter(None, [f"{self.name} ({self.player}): {self.sheet}", self.health]))


def result(words: Words, duel: Duel) -> str:
    if duel.ending is None:
        return words("audit-still-open", status=duel.status)
    return words.phrase(duel.result_phrase)


def sides(words: Words, duel: Duel) -> str:
    """`Ada and Carla against Bruno`."""
    teams: defaultdict[str, list[str]] = defaultdict(list)
    for seat in duel.seats.values():
        teams[seat.side].append(words.fighter(seat.id))
    return f" {words('audit-against')} ".join(map(words.listed, teams.values()))


def _undo_notices(words: Words, entry: Entry) -> list[str]:
    kinds = {"overrules": "entry-overruled", "unrules": "verdict-undo-ruling", "takes_back": "verdict-take-back"}
    said = [words(key, entry=str(entry.detail[kind])) for kind, key in kinds.items() if kind in entry.detail]
    said += [words("entry-undo", entries=spans(entry.withdraws))] if entry.withdraws else []
    return said or [words("verdict-undo", mode="choose")]


def notices(words: Words, record: Record) -> list[str]:
    """None of this is ever secret."""
    entry, detail = record.entry, record.entry.detail
    said = []
    if isinstance(record.ruling, rulings.Chair):
        said.append(
            words("entry-chair", seat="holds" if record.ruling.hold else "sits" if record.ruling.present else "leaves")
        )
    elif isinstance(record.ruling, rulings.Hide):
        said.append(words("entry-hidden", who=record.ruling.fighter, hidden="yes" if record.ruling.hidden else "no"))
    elif isinstance(record.ruling, rulings.Publish) or "overruled" in detail:
        changed = "overruled" in detail or record.ruling != rulings.Publish()
        said.append(words("entry-overruled" if changed else "entry-published"))
    elif entry.kind == "answer" and entry.saw_dice is not None:
        said.append(words("verdict-act", who=entry.fighter or ""))
    elif entry.kind == "undo":
        said += _undo_notices(words, entry)
    elif entry.kind == "frozen":
        said.append(words("entry-frozen", cause=detail["cause"]))
    elif entry.kind == "standing_defence":
        said.append(words("entry-standing_defence", who=entry.fighter or "", on="yes" if detail["on"] else "no"))
    elif entry.kind == "paused" and detail.get("hours") == 0:
        said.append(words("pause-ends-early"))
    elif entry.kind == "truce_offered":
        said.append(words("entry-truce_offered", who=entry.fighter or ""))
    elif entry.kind not in ("answer", "ruling", "prose", "correction", "narration"):
        said.append(words(f"entry-{entry.kind}"))
    return said


class Reading:
    def __init__(self, dossier: Dossier) -> None:
        self.duel, self.referee, self.visibility = dossier.duel, dossier.referee, dossier.visibility
        self.records = self.visibility.records
        self.is_cut = len(self.records) < len(dossier.records)
        self.words = words_for(dossier.reader.language, self.referee, self.duel.names)
        self._people = {person.id: person.name for person in self.duel.people.values()}
        entries = [each.entry for each in self.records]
        self._withdrawn_at = {number: entry.number for entry in entries for number in entry.withdraws}
        self._corrected_at = {entry.corrects: entry.number for entry in entries}
        self._corrections = {each.detail["correction"]: each.number for each in entries if "correction" in each.detail}
        self._views: dict[int, View] = {}
        self._changed = ChangedTerms(self.referee, self.records)
        self.zone = dossier.settings.zone
        self.house_rules = figures.house_rules(self.words, self.referee)

    @property
    def title(self) -> str:
        return self.words("duel-title", number=str(self.duel.number), ruleset=self.words.name("ruleset", "title"))

    @property
    def headline(self) -> str:
        return sides(self.words, self.duel)

    @property
    def result(self) -> str:
        return result(self.words, self.duel)

    @property
    def terms(self) -> list[str]:
        words, terms = self.words, self.duel.terms
        parts = []
        if self.house_rules:
            parts.append(words("terms-house-rules"))
        for field in self.referee.option_fields:
            if (value := terms.options.get(field.key, field.default)) != field.default:
                parts.append(words.label(field) + ("" if value is True else f": {words.value(field, value)}"))
        parts.append(words("terms-pace", pace=pace_name(words, terms.pace)) if terms.pace else words("pace-untimed"))
        return [capital(" · ".join(parts)), *([words("terms-note", text=terms.note)] if terms.note else [])]

    @property
    def cast(self) -> list[Billing]:
        return [
            Billing(seat.id, seat.name, self._player(seat), self._sheet(seat), self._starting_health(seat.id))
            for seat in self.duel.seats.values()
        ]

    @property
    def key(self) -> list[str]:
        """What the signs in the working mean."""
        return self.words("audit-key").splitlines()

    @property
    def proof(self) -> list[tuple[str, str]]:
        """Only the secrets that the journal itself has revealed, never the duel's own."""
        words, entries = self.words, [each.entry for each in self.records]
        proof = [(words("proof-commits", entry=str(each.number)), each.commits) for each in entries if each.commits]
        revealed = dict.fromkeys(secret for each in entries for secret in each.reveals)
        proof += [(words("proof-secret"), secret) for secret in revealed]
        return [*proof, *((words("proof-head", entry=str(each.entry.number)), each.hash) for each in self.records[-1:])]

    @cached_property
    def passages(self) -> list[Passage]:
        return [self.passage(each.entry.number) for each in self.records]

    def passage(self, number: int) -> Passage:
        record = self.records[number - 1]
        entry = record.entry
        return Passage(
            number=number,
            at=datetime.fromtimestamp(entry.at, self.zone),
            kind=entry.kind,
            hash=record.hash,
            author=self._author(entry),
            fighter=self.words.fighter(entry.fighter) if entry.fighter else "",
            fighter_id=entry.fighter,
            declaration=self._declaration(record),
            read_prose=partial(self.visibility.text, record, "prose"),
            notices=notices(self.words, record) + self._freezer(record),
            ruling=self._grounds(record) if entry.saw_dice is not None else "",
            told=[self._told(event, number) for event in record.events if event.phrase.key != REVEALED],
            harm=self._harm(entry),
            dice=self._dice(entry),
            notes=self._notes(record),
            withdrawn=number in self._withdrawn_at,
            before=self._view(number - 1) if number > 1 else None,
            after=self._view(number),
        )

    def health(self, fighter: FighterView) -> str:
        left = f"{fighter.health}/{fighter.full}" if fighter.exact else f"≈{100 * fighter.health // fighter.full}%"
        out = f" ({self.words('board-out', why=fighter.out)})" if fighter.out else ""
        return f"{self.words.fighter(fighter.id)} {left}{out}"

    def situation(self, view: View | None) -> list[str]:
        """A line for the fight as a whole, and one for each fighter."""
        if view is None:
            return []
        lines = [" · ".join(map(self.words.phrase, view.notes))] if view.notes else []
        for each in view.fighters:
            lines.append(" · ".join([self.health(each), *map(self.words.phrase, (*each.marks, *each.details))]))
        return lines

    def _state(self, number: int) -> State:
        record = self.records[number - 1]
        return self.referee.load(record.state, record.entry.state_version)

    def _view(self, number: int) -> View:
        """Sealed choices are taken out first, so that seeing a fighter's sheet does not show their choice."""
        if number not in self._views:
            state = self.referee.concealed(self._state(number))
            sheets = [
                each.id for each in state.fighters.values() if each.hidden and each.id not in self.visibility.masked
            ]
            self._views[number] = self.referee.view(state, sheets)
        return self._views[number]

    def with_names(self, prose: Prose) -> Prose:
        """A mention of someone in the duel reads as it did in the channel. Any other stays as it was typed."""
        return prose.replaced(MENTION, lambda found: self._name_of(found[0]))

    def _name_of(self, mention: str) -> str:
        person = self.duel.people.get(user_in(mention))
        return f"@{person.name}" if person else mention

    def _author(self, entry: Entry) -> str:
        return "" if entry.actor is None else self._people.get(entry.actor) or self.words("erased-person")

    def _player(self, seat: Seat) -> str:
        person = self.duel.people.get(seat.user or 0)
        if person is None:
            return self.words.name("name", "npc") if seat.npc else self.words("erased-person")
        return self.words("played-by", name=person.name)

    def _sheet(self, seat: Seat) -> str:
        words = self.words
        if seat.id in self.visibility.masked:
            return words("sheet-is-hidden")
        parts = []
        for field in self.referee.sheet_fields:
            value = (seat.sheet or {}).get(field.key, field.default)
            unremarkable = value == field.default and (field.kind == "flag" or field.npc_only)
            if value not in (None, "none", (), []) and not unremarkable:
                parts.append(f"{capital(words.label(field))}:\N{NO-BREAK SPACE}{words.value(field, value)}")
        return " · ".join(parts)

    def _declaration(self, record: Record) -> str:
        """The move, and the fields that were chosen rather than left as they were offered."""
        number, answer = record.entry.number, record.answer
        if answer is None:
            return ""
        if (number, "answer") in self.visibility.withheld:
            return self.words("entry-sealed-choice")
        known = self.referee.catalogue.get(answer.move)
        if known is None:
            return answer.move
        asked = (each for each in self.referee.pending(self._state(number - 1)) if each.fighter == answer.fighter)
        offered = next((each.move(answer.move) for each in asked), None) or known
        defaults = {field.key: field.default for field in (*known.fields, *offered.fields)}
        chosen = {key: value for key, value in answer.fields.items() if value != defaults.get(key)}
        return capital(" · ".join(choices(self.words, known, chosen)))

    def _reason(self, record: Record) -> str:
        return record.text("reason") or self.words("erased-text")

    def _grounds(self, record: Record) -> str:
        dice = "seen" if record.entry.saw_dice else "unseen"
        return self.words("entry-grounds", name=self._author(record.entry), dice=dice, text=self._reason(record))

    def _freezer(self, record: Record) -> list[str]:
        if record.entry.kind != "frozen" or "reason" not in record.entry.seals:
            return []
        return [self.words("entry-reason", name=self._author(record.entry), text=self._reason(record))]

    def _as_applied(self, ruling: int, at: int) -> int:
        """The entry that signs a modifier in the rolls of entry `at`: a later one, if that made it a correction."""
        corrected = self._corrections.get(ruling, at)
        return corrected if corrected < at else ruling

    def _told(self, event: Event, at: int) -> Told:
        lines = [self._working(rolled, at) for rolled in event.rolls]
        given = {term.ruling for rolled in event.rolls for term in (*rolled.roll.terms, *rolled.roll.pool)} - {0}
        signed = {number: self.records[self._as_applied(number, at) - 1] for number in sorted(given)}
        lines += [f"#{number}: {self._grounds(record)}" for number, record in signed.items()]
        lines += ruled(self.words, event.strike, self.visibility.masked)
        return Told(
            sentence(self.words, veiled(event, self.visibility.masked)), event.blow.hit if event.blow else None, lines
        )

    def _working(self, rolled: Rolled, at: int) -> str:
        roll, masked = rolled.roll, self.visibility.masked
        line = working(self.words, rolled, masked, sources=True, changed=self._changed.of(roll, at))
        counts = roll.success and roll.count and roll.by not in masked
        return f"{line} · {figures.success_face(self.words, self.referee, roll)}" if counts else line

    def _starting_health(self, fighter: str) -> str:
        entered = (each.entry.number for each in self.records if any(one.fighter == fighter for one in each.entry.cast))
        if fighter in self.visibility.masked or (number := next(entered, None)) is None:
            return ""
        seen = next(each for each in self._view(number).fighters if each.id == fighter)
        return " ".join(figures.starting_health(self.words, self.referee, self._state(number), seen))

    def _harm(self, entry: Entry) -> list[str]:
        if entry.kind not in STEPS:
            return []
        before = {each.id: each for each in self._view(entry.number - 1).fighters}
        was, now = (self._state(number).fighters for number in (entry.number - 1, entry.number))
        lines = []
        for after in (each for each in self._view(entry.number).fighters if each.id in before and each.exact):
            key = after.id
            hits, damage = now[key].hits - was[key].hits, now[key].damage - was[key].damage
            if before[key].exact and (damage or after.health != before[key].health):
                lines.append(figures.health_change(self.words, before[key], after, damage, hits))
        return lines

    def _dice(self, entry: Entry) -> list[str]:
        thrown: defaultdict[tuple[str, str, int], list[str]] = defaultdict(list)
        for die in entry.dice:
            thrown[die.roller, die.purpose, die.sides].append(str(die.face))
        return [
            f"{self.words.fighter(roller)}, {self.words.name('roll', purpose)}: "
            + (MASK if roller in self.visibility.masked else f"d{sides} [{' '.join(faces)}]")
            for (roller, purpose, sides), faces in thrown.items()
        ]

    def _notes(self, record: Record) -> list[str]:
        words, entry = self.words, record.entry
        links = {
            "entry-repeats": entry.repeats,
            "entry-corrects": entry.corrects,
            "entry-corrected": self._corrected_at.get(entry.number),
            "entry-withdrawn": self._withdrawn_at.get(entry.number),
        }
        notes = [words(key, entry=str(number)) for key, number in links.items() if number]
        if why := entry.detail.get("automatic"):
            notes.append(words("entry-automatic", cause=why))
        if "prose" in entry.seals and self.visibility.text(record, "prose") is None:
            notes.append(words("entry-prose-withheld" if "prose" in record.enclosed else "entry-prose-erased"))
        return notes
