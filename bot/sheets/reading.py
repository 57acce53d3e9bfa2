"""Reads the characters in a file against a rule set. What is not used is kept or reported, and a slip is refused."""

from collections.abc import Callable, Sequence

from bot.errors import refuse
from bot.sheets import formats, scanning
from bot.sheets.batch import Batch, Written
from bot.sheets.document import as_text, is_blank, known_as
from bot.sheets.gear import Armoury
from bot.sheets.lettering import trimmed
from bot.sheets.record import RecordReader
from bot.sheets.vocabulary import Vocabulary
from rules.core.contract import AnyRuleSet
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.reading import Entry, Problems, at_line
from rules.core.referee import Referee


def read_sheets(content: str | bytes, filename: str, referee: Referee, *, npc: bool = False) -> list[Written]:
    return read(content, filename, referee, npc=npc).sheets


def declared(
    content: str | bytes, filename: str, usual: Referee, find: Callable[[str], AnyRuleSet]
) -> AnyRuleSet | None:
    """The rule set that the file says it is for. The usual one lends its words for finding that line."""
    vocabulary, problems = Vocabulary.of(usual), Problems()
    for item in formats.parse(content, filename, vocabulary).records[0]:
        label, text = vocabulary.label(item.key), as_text(item.value)
        if label is None or (label.kind, label.key) != ("own", "ruleset") or is_blank(item.value):
            continue
        try:
            return find(text if text.lower().endswith(".toml") else trimmed(text))
        except Refusal as refusal:
            # A form may ask whether the rules were read.
            is_an_answer = not trimmed(text) or fold(trimmed(text)) in known_as("accepted") or len(text.split()) > 3
            problems += [] if item.is_loose or label.is_loose or is_an_answer else at_line(item.line, refusal.problems)
    problems.refuse()
    return None


def read(
    content: str | bytes, filename: str, referee: Referee, others: Sequence[AnyRuleSet] = (), *, npc: bool = False
) -> Batch:
    """Every character in a file, whose name only hints at its format. `others` are the server's own rulebooks."""
    vocabulary = Vocabulary.of(referee, npc=npc)
    document, armoury = formats.parse(content, filename, vocabulary), Armoury(vocabulary)
    problems, found = Problems(), list[Written]()
    for record in document.records:
        with problems.at():
            if written := RecordReader(referee, vocabulary, armoury, others, npc).read(record, document):
                found.append(written)
            else:
                document.leave_out("row", record[0].written, record[0].line)
    if not (found or problems):
        refuse("sheet-is-empty")
    if len(found) > 1 or (found and problems):
        problems += _clashes(found)
    Problems(_each_once(problems)).refuse()
    return Batch(referee.ruleset.key, found, {}, _each_once(document.notes))


def _clashes(found: Sequence[Written]) -> list[Phrase]:
    problems, seen = [], set()
    for each in found:
        if each.name is None:
            problems += at_line(each.line, [say("sheet-needs-a-name")])
        elif (each.player, fold(each.name)) in seen:
            problems += at_line(each.line, [say("name-is-taken", name=each.name)])
        seen.add((each.player, fold(each.name or "")))
    return problems


def _each_once(phrases: Sequence[Phrase]) -> list[Phrase]:
    """In the file's order. What is said of a column's heading is said of every row, and is told once."""
    return sorted({repr(each): each for each in phrases}.values(), key=lambda each: int(str(each.args.get("line", 0))))


def entries(text: str, vocabulary: Vocabulary) -> list[Entry]:
    """The fields that one line of a command names. Any other words come as a key that will be refused."""
    found = []
    for item in scanning.items(text, vocabulary):
        key, _, value = (item.key, "", item.value) if item.key else trimmed(item.written).partition(" ")
        found.append(Entry(key, value))
    return found
