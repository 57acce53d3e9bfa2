"""The first pass: every name in the file goes into the glossary, before any formula is compiled."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules.book import limits
from rules.book.building import slots
from rules.book.building.workshop import Workshop
from rules.book.formulas.glossary import Bearer, Slot
from rules.book.formulas.labels import name_of
from rules.book.model import LANDS, MISSES, PASS, TAKE
from rules.book.pools import Pool
from rules.book.reading.parts import Part, Source
from rules.book.reading.vocabulary import FOLDER, meanings, shape, slug, suggestion
from rules.core import attempts
from rules.core.lexicon import Naming
from rules.core.names import fold
from rules.core.state import BaseOptions
from rules.core.wording import LANGUAGES, Words, spellings

_SYNTAX = frozenset({"if", "se", "then", "allora", "else", "otherwise", "altrimenti", "not", "non", "is"})
_SYNTAX |= {"and", "e", "ed", "or", "o", "oppure", "true", "vero", "false", "falso", "yes", "si", "no"}
#: What sheets and scenario files already use for something else.
_SHEET_KEYS = ("name", "side", "conditions", "dice", "npc", "preset", "ruleset")
_SHEET_WORDS = ("player", "giocatore", "portrait", "ritratto", "aliases", "alias", "description", "descrizione", "hint")
_NOT_INHERITED = ("name", "aliases", "description", "says", "hit_says", "miss_says", "hidden")


def declare(shop: Workshop) -> None:
    glossary, file = shop.glossary, shop.file
    for slot in _slots(shop):
        if _is_free(shop, slot.part):
            glossary.slots[slot.key] = slot
            shop.labels.name(slot.field.scope, slot.part)
    for section, names, scope in (
        ("derived", glossary.derived, "sheet"),
        ("conditions", glossary.conditions, "condition"),
    ):
        for part in file.named(section).values():
            if _is_free(shop, part):
                names[part.key] = part
                shop.labels.name(scope, part)
    _declare_pools(shop)
    glossary.tables = file.named("tables")
    for table in glossary.tables.values():
        shop.labels.called.setdefault(table.key, name_of(table))
    glossary.moves = _uses(shop, ("moves", *slots.OWNED), PASS)
    glossary.defences = _uses(shop, ("defences",), TAKE)
    for part in (*glossary.moves.values(), *glossary.defences.values()):
        if part.typed:
            shop.labels.called.setdefault(part.key, name_of(part))
    _declare_bearers(shop)
    shop.at_most(limits.MAX_CONDITIONS, glossary.conditions, "conditions")
    on_sheet = {key: slot for key, slot in glossary.slots.items() if slot.home == "sheet"}
    shop.at_most(limits.MAX_SHEET_FIELDS, on_sheet, "scores")
    _note_clashes(shop)


def _slots(shop: Workshop) -> Iterator[Slot]:
    file = shop.file
    yield from (slots.score(shop, part, "sheet") for part in file.named("scores").values())
    for section in sorted(("gear", "choices"), key=file.line_of):
        yield from (slots.choice(shop, part, "sheet") for part in file.named(section).values())
    yield from (slots.listing(shop, part) for part in file.named("lists").values())
    yield from (slots.owned(shop, section) for section in slots.OWNED if file.named(section))
    yield from (slots.setting(shop, part, "option") for part in file.named("options").values())
    yield from (slots.setting(shop, part, "term") for part in file.named("terms").values())


def _is_free(shop: Workshop, part: Part) -> bool:
    """Whether formulas could tell this name from every other."""
    glossary, key = shop.glossary, part.key
    if key in _SYNTAX or key in meanings("role") or re.match(r"d\d", key):
        shop.note(part.line, "book-reserved", text=part.typed)
    elif key in glossary:
        slot = glossary.slots.get(key)
        first = slot.part if slot else (glossary.derived | glossary.conditions | glossary.pool_parts)[key]
        shop.note(max(part.line, first.line), "book-repeated", text=part.typed, at=str(min(part.line, first.line)))
    else:
        return True
    return False


def _declare_pools(shop: Workshop) -> None:
    """A pool may share the name of the score that gives its size."""
    glossary, parts = shop.glossary, shop.file.named("pools")
    shop.at_most(limits.MAX_POOLS, parts, "pools")
    for part in parts.values():
        slot = glossary.slots.get(part.key)
        if (slot and slot.home == "sheet" and slot.field.kind == "number") or _is_free(shop, part):
            is_health = not glossary.pools
            glossary.pools[part.key] = Pool(part.key, is_health, part.get("vital", is_health), shop.rounding)
            glossary.pool_parts[part.key] = part
            shop.labels.name("pool", part)
    if not parts:
        shop.note(shop.file.lines.get("pools", 0), "book-no-pools")
    if not glossary.pools:
        glossary.pools["_"] = Pool("_", True, True, shop.rounding)
        glossary.pool_parts["_"] = Part("_", given={"max": Source("1")})


def _uses(shop: Workshop, sections: Iterable[str], always: str) -> dict[str, Part]:
    """The moves or the defences, each with what it takes from another, and last the one that is always open."""
    found: dict[str, Part] = {}
    for section in sections:
        for part in shop.file.named(section).values():
            is_always = meanings("plain").get(part.key) == always and section not in slots.OWNED
            key = always if is_always else part.key
            if earlier := found.get(key) or shop.glossary.moves.get(key):
                shop.note(part.line, "book-repeated", text=part.typed, at=str(earlier.line))
            found[key] = replace(part, key=key, given=part.given | {"section": section})
    for part in sorted(found.values(), key=lambda each: each.line):
        earlier_ones = [key for key, each in found.items() if each.line <= part.line and each is not part]
        for key in shop.known([part.get("like")] if "like" in part else [], earlier_ones, "earlier"):
            model = found[key]
            part.given = {name: each for name, each in model.given.items() if name not in _NOT_INHERITED} | part.given
            part.lines = model.lines | part.lines
    last = found.pop(always, Part(always))
    return found | {always: last}


def _declare_bearers(shop: Workshop) -> None:
    glossary = shop.glossary
    glossary.bearers = [
        Bearer(shop.file.table("everyone")),
        *(Bearer(part, is_condition=True) for part in glossary.conditions.values()),
        *(
            Bearer(row, slot)
            for slot in glossary.slots.values()
            if slot.key not in slots.OWNED and not slot.picks_from
            for row in slot.rows.values()
        ),
    ]
    numbers = [key for key, slot in glossary.slots.items() if slot.home == "sheet" and not slot.rows]
    numbers = [key for key in (*numbers, *glossary.derived) if key not in glossary.pools]
    for bearer in glossary.bearers:
        for key, source in bearer.part.sources("modifies").items():
            if modified := key if key in numbers else meanings("modified").get(key):
                glossary.modifiers.setdefault(modified, []).append((bearer, source))
            else:
                near = suggestion(key, [*numbers, *meanings("modified")])
                shop.note(source.line, "book-no-such", kind="modified", text=key, near=near)


def _ours(scope: str, *keys: str) -> set[str]:
    return {each for key in keys for each in spellings(FOLDER, scope, key)}


def _note_clashes(shop: Workshop) -> None:
    """Whatever a person may type must name one thing only, among those that they could mean."""
    glossary = shop.glossary
    moves = [part for part in (*glossary.moves.values(), *glossary.defences.values()) if part.line]
    always = {fold(Words(each, (FOLDER,)).name("move", key)) for each in LANGUAGES for key in (PASS, TAKE)} | {
        PASS,
        TAKE,
    }
    ours = _ours("move", *attempts.KEYS, attempts.LET_BE.key, LANDS, MISSES)
    _note_shared_spellings(shop, [each for each in moves if each.key not in (PASS, TAKE)], ours | always)
    _note_shared_spellings(shop, moves, ours)
    taken = {
        "sheet": _ours("scenario", *_SHEET_KEYS) | set(_SHEET_WORDS),
        "option": _ours("scenario", "who", "move") | _ours("field", "target", "targets"),
        "term": _ours("option", *BaseOptions.__struct_fields__),
    }
    for home, reserved in taken.items():
        _note_shared_spellings(shop, [each.part for each in glossary.slots.values() if each.home == home], reserved)
    for slot in glossary.slots.values():
        _note_shared_spellings(shop, [row for row in slot.rows.values() if slot.key not in slots.OWNED], set())
    for parts in (glossary.conditions, shop.file.named("presets")):
        _note_shared_spellings(shop, parts.values(), set())
    for table in glossary.tables.values():
        if table.key in meanings("function") or table.key in _SYNTAX or table.key == "d":
            shop.note(table.line, "book-reserved", text=table.typed)
    for section in slots.OWNED:
        if not shop.file.named(section) and section in glossary.slots:
            shop.note(glossary.slots[section].part.line, "book-reserved", text=shape("file").keys[section].key)


def _note_shared_spellings(shop: Workshop, parts: Iterable[Part], reserved: set[str]) -> None:
    seen: dict[str, Part] = {}
    for part in parts:
        for name in sorted(Naming(name_of(part), {}, (part.typed, *part.get("aliases", ()))).spellings(part.key)):
            if name in reserved:
                shop.note(part.line, "book-reserved", text=name)
            elif seen.setdefault(name, part) is not part:
                shop.note(part.line, "book-repeated", text=slug(name), at=str(seen[name].line))
