"""The secrets, the nonces, and the dice that follow from them."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.audit.checks.report import Report, fault
from bot.journal.dice import commitment, face
from bot.journal.entries import Entry, Record

MAX_SIDES = 2**32

_SECRET = re.compile(r"[0-9a-f]{64}")


class Draws:
    def __init__(self, records: Sequence[Record], report: Report) -> None:
        self.records, self.report = records, report
        self.commits: list[str] = []
        self.revealed = 0
        self.nonces: set[str] = set()
        self.withdrawn: set[int] = set()
        told = (secret for each in records if each.entry.kind == "closed" for secret in each.entry.reveals)
        self.secrets = {commitment(each): each for each in told if _SECRET.fullmatch(each)}

    def check(self, entry: Entry) -> None:
        self._commitments(entry)
        self._nonce(entry)
        self._dice(entry)
        self.report.finished = self.revealed == len(self.commits)

    def _commitments(self, entry: Entry) -> None:
        if (entry.kind == "opened") != (entry.number == 1) or (entry.number == 1 and not entry.commits):
            raise fault(entry.number, "fault-opening")
        if entry.commits:
            # A host who could change the secret at will could try secrets until one suited them.
            reopens = entry.kind == "undo" and self.revealed == len(self.commits)
            if entry.commits in self.commits or not (reopens or entry.kind in ("opened", "restored")):
                raise fault(entry.number, "fault-stale-secret")
            self.commits.append(entry.commits)
        if entry.kind == "closed" or entry.reveals:
            if entry.kind != "closed" or entry.reveals != [self.secrets.get(each) for each in self.commits]:
                raise fault(entry.number, "fault-secret")
            self.revealed = len(self.commits)

    def _nonce(self, entry: Entry) -> None:
        if any(not 1 < each < entry.number for each in entry.withdraws):
            raise fault(entry.number, "fault-unreadable")
        self.withdrawn.update(entry.withdraws)
        if entry.repeats is not None:
            earlier = self.records[entry.repeats - 1].entry if entry.repeats in self.withdrawn else None
            if earlier is None or (earlier.nonce, earlier.secret) != (entry.nonce, entry.secret):
                raise fault(entry.number, "fault-repeat")
        elif entry.nonce is not None:
            if entry.nonce in self.nonces:
                raise fault(entry.number, "fault-nonce")
            if not self.revealed <= entry.secret == len(self.commits) - 1:
                raise fault(entry.number, "fault-stale-secret")
            self.nonces.add(entry.nonce)

    def _dice(self, entry: Entry) -> None:
        counted: Counter[tuple[str, str]] = Counter()
        for place, die in enumerate(entry.dice, 1):
            in_order = die.index == counted[die.roller, die.purpose]
            counted[die.roller, die.purpose] += 1
            if entry.nonce is None or not in_order or not 1 <= die.face <= die.sides <= MAX_SIDES:
                raise fault(entry.number, "fault-bad-die", place=place)
            if secret := self.secrets.get(self.commits[entry.secret]):
                due = face(secret, entry.nonce, die.roller, die.purpose, die.index, die.sides)
                if die.face != due:
                    raise fault(entry.number, "fault-die", place=place, found=die.face, due=due)
                self.report.dice += 1
