"""A rule set's values: where each comes from, and a server's changes to the house's own."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from rules.core import schema
from rules.core.contract import AnyRuleSet
from rules.core.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.core.fields import Field, Value
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.reading import Reader, bad_value, match, shown
from rules.core.rolls import Source
from rules.core.sheets import as_data, make_sheet
from rules.core.state import BaseValues

Tree = dict[str, Any]
Place = tuple[str, ...]

MAX_ROWS = 100
MAX_LABEL = 40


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


@cache
def _published(ruleset: AnyRuleSet) -> tuple[Tree, dict[Place, Source]]:
    """The data files' `[book]`, `[site]` and `[house]` sections as one tree, and each figure's section."""
    tree: Tree = {}
    sources: dict[Place, Source] = {}
    for file in sorted((ruleset.folder / "data").glob("*.toml")):
        for section, data in tomllib.loads(file.read_text(encoding="utf-8")).items():
            tree = merged(tree, data)
            sources |= {path: msgspec.convert(section, Source) for path, _ in leaves(data)}
    return tree, sources


@cache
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
        if each.value is not None and not each.field.allows(each.value)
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


def source_of(ruleset: AnyRuleSet, path: Place) -> Source:
    return _published(ruleset)[1].get(path, "house")


def settings(ruleset: AnyRuleSet, values: BaseValues[Any]) -> Iterator[Setting]:
    """Every figure, with its bounds and its source."""

    def walk(path: Place, info: inspect.Type, value: Any, default: Any) -> Iterator[Setting]:
        kind, _ = schema.unwrap(info)
        if isinstance(kind, inspect.StructType):
            for member in kind.fields:
                if (*path, member.name) != ("labels",):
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


def read_changes(ruleset: AnyRuleSet, typed: Mapping[str, Any], earlier: Mapping[str, Any] | None = None) -> Tree:
    """Adds changes, with keys and values as a person typed them, to a server's earlier ones."""
    reading = _ChangeReader(ruleset, merged({}, earlier or {}))
    reading.read((), inspect.type_info(ruleset.values), typed, None)
    if reading.problems:
        raise Malformed(*reading.problems)
    changed_values(ruleset, reading.changes)
    return reading.changes


class _ChangeReader:
    def __init__(self, ruleset: AnyRuleSet, changes: Tree) -> None:
        self.ruleset = ruleset
        self.changes = changes
        self.problems: list[Phrase] = []

    @property
    def reader(self) -> Reader:
        return Reader(self.ruleset.folder, self.changes.get("labels", {}))

    def at(self, path: Place) -> Any:
        found: Any = merged(_published(self.ruleset)[0], self.changes)
        for key in path:
            found = found.get(key, {})
        return found

    def put(self, path: Place, value: Any) -> None:
        for key in reversed(path):
            value = {key: value}
        self.changes = merged(self.changes, value)

    def read(self, path: Place, info: inspect.Type, typed: Any, default: Any) -> None:
        kind, extra = schema.unwrap(info)
        if not isinstance(kind, inspect.StructType | inspect.DictType):
            return self.figure(path, info, typed, default)
        if not isinstance(typed, Mapping):
            raise Malformed(say("needs-a-table", text=".".join(path)))
        seen: set[str] = set()
        # Presets go last, since they may name gear that the same changes add.
        presets = self.reader.spellings("value", "presets")
        for text in sorted(typed, key=lambda each: fold(each) in presets):
            try:
                key, inner, inner_default = self.child(path, kind, text, path == ("presets",) or "open" in extra)
                if key in seen:
                    raise Ambiguous(say("repeated-key", label=f"value-{key}"))
                seen.add(key)
                self.read((*path, key), inner, typed[text], inner_default)
            except Refusal as refusal:
                place = {"path": (*path, text)}
                self.problems += [Phrase(each.key, place | each.args) for each in refusal.problems]
        return None

    def child(
        self, path: Place, kind: inspect.StructType | inspect.DictType, text: str, is_open: bool
    ) -> tuple[str, inspect.Type, Any]:
        if isinstance(kind, inspect.StructType):
            members = {member.name: member for member in kind.fields if member.name != "labels"}
            member = members[self.reader.key(text, _scope((*path, text)), members)]
            return member.name, member.type, schema.default_of(member)
        rows = self.at(path)
        scope = "preset" if path == ("presets",) else path[-1]
        if not is_open:
            return self.reader.key(text, scope, rows), kind.value_type, None
        key = match(text, {row: self.reader.spellings(scope, row) for row in rows})
        return key or self.new_row(path, text, len(rows)), kind.value_type, None

    def new_row(self, path: Place, text: str, rows: int) -> str:
        label = " ".join(text.split())
        key = re.sub(r"[^a-z0-9]+", "_", fold(label)).strip("_")
        if not re.fullmatch(r"[a-z]\w*", key) or len(label) > MAX_LABEL or not label.isprintable():
            raise Malformed(say("bad-row-name", text=shown(text), most=MAX_LABEL))
        if rows >= MAX_ROWS:
            raise Illegal(say("too-many-rows", most=MAX_ROWS))
        tables = [each for name, each in self.at(()).items() if isinstance(each, dict) and name != "labels"]
        if key == "none" or any(key in table for table in tables):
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
