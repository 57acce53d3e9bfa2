"""The seals: each has its content, or a reason to lack it."""

import re
from collections.abc import Sequence

from bot.audit.checks.report import Gap, Report, fault
from bot.journal.entries import Entry, Record, Seal, withdrawn
from rules.core.reading import shown
from rules.core.rulings import Hide

_SALT = re.compile(r"[0-9a-f]{32}")
#: The roles that take the place of a field, with the privacies that each may have. Any other role is personal.
DATA = {"answer": ("sealed",), "ruling": ("hidden",), "events": ("hidden",), "state": ("sealed", "hidden")}


class Seals:
    def __init__(self, records: Sequence[Record], report: Report, *, whole: bool) -> None:
        self.report = report
        #: Where the chain breaks, an erasure may lie beyond the break, so missing text is not judged.
        self.whole = whole
        entries = [each.entry for each in records]
        self.last_closed = max((each.number for each in entries if each.kind == "closed"), default=0)
        self.withdrawn = withdrawn(list(records))
        self.erasures = {str(each.detail.get("person")): each.number for each in entries if each.kind == "erasure"}
        shown_seals = [seal for each in records for role, seal in each.entry.seals.items() if role in each.enclosed]
        has_hidden = any(isinstance(each.ruling, Hide) or any(one.hidden for one in each.cast) for each in entries)
        self.is_a_players = has_hidden and not any(seal.privacy == "hidden" for seal in shown_seals)
        self.present = {seal.of for seal in shown_seals}
        self.runs_on = any(each.commits for each in entries[self.last_closed :])

    def check(self, record: Record, withheld: Sequence[str]) -> None:
        entry = record.entry
        for role, given in record.enclosed.items():
            seal = entry.seals.get(role)
            # A longer salt could swallow the start of the text, and leave the digest as it was.
            if not (seal and _SALT.fullmatch(given.salt) and given.digest == seal.digest):
                raise fault(entry.number, "fault-content", text=shown(role))
        for role, seal in entry.seals.items():
            if seal.privacy not in DATA.get(role, ("personal",)) or (role in DATA and getattr(entry, role)):
                raise fault(entry.number, "fault-seal", text=shown(role))
        missing = {role: seal for role, seal in entry.seals.items() if role not in record.enclosed}
        for role in withheld:
            if role not in missing or (self.whole and not self._may_withhold(entry, role, missing[role])):
                raise fault(entry.number, "fault-missing", text=shown(role))
        for role, seal in missing.items():
            if role in withheld:
                self.report.gaps.append(Gap(entry.number, role))
            elif (erased_at := self._erased_at(seal)) > entry.number:
                self.report.gaps.append(Gap(entry.number, role, erased_at))
            elif self.whole:
                raise fault(entry.number, "fault-missing", text=shown(role))

    def _erased_at(self, seal: Seal) -> int:
        """A running duel's export may stop short of an erasure. Then nothing at all of that person is left in it."""
        if seal.privacy != "personal" or seal.of is None:
            return 0
        beyond = self.runs_on and seal.of not in self.present
        return self.erasures.get(seal.of, self.report.entries + 1 if beyond else 0)

    def _may_withhold(self, entry: Entry, role: str, seal: Seal) -> bool:
        """Once a duel has closed, only a player's copy lacks anything: hidden sheets, and prose never posted."""
        running = entry.number > self.last_closed
        if seal.privacy == "personal":
            never_posted = (entry.corrects or entry.number) in self.withdrawn
            return role == "prose" and bool(entry.detail.get("prose_sealed")) and (running or never_posted)
        return running or (seal.privacy == "hidden" and self.is_a_players)
