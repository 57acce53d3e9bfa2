"""A duel's journal as an undo reads it: the steps in force, and the exchanges that they make up."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from bot.duels.transaction import Transaction
from bot.journal.entries import Record, withdrawn
from bot.store import journal
from rules.core import attempts, rulings
from rules.core.moves import FATO, Decision
from rules.core.referee import Referee, State

#: Rulings that are part of an exchange, and so go with its moves.
VERDICTS = (rulings.Publish, rulings.Judge)
#: Rulings that say who sits and sees. An undo leaves those as they are today.
SEATING = (rulings.Chair, rulings.Hide)


def steps_in_force(records: Sequence[Record]) -> list[Record]:
    """The answers and rulings that have not been withdrawn."""
    gone = withdrawn(list(records))
    return [each for each in records if each.entry.kind in ("answer", "ruling") and each.entry.number not in gone]


def is_play(record: Record) -> bool:
    return record.entry.kind == "answer" or isinstance(record.ruling, VERDICTS)


def can_be_undone(record: Record) -> bool:
    return not isinstance(record.ruling, (rulings.Admit, *SEATING))


def is_forfeit(record: Record) -> bool:
    return isinstance(record.ruling, rulings.Remove) and record.ruling.why == "forfeited"


def settles(record: Record) -> bool:
    """Whether it has an outcome, or closes an action that needed no test."""
    return any(event.strike or attempts.settled_outright(event) for event in record.events)


class History:
    def __init__(self, referee: Referee, records: Sequence[Record]) -> None:
        self.referee = referee
        self.records = records
        self.live = steps_in_force(records)

    @classmethod
    async def of(cls, tx: Transaction) -> "History":
        return cls(tx.referee, [*await journal.read(tx.db, tx.duel.id), *tx.records])

    def __getitem__(self, number: int) -> Record:
        return self.records[number - 1]

    def origin(self, record: Record) -> Record:
        """A step as it was first made, before any undo repeated it."""
        while record.entry.repeats:
            record = self[record.entry.repeats]
        return record

    @cached_property
    def _by_origin(self) -> dict[int, Record]:
        return {self.origin(each).entry.number: each for each in self.live}

    def in_force(self, number: int) -> Record | None:
        """The step with this number or, if that was withdrawn and resolved again, its version that stands."""
        return self._by_origin.get(self.origin(self[number]).entry.number)

    def since(self, first: Record) -> list[Record]:
        return [each for each in self.live if each.entry.number >= first.entry.number]

    def state_before(self, record: Record) -> State:
        before = self[record.entry.number - 1]
        return self.referee.load(before.state, before.entry.state_version)

    def asked(self, record: Record) -> tuple[State, dict[str, Decision]]:
        """The state that a step met, and its open decisions by fighter."""
        state = self.state_before(record)
        return state, {each.fighter: each for each in self.referee.pending(state)}

    def exchanges(self) -> Iterator[Record]:
        """The first declaration of each exchange, the latest first.

        An exchange is the declarations that were open together, with the defences and outcomes that follow from them.
        """
        first: Record | None = None
        opener, its_round, settled = "", 0, False
        for record in reversed(self.live):
            settled |= settles(record)
            if record.entry.kind != "answer":
                continue
            state, asked = self.asked(record)
            if first and opener and (settled or state.round != its_round or opener not in asked):
                yield first
                opener = ""
            first, settled, decision = record, False, asked.get(record.entry.fighter or "")
            if decision and not (decision.defence or decision.follow_up or decision.fighter == FATO):
                opener, its_round = decision.fighter, state.round
        if first:
            yield first

    def exchange_of(self, record: Record) -> Record:
        return next((each for each in self.exchanges() if each.entry.number <= record.entry.number), record)

    def default_point(self, *, ended: bool) -> Record | None:
        """Where an undo goes back to: whatever ended the duel, if no move did, or else the exchange in play."""
        last = self.live[-1] if self.live else None
        if last and ended and not is_play(last) and can_be_undone(last):
            return last
        return next(self.exchanges(), None)
