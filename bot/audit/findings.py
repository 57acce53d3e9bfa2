"""A verifier's report in words, for the terminal and for Discord."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from bot import rulebook_files
from bot.audit import figures
from bot.audit.checks.report import MISSHAPEN, Fault, Report
from bot.text import clipped
from bot.wording import words_for
from rules.core.phrases import Phrase
from rules.core.rolls import Rolled
from rules.core.wording import Words
from rules.core.working import working

#: So many unconfirmed steps have their difference spelt out. The rest are only listed.
MOST_DOUBTS = 8


def lines(language: str, report: Report, *, discreet: bool = False) -> list[str]:
    """`discreet` leaves out the figures of any step that has a sealed or hidden part."""
    told = _Findings(words_for(language, report.referee, report.names), report, discreet).lines()
    # A file's own text must not drive the terminal that it is checked in.
    return ["".join(each if each.isprintable() else " " for each in line) for line in told]


class _Findings:
    def __init__(self, words: Words, report: Report, discreet: bool) -> None:
        self.words, self.report, self.discreet = words, report, discreet

    def lines(self) -> Iterator[str]:
        words, report = self.words, self.report
        if fault := report.fault:
            problem = self._problem(fault)
            yield words("verify-bad-entry", entry=str(fault.entry), problem=problem) if fault.entry else problem
            yield from self._corrections() if report.strict else ()
            return
        counts = {"entries": report.entries, "dice": report.dice, "totals": report.totals}
        yield words("verify-passed-in-part" if report.unconfirmed else "verify-passed", **counts)
        yield from self._rules()
        yield from self._doubts()
        if report.rolled_afresh:
            pairs = (f"#{earlier} → #{later}" for later, earlier in report.rolled_afresh.items())
            yield words("verify-rolled-afresh", entries=", ".join(pairs))
        if not report.finished:
            yield words("verify-unfinished")
        yield from self._head()
        yield from self._gaps()

    def _problem(self, fault: Fault) -> str:
        if self.discreet and fault.telling:
            return self.words("fault-secret-part")
        parts = {key: self._part(each) for key, each in fault.difference.parts.items()}
        return self.words.phrase(Phrase(fault.problem.key, fault.problem.args | parts))

    def _part(self, part: Phrase | Rolled) -> str:
        """A forged one may have no words at all."""
        try:
            told = self.words.phrase(part) if isinstance(part, Phrase) else working(self.words, part, sources=True)
        except MISSHAPEN:
            return "…"
        return clipped(told, 400)

    def _rules(self) -> Iterator[str]:
        """The rules are the log's own word, so whatever is not as shipped is pointed out."""
        words, referee = self.words, self.report.referee
        assert referee is not None
        yield words("verify-replayed", name=words.name("ruleset", "title"), count=self.report.replayed)
        if referee.ruleset.text:
            yield words("verify-own-rulebook", hash=rulebook_files.digest(referee.ruleset.text))
        if changed := figures.house_rules(words, referee):
            yield words("verify-house-rules", text=clipped("; ".join(changed), 1500))

    def _doubts(self) -> Iterator[str]:
        words, doubts = self.words, [each.fault for each in self.report.unconfirmed]
        for each in doubts[:MOST_DOUBTS]:
            yield words("verify-doubt", entry=str(each.entry), problem=self._problem(each))
        if rest := doubts[MOST_DOUBTS:]:
            yield words("verify-more-doubts", entries=spans(each.entry for each in rest))
        yield from self._corrections()

    def _corrections(self) -> Iterator[str]:
        entries: defaultdict[str, list[int]] = defaultdict(list)
        for doubt in self.report.unconfirmed:
            for key in () if self.discreet and doubt.fault.telling else doubt.corrections:
                entries[key].append(doubt.fault.entry)
        for key, numbers in entries.items():
            yield self.words("verify-correction", entries=spans(numbers), correction=self.words(f"correction-{key}"))

    def _head(self) -> Iterator[str]:
        words, report = self.words, self.report
        if report.confirmed is None:
            yield words("verify-no-head", entry=str(report.entries), hash=report.head)
            return
        yield words("verify-confirmed", entry=str(report.confirmed))
        if later := range(report.confirmed + 1, report.entries + 1):
            yield words("verify-unconfirmed", entries=spans(later))

    def _gaps(self) -> Iterator[str]:
        words, report = self.words, self.report
        grouped: defaultdict[int, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for gap in report.gaps:
            grouped[gap.erased_at][gap.role.partition(":")[0]].append(gap.entry)
        for erased_at, roles in sorted(grouped.items()):
            parts = "; ".join(f"{words.name('part', role)} {spans(entries)}" for role, entries in roles.items())
            if erased_at > report.entries:
                yield words("verify-erased-later", parts=parts)
            elif erased_at:
                sure = "yes" if erased_at <= (report.confirmed or 0) else "no"
                yield words("verify-erased", entry=str(erased_at), parts=parts, confirmed=sure)
            else:
                yield words("verify-withheld", parts=parts)
        if report.unchecked:
            yield words("verify-unchecked", entries=spans(report.unchecked))


def spans(numbers: Iterable[int]) -> str:
    """`#1, #4–7`."""
    runs = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    found = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"#{run[0]}" if len(run) == 1 else f"#{run[0]}–{run[-1]}" for run in found)
