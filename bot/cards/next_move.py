"""The part of a move's form that is about the moves after it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.cards.form import MAX_OPTIONS, Box, Option, Pick
from bot.cards.move_form import EXTRA, THEN, THEN_WITH, listed_values, shared_options
from bot.model.snapshot import Snapshot
from rules.core.errors import Refusal
from rules.core.moves import Move
from rules.core.tags import written
from rules.core.wording import Words

#: Moves with what was picked for each, by field.
Later = Sequence[tuple[str, Mapping[str, Any]]]

_MOST_TAGS = 400


def attack_lists(words: Words, attack: Move, later: Later) -> list[Pick | Box]:
    """Lists that offer this attack, with `later` picked. None if they could not show all of `later`."""
    values = dict(later[0][1]) if later else {}
    fields = [each for each in attack.fields if not each.fixed and each.kind != "many" and listed_values(each)]
    options = list(shared_options(words, fields, values))[:MAX_OPTIONS]
    defaults = {each.key: each.default for each in attack.fields}
    changed = [key for key, value in values.items() if value != defaults.get(key)]
    if [move for move, _ in later] not in ([], [attack.key]) or len(changed) != sum(each.chosen for each in options):
        return []
    name = words.name("move", attack.key)
    offer = Option(attack.key, name, words.hint("move", attack.key), bool(later))
    lists: list[Pick | Box] = [Pick(THEN, words("form-then"), [offer], hint=words("form-then.hint"))]
    if options:
        ways = [Option(f"{attack.key} {each.value}", each.label, each.hint, each.chosen) for each in options]
        lists.append(Pick(THEN_WITH, words("form-then-with"), ways, several=True))
    return lists


def tags_box(words: Words, tags: Sequence[str]) -> list[Pick | Box]:
    """A box for whatever else a draft holds, if it holds anything."""
    text = " ".join(filter(None, tags))
    return [Box(EXTRA, words("form-tags"), text, most=max(_MOST_TAGS, len(text)))] if text else []


def later_tags(snapshot: Snapshot, words: Words, later: Later) -> list[str]:
    made = []
    for move, values in later:
        name = words.name("move", move) if move in snapshot.referee.catalogue else move
        made += [words("tag-then", text=name), *field_tags(snapshot, words, move, values)]
    return made


def field_tags(snapshot: Snapshot, words: Words, move: str, values: Mapping[str, Any]) -> list[str]:
    """What was picked, as tags. A value that cannot be read is given back as it was typed."""
    fields = {each.key: each for each in snapshot.referee.catalogue.get(move, Move(move)).fields}
    made = []
    for key, typed in values.items():
        if key not in fields:
            continue
        if isinstance(typed, list) and fields[key].kind != "many":
            made += [tag for each in typed for tag in field_tags(snapshot, words, move, {key: each})]
            continue
        tags = [f"[{words.label(fields[key])}: {typed}]"]
        with suppress(Refusal):
            value = snapshot.reader.value(fields[key], typed)
            tags = (
                []
                if value == fields[key].default and fields[key].kind != "number"
                else written(words, fields[key], value)
            )
        made += tags
    return made
