"""`/audit changes`: every change to a sheet, a house rule or a setting, with what it was before."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.audit.access import must_be_staff
from bot.audit.search import turning
from bot.cards.challenge import pace_name
from bot.model.caller import Caller
from bot.model.message import GREY, Message, embeds_of
from bot.store import changes, rulesets
from bot.store.changes import Change
from bot.store.database import Db
from bot.text import markdown_words, plain, small, timestamp
from rules.core.house import Place, leaves
from rules.core.wording import Words

PAGE = 8
KINDS = ("sheet", "house", "rulebook", "settings", "erasure")

_BOOKKEEPING = ("id", "guild", "owner", "chosen_at", "ruleset", "asked_in")
_MENTIONS = {"fato_role": "<@&{}>", "staff_role": "<@&{}>", "staff_channel": "<#{}>"}
_NOTHING = "—"


async def page(db: Db, caller: Caller, kind: str = "", person: int | None = None, before: int | None = None) -> Message:
    await must_be_staff(db, caller)
    found = await changes.latest(db, caller.guild, PAGE + 1, kind=kind, person=person, before=before)
    wording = {each: await _words_for(db, caller, each) for each in set(map(_ruleset_of, found[:PAGE]))}
    blocks = [_block(wording[_ruleset_of(change)], change) for change in found[:PAGE]]
    words, more = markdown_words(caller.language), found[PAGE - 1].id if len(found) > PAGE else None
    buttons = turning(words, "audit-changes", (kind, person or ""), first=before is None, more=more)
    text = "\n\n".join(blocks) or words("changes-none")
    return Message(embeds=embeds_of(text, GREY, title=words("changes-title")), buttons=buttons)


def _ruleset_of(change: Change) -> str:
    """A house rule's subject is its rule set and then its version."""
    return (change.after or change.before)["ruleset"] if change.kind == "sheet" else change.subject.partition(" ")[0]


async def _words_for(db: Db, caller: Caller, ruleset: str) -> Words:
    if await rulesets.by_key(db, caller.guild, ruleset) is None:
        return markdown_words(caller.language)
    words = markdown_words(caller.language, await rulesets.current(db, caller.guild, ruleset))
    return replace(words, labels=await rulesets.every_label(db, caller.guild, ruleset))


def _block(words: Words, change: Change) -> str:
    actor = f"<@{change.actor}>" if change.actor else words("erased-person" if change.actor is None else "the-operator")
    how = "made" if change.before is None else "deleted" if change.after is None else "changed"
    ruleset, _, version = change.subject.partition(" ")
    title = words.name("ruleset", "title") if words.has("ruleset", "title") else plain(ruleset)
    heading = words(
        f"change-of-{change.kind}",
        name=change.subject,
        rules=f"{title} {plain(version)}",
        owner=f"<@{change.owner}>",
        how=how,
    )
    lines = [f"{heading} · {actor} · {timestamp(change.at, 'f')}"]
    if change.kind == "settings":
        sides = (_setting(words, change.subject, each) for each in (change.before, change.after))
        lines.append(small(f"{words.name('changed', change.subject)}: {' → '.join(sides)}"))
    elif differences := " · ".join(_differences(words, change)):
        lines.append(small(differences))
    return "\n".join(lines)


def _setting(words: Words, key: str, value: Any) -> str:
    if value is not None and key in _MENTIONS:
        return _MENTIONS[key].format(value)
    return pace_name(words, value) if key == "pace" else _value(words, "choice", value)


def _sheet_figures(change: Change) -> list[dict[Place, Any]]:
    """A sheet that waits for approval is compared with the one that it would replace."""
    sides = [dict(each or {}) for each in (change.before, change.after)]
    if any(each.get("proposed") for each in sides):
        for each in filter(None, sides):
            each["proposed"] = each.get("proposed") or each["sheet"]
    return [{path: value for path, value in leaves(each) if path[0] not in _BOOKKEEPING} for each in sides]


def _differences(words: Words, change: Change) -> Iterator[str]:
    is_sheet = change.kind == "sheet"
    old, new = (
        _sheet_figures(change) if is_sheet else [dict(leaves(each or {})) for each in (change.before, change.after)]
    )
    for path in old | new:
        if old.get(path) == new.get(path):
            continue
        if path[0] == "labels":
            yield from _row_change(words, change, path[1])
            continue
        values = [_value(words, path[-1], side.get(path)) for side in (old, new) if side or not is_sheet]
        if not is_sheet:
            label = " › ".join(words.name("value", each) for each in path)
        elif len(values) == 1 and path[0] not in ("sheet", "proposed"):
            continue
        else:
            outer = [] if path[0] == "sheet" else [words.name("changed", path[0])]
            label = " › ".join([*outer, *(words.name("sheet", each) for each in path[1:])])
        yield f"{label}: {' → '.join(values)}"


def _row_change(words: Words, change: Change, row: str) -> Iterator[str]:
    """A server's own row comes and goes with its label."""
    for how, side in (("removed", change.before), ("added", change.after)):
        for table, rows in (side or {}).items():
            if table != "labels" and isinstance(rows, dict) and row in rows:
                yield f"{words.name('value', table)} › {words.name('value', row)}: {words(f'house-row-{how}')}"


def _value(words: Words, scope: str, value: Any) -> str:
    if isinstance(value, bool):
        return words.name("name", "yes" if value else "no")
    if isinstance(value, int | float):
        return words.number(value)
    if isinstance(value, list):
        return ", ".join(_value(words, scope, each) for each in value) or _NOTHING
    if value is None:
        return _NOTHING
    return plain(value) if scope in ("name", "portrait", "sent_back") else words.name(scope, str(value))
