"""What people set: a sheet's scores, gear and lists, a move's options, and a duel's terms."""

from collections import Counter
from dataclasses import replace

from rules.book import limits
from rules.book.building.workshop import Workshop
from rules.book.formulas.glossary import NONE, Home, Slot
from rules.book.formulas.names import NONES
from rules.book.reading import values
from rules.book.reading.parts import Part
from rules.book.reading.vocabulary import shape
from rules.core.fields import Field
from rules.core.names import fold, one_slip_from
from rules.core.reading import Key

SCOPES: dict[Home, str] = {"sheet": "sheet", "option": "field", "term": "option"}
OWNED = ("spells", "techniques")

_HIGHEST_SCORE = 1000
_YES_OR_NO = frozenset({"true", "false", "vero", "falso", "yes", "no", "si"})


def score(shop: Workshop, part: Part, home: Home) -> Slot:
    """A number, or a yes-or-no box."""
    scope, npc_only = SCOPES[home], part.get("npc_only", False)
    key, raw = Key(part.typed, part.line_of("default")), part.get("default")
    has_bounds = "min" in part or "max" in part
    if not has_bounds and (fold(str(raw)) in _YES_OR_NO or (raw is None and home != "sheet")):
        return Slot(Field(part.key, "flag", values.flag(key, raw or False), scope=scope, npc_only=npc_only), home, part)
    whole, default = not part.get("decimals"), None
    with shop.problems.at(key.line):
        default = None if raw is None else values.number(key, raw, whole=whole)
    low = part.get("min", min(0, default or 0))
    high = part.get("max", max(_HIGHEST_SCORE, low, default or 0))
    default = low if default is None else default
    if whole and (low % 1 or high % 1):
        shop.note(part.line, "book-needs-decimals", text=part.typed)
        low, high, default = int(low), int(high), int(default)
    if not low <= default <= high:
        shop.note(part.line, "book-bad-bounds", text=part.typed, low=low, high=high, base=default)
        low = high = default
    field = Field(part.key, "number", default, low=low, high=high, whole=whole, scope=scope, npc_only=npc_only)
    return Slot(field, home, part)


def choice(shop: Workshop, part: Part, home: Home) -> Slot:
    rows = _rows(shop, part, _borrowed(shop, part, "like", "choice"))
    if part.get("optional") and NONE not in rows:
        rows = {NONE: Part(NONE, NONE, part.line)} | rows
    default = NONE if part.get("optional") else next(iter(rows))
    with shop.problems.at(part.line_of("default")):
        if "default" in part:
            raw = part.get("default")
            named = values.mention(Key(part.typed, part.line_of("default")), raw) if home != "sheet" else raw
            default = (shop.known([named._replace(key=_row_key(named.key))], rows, "row") or [default])[0]
    return Slot(Field(part.key, "choice", default, tuple(rows), scope=SCOPES[home]), home, part, rows)


def listing(shop: Workshop, part: Part) -> Slot:
    rows = _rows(shop, part, {})
    default = tuple(shop.known(part.get("default", ()), rows, "row"))
    return Slot(Field(part.key, "many", default, tuple(rows), scope="sheet"), "sheet", part, rows)


def owned(shop: Workshop, section: str) -> Slot:
    """The list of the spells, or the techniques, that a character knows."""
    word, rows = shape("file").keys[section], shop.file.named(section)
    given = {"name": {"en": word.key, "it": word.italian}, "aliases": word.others}
    part = Part(section, section, shop.file.line_of(section), given)
    for row in rows.values():
        shop.labels.name(section, row, capital=True)
    return Slot(Field(section, "many", (), tuple(rows), scope="sheet"), "sheet", part, rows)


def setting(shop: Workshop, part: Part, home: Home) -> Slot:
    """An option or a term: a flag, a number or a choice."""
    if "from" in part and home == "option":
        rows = _borrowed(shop, part, "from", "many") | {NONE: Part(NONE, NONE, part.line)}
        for row in rows.values():
            _name_row(shop, part, row)
        field = Field(part.key, "choice", NONE, tuple(rows), scope=SCOPES[home])
        return Slot(field, home, part, rows, part.get("from").key)
    if "from" in part:
        shop.note(part.line_of("from"), "book-only-for-options")
    if len(part.rest) > limits.MAX_OPTION_ROWS:
        shop.note(part.line, "book-too-many", text=part.typed, most=limits.MAX_OPTION_ROWS)
    return choice(shop, part, home) if part.rest else score(shop, part, home)


def _borrowed(shop: Workshop, part: Part, key: str, kind: str) -> dict[str, Part]:
    slots = {each.key: each for each in shop.glossary.slots.values() if each.field.kind == kind}
    named = shop.known([part.get(key)] if key in part else [], slots, "list" if kind == "many" else "slot")
    return dict(slots[named[0]].rows) if named else {}


def _row_key(key: str) -> str:
    return NONE if key in NONES else key


def _rows(shop: Workshop, part: Part, borrowed: dict[str, Part]) -> dict[str, Part]:
    rows = borrowed | {_row_key(key): replace(row, key=_row_key(key)) for key, row in part.rest.items()}
    if len(rows) > limits.MAX_ENTRIES:
        shop.note(part.line, "book-too-many", text=part.typed, most=limits.MAX_ENTRIES)
    if not rows:
        shop.note(part.line, "book-empty", text=part.typed)
    for row in rows.values():
        _name_row(shop, part, row)
    _note_misspelt_fields(shop, rows)
    return rows or {NONE: Part(NONE, NONE, part.line)}


def _name_row(shop: Workshop, slot: Part, row: Part) -> None:
    shop.compiler.count(5 + len(row.sources("modifies")) + len(row.get("aliases", ())))
    if row.typed != NONE:
        shop.labels.name(slot.key, row)


def _note_misspelt_fields(shop: Workshop, rows: dict[str, Part]) -> None:
    """A field that a row lacks is 0, so a slip in its name would change the game in silence."""
    columns = Counter(column for row in rows.values() for column in row.rest)
    if len(columns) > limits.MAX_COLUMNS:
        shop.note(next(iter(rows.values())).line, "book-too-many-fields", most=limits.MAX_COLUMNS)
        return
    for row in rows.values():
        commoner = [each for each, count in columns.items() if each not in row.rest and count > 1]
        for column, source in row.rest.items():
            near = len(column) > 3 and columns[column] == 1 and one_slip_from(column, commoner)
            if near:
                shop.note(source.line, "book-unknown-key", text=column, near=near)
