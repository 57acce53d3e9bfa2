"""The names under which a release stored things. More may be added, each with a default, and none may change.

A line of a release's `.names` file is a place in a stored value, and then the fields or the fixed values that it holds.
"""

from collections import defaultdict
from pathlib import Path

import pytest
from msgspec import inspect

from bot.audit.archive import Archive
from bot.duels.play.writing import Writing
from bot.journal.entries import Enclosure, Entry
from bot.model.bestiary import Kept
from bot.model.character import Character
from bot.model.duel import Duel
from bot.model.filters import Filters
from bot.model.message import Post
from bot.model.order import Order
from bot.model.settings import Settings
from bot.model.tournament import Tournament
from bot.rulebooks.shelf import Offer
from bot.sheets.batch import Batch, Source
from bot.store.awards import Award

STORED = {
    "duel": Duel,
    "entry": Entry,
    "enclosure": Enclosure,
    "export": Archive,
    "post": Post,
    "character": Character,
    "settings": Settings,
    "move-draft": Order,
    "prose-draft": Writing,
    "pasted-draft": Source,
    "import-draft": Batch,
    "search-draft": Filters,
    "tournament": Tournament,
    "kept": Kept,
    "award": Award,
    "rulebook-draft": Offer,
}


def names_in(kind, place, within=()):
    """Each place and name that a type stores, and whether a stored value must have it."""
    if isinstance(kind, inspect.LiteralType):
        yield from ((place, f"={value}", False) for value in kind.values)
    elif isinstance(kind, inspect.StructType | inspect.NamedTupleType):
        if kind.cls not in within:
            yield from fields_in(kind, place, (*within, kind.cls))
    else:
        parts = [getattr(kind, each, None) for each in ("type", "item_type", "value_type")]
        for part in filter(None, [*parts, *getattr(kind, "types", ()), *getattr(kind, "item_types", ())]):
            yield from names_in(part, place, within)


def fields_in(kind, place, within):
    if getattr(kind, "tag", None):
        yield place, f"{kind.tag_field}={kind.tag}", False
        place = f"{place}<{kind.tag}>"
    for index, field in enumerate(kind.fields):
        name = str(index) if getattr(kind, "array_like", True) else field.encode_name
        yield place, name, field.required
        yield from names_in(field.type, f"{place}.{name}", within)


def listing():
    """Today's names, as a release's file has them."""
    places = defaultdict(dict)
    for root, shape in STORED.items():
        for place, name, _ in names_in(inspect.type_info(shape), root):
            places[place][name] = None
    return "".join(f"{place} {' '.join(names)}\n" for place, names in places.items())


def released(root, file):
    lines = map(str.split, file.read_text(encoding="utf-8").splitlines())
    return {(place, name) for place, *names in lines if place.split(".")[0] == root for name in names}


@pytest.mark.parametrize("root", STORED)
def test_every_stored_name_is_still_read_and_nothing_new_is_required(root):
    today = list(names_in(inspect.type_info(STORED[root]), root))
    releases = [released(root, each) for each in Path(__file__).parent.glob("*.names")]
    assert any(releases)
    for then in releases:
        places = {place for place, _ in then}
        assert then - {(place, name) for place, name, _ in today} == set()
        assert {(place, name) for place, name, required in today if required and place in places} - then == set()
