"""A rule set's values: where each comes from, and a server's changes to the house's own."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from fluent.syntax import ast
from msgspec import inspect

from rules.core import hiding, schema
from rules.core.contract import AnyRuleSet
from rules.core.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.core.fields import Field, Value
from rules.core.lexicon import on_disk
from rules.core.names import fold, one_slip_from, straight
from rules.core.phrases import Phrase, say
from rules.core.reading import MAX_PROBLEMS, Problems, Reader, at_line, bad_value, line_of, match, shown
from rules.core.rolls import Source
from rules.core.sheets import as_data, make_sheet, sheet_fields
from rules.core.state import BaseValues
from rules.core.wording import CORE, resources

Tree = dict[str, Any]
Place = tuple[str, ...]

MAX_ROWS = 100
MAX_LABEL = 40
#: How many rule sets' data stay in memory: every rulebook file is one more.
_REMEMBERED = 128
#: These divide tags, lists and paths, so a row whose name had one could not be typed.
_SEPARATORS = frozenset("[],;|·›")


class Setting(NamedTuple):
    """One figure among a rule set's values."""

    path: Place
    field: Field
    value: Value
    source: Source


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Tree:
    result = dict(base)
    for key, value in changes.items():
        old = result.get(key)
        result[key] = merged(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return result


def leaves(tree: Mapping[str, Any], path: Place = ()) -> Iterator[tuple[Place, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


@lru_cache(maxsize=_REMEMBERED)
def _published(ruleset: AnyRuleSet) -> tuple[Tree, dict[Place, Source]]:
    """The data files' `[book]`, `[site]` and `[house]` sections as one tree, and each figure's section."""
    tree: Tree = {}
    sources: dict[Place, Source] = {}
    files = sorted((on_disk(ruleset.folder) / "data").glob("*.toml"))
    for sections in (ruleset.data, *(tomllib.loads(file.read_text(encoding="utf-8")) for file in files)):
        for section, data in sections.items():
            tree = merged(tree, data)
            sources |= {path: msgspec.convert(section, Source) for path, _ in leaves(data)}
    return tree, sources


@lru_cache(maxsize=_REMEMBERED)
def default_values(ruleset: AnyRuleSet) -> BaseValues[Any]:
    return restore_values(ruleset, {})


def restore_values(ruleset: AnyRuleSet, saved: Mapping[str, Any]) -> BaseValues[Any]:
    """The values that a duel saved. Any that a later release added take their defaults."""
    values: BaseValues[Any] = msgspec.convert(merged(_published(ruleset)[0], saved), ruleset.values)
    return values


def changed_values(ruleset: AnyRuleSet, changes: Mapping[str, Any]) -> BaseValues[Any]:
    """The values with a server's changes, or a refusal that lists what is wrong with them."""
    try:
        values = restore_values(ruleset, changes)
    except msgspec.ValidationError as error:
        raise Malformed(say("bad-house-values", text=str(error))) from error
    problems = [
        bad_value(each.field, each.value)
        for each in settings(ruleset, values)
        if each.value is not None and each.path[0] != "presets" and not each.field.allows(each.value)
    ]
    problems = problems or list(ruleset.check_values(values)) or list(_preset_problems(ruleset, values))
    if problems:
        raise Illegal(*problems)
    return values


def _preset_problems(ruleset: AnyRuleSet, values: BaseValues[Any]) -> Iterator[Phrase]:
    for key, sheet in values.presets.items():
        try:
            make_sheet(ruleset, values, as_data(sheet), npc=True)
        except Refusal as refusal:
            yield say("preset-would-break", preset=key)
            yield from refusal.problems
    fields = sheet_fields(ruleset, values) if values.hidden else ()
    if all(any(hiding.held(fields, as_data(each), values.hidden)) for each in values.presets.values()):
        yield say("hiding-leaves-no-preset")


def source_of(ruleset: AnyRuleSet, path: Place) -> Source:
    return _published(ruleset)[1].get(path, "house")


def settings(ruleset: AnyRuleSet, values: BaseValues[Any]) -> Iterator[Setting]:
    """Every figure, with its bounds and its source."""

    def walk(path: Place, info: inspect.Type, value: Any, default: Any) -> Iterator[Setting]:
        kind, _ = schema.unwrap(info)
        if isinstance(kind, inspect.StructType):
            for member in kind.fields:
                if (*path, member.name) not in (("labels",), (hiding.KEY,)):
                    inner = getattr(value, member.name)
                    yield from walk((*path, member.name), member.type, inner, schema.default_of(member))
        elif isinstance(kind, inspect.DictType):
            for key, row in value.items():
                yield from walk((*path, key), kind.value_type, row, None)
        else:
            field = schema.field_of(path[-1], info, default, _scope(path), lambda table: getattr(values, table))
            yield Setting(path, field, value, source_of(ruleset, path))

    return walk((), inspect.type_info(ruleset.values), values, None)


def _scope(path: Place) -> str:
    """Where the last key of a path finds its wording."""
    return "sheet" if path[0] == "presets" and len(path) == 3 else "value"


def default_tree(ruleset: AnyRuleSet) -> Tree:
    tree: Tree = msgspec.to_builtins(default_values(ruleset))
    return tree


def pruned(changes: Mapping[str, Any], defaults: Mapping[str, Any]) -> Tree:
    """Without what only repeats a default, so that a later release's corrections still reach the server."""
    kept: Tree = {}
    for key, value in changes.items():
        if key not in defaults:
            kept[key] = value
        elif isinstance(value, dict):
            kept |= {key: inner} if (inner := pruned(value, defaults[key])) else {}
        elif (tuple(value) if isinstance(value, list) else value) != defaults[key]:
            kept[key] = value
    return kept


def nested(path: Place, value: Any) -> Any:
    for key in reversed(path):
        value = {key: value}
    return value


def without(changes: Mapping[str, Any], path: Place) -> Tree:
    """The changes with those at or under a path taken back. A row that the server added goes with its name."""
    rest = _cut(changes, path) if path else {}
    rows = {key for name, table in rest.items() if name != "labels" and isinstance(table, dict) for key in table}
    labels = {key: label for key, label in rest.pop("labels", {}).items() if key in rows}
    return rest | ({"labels": labels} if labels else {})


def _cut(tree: Mapping[str, Any], path: Place) -> Tree:
    rest = dict(tree)
    if len(path) == 1:
        rest.pop(path[0], None)
    elif path[0] in rest:
        rest[path[0]] = _cut(rest[path[0]], path[1:])
    return rest


def find_place(ruleset: AnyRuleSet, changes: Mapping[str, Any], typed: Sequence[str]) -> Place:
    """The figure, row or table that a person means by these names, outermost first."""
    reading = _ChangeReader(ruleset, dict(changes))
    path: Place = ()
    info: inspect.Type = inspect.type_info(ruleset.values)
    for text in typed:
        kind, _ = schema.unwrap(info)
        if not isinstance(kind, inspect.StructType | inspect.DictType):
            raise Malformed(say("unknown-key", text=shown(text), near=""))
        key, info, _ = reading.child(path, kind, text, is_open=False)
        path = (*path, key)
    return path


def read_changes(ruleset: AnyRuleSet, typed: Mapping[str, Any], earlier: Mapping[str, Any] | None = None) -> Tree:
    """Adds changes, with keys and values as a person typed them, to a server's earlier ones."""
    reading = _ChangeReader(ruleset, merged({}, earlier or {}))
    reading.read((), inspect.type_info(ruleset.values), typed, None)
    reading.problems.sort(key=lambda each: int(str(each.args.get("line", 0))))
    reading.problems.refuse()
    try:
        changed_values(ruleset, reading.changes)
    except Illegal as refusal:
        raise Illegal(*map(reading.located, refusal.problems)) from refusal
    return reading.changes


@lru_cache(maxsize=_REMEMBERED)
def _worded(ruleset: AnyRuleSet) -> frozenset[str]:
    """Every key that has wording. A server's row must not take one, or its label would replace that wording."""
    entries = (entry for folder in (ruleset.folder, CORE) for each in resources(folder, "en") for entry in each.body)
    return frozenset(entry.id.name.rpartition("-")[2] for entry in entries if isinstance(entry, ast.Message))


class _ChangeReader:
    def __init__(self, ruleset: AnyRuleSet, changes: Tree) -> None:
        self.ruleset = ruleset
        self.changes = changes
        self.problems = Problems()
        self.lines: dict[Place, int] = {}

    @property
    def reader(self) -> Reader:
        return Reader(self.ruleset.folder, self.changes.get("labels", {}))

    def at(self, path: Place) -> Any:
        found: Any = merged(_published(self.ruleset)[0], self.changes)
        for key in path:
            found = found.get(key, {})
        return found

    def put(self, path: Place, value: Any) -> None:
        self.changes = merged(self.changes, nested(path, value))

    def read(self, path: Place, info: inspect.Type, typed: Any, default: Any) -> None:
        kind, extra = schema.unwrap(info)
        if path == (hiding.KEY,):
            published = sheet_fields(self.ruleset, default_values(self.ruleset))
            return self.put(path, hiding.read(self.reader, published, typed))
        if not isinstance(kind, inspect.StructType | inspect.DictType):
            return self.figure(path, info, typed, default)
        if not isinstance(typed, Mapping):
            raise Malformed(say("needs-a-table", text=".".join(path)))
        seen: set[str] = set()
        rows = list(self.at(path)) if isinstance(kind, inspect.DictType) else []
        # Presets go last, since they may name gear that the same changes add.
        presets = self.reader.spellings("value", "presets")
        for text in sorted(typed, key=lambda each: fold(each) in presets):
            if len(self.problems) > 2 * MAX_PROBLEMS:
                break
            with self.problems.at(line_of(text)):
                key, inner, inner_default = self.child(path, kind, text, path == ("presets",) or "open" in extra)
                if key in seen:
                    raise Ambiguous(say("repeated-key", label=f"{_scope_of(path, kind)}-{key}"))
                seen.add(key)
                self.lines[(*path, key)] = line_of(text)
                self.read((*path, key), inner, typed[text], inner_default)
                if isinstance(kind, inspect.DictType) and key not in rows:
                    self.must_not_be_a_slip(text, _scope_of(path, kind), rows, inner, typed[text])
        return None

    def must_not_be_a_slip(self, name: str, scope: str, rows: list[str], info: inspect.Type, typed: Any) -> None:
        """A new row named like an old one is more likely a change to that one, unless it gives all its figures."""
        kind, _ = schema.unwrap(info)
        if isinstance(kind, inspect.StructType) and len(typed) < len(kind.fields):
            names = sorted(each for row in rows for each in self.reader.spellings(scope, row))
            if near := one_slip_from(name, names):
                raise Ambiguous(say("row-name-is-near", text=shown(name), near=near))

    def child(
        self, path: Place, kind: inspect.StructType | inspect.DictType, text: str, is_open: bool
    ) -> tuple[str, inspect.Type, Any]:
        scope, reader = _scope_of(path, kind), self.reader
        if isinstance(kind, inspect.StructType):
            members = {member.name: member for member in kind.fields if member.name != "labels"}
            member = members[reader.key(text, scope, members)]
            return member.name, member.type, schema.default_of(member)
        rows = self.at(path)
        if not is_open:
            return reader.key(text, scope, rows), kind.value_type, None
        key = match(text, {row: reader.spellings(scope, row) for row in rows})
        return key or self.new_row(path, text, len(rows)), kind.value_type, None

    def new_row(self, path: Place, text: str, rows: int) -> str:
        label = straight(text)
        key = re.sub(r"[^a-z0-9]+", "_", fold(label).replace("+", " plus "))[:MAX_LABEL].strip("_")
        if not key[:1].isalpha() or len(label) > MAX_LABEL or not label.isprintable() or _SEPARATORS & set(label):
            raise Malformed(say("bad-row-name", text=shown(text), most=MAX_LABEL))
        if rows >= MAX_ROWS:
            raise Illegal(say("too-many-rows", most=MAX_ROWS))
        key += "_own" if key in _worded(self.ruleset) else ""
        reader, tables = self.reader, {name: each for name, each in self.at(()).items() if isinstance(each, dict)}
        taken = [("name", "none"), *((name, row) for name in tables if name != "labels" for row in tables[name])]
        if any(key == row or fold(label) in reader.spellings(scope, row) for scope, row in taken):
            raise Ambiguous(say("row-name-taken", text=label))
        self.put(("labels", key), label)
        self.put((*path, key), {})
        return key

    def figure(self, path: Place, info: inspect.Type, typed: Any, default: Any) -> None:
        field = schema.field_of(path[-1], info, default, _scope(path), lambda table: self.at((table,)))
        value = self.reader.value(field, typed)
        source = source_of(self.ruleset, path)
        if source == "house":
            self.put(path, value)
        elif msgspec.json.encode(value) != msgspec.json.encode(self.at(path)) and value != self.at(path):
            raise Illegal(say("not-a-house-value", text=".".join(path), source=source))

    def located(self, problem: Phrase) -> Phrase:
        """A problem between figures, at its preset's line or else at that of a figure without which it goes."""
        if "preset" in problem.args:
            return at_line(self.lines.get(("presets", str(problem.args["preset"])), 0), [problem])[0]
        if problem in self.ruleset.check_values(restore_values(self.ruleset, self.changes)):
            for path, _ in leaves(pruned(self.changes, default_tree(self.ruleset))):
                others = restore_values(self.ruleset, _cut(self.changes, path)) if self.lines.get(path) else None
                if others and problem not in self.ruleset.check_values(others):
                    return at_line(self.lines[path], [problem])[0]
        return problem


def _scope_of(path: Place, kind: inspect.Type) -> str:
    """Where the keys inside a path find their wording."""
    if isinstance(kind, inspect.StructType):
        return _scope((*path, ""))
    return "preset" if path == ("presets",) else path[-1]
