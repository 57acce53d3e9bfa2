"""Changing a server's house rules. Each change is checked, and saved as a new version beside the old ones."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import select

from bot.caller import Caller
from bot.duels.orders import LABEL_GAP
from bot.errors import about, refuse
from bot.house.figures import figures_of
from bot.sheets import forum
from bot.sheets.document import Vocabulary
from bot.store import changes, characters, rulebooks, tables
from bot.store.database import Db
from rules.core import house
from rules.core.errors import Refusal
from rules.core.house import Place, Tree
from rules.core.reading import Reader
from rules.core.referee import Referee

HISTORY = 15


class Rulebook(NamedTuple):
    version: int
    changes: Tree
    referee: Referee


class Amendment(NamedTuple):
    before: Rulebook
    after: Rulebook
    #: The characters that could fight before it, and now cannot.
    unfit: list[str]


async def current(db: Db, guild: int, ruleset: str) -> Rulebook:
    version, stored = await rulebooks.house_changes(db, guild, ruleset)
    return Rulebook(version, msgspec.json.decode(stored), await rulebooks.current(db, guild, ruleset))


async def amend(db: Db, caller: Caller, ruleset: str, change: Callable[[Rulebook], Tree]) -> Amendment:
    """What changes nothing makes no version."""
    before = await current(db, caller.guild, ruleset)
    rules = before.referee.ruleset
    with about(before.referee):
        changed = house.pruned(change(before), house.default_tree(rules))
        if house.changed_values(rules, changed) == before.referee.values:
            return Amendment(before, before, [])
    version = before.version + 1
    await rulebooks.add_house_version(db, caller.guild, ruleset, version, msgspec.json.encode(changed))
    await changes.log(db, caller, "house", _subject(ruleset, version), before.changes, changed)
    after = await current(db, caller.guild, ruleset)
    everyone = await characters.of_server(db, caller.guild, ruleset)
    unfit = [
        each.name
        for each in everyone
        if any(not _fits(after, sheet) and _fits(before, sheet) for sheet in (each.sheet, each.latest))
    ]
    return Amendment(before, after, unfit)


def _subject(ruleset: str, version: object) -> str:
    return f"{ruleset} v{version}"


def _fits(book: Rulebook, sheet: dict[str, Any]) -> bool:
    try:
        book.referee.sheet(sheet)
    except Refusal:
        return False
    return True


def typed_path(text: str) -> list[str]:
    """`weapons.sword.damage`, or the label that autocomplete shows for it."""
    path = text.partition(LABEL_GAP)[0]
    parts = [each.strip() for each in (path.split("›") if "›" in path else re.split(r"[.>]", path))]
    return [each for each in parts if each] or refuse("house-needs-a-setting")


def place_of(book: Rulebook, text: str) -> Place:
    with about(book.referee):
        return house.find_place(book.referee.ruleset, book.changes, typed_path(text))


def with_value(book: Rulebook, setting: str, value: str | None) -> Tree:
    """Sets a figure, or several of a row or group, or adds a row."""
    path, figures = tuple(typed_path(setting)), figures_of(book.referee)
    ruleset = book.referee.ruleset
    try:
        place, is_new = house.find_place(ruleset, book.changes, path), False
    except Refusal:
        place, is_new = house.find_place(ruleset, book.changes, path[:1]), True
        if len(path) != 2 or place[0] not in figures.open_tables:
            # Most likely a slip in an old row's name, which must not add a new one.
            raise
    if value is None and not is_new:
        refuse("house-needs-a-value")
    if place in figures.by_path:
        return house.read_changes(ruleset, house.nested(path, value), book.changes)
    return house.read_changes(ruleset, house.nested(path, _row(book, place, value or "")), book.changes)


def _row(book: Rulebook, place: Place, text: str) -> dict[str, object]:
    reader = Reader(book.referee.ruleset.folder, book.referee.values.labels)
    figures, vocabulary = figures_of(book.referee), Vocabulary([])
    vocabulary.names = {
        name for each in figures.under(place) for name in reader.spellings(*list(figures.scopes(each.path))[-1])
    }
    row: dict[str, object] = {}
    for entry in forum.entries(text, vocabulary) if text.strip() else ():
        if entry.key in row:
            refuse("repeated-key", label=f"value-{entry.key}")
        row[entry.key] = entry.value
    return row


def reset(book: Rulebook, setting: str | None) -> Tree:
    return house.without(book.changes, place_of(book, setting) if setting else ())


async def restore(db: Db, caller: Caller, ruleset: str, typed: str) -> Amendment:
    """An old version comes back as a new one, so the history stays whole."""
    number = re.fullmatch(r"v?([0-9]{1,9})", typed.strip())
    stored = await rulebooks.house_version(db, caller.guild, ruleset, int(number[1])) if number else None
    if stored is None:
        refuse("house-no-such-version", version=(await current(db, caller.guild, ruleset)).version)
    return await amend(db, caller, ruleset, lambda _: msgspec.json.decode(stored, type=Tree))


class Logged(NamedTuple):
    version: int
    at: float
    actor: int | None
    before: Referee
    after: Referee


async def history(db: Db, guild: int, referee: Referee) -> list[Logged]:
    """The latest changes, newest first."""
    log, rules, stem = tables.changes.c, referee.ruleset, _subject(referee.ruleset.key, "")
    query = select(tables.changes).where(log.guild == guild, log.kind == "house", log.subject.startswith(stem))

    def under(stored: bytes) -> Referee:
        return Referee(rules, house.restore_values(rules, msgspec.json.decode(stored)))

    rows = await db.execute(query.order_by(log.id.desc()).limit(HISTORY))
    return [
        Logged(int(each.subject[len(stem) :]), each.at, each.actor, under(each.before), under(each.after))
        for each in rows
    ]
