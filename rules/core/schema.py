"""Turns the annotated structs of sheets, options and house values into fields that forms and parsers use."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, inspect

from rules.core.fields import Field
from rules.core.rolls import DICE_PATTERN

#: Gives the keys of the rows of one of a rule set's tables.
Rows = Callable[[str], Iterable[str]]

#: Marks a table to which a server may add rows.
OPEN = Meta(extra={"open": True})
NPC_ONLY = Meta(extra={"npc_only": True})
DiceText = Annotated[str, Meta(pattern=DICE_PATTERN)]


def between(low: float, high: float) -> Meta:
    return Meta(ge=low, le=high)


def score(low: float, high: float) -> Meta:
    """A number on a sheet that a Fato's NPC may take up to three times as high as a player's character."""
    return Meta(ge=low, le=high + 2 * abs(high), extra={"player_high": high})


def row_of(*tables: str, also: tuple[str, ...] = (), but: tuple[str, ...] = ()) -> Meta:
    """Marks text that must name a row of one of these tables, `but` for some, or be one of `also`."""
    return Meta(extra={"tables": tables, "also": also, "but": but})


@lru_cache(maxsize=512)
def members(struct: type) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return info.fields


def fields_of(struct: type, scope: str, rows: Rows) -> tuple[Field, ...]:
    return tuple(field_of(member.name, member.type, default_of(member), scope, rows) for member in members(struct))


def default_of(member: inspect.Field) -> Any:
    return None if member.default is msgspec.NODEFAULT else member.default


def unwrap(info: inspect.Type) -> tuple[inspect.Type, dict[str, Any]]:
    """A type without its annotations or its `| None`, and what those annotations said."""
    if isinstance(info, inspect.Metadata):
        inner, extra = unwrap(info.type)
        return inner, extra | (info.extra or {})
    if isinstance(info, inspect.UnionType):
        return unwrap(next(kind for kind in info.types if not isinstance(kind, inspect.NoneType)))
    return info, {}


def field_of(key: str, info: inspect.Type, default: Any, scope: str, rows: Rows) -> Field:
    kind, extra = unwrap(info)
    shared: dict[str, Any] = {"scope": scope, "npc_only": extra.get("npc_only", False)}
    match kind:
        case inspect.BoolType():
            return Field(key, "flag", default, **shared)
        case inspect.IntType() | inspect.FloatType() if kind.ge is not None and kind.le is not None:
            whole = isinstance(kind, inspect.IntType)
            high, npc_high = (extra["player_high"], kind.le) if "player_high" in extra else (kind.le, 0)
            return Field(key, "number", default, low=kind.ge, high=high, whole=whole, npc_high=npc_high, **shared)
        case inspect.LiteralType():
            return Field(key, "choice", default, tuple(map(str, kind.values)), **shared)
        case inspect.StrType() if "tables" in extra:
            listed = (row for table in extra["tables"] for row in rows(table) if row not in extra["but"])
            named = (*extra["also"], *listed)
            return Field(key, "choice", default, tuple(dict.fromkeys(named)), **shared)
        case inspect.StrType() if kind.pattern:
            return Field(key, "text", default, pattern=kind.pattern, **shared)
        case inspect.VarTupleType():
            return Field(key, "many", default or (), field_of(key, kind.item_type, None, scope, rows).choices, **shared)
    raise TypeError(f"{key} needs bounds, choices or a pattern")
