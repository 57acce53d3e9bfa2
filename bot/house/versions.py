"""Changing a server's house rules. Each change is checked, and saved as a new version beside the old ones."""

import re
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.errors import about, refuse
from bot.model.caller import Caller
from bot.model.character import Character
from bot.model.figures import figures_of
from bot.model.house import Amendment, HouseRules, Logged
from bot.pacing import paced
from bot.sheets import reading
from bot.sheets.vocabulary import Vocabulary
from bot.store import changes, characters, rulesets
from bot.store.database import Db
from bot.text import LABEL_GAP
from rules.core import hiding, house
from rules.core.errors import Refusal
from rules.core.house import Place, Tree
from rules.core.reading import Reader
from rules.core.referee import Referee

HISTORY = 15


async def current(db: Db, guild: int, ruleset: str) -> HouseRules:
    version, stored = await rulesets.house_changes(db, guild, ruleset)
    return HouseRules(version, msgspec.json.decode(stored), await rulesets.current(db, guild, ruleset))


def must_have_house_rules(referee: Referee) -> None:
    """A server's own file is its house rules already, and changes on top of it would not survive its next version."""
    if referee.ruleset.text:
        refuse("rulebook-has-no-house-rules")


async def amend(db: Db, caller: Caller, ruleset: str, change: Callable[[HouseRules], Tree]) -> Amendment:
    """Saves a change as a new version, unless it changes nothing."""
    before = await current(db, caller.guild, ruleset)
    rules = before.referee.ruleset
    must_have_house_rules(before.referee)
    with about(before.referee):
        changed = house.pruned(change(before), house.default_tree(rules))
        if house.changed_values(rules, changed) == before.referee.values:
            return Amendment(before, before, [])
    version = before.version + 1
    await rulesets.add_house_version(db, caller.guild, ruleset, version, msgspec.json.encode(changed))
    await changes.log(db, caller, "house", _subject(ruleset, version), before.changes, changed)
    return Amendment(before, await current(db, caller.guild, ruleset), [])


async def with_unfit(amendment: Amendment, everyone: Iterable[Character]) -> Amendment:
    """Names the characters whose sheets a saved change has broken. Moves go on between one sheet and the next."""
    before, after, unfit = amendment.before, amendment.after, []
    async for each in paced(everyone if after is not before else ()):
        sheets = [each.sheet] if each.latest == each.sheet else [each.sheet, each.latest]
        if any(not _fits(after, sheet) and _fits(before, sheet) for sheet in sheets):
            unfit.append(each.name)
    return Amendment(before, after, unfit)


async def affected(db: Db, caller: Caller, amendment: Amendment) -> Iterable[Character]:
    return await characters.one_by_one(db, caller.guild, amendment.after.referee.ruleset.key)


def _subject(ruleset: str, version: object) -> str:
    return f"{ruleset} v{version}"


def _fits(book: HouseRules, sheet: dict[str, Any]) -> bool:
    try:
        book.referee.sheet(sheet)
    except Refusal:
        return False
    return True


def typed_path(book: HouseRules, text: str) -> list[str]:
    """`weapons.sword.damage`, or the label that autocomplete shows for it. A row's name may have dots of its own."""
    path = text.partition(LABEL_GAP)[0]
    if "›" in path:
        return _parts(path.split("›"))
    table, *inside = _parts(re.split(r"[.>]", path, maxsplit=1))
    rest = "".join(inside)
    ways = [_parts([table, *each]) for each in (re.split(r"[.>]", rest), [rest], rest.rsplit(".", 1))]
    if known := next((each for each in ways if _names_a_place(book, each)), None):
        return known
    # A new row, unless the dot parts a misspelt figure from its row.
    is_one_name = not _names_a_place(book, ways[0][:2]) and not re.search(r">|\.[a-z_]", rest)
    return ways[1] if is_one_name else ways[0]


def _parts(pieces: list[str]) -> list[str]:
    return [each.strip() for each in pieces if each.strip()] or refuse("house-needs-a-setting")


def _names_a_place(book: HouseRules, path: list[str]) -> bool:
    try:
        return bool(house.find_place(book.referee.ruleset, book.changes, path))
    except Refusal:
        return False


def place_of(book: HouseRules, text: str) -> Place:
    with about(book.referee):
        return house.find_place(book.referee.ruleset, book.changes, typed_path(book, text))


def with_hidden(book: HouseRules, text: str, *, hide: bool) -> Tree:
    """Hides gear, or shows it again. Each item is a name, or a path that ends in one."""
    referee = book.referee
    names = [re.split(r"[.›>]", each)[-1] for each in text.partition(LABEL_GAP)[0].split(",")]
    named = hiding.read(Reader(referee.ruleset.folder, referee.values.labels), referee.sheet_fields, names)
    hidden = set(referee.values.hidden)
    return book.changes | {hiding.KEY: sorted(hidden.union(named) if hide else hidden.difference(named))}


def with_value(book: HouseRules, setting: str, value: str | None) -> Tree:
    """Sets a figure, or several of a row or group, or adds a row."""
    path, figures = tuple(typed_path(book, setting)), figures_of(book.referee)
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
    if place in figures.by_path or place == (hiding.KEY,):
        return house.read_changes(ruleset, house.nested(path, value), book.changes)
    return house.read_changes(ruleset, house.nested(path, _row(book, place, value or "")), book.changes)


def _row(book: HouseRules, place: Place, text: str) -> dict[str, object]:
    reader = Reader(book.referee.ruleset.folder, book.referee.values.labels)
    figures = figures_of(book.referee)
    named = {list(figures.scopes(each.path))[-1]: each.field for each in figures.under(place)}
    fields = [replace(field, scope=scope, key=key) for (scope, key), field in named.items()]
    vocabulary = Vocabulary(reader, fields, alone=True)
    row: dict[str, object] = {}
    for entry in reading.entries(text, vocabulary) if text.strip() else ():
        if entry.key in row:
            refuse("repeated-key", label=f"value-{entry.key}")
        row[entry.key] = entry.value
    return row


def reset(book: HouseRules, setting: str | None) -> Tree:
    return house.without(book.changes, place_of(book, setting) if setting else ())


async def restore(db: Db, caller: Caller, ruleset: str, typed: str) -> Amendment:
    """Brings an old version back as a new one, so that the history stays whole."""
    number = re.fullmatch(r"v?([0-9]{1,9})", typed.strip())
    stored = await rulesets.house_version(db, caller.guild, ruleset, int(number[1])) if number else None
    if stored is None:
        refuse("house-no-such-version", version=(await current(db, caller.guild, ruleset)).version)
    return await amend(db, caller, ruleset, lambda _: msgspec.json.decode(stored, type=Tree))


async def history(db: Db, caller: Caller, referee: Referee) -> list[Logged]:
    """The latest changes, newest first."""
    rules, stem = referee.ruleset, _subject(referee.ruleset.key, "")

    def under(changed: Tree) -> Referee:
        return Referee(rules, house.restore_values(rules, changed))

    return [
        Logged(int(each.subject[len(stem) :]), each.at, each.actor, under(each.before), under(each.after))
        for each in await changes.latest(db, caller.guild, HISTORY, kind="house", subject=stem)
    ]


async def take_back(db: Db, caller: Caller, ruleset: str, version: int) -> Amendment:
    """Restores what stood before this version, if it is still the latest."""
    if (await current(db, caller.guild, ruleset)).version != version:
        refuse("house-undo-is-late")
    return await restore(db, caller, ruleset, str(version - 1))
