"""Gives each step to the rules again, with the state before it and its own dice, and compares what comes out."""

from collections.abc import Iterator, Sequence
from itertools import chain

from bot.audit.checks import differences, opening, sums
from bot.audit.checks.report import MISSHAPEN, Difference, Fault, Report, fault
from bot.audit.checks.seals import DATA
from bot.audit.checks.shapes import stray_key
from bot.journal.dice import RecordedDice
from bot.journal.entries import STEPS, Entry, Record
from rules.core import overruling, rulings
from rules.core.errors import Refusal
from rules.core.phrases import say
from rules.core.reading import shown
from rules.core.referee import Referee, State, Step
from rules.core.revisions import Account, Mismatch, fill_in_counts


def _lacks(record: Record, *roles: str) -> bool:
    return any(role in record.entry.seals and role not in record.enclosed for role in roles)


class Replay:
    def __init__(self, records: Sequence[Record], report: Report, referee: Referee) -> None:
        self.records, self.report, self.referee = records, report, referee

    def check(self, record: Record) -> None:
        entry = record.entry
        if not 1 <= entry.state_version <= self.referee.ruleset.version or not (record.state or "state" in entry.seals):
            raise fault(entry.number, "fault-part", text="state")
        for role in DATA.keys() & record.enclosed.keys() - {"state"}:
            self._must_be_plain(record, record.enclosed[role].content.encode(), getattr(record, role))
        self.report.totals += sum(len(event.rolls) for event in record.events)
        if entry.kind in (*STEPS, "opened"):
            self._names_its_fighters(record)
            self._step(record)
        else:
            self._keeps_the_state(record)

    def _state(self, record: Record) -> State:
        return self.referee.load(record.state, record.entry.state_version)

    def _logged(self, record: Record) -> State:
        state = self._state(record)
        if record.entry.state_version == self.referee.ruleset.version:
            self._must_be_plain(record, record.state, state)
        return state

    def _must_be_plain(self, record: Record, text: bytes, value: object) -> None:
        if (stray := stray_key(text, value)) is not None:
            raise fault(record.entry.number, "fault-stray", text=shown(stray))

    def _fault(self, record: Record, difference: Difference) -> Fault:
        near = self.records[max(0, record.entry.number - 2) : record.entry.number]
        return Fault(record.entry.number, difference, telling=any(DATA.keys() & each.entry.seals for each in near))

    def _names_its_fighters(self, record: Record) -> None:
        entry, answer, ruling = record.entry, record.answer, record.ruling
        if answer and answer.fighter != entry.fighter:
            raise fault(entry.number, "fault-part", text="fighter")
        if ruling and entry.cast:
            enters = [ruling.entrant] if isinstance(ruling, rulings.Admit) else []
            billed = [(each.fighter, each.side, each.npc, each.hidden) for each in entry.cast]
            if billed != [(each.id, each.side, each.npc, each.hidden) for each in enters]:
                raise fault(entry.number, "fault-part", text="cast")

    def _keeps_the_state(self, record: Record) -> None:
        """An undo restores the state from before the first step that it withdraws. Anything else changes nothing."""
        entry = record.entry
        source = self.records[min(entry.withdraws, default=entry.number) - 2]
        if record.state and record.state != source.state:
            logged = self._logged(record)
            if not source.state:
                self.report.unchecked.append(entry.number)
            for difference in differences.in_states(self._state(source), logged) if source.state else ():
                raise self._fault(record, difference)
        if entry.kind == "closed" and record.state and self._state(record).ending is None:
            raise fault(entry.number, "fault-not-over")

    def _step(self, record: Record) -> None:
        entry = record.entry
        source = self.records[max(0, entry.number - 2)]
        if _lacks(source, "state") or _lacks(record, "answer", "ruling"):
            self._cannot_replay(record)
            return
        before, dice = self._state(source), RecordedDice(entry.dice)
        try:
            step = self._resolve(record, before, dice)
        except Refusal as refusal:
            self._differs(record, before, None, Difference(say("differs-refused"), {"due": refusal.problems[0]}))
        except MISSHAPEN as error:
            raise fault(entry.number, "fault-unplayable") from error
        else:
            if difference := next(self._differences(record, step, dice), None):
                self._differs(record, before, step, difference)
            elif _lacks(record, "events", "state"):
                self.report.unchecked.append(entry.number)
            else:
                self.report.replayed += 1

    def _resolve(self, record: Record, before: State, dice: RecordedDice) -> Step:
        given = record.answer or record.ruling
        if given is None:
            return opening.start(self.referee, record.entry, before, dice)
        changes = record.overrulings if "overruled" in record.entry.detail else {}
        return overruling.resolve(self.referee, before, dice, given, changes)

    def _differences(self, record: Record, step: Step, dice: RecordedDice) -> Iterator[Difference]:
        """A die that the log lacks comes first, since what was made of its stand-in means nothing."""
        for die in dice.missing:
            yield Difference(say("differs-missing-die", who=die.roller, roll=die.purpose, sides=str(die.sides)))
        if not _lacks(record, "events") and step.events != record.events:
            yield from differences.in_events(step.events, record.events)
        if record.state and record.state != (saved := self.referee.dump(step.state)):
            due, logged = self.referee.load(saved, self.referee.ruleset.version), self._logged(record)
            if not record.entry.revision:
                fill_in_counts(logged, due)
            yield from differences.in_states(due, logged)
        yield from _unused(record.entry, dice)

    def _cannot_replay(self, record: Record) -> None:
        if record.state:
            self._logged(record)
        for difference in sums.in_rolls(self.records, record):
            raise self._fault(record, difference)
        self.report.unchecked.append(record.entry.number)

    def _differs(self, record: Record, before: State, step: Step | None, difference: Difference) -> None:
        """Only a correction made since the step's revision can excuse it, and only for what it could have changed."""
        entry, referee = record.entry, self.referee
        since = [each for each in referee.ruleset.corrections if each.revision > entry.revision]
        if since and _lacks(record, "events", "state"):
            self._cannot_replay(record)
            return
        corrections: tuple[str, ...] = ()
        if since:
            logged = Account(self._logged(record), record.events)
            today, asks = (Account(*step), referee.pending(step.state)) if step else (None, ())
            mismatch = Mismatch(before, record.answer or record.ruling, logged, today, asks, referee.values)
            corrections = tuple(each.key for each in since if each.explains(mismatch))
            always = chain(
                sums.in_outcomes(today, logged),
                sums.in_rolls(self.records, record),
                sums.in_states(before, logged.state),
            )
            for broken in always if corrections else ():
                raise self._fault(record, broken)
        self.report.doubt(self._fault(record, difference), corrections)


def _unused(entry: Entry, dice: RecordedDice) -> Iterator[Difference]:
    """Every die is drawn exactly once, in the order that the log has them."""
    if dice.drawn != entry.dice:
        spare = next((place for place, die in enumerate(entry.dice, 1) if die not in dice.drawn), 0)
        yield Difference(say("differs-spare-die", place=spare) if spare else say("differs-dice-order"))
