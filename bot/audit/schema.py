"""The JSON Schema of an export, made from the types that read it.

python -m bot.audit.schema > docs/journal.schema.json
"""

import json
from typing import Any

import msgspec

from bot.audit.archive import Archive
from bot.journal.entries import RELEASED_FORMATS, Entry
from rules import registry
from rules.core.state import BaseFighter, BaseOptions, BaseSheet, BaseState

Tree = dict[str, Any]


def _reference(name: str) -> Tree:
    return {"$ref": f"#/$defs/{name}"}


def schema() -> Tree:
    """The file at the root, an entry as `Entry`, and each rule set's state as `state.<key>`."""
    states = {f"state.{key}": registry.get(key).state for key in registry.available()}
    # An entry keeps its state as raw bytes, which have no schema.
    entry = msgspec.defstruct("Entry", [("state", Any, None)], bases=(Entry,), kw_only=True)
    (root, _, common, *own), shapes = msgspec.json.schema_components(
        [Archive, entry, BaseState[BaseFighter[BaseSheet], BaseOptions], *states.values()]
    )
    for shape in shapes.values():
        # Docstrings speak of the code. The format's page says what each part means.
        shape.pop("description", None)
        shape.pop("title", None)
        shape |= {"additionalProperties": False} if shape.get("type") == "object" else {}
    shapes |= dict(zip(states, own, strict=True)) | {"state": _opened_up(shapes, common)}
    shapes["Leaf"]["properties"]["body"] |= {
        "contentMediaType": "application/json",
        "contentSchema": _reference("Entry"),
    }
    shapes["Entry"]["properties"] |= {"format": {"enum": list(RELEASED_FORMATS)}, "state": _reference("state")}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": dict(sorted(shapes.items()))}


def _opened_up(shapes: Tree, reference: Tree) -> Tree:
    """What every state has. A rule set adds keys of its own to it, to its fighters, and to their sheets and options."""
    state: Tree = shapes.pop(reference["$ref"].rpartition("/")[2])
    fighter = state["properties"]["fighters"]["additionalProperties"]
    name = fighter["$ref"].rpartition("/")[2]
    shapes["fighter"] = shapes.pop(name)
    fighter |= _reference("fighter")
    for shape in (state, shapes["fighter"], shapes["BaseSheet"], shapes["BaseOptions"]):
        del shape["additionalProperties"]
    return state


def text() -> str:
    """A line for each definition, so that a change to one shows as that line."""
    made = schema()
    shapes = ",\n".join(f" {json.dumps(name)}: {json.dumps(shape)}" for name, shape in made.pop("$defs").items())
    return f'{json.dumps(made)[:-1]}, "$defs": {{\n{shapes}\n}}}}\n'


if __name__ == "__main__":
    print(text(), end="")
