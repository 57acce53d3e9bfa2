"""Checks an export by itself, with no database or network. `docs/journal-format.md` lists the checks."""

import re

from bot.audit.archive import Archive
from bot.audit.checks import chain, opening
from bot.audit.checks.draws import Draws
from bot.audit.checks.history import History
from bot.audit.checks.replay import Replay
from bot.audit.checks.report import MISSHAPEN, Fault, Report, fault
from bot.audit.checks.seals import Seals
from bot.journal.entries import Record
from rules.core.errors import Malformed, Refusal
from rules.core.phrases import say
from rules.core.reading import shown

_HEAD = re.compile(r"(?<![0-9a-z])[0-9a-f]{24,64}(?![0-9a-z])")


def read_head(typed: str) -> str:
    """A head as a card shows it, with or without the rest of its line."""
    found: list[str] = _HEAD.findall(typed.lower())
    if len(found) != 1:
        raise Malformed(say("bad-head", text=shown(typed)))
    return found[0]


def verify(archive: Archive, posted: str | None = None, *, strict: bool = False) -> Report:
    """With `strict`, a step of an older revision must replay like any other."""
    report = Report(len(archive.entries), archive.head, strict)
    records, broken = chain.chained(archive)
    report.names = _names(records)
    report.fault = _first_fault(archive, records, report, whole=not broken) or broken
    if posted is not None and not report.fault:
        report.confirmed = next((each.entry.number for each in records if each.hash.startswith(posted)), None)
        report.fault = None if report.confirmed else fault(0, "fault-head", last=str(report.entries))
    return report


def _names(records: list[Record]) -> dict[str, str]:
    named = ((role, each.content) for record in records for role, each in record.enclosed.items())
    return {role.removeprefix("name:"): shown(name) for role, name in named if role.startswith("name:")}


def _first_fault(archive: Archive, records: list[Record], report: Report, *, whole: bool) -> Fault | None:
    seals, draws, history = Seals(records, report, whole=whole), Draws(records, report), History(records, report)
    for record, leaf in zip(records, archive.entries, strict=False):
        try:
            seals.check(record, leaf.withheld)
            draws.check(record.entry)
            history.check(record)
            report.referee = report.referee or opening.referee_of(record.entry)
            Replay(records, report, report.referee).check(record)
        except Fault as found:
            return found
        except (*MISSHAPEN, Refusal):
            return fault(record.entry.number, "fault-unreadable")
    return None
