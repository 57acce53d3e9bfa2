"""Shows the commands in a reader's language, as Discord's apps do and SimCord's page does not."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import simcord
from simcord import interactions

#: A command, a group, an option or a choice, as Discord stores it.
Node = dict[str, Any]


@contextmanager
def commands_in(env: simcord.Env, locale: str) -> Iterator[None]:
    """The page gets the translated commands, and the bot gets each use of them under their own names again."""
    registered, base_payload = env.backend.commands[None], interactions.base_payload
    originals = dict(registered)

    def translated_back(backend: Any, **arguments: Any) -> Any:
        record, payload = base_payload(backend, **arguments)
        data = payload["data"]
        if command := next((each for each in originals.values() if each["id"] == data.get("id")), None):
            payload["data"] = _restored(data, command, locale)
        return record, payload

    registered.update({key: _translated(each, locale) for key, each in originals.items()})
    interactions.base_payload = translated_back
    try:
        yield
    finally:
        interactions.base_payload = base_payload
        registered.update(originals)


def _worded(node: Node, key: str, locale: str) -> str:
    return str((node.get(f"{key}_localizations") or {}).get(locale, node[key]))


def _translated(node: Node, locale: str) -> Node:
    texts = {key: _worded(node, key, locale) for key in ("name", "description") if key in node}
    parts = {key: [_translated(each, locale) for each in node[key]] for key in ("options", "choices") if node.get(key)}
    return node | texts | parts


def _restored(used: Node, declared: Node, locale: str) -> Node:
    known = {_worded(each, "name", locale): each for each in declared.get("options") or ()}
    options = [_restored(each, known[each["name"]], locale) for each in used.get("options") or ()]
    return used | {"name": declared["name"]} | ({"options": options} if options else {})
