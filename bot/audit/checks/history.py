"""The order of things: time runs forwards, an undo takes back the latest steps, and a ruling has its author."""

from collections.abc import Iterator, Sequence

from bot.audit.checks.report import Report, fault
from bot.journal.entries import STEPS, Entry, Record
from rules.core import rulings
from rules.core.moves import Answer

#: The rulings that a player's act or the bot's own can bring about. Any other is a Fato's.
_ANYONES = (rulings.Chair, rulings.Hide, rulings.Admit, rulings.Remove, rulings.End, rulings.Publish)


def modifier_ids(ruling: rulings.Ruling | None) -> Iterator[int]:
    """The entries that a ruling's modifiers will cite."""
    if isinstance(ruling, rulings.Several):
        yield from (number for each in ruling.rulings for number in modifier_ids(each))
    elif isinstance(ruling, rulings.Modify):
        yield ruling.modifier.id
    elif isinstance(ruling, rulings.Judge | rulings.Afflict) and any(
        each.kind == "modifier" for each in ruling.effects
    ):
        yield ruling.id


def _is_a_fatos(ruling: rulings.Ruling) -> bool:
    return not isinstance(ruling, _ANYONES) or (isinstance(ruling, rulings.End) and ruling.ending.reason == "ruling")


def _has_grounds(entry: Entry) -> bool:
    return entry.actor is not None and entry.saw_dice is not None and "reason" in entry.seals


class History:
    def __init__(self, records: Sequence[Record], report: Report) -> None:
        self.records, self.report = records, report
        self.in_force: set[int] = set()
        #: The entries whose outcomes a Fato has changed, and the repeats of those.
        self.overruled: set[int] = set()
        #: The moves that the latest undo withdrew, for as long as the new ones go the same way.
        self.retraced: list[Record] = []

    def check(self, record: Record) -> None:
        entry = record.entry
        self._parts(entry)
        self._time(entry)
        if entry.kind == "undo":
            self._undo(entry)
        elif entry.kind in STEPS:
            (self._new_step if entry.repeats is None else self._repeat)(record)
            self._citations(record)
            self._overruling(record)
            self.in_force.add(entry.number)

    def _parts(self, entry: Entry) -> None:
        """Each kind has its own parts, and no other's."""
        is_step = entry.kind in (*STEPS, "opened")
        has = {role: bool(getattr(entry, role)) or role in entry.seals for role in ("answer", "ruling", "events")}
        wrong = {
            "answer": has["answer"] != (entry.kind == "answer"),
            "ruling": has["ruling"] != (entry.kind == "ruling"),
            "nonce": (entry.nonce is not None) != is_step,
            "events": has["events"] and not is_step,
            "secret": bool(entry.secret) and not is_step,
            "repeats": entry.repeats is not None and entry.kind not in STEPS,
            "withdraws": bool(entry.withdraws) and entry.kind != "undo",
            "cast": bool(entry.cast) and entry.kind not in ("opened", "ruling"),
        }
        for part in (part for part, is_wrong in wrong.items() if is_wrong):
            raise fault(entry.number, "fault-part", text=part)

    def _time(self, entry: Entry) -> None:
        last = self.records[max(0, entry.number - 2)].entry
        if entry.at < last.at:
            self.report.doubt(fault(entry.number, "fault-time"), () if last.revision else ("clock",))

    def _undo(self, entry: Entry) -> None:
        """It withdraws every step since the state that it restores, but for the Fato's sitting down to make it."""
        restores, taken = min(entry.withdraws, default=entry.number) - 1, set(entry.withdraws)
        since = {each for each in self.in_force if each > restores}
        spared = (self.records[each - 1].ruling for each in since - taken)
        is_whole = taken <= since and all(isinstance(each, rulings.Chair) for each in spared)
        if not is_whole or entry.detail.get("restores") != restores:
            raise fault(entry.number, "fault-undo")
        if not _has_grounds(entry):
            raise fault(entry.number, "fault-no-fato")
        self.in_force -= taken
        self.overruled.add(entry.detail.get("overrules", 0))
        moves = [each for number in entry.withdraws if (each := self.records[number - 1]).answer]
        self.retraced = moves or self.retraced

    def _new_step(self, record: Record) -> None:
        """Only a step that is resolved again has nobody behind it, so dropping its `repeats` leaves it an orphan."""
        entry, answer, ruling = record.entry, record.answer, record.ruling
        if entry.actor is None and "automatic" not in entry.detail:
            if entry.kind == "answer" or entry.nonce != f"e{entry.number}":
                raise fault(entry.number, "fault-rolled-again" if self.retraced else "fault-nobodys")
            if ruling and _is_a_fatos(ruling):
                raise fault(entry.number, "fault-no-fato")
        if answer:
            self._note_new_dice(entry, answer)

    def _note_new_dice(self, entry: Entry, answer: Answer) -> None:
        earlier = self.retraced.pop(0) if self.retraced else None
        if earlier is None or earlier.answer != answer:
            self.retraced = []
        elif entry.dice and earlier.entry.dice:
            self.report.rolled_afresh[entry.number] = earlier.entry.number

    def _repeat(self, record: Record) -> None:
        entry = record.entry
        earlier = self.records[(entry.repeats or 0) - 1]
        due = rulings.Publish() if isinstance(earlier.ruling, rulings.Publish) else earlier.ruling
        pairs = ((earlier.answer, record.answer), (due, record.ruling))
        if entry.kind != earlier.entry.kind or any(old and new and old != new for old, new in pairs):
            raise fault(entry.number, "fault-other-step", entry=str(earlier.entry.number))
        self.retraced = [each for each in self.retraced if each is not earlier]

    def _citations(self, record: Record) -> None:
        """A modifier is known by the entry in which a Fato gave it, with their reason."""
        entry, cited = record.entry, set(modifier_ids(record.ruling))
        if cited and entry.repeats is None:
            if others := cited - {entry.number}:
                raise fault(entry.number, "fault-cites", entry=str(max(others)))
            if not _has_grounds(entry):
                raise fault(entry.number, "fault-no-fato")

    def _overruling(self, record: Record) -> None:
        entry, ruling = record.entry, record.ruling
        changes = "overruled" in entry.detail or (isinstance(ruling, rulings.Publish) and ruling != rulings.Publish())
        if entry.repeats in self.overruled or (changes and _has_grounds(entry)):
            self.overruled.add(entry.number)
        elif changes:
            raise fault(entry.number, "fault-no-fato")
