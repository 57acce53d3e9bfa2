"""Tags, the way these players mark their choices: `[testa] [finta] [distanza 10]`."""

import re
from collections.abc import Iterator, Sequence

from rules.core.errors import Ambiguous
from rules.core.fields import Field, Value
from rules.core.names import fold
from rules.core.phrases import say
from rules.core.reading import Reader, match, shown
from rules.core.wording import Words

MAX_TAG = 60

_SEPARATOR = re.compile(r"[\[\];\n]|,(?!\d)")


def in_list(text: str) -> list[str]:
    """Where only tags are expected, commas do as well as brackets."""
    return [tag for found in _SEPARATOR.split(text) if (tag := found.strip())]


def read(tag: str, fields: Sequence[Field], reader: Reader) -> tuple[Field, Value] | None:
    """The field that a tag sets, and to what. None if it names none; a refusal if its value is wrong."""
    found = [(field, value) for field in fields if (value := _bare(tag, field, reader)) is not None]
    if len(found) > 1:
        labels = tuple(f"{field.scope}-{field.key}" for field, _ in found)
        raise Ambiguous(say("tag-is-ambiguous", text=shown(tag), label=labels))
    if found:
        return found[0]
    names = {field.key: reader.spellings(field.scope, field.key) for field in fields}
    for name, typed in _halves(tag):
        if key := match(name, names):
            field = next(each for each in fields if each.key == key)
            return field, reader.value(field, typed)
    return None


def _bare(tag: str, field: Field, reader: Reader) -> Value:
    if field.kind == "flag":
        return True if fold(tag) in reader.spellings(field.scope, field.key) else None
    choice = match(tag, reader.choices(field))
    return (choice,) if choice and field.kind == "many" else choice


def _halves(tag: str) -> Iterator[tuple[str, str]]:
    """Each way to read it as a name and a value, the longest name first; `2 passi` has the value first."""
    gaps = list(re.finditer(r"\s*[:=]\s*|\s+", tag[:MAX_TAG]))
    for gap in reversed(gaps):
        yield tag[: gap.start()], tag[gap.end() :]
    if gaps and re.match(r"[+\-−]?\d", tag):
        yield tag[gaps[0].end() :], tag[: gaps[0].start()]


def vocabulary(fields: Sequence[Field], reader: Reader) -> set[str]:
    """The tags that need no number, for telling a near miss. Fighters' names are left out."""
    words: set[str] = set()
    for field in fields:
        names = reader.spellings(field.scope, field.key)
        if field.kind == "flag":
            words |= names
        elif not field.fighters:
            choices = {each for spelt in reader.choices(field).values() for each in spelt}
            words |= choices | {f"{name} {each}" for name in names for each in choices}
    return words


def gather(found: Sequence[tuple[Field, Value]]) -> dict[str, Value]:
    """The values by key. Several choices add up, and two different values for anything else are refused."""
    values: dict[str, Value] = {}
    for field, value in found:
        earlier = values.get(field.key, value)
        if isinstance(earlier, tuple) and isinstance(value, tuple):
            value = tuple(dict.fromkeys((*earlier, *value)))
        elif earlier != value:
            raise Ambiguous(say("tags-conflict", label=f"{field.scope}-{field.key}"))
        values[field.key] = value
    return values


def written(words: Words, field: Field, value: Value | list[str]) -> list[str]:
    """The tags that set a field to this value."""
    values = value if isinstance(value, tuple | list) else [value]
    return [f"[{words.label(field)}: {words.value(field, each)}]" for each in values]
