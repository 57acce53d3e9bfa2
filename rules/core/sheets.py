"""Sheets and options: their fields, and checking them against a rule set."""

from collections.abc import Mapping
from typing import Any

import msgspec

from rules.core.contract import AnyRuleSet
from rules.core.errors import Illegal, Malformed
from rules.core.fields import Field
from rules.core.phrases import Phrase, say
from rules.core.reading import bad_value
from rules.core.rulings import Entrant
from rules.core.schema import fields_of
from rules.core.state import MAX_HEALTH, BaseValues

#: What a Fato may give an NPC beside its sheet.
OWN_HEALTH = Field("own_health", "number", None, low=1, high=MAX_HEALTH, scope="name")


def sheet_fields(ruleset: AnyRuleSet, values: BaseValues[Any]) -> tuple[Field, ...]:
    return fields_of(ruleset.sheet, "sheet", lambda table: getattr(values, table))


def for_npcs(fields: tuple[Field, ...]) -> tuple[Field, ...]:
    """A sheet's fields with an NPC's bounds."""
    return tuple(msgspec.structs.replace(each, high=max(each.high, each.npc_high)) for each in fields)


def option_fields(ruleset: AnyRuleSet, values: BaseValues[Any]) -> tuple[Field, ...]:
    return fields_of(ruleset.options, "option", lambda table: getattr(values, table))


def as_data(struct: msgspec.Struct) -> dict[str, Any]:
    """A sheet or options as a plain mapping with every key."""
    return msgspec.structs.asdict(struct)


def _tuples(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}


def _field_problems(fields: tuple[Field, ...], data: Mapping[str, Any], npc: bool) -> list[Phrase]:
    known = {field.key: field for field in (for_npcs(fields) if npc else fields)}
    problems = []
    for key, value in _tuples(data).items():
        if key not in known:
            problems.append(say("unknown-key", text=key, near=""))
        elif not known[key].allows(value):
            problems.append(bad_value(known[key], value))
        elif known[key].npc_only and not npc and value != known[key].default:
            problems.append(say("npc-only", sheet=key))
    return problems


def make_sheet(ruleset: AnyRuleSet, values: BaseValues[Any], data: Mapping[str, Any], npc: bool = False) -> Any:
    """The sheet with its defaults filled in, or a refusal that lists every problem."""
    if problems := _field_problems(sheet_fields(ruleset, values), data, npc):
        raise Malformed(*problems)
    sheet = msgspec.convert(data, ruleset.sheet)
    if problems := [*ruleset.check_sheet(sheet, values), *(() if npc else ruleset.check_player(sheet, values))]:
        raise Illegal(*problems)
    return sheet


def make_options(ruleset: AnyRuleSet, values: BaseValues[Any], data: Mapping[str, Any]) -> Any:
    if problems := _field_problems(option_fields(ruleset, values), data, npc=False):
        raise Malformed(*problems)
    options = msgspec.convert(data, ruleset.options)
    if problems := list(ruleset.check_options(options)):
        raise Illegal(*problems)
    return options


def make_fighter(ruleset: AnyRuleSet, values: BaseValues[Any], entrant: Entrant) -> Any:
    for key, level in entrant.conditions.items():
        if not 0 <= level <= ruleset.conditions.get(key, -1):
            raise Illegal(say("bad-condition-level", condition=key, high=ruleset.conditions.get(key, 0)))
    sheet = make_sheet(ruleset, values, entrant.sheet, entrant.npc)
    if entrant.own_health is not None and not (entrant.npc and OWN_HEALTH.allows(entrant.own_health)):
        raise Illegal(bad_value(OWN_HEALTH, entrant.own_health) if entrant.npc else say("npc-only", sheet="own_health"))
    own = {key: getattr(entrant, key) for key in ("id", "side", "npc", "hidden", "own_health", "opens")}
    return ruleset.fighter(sheet=sheet, **own)
