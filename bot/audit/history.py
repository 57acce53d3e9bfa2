"""`/audit changes`: every change to a sheet, a house rule or a setting, with what it was before."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec

from bot.audit.access import must_be_staff
from bot.audit.search import turning
from bot.cards import rules_pages
from bot.cards import settings as cards
from bot.model.budget import Budget
from bot.model.caller import Caller
from bot.model.message import GREY, Message, embeds_of
from bot.store import changes, rulesets
from bot.store.awards import Award
from bot.store.changes import Change
from bot.store.database import Db
from bot.text import clipped, markdown_words, plain, small, timestamp
from rules.core import hiding
from rules.core.house import Place, default_tree, leaves, merged
from rules.core.referee import Referee
from rules.core.wording import Words

PAGE = 8
KINDS = ("sheet", "px", "house", "rulebook", "settings", "erasure")

_BOOKKEEPING = ("id", "guild", "owner", "chosen_at", "ruleset", "asked_in", "resting_since", "px", "hidden")
_NOTHING = cards.NOTHING
#: What a character stored by an earlier release lacks.
_SINCE_ADDED = {"description": ""}
_SHOWN = 100


async def page(db: Db, caller: Caller, kind: str = "", person: int | None = None, before: int | None = None) -> Message:
    await must_be_staff(db, caller)
    found = await changes.latest(db, caller.guild, PAGE + 1, kind=kind, person=person, before=before)
    wording = {each: await _rules_for(db, caller, each) for each in set(map(_ruleset_of, found[:PAGE]))}
    blocks = [_block(*wording[_ruleset_of(change)], change) for change in found[:PAGE]]
    words, more = markdown_words(caller.language), found[PAGE - 1].id if len(found) > PAGE else None
    buttons = turning(words, "audit-changes", (kind, person or ""), first=before is None, more=more)
    text = "\n\n".join(blocks) or words("changes-none")
    return Message(embeds=embeds_of(text, GREY, title=words("changes-title")), buttons=buttons)


def _ruleset_of(change: Change) -> str:
    """A house rule's subject is its rule set and then its version."""
    if (change.kind, change.subject) == ("settings", "budgets"):
        return cards.changed_budget(change.before, change.after)
    return (change.after or change.before)["ruleset"] if change.kind == "sheet" else change.subject.partition(" ")[0]


async def _rules_for(db: Db, caller: Caller, ruleset: str) -> tuple[Words, Referee | None]:
    if await rulesets.by_key(db, caller.guild, ruleset) is None:
        return markdown_words(caller.language), None
    referee, labels = (
        await rulesets.current(db, caller.guild, ruleset),
        await rulesets.every_label(db, caller.guild, ruleset),
    )
    return replace(markdown_words(caller.language, referee), labels=labels), referee


def _block(words: Words, referee: Referee | None, change: Change) -> str:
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
    lines = [f"{heading} · {_actor(words, change)} · {timestamp(change.at, 'f')}"]
    if details := " · ".join(_details(words, referee, change)):
        lines.append(small(details))
    return "\n".join(lines)


def _actor(words: Words, change: Change) -> str:
    if change.kind == "px" and change.after.get("duel"):
        return words("change-by-duel", number=str(change.after["duel"]))
    return f"<@{change.actor}>" if change.actor else words("erased-person" if change.actor is None else "the-operator")


def _details(words: Words, referee: Referee | None, change: Change) -> list[str]:
    if change.kind == "px":
        award = msgspec.convert(change.after, Award)
        return [f"{award.amount:+} PX", *([plain(award.reason)] if award.reason else [])]
    if change.kind != "settings":
        return list(_differences(words, referee, change))
    if change.subject != "budgets":
        return [cards.change(words, change.subject, change.before, change.after)]
    if referee is None:
        return [words.name("changed", "budgets")]
    old, new = (
        msgspec.convert(each, dict[str, Budget]).get(referee.ruleset.key) for each in (change.before, change.after)
    )
    return [
        words("budget-title", ruleset=words.name("ruleset", "title")),
        *cards.budget_change(words, referee, old, new),
    ]


def _sheet_figures(change: Change) -> list[dict[Place, Any]]:
    """A sheet that waits for approval is compared with the one that it would replace."""
    sides: list[dict[str, Any]] = [_SINCE_ADDED | each if each else {} for each in (change.before, change.after)]
    if any(each.get("proposed") for each in sides):
        for each in filter(None, sides):
            each["proposed"] = each.get("proposed") or each["sheet"]
    return [{path: value for path, value in leaves(each) if path[0] not in _BOOKKEEPING} for each in sides]


def _house_figures(referee: Referee | None, change: Change) -> list[dict[Place, Any]]:
    """The log holds only what differs from the published values, so a figure that one side lacks has its default."""
    defaults = default_tree(referee.ruleset) if referee and change.kind == "house" else {}
    published = msgspec.json.decode(msgspec.json.encode(defaults))
    return [dict(leaves(merged(published, each or {}))) for each in (change.before, change.after)]


def _differences(words: Words, referee: Referee | None, change: Change) -> Iterator[str]:
    is_sheet = change.kind == "sheet"
    old, new = _sheet_figures(change) if is_sheet else _house_figures(referee, change)
    for path in old | new:
        if old.get(path) == new.get(path):
            continue
        if path == (hiding.KEY,) and referee:
            yield from rules_pages.hiding_lines(words, referee, old.get(path, ()), new.get(path, ()))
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
    if value in (None, ""):
        return _NOTHING
    if scope == "description":
        return plain(clipped(value, _SHOWN))
    return plain(value) if scope in ("name", "portrait", "sent_back") else words.name(scope, str(value))
