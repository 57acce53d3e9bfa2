"""A verifier's report in words, for the terminal and for Discord."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.audit.verifier import Report
from rules.core.wording import Words


def lines(words: Words, report: Report) -> Iterator[str]:
    if fault := report.fault:
        problem = words.phrase(fault.problem)
        yield words("verify-bad-entry", entry=str(fault.entry), problem=problem) if fault.entry else problem
        return
    yield words("verify-passed", entries=report.entries, dice=report.dice, totals=report.totals)
    if not report.finished:
        yield words("verify-unfinished")
    if report.confirmed is None:
        yield words("verify-no-head", entry=str(report.entries), hash=report.head)
    else:
        yield words("verify-confirmed", entry=str(report.confirmed))
        if later := range(report.confirmed + 1, report.entries + 1):
            yield words("verify-unconfirmed", entries=spans(later))
    yield from _gaps(words, report)


def _gaps(words: Words, report: Report) -> Iterator[str]:
    grouped: defaultdict[int, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for gap in report.gaps:
        grouped[gap.erased_at][gap.role.partition(":")[0]].append(gap.entry)
    for erased_at, roles in sorted(grouped.items()):
        parts = "; ".join(f"{words.name('part', role)} {spans(entries)}" for role, entries in roles.items())
        if erased_at:
            sure = "yes" if erased_at <= (report.confirmed or 0) else "no"
            yield words("verify-erased", entry=str(erased_at), parts=parts, confirmed=sure)
        else:
            yield words("verify-withheld", parts=parts)


def spans(numbers: Iterable[int]) -> str:
    """`#1, #4–7`."""
    runs = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    found = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"#{run[0]}" if len(run) == 1 else f"#{run[0]}–{run[-1]}" for run in found)
