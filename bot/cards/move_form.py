"""The one short form of a move: its fields, and a box for prose."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from bot.cards import ways
from bot.cards.buttons import move_label
from bot.cards.form import MAX_CONTROLS, MAX_OPTIONS, Box, Filled, Form, Option, Pick, one
from bot.model.message import custom_id
from bot.model.order import Order
from bot.model.snapshot import Snapshot
from bot.text import capital
from bot.wording import words_for
from rules.core import attempts
from rules.core.fields import Field, Value
from rules.core.moves import Decision
from rules.core.tags import written
from rules.core.wording import Words

PROSE, MOVE, FLAGS, MORE, TAGS = "text", "move", "flags", "more", "tags"
#: In a form's id, it marks a draft that nobody asked for.
PREFILLED = "+"
#: The controls for the moves after this one, which `next_move` makes.
THEN, THEN_WITH, EXTRA = "then", "then_with", "extra"


def listed_values(field: Field) -> list[Value] | None:
    """Everything that a field can be, if that fits a list."""
    if field.kind == "flag":
        return [True]
    if field.kind == "number":
        fits = field.whole and field.high - field.low < MAX_OPTIONS
        return list(range(int(field.low), int(field.high) + 1)) if fits else None
    return list(field.choices) if 0 < len(field.choices) <= MAX_OPTIONS else None


def control(words: Words, field: Field, value: Any) -> Pick | Box:
    """A list where the values fit one, and otherwise a box to type in."""
    label, hint = capital(words.label(field)), words.hint(field.scope, field.key)
    values = listed_values(field)
    if values is None:
        span = words("form-range", low=field.low, high=field.high) if field.kind == "number" else ""
        shown = "" if value is None else words.value(field, value)
        return Box(field.key, label, shown, hint=f"{span} {hint}".strip(), most=200)
    chosen = value if isinstance(value, list | tuple) else [value]
    options = [
        Option(
            str(each),
            capital(words.value(field, each)),
            "" if field.fighters else words.hint(field.key, str(each)),
            each in chosen,
        )
        for each in values
    ]
    return Pick(field.key, label, options, several=field.kind == "many", hint=hint)


def shared_options(words: Words, fields: Sequence[Field], values: Mapping[str, Any]) -> Iterator[Option]:
    """Fields that share one list: each option sets one of them."""
    for field in fields:
        label, hint = capital(words.label(field)), words.hint(field.scope, field.key)
        for each in listed_values(field) or ():
            if each != field.default:
                name = label if field.kind == "flag" else f"{label}: {words.value(field, each)}"
                yield Option(f"{field.key}={each}", name, hint, values.get(field.key) == each)


def _controls(words: Words, fields: Sequence[Field], values: Mapping[str, Any], room: int) -> list[Pick | Box]:
    flags = [each for each in fields if each.kind == "flag" and not each.rare]
    own = [each for each in fields if each.kind != "flag" and not each.rare]
    rare = [each for each in fields if each.rare]
    while len(own) + bool(flags) + bool(rare) > room:
        rare.insert(0, own.pop())
    controls = [control(words, each, values.get(each.key, each.default)) for each in own]
    if flags:
        controls.append(Pick(FLAGS, words("form-flags"), list(shared_options(words, flags, values)), several=True))
    options = list(shared_options(words, rare, values))
    if rare and len(options) <= MAX_OPTIONS and all(each.kind != "many" and listed_values(each) for each in rare):
        controls.append(Pick(MORE, words("form-more"), options, several=True))
    elif rare:
        tags = [tag for each in rare if each.key in values for tag in written(words, each, values[each.key])]
        hint = words(
            "form-more-hint",
            text=" ".join(f"[{words.label(each)}{'' if each.kind == 'flag' else ': …'}]" for each in rare),
        )
        controls.append(Box(TAGS, words("form-more"), " ".join(tags), hint=hint, most=200))
    return controls


def form(
    snapshot: Snapshot,
    order: Order,
    decision: Decision | None,
    move: str,
    values: Mapping[str, Any],
    extra: Sequence[Pick | Box] = (),
) -> Form:
    """With no move, the form asks for one. With no decision either, it only holds the prose and `extra`."""
    language = snapshot.caller.language
    words = words_for(language, snapshot.referee, snapshot.names)
    offered = decision and next((each for each in (*decision.moves, *decision.unlisted) if each.key == move), None)
    controls: list[Pick | Box] = []
    detailed = ""
    if decision and offered:
        way = ways.pick(snapshot, words, decision.fighter, offered, values)
        fields = [each for each in offered.fields if not (each.fixed or (way and each.key in offered.asks))]
        room = MAX_CONTROLS - 1 - bool(way)
        # The move's own fields can always be squeezed into two controls.
        extra = extra[: room - min(2, len(fields))]
        controls = [*filter(None, [way]), *_controls(words, fields, values, room - len(extra))]
    elif decision:
        viewer, move = snapshot.duel.sees(snapshot.caller.user), ""
        options = [
            Option(
                each.key,
                move_label(snapshot, language, decision, each.key, viewer),
                words.hint("move", each.key),
            )
            for each in decision.moves
        ]
        detailed, details = _likeliest_details(snapshot, words, decision, MAX_CONTROLS - 2 - len(extra))
        about = words("form-details-are-for", move=detailed) if detailed else ""
        controls = [Pick(MOVE, words("form-move"), options, required=True, hint=about), *details]
    controls += extra
    hint = words("form-from-draft") if order.draft and order.text else words.hint("move", move) if move else ""
    if (post := snapshot.duel.remembered(snapshot.caller.user)) and post.digest and post.text == order.text:
        hint = words("form-from-post")
    # A free action is nothing but its description.
    needed = offered is attempts.OTHER
    label = words("form-describe" if needed else "form-prose")
    controls.insert(0, Box(PROSE, label, order.text, long=True, required=needed, hint=hint))
    title = [words.name("move", move)] if move else []
    title += [words.fighter(decision.fighter)] if decision else []
    # An order that was not due when its form opened answers whatever is open when it is sent.
    names = (snapshot.duel.entries, decision.fighter) if decision else (0, "")
    target = custom_id(
        "form", snapshot.duel.number, *names, move or detailed, f"{PREFILLED * order.prefilled}{order.draft}"
    )
    return Form(target, " · ".join(title) or words("form-prose"), controls)


def _likeliest_details(snapshot: Snapshot, words: Words, decision: Decision, room: int) -> tuple[str, list[Pick | Box]]:
    """For a form that asks which move it is: the first move that has anything to choose, and its controls."""
    move = next((each for each in decision.moves if not each.rare and any(not of.fixed for of in each.fields)), None)
    if move is None:
        return "", []
    way = ways.pick(snapshot, words, decision.fighter, move, {})
    fields = [each for each in move.fields if not (each.fixed or (way and each.key in move.asks))]
    asked = [replace(way, required=False)] if way else []
    if room - len(asked) < min(2, len(fields)):
        return move.key, [*asked]
    return move.key, [*asked, *_controls(words, fields, {}, room - len(asked))]


def prose_only(language: str, order: Order) -> Form:
    """For a draft whose duel cannot be found, so that its prose can still be reached."""
    words = words_for(language)
    return Form(
        custom_id("form", 0, 0, "", "", order.draft),
        words("form-prose"),
        [Box(PROSE, words("form-prose"), order.text, long=True)],
    )


def fill(order: Order, filled: Filled) -> None:
    """Puts what was submitted into the order."""
    order.text, order.action, order.tags = (
        one(filled, PROSE),
        one(filled, MOVE) or order.action,
        f"{one(filled, TAGS)} {one(filled, EXTRA)}".strip(),
    )
    later: dict[str, dict[str, Any]] = {move: {} for move in filled.get(THEN, ())}
    for move, _, picked in (each.partition(" ") for each in filled.get(THEN_WITH, ())):
        _note(later.setdefault(move, {}), picked)
    order.later = list(later.items())
    for key, value in filled.items():
        if key in (FLAGS, MORE):
            for picked in value:
                _note(order.fields, picked)
        elif key == ways.WAY:
            order.fields |= ways.settings(one(filled, key))
        elif key not in (PROSE, MOVE, TAGS, THEN, THEN_WITH, EXTRA) and value:
            order.fields[key] = value[0] if isinstance(value, list) and len(value) == 1 else value


def _note(fields: dict[str, Any], picked: str) -> None:
    """Two values for one field stay a list, which its reader refuses."""
    name, _, typed = picked.partition("=")
    fields[name] = [fields[name], typed] if name in fields else typed
