"""Checks an export by itself: no database, network or rule set. `docs/journal-format.md` lists the checks."""

import re
from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple, NoReturn

import msgspec

from bot.audit import rolls
from bot.audit.archive import Archive, Leaf
from bot.journal.dice import commitment, face
from bot.journal.entries import BEFORE_THE_FIRST, FORMAT, Enclosure, Entry, Seal
from rules.core.errors import Malformed
from rules.core.phrases import Argument, Phrase, say
from rules.core.reading import shown

MAX_SIDES = 2**32

_HEAD = re.compile(r"(?<![0-9a-z])[0-9a-f]{24,64}(?![0-9a-z])")
_SALT = re.compile(r"[0-9a-f]{32}")
_SECRET = re.compile(r"[0-9a-f]{64}")
#: What text that is not shaped like an entry can raise.
_MISSHAPEN = (ValueError, TypeError, ArithmeticError, RecursionError)


class Fault(Exception):
    """The first thing that is wrong. Entry 0 stands for the log as a whole."""

    def __init__(self, entry: int, problem: Phrase) -> None:
        super().__init__(entry, problem)
        self.entry = entry
        self.problem = problem


class Gap(NamedTuple):
    """A seal whose content is not in the export."""

    entry: int
    role: str
    #: The entry that journalled its erasure; 0 if it is withheld.
    erased_at: int = 0


@dataclass
class Report:
    entries: int
    head: str
    fault: Fault | None = None
    dice: int = 0
    totals: int = 0
    #: Every secret is revealed, so every die was checked.
    finished: bool = False
    #: The entry that has the posted head, if one was given.
    confirmed: int | None = None
    gaps: list[Gap] = field(default_factory=list)


def read_head(typed: str) -> str:
    """A head as a card shows it, with or without the rest of its line."""
    found: list[str] = _HEAD.findall(typed.lower())
    if len(found) != 1:
        raise Malformed(say("bad-head", text=shown(typed)))
    return found[0]


def verify(archive: Archive, posted: str | None = None) -> Report:
    report = Report(len(archive.entries), archive.head)
    chain, faults = _chain(archive)
    try:
        _Contents(archive.entries, chain, report, whole=not faults).check()
    except Fault as fault:
        faults.append(fault)
    if posted is not None and not faults:
        report.confirmed = next(
            (at for at, leaf in enumerate(archive.entries, 1) if leaf.hash.startswith(posted)), None
        )
        faults += [] if report.confirmed else [Fault(0, say("fault-head", last=str(report.entries)))]
    report.fault = min(faults, key=lambda each: each.entry, default=None)
    return report


def _chain(archive: Archive) -> tuple[list[Entry], list[Fault]]:
    """The entries as far as they are rightly chained, and what stops them there."""
    chain: list[Entry] = []
    previous = BEFORE_THE_FIRST
    for number, leaf in enumerate(archive.entries, 1):
        try:
            body = leaf.body.encode()
            if sha256(body).hexdigest() != leaf.hash:
                return chain, [Fault(number, say("fault-hash"))]
            entry = msgspec.json.decode(body, type=Entry)
        except _MISSHAPEN:
            return chain, [Fault(number, say("fault-unreadable"))]
        if entry.number != number:
            return chain, [Fault(number, say("fault-order", found=str(entry.number)))]
        if entry.previous != previous or entry.format != FORMAT or (chain and entry.duel != chain[0].duel):
            return chain, [Fault(number, say("fault-link"))]
        chain.append(entry)
        previous = leaf.hash
    return chain, [] if chain and previous == archive.head else [Fault(len(chain) + 1, say("fault-ends-early"))]


class _Contents:
    """Walks the chained entries in order, and raises the first fault."""

    def __init__(self, leaves: list[Leaf], chain: list[Entry], report: Report, *, whole: bool) -> None:
        self.leaves, self.chain, self.report = leaves, chain, report
        #: Where the chain breaks, an erasure may lie beyond the break, so missing text is not judged.
        self.whole = whole
        self.number = 0
        self.commits: list[str] = []
        self.revealed = 0
        self.nonces: set[str] = set()
        self.withdrawn: set[int] = set()
        #: The rolls in each entry's state; None where that state is not in the export.
        self.carried: dict[int, set[rolls.Throw] | None] = {0: set()}

        closings = [each for each in chain if each.kind == "closed"]
        self.last_closed = closings[-1].number if closings else 0
        self.secrets = {
            commitment(each): each for entry in closings for each in entry.reveals if _SECRET.fullmatch(each)
        }
        self.erasures = {str(each.detail.get("person")): each.number for each in chain if each.kind == "erasure"}
        self.ever_withdrawn = {number for each in chain for number in each.withdraws}
        self.shows_hidden = any(
            seal.privacy == "hidden" and role in leaf.enclosed
            for entry, leaf in zip(chain, leaves, strict=False)
            for role, seal in entry.seals.items()
        )

    def fail(self, key: str, **args: Argument) -> NoReturn:
        raise Fault(self.number, say(key, **args))

    def check(self) -> None:
        for entry, leaf in zip(self.chain, self.leaves, strict=False):
            self.number = entry.number
            try:
                self._seals(entry, leaf)
                self._commitments(entry)
                self._nonce(entry)
                self._dice(entry)
                self._rolls(entry, leaf)
            except _MISSHAPEN:
                self.fail("fault-unreadable")
        self.report.finished = self.revealed == len(self.commits)

    def _seals(self, entry: Entry, leaf: Leaf) -> None:
        for role, given in leaf.enclosed.items():
            seal = entry.seals.get(role)
            # A longer salt could swallow the start of the text, and leave the digest as it was.
            if not (
                seal and _SALT.fullmatch(given.salt) and Enclosure(given.salt, given.content).digest == seal.digest
            ):
                self.fail("fault-content", text=shown(role))
        missing = {role: seal for role, seal in entry.seals.items() if role not in leaf.enclosed}
        for role in leaf.withheld:
            if role not in missing or (self.whole and not self._may_withhold(entry, role, missing[role])):
                self.fail("fault-missing", text=shown(role))
        for role, seal in missing.items():
            erased_at = self.erasures.get(seal.of, 0) if seal.of and seal.privacy == "personal" else 0
            if role in leaf.withheld:
                self.report.gaps.append(Gap(entry.number, role))
            elif erased_at > entry.number:
                self.report.gaps.append(Gap(entry.number, role, erased_at))
            elif self.whole:
                self.fail("fault-missing", text=shown(role))

    def _may_withhold(self, entry: Entry, role: str, seal: Seal) -> bool:
        """Once a duel has closed, only a player's copy lacks anything: hidden sheets, and prose never posted."""
        running = entry.number > self.last_closed
        if seal.privacy == "personal":
            withdrawn = (entry.corrects or entry.number) in self.ever_withdrawn
            return role == "prose" and bool(entry.detail.get("prose_sealed")) and (running or withdrawn)
        return running or (seal.privacy == "hidden" and not self.shows_hidden)

    def _commitments(self, entry: Entry) -> None:
        if (entry.kind == "opened") != (entry.number == 1) or (entry.number == 1 and not entry.commits):
            self.fail("fault-opening")
        if entry.commits:
            if entry.commits in self.commits:
                self.fail("fault-stale-secret")
            self.commits.append(entry.commits)
        if entry.kind == "closed" or entry.reveals:
            if entry.kind != "closed" or entry.reveals != [self.secrets.get(each) for each in self.commits]:
                self.fail("fault-secret")
            self.revealed = len(self.commits)

    def _nonce(self, entry: Entry) -> None:
        if any(not 1 < each < entry.number for each in entry.withdraws):
            self.fail("fault-unreadable")
        self.withdrawn.update(entry.withdraws)
        if entry.repeats is not None:
            earlier = self.chain[entry.repeats - 1] if entry.repeats in self.withdrawn else None
            if earlier is None or (earlier.nonce, earlier.secret) != (entry.nonce, entry.secret):
                self.fail("fault-repeat")
        elif entry.nonce is not None:
            if entry.nonce in self.nonces:
                self.fail("fault-nonce")
            if not self.revealed <= entry.secret == len(self.commits) - 1:
                self.fail("fault-stale-secret")
            self.nonces.add(entry.nonce)

    def _dice(self, entry: Entry) -> None:
        counted: Counter[tuple[str, str]] = Counter()
        for place, die in enumerate(entry.dice, 1):
            in_order = die.index == counted[die.roller, die.purpose]
            counted[die.roller, die.purpose] += 1
            if entry.nonce is None or not in_order or not 1 <= die.face <= die.sides <= MAX_SIDES:
                self.fail("fault-bad-die", place=place)
            if secret := self.secrets.get(self.commits[entry.secret]):
                due = face(secret, entry.nonce, die.roller, die.purpose, die.index, die.sides)
                if die.face != due:
                    self.fail("fault-die", place=place, found=die.face, due=due)
                self.report.dice += 1

    def _rolls(self, entry: Entry, leaf: Leaf) -> None:
        """A roll's dice are this entry's own, or else the state before it was carrying that roll."""
        body = msgspec.json.decode(leaf.body)
        told, kept = (
            list(
                rolls.rolls_in(
                    msgspec.json.decode(leaf.enclosed[role].content) if role in leaf.enclosed else body.get(role)
                )
            )
            for role in ("events", "state")
        )
        carried = self.carried[min(entry.withdraws, default=entry.number) - 1]
        for rolled in (*told, *kept):
            throw = rolls.throw_of(rolled)
            sources = reversed(self.chain[: entry.number]) if carried is None else [entry]
            if (
                rolled.faces
                and throw not in (carried or ())
                and not any(any(rolls.drawn(throw, each.dice)) for each in sources)
            ):
                self.fail("fault-faces")
            if not rolls.adds_up(rolled):
                self.fail("fault-total", found=rolled.total)
        self.report.totals += len(told)
        absent = "state" in entry.seals and "state" not in leaf.enclosed
        self.carried[entry.number] = None if absent else set(map(rolls.throw_of, kept))
