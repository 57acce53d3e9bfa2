"""Reads the characters in a file against a rule set. Whatever is doubtful is listed, and nothing is guessed."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from bot.errors import refuse
from bot.sheets import formats
from bot.sheets.document import OWN_KEYS, Document, Vocabulary
from bot.sheets.naming import clean_name
from bot.sheets.portraits import clean_portrait
from bot.wording import FOLDER
from rules import registry
from rules.core.contract import AnyRuleSet
from rules.core.names import fold, straight
from rules.core.phrases import Phrase, say
from rules.core.reading import MAX_PROBLEMS, Entry, Problems, Reader, at_line, line_of, match, shown, suggest
from rules.core.referee import Referee
from rules.core.wording import spellings


class Written(Struct, kw_only=True):
    """One character as a file gives it."""

    sheet: dict[str, Any]
    name: str | None = None
    player: int | None = None
    preset: str | None = None
    portrait: str | None = None
    line: int = 0
    #: The fields that the file left out.
    defaulted: tuple[str, ...] = ()


def read_sheets(text: str, filename: str, referee: Referee, *, npc: bool = False) -> list[Written]:
    """Every character in a file's text. The file's name only hints at its format."""
    return read(formats.parse(text, filename, Vocabulary([referee])), referee, npc=npc)


def declared_ruleset(document: Document, own: Sequence[AnyRuleSet] = ()) -> str | None:
    """The key of the rule set that the file says it is for. `own` are the server's rulebooks."""
    ruleset = declared(document, lambda typed: registry.find(typed, own))
    return ruleset.key if ruleset else None


def declared(document: Document, find: Callable[[str], AnyRuleSet]) -> AnyRuleSet | None:
    """The rule set that the file says it is for."""
    problems = Problems()
    for entry in document.records[0]:
        if fold(entry.key) in spellings(FOLDER, "column", "ruleset") and not _blank(entry.value):
            with problems.at(entry.line):
                return find(str(entry.value).strip())
    problems.refuse()
    return None


def read(document: Document, referee: Referee, *, npc: bool = False) -> list[Written]:
    problems, found = Problems(), list[Written]()
    if all(_blank(entry.value) for record in document.records for entry in record):
        refuse("sheet-is-empty")
    for record in document.records:
        with problems.at():
            found.append(_RecordReader(referee, record).read(npc))
    seen = set()
    for each in found if len(document.records) > 1 else ():
        if each.name is None:
            problems += at_line(each.line, [say("sheet-needs-a-name")])
        elif fold(each.name) in spellings(FOLDER, "column", "total"):
            problems += at_line(each.line, [say("sheet-is-a-total", text=each.name)])
        elif (each.player, fold(each.name)) in seen:
            problems += at_line(each.line, [say("name-is-taken", name=each.name)])
        seen.add((each.player, fold(each.name or "")))
    # A wrong heading is every row's problem, and is told once.
    distinct = {repr(each): each for each in problems}.values()
    Problems(sorted(distinct, key=lambda each: int(str(each.args.get("line", 0))))).refuse()
    return found


def _blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


class _RecordReader:
    def __init__(self, referee: Referee, record: Sequence[Entry]) -> None:
        self.referee, self.record = referee, record
        self.reader = Reader(referee.ruleset.folder, referee.values.labels)
        self.fields = {each.key: each for each in referee.sheet_fields}
        self.known = {key: spellings(FOLDER, "column", key) for key in OWN_KEYS}
        self.known |= {key: self.reader.spellings(each.scope, key) for key, each in self.fields.items()}
        self.problems = Problems()
        self.lines: dict[str, int] = {}

    def read(self, npc: bool) -> Written:
        values: dict[str, Any] = {}
        for entry in self.record:
            key = None
            if len(self.problems) > 2 * MAX_PROBLEMS:
                break
            with self.problems.at(line_of(entry.key) or entry.line):
                key = self.key(entry)
            if key and not _blank(entry.value):
                with self.problems.at(entry.line):
                    values[key] = self.value(key, entry.value)
        self.problems.refuse()
        given = {key: value for key, value in values.items() if key in self.fields}
        start = self.referee.preset(values["preset"]) if "preset" in values else {}
        line = self.lines.get("name", self.record[0].line)
        with self.problems.at():
            sheet = self.referee.sheet({**start, **given}, npc=npc)
        Problems(at_line(self.blamed(each, given) or line, [each])[0] for each in self.problems).refuse()
        defaulted = () if start else tuple(key for key in sheet if key not in given and not self.fields[key].npc_only)
        own = {key: values.get(key) for key in ("name", "player", "preset", "portrait")}
        return Written(sheet=sheet, line=line, defaulted=defaulted, **own)

    def blamed(self, problem: Phrase, given: Mapping[str, Any]) -> int:
        """The line of the last field that a problem between fields speaks of."""
        said = [*problem.args, *problem.args.values()]
        return max((self.lines[key] for key, value in given.items() if key in said or value in said), default=0)

    def key(self, entry: Entry) -> str:
        key = match(entry.key, self.known)
        if key is None:
            refuse("unknown-key", text=shown(entry.key), near=suggest(entry.key, self.known))
        if key in self.lines:
            refuse("repeated-key", label=f"{'sheet' if key in self.fields else 'column'}-{key}")
        self.lines[key] = entry.line
        return key

    def value(self, key: str, raw: object) -> Any:
        if key in self.fields:
            return self.reader.value(self.fields[key], raw)
        if isinstance(raw, bool) or not isinstance(raw, str | int):
            refuse("sheet-needs-text", label=f"column-{key}", text=shown(raw))
        text = str(raw).strip()
        match key:
            case "name":
                return clean_name(straight(text))
            case "portrait":
                return clean_portrait(text)
            case "preset":
                return self.reader.key(text, "preset", self.referee.values.presets)
            case "player":
                found = re.fullmatch(r"(?:<@!?)?([0-9]{15,19})>?", text)
                return (
                    int(found[1]) if found and int(found[1]) < 2**63 else refuse("sheet-bad-player", text=shown(text))
                )
        own = self.referee.ruleset
        if own.text and text.lower().endswith(".toml"):
            return own.key
        if (named := registry.find(text, [own] if own.text else []).key) != own.key:
            refuse("sheet-has-other-rules", text=named, near=self.referee.ruleset.key)
        return named
