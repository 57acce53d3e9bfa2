"""Published gear that a server's world lacks. No player's sheet may hold it, and no list offers it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.core.errors import Illegal, Malformed
from rules.core.fields import Field
from rules.core.phrases import say
from rules.core.reading import Problems, Reader, match, shown, suggest

#: Its name among a rule set's values.
KEY = "hidden"
#: Bare hands and no armour are in every world.
_EMPTY = frozenset({"none", "unarmed"})


def scopes(fields: Sequence[Field]) -> dict[str, str]:
    """Each choice on a sheet, with the key of the first field that offers it, which is the scope of its name."""
    return {choice: field.key for field in reversed(fields) for choice in field.choices}


def named(fields: Sequence[Field], keys: Sequence[str]) -> tuple[str, ...]:
    """The keys with their scopes, as a phrase's argument."""
    scope = scopes(fields)
    return tuple(f"{scope.get(key, 'name')}-{key}" for key in keys)


def read(reader: Reader, fields: Sequence[Field], typed: object) -> list[str]:
    """The keys of a list of names, or of names parted by commas."""
    known = {key: reader.spellings(scope, key) for key, scope in scopes(fields).items()}
    known |= {key: reader.spellings("name", key) for key in reader.labels}
    names = map(str, typed) if isinstance(typed, list | tuple) else str(typed).replace(";", ",").split(",")
    found, problems = [], Problems()
    for name in filter(None, map(str.strip, names)):
        with problems.at():
            key = match(name, known)
            if key is None:
                raise Malformed(say("unknown-key", text=shown(name), near=suggest(name, known)))
            if key in reader.labels or known[key] & _EMPTY:
                raise Illegal(say("cannot-be-hidden", text=shown(name)))
            found.append(key)
    problems.refuse()
    return sorted(set(found))


def held(fields: Sequence[Field], sheet: Mapping[str, Any], hidden: Sequence[str]) -> Iterator[str]:
    """The hidden things that a sheet has."""
    for field in fields if hidden else ():
        value = sheet.get(field.key, field.default)
        yield from (key for key in hidden if key == value or (field.kind == "many" and key in value))


def offered(field: Field, hidden: Sequence[str]) -> Field:
    return replace(field, choices=tuple(each for each in field.choices if each not in hidden))
