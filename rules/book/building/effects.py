"""Effects, conditions, and what conditions and rows forbid and do."""

from collections.abc import Iterator
from typing import Any

from rules.book.building.workshop import Workshop
from rules.book.formulas import stages
from rules.book.formulas.glossary import Bearer
from rules.book.formulas.moment import Formula
from rules.book.formulas.nodes import ACTOR, DICE, TARGET
from rules.book.model import PASS, TAKE, Condition, Effect, Trait
from rules.book.reading.parts import Part
from rules.book.reading.vocabulary import meanings, words
from rules.formula.limits import MAX_NUMBER

GROUPS = ("allies", "enemies", "everyone")
#: When the effects of moves and defences can happen. Those of conditions and rows have all the others but `use`.
OF_USES = ("hit", "miss", "always", "use")
_SUFFERED = ("hit", "miss", "always")
_ALONE = ("turn", "turn_end", "entry")
_DOES_SOMETHING = ("damage", "healing", "condition", "removes", "out", "move", "says")


def effect(shop: Workshop, part: Part, stage: stages.Stage, *, owner: int, cause: str, **scope: Any) -> Effect:
    """`part` has its `when` and `on` filled in."""
    shop.compiler.count(10)
    glossary, on = shop.glossary, part.get("on")
    if on in GROUPS:
        stage = stage.also(stages.OTHER)
    elif on != "self" and stages.OTHER not in stage.known:
        shop.note(part.line_of("on"), "book-no-opponent-here")
    if not any(key in part.lines for key in _DOES_SOMETHING):
        shop.note(part.line, "book-effect-does-nothing")
    shop.needs(part, "effect", "condition", "duration", "intensity")
    given = _settable(shop, part, "condition")
    if "intensity" in part:
        _note_bad_intensity(shop, part, [glossary.conditions[key] for key in given])

    def formula(key: str) -> Formula | None:
        return shop.formula(part, key, stage, owner, **scope)

    follow_up = shop.known([part.get("move")] if "move" in part else [], [*glossary.moves][:-1], "move")
    return Effect(
        when=part.get("when"),
        on=on,
        owner=owner,
        cause=cause,
        test=formula("if"),
        damage=formula("damage"),
        healing=formula("healing"),
        pool=shop.pool(part),
        pierces=part.get("pierces", True),
        conditions=given,
        duration=formula("duration"),
        intensity=formula("intensity"),
        removes=_settable(shop, part, "removes"),
        out=part.get("out", False),
        move="".join(follow_up),
        says=shop.labels.sentence(f"effect-{len(shop.labels.lexicon.sentences)}", part.get("says")),
    )


def _note_bad_intensity(shop: Workshop, part: Part, conditions: list[Part]) -> None:
    if any(each.get("max", 1) == 1 for each in conditions):
        shop.note(part.line_of("intensity"), "book-intensity-needs-max")
    elif part.get("intensity").text.lstrip().startswith("-") and not all(each.get("stacks") for each in conditions):
        shop.note(part.line_of("intensity"), "book-lowering-needs-stacks")


def _settable(shop: Workshop, part: Part, key: str) -> tuple[str, ...]:
    conditions = shop.glossary.conditions
    found = shop.known(part.get(key, ()), conditions, "condition")
    for automatic in (each for each in found if "while" in conditions[each]):
        shop.note(part.line_of(key), "book-condition-is-automatic", text=automatic)
    return tuple(found)


def with_defaults(part: Part, **defaults: str) -> Part:
    return Part(part.key, part.typed, part.line, defaults | part.given, part.lines)


def implied(part: Part, *keys: str, also: tuple[str, ...]) -> Iterator[Part]:
    """The effect that a move or a condition gives by its own keys, if it has any of `keys`."""
    if any(key in part for key in keys):
        taken = [key for key in (*keys, *also) if key in part]
        yield Part(
            line=part.line, given={key: part.get(key) for key in taken}, lines={key: part.lines[key] for key in taken}
        )


def note_bad_moment(shop: Workshop, part: Part, allowed: tuple[str, ...]) -> None:
    if part.get("when") not in allowed:
        english, italian = (
            ", ".join(words("when")[each].said(language) for each in allowed) for language in ("en", "it")
        )
        shop.note(part.line_of("when"), "book-wrong-moment", english=english, italian=italian)


def condition(shop: Workshop, part: Part) -> Condition:
    shop.excludes(part, "condition", "while", "duration", "expires", "ends_if", "max", "stacks")
    shop.needs(part, "condition", "max", "stacks")
    return Condition(
        key=part.key,
        highest=shop.whole(part, "max", 1, 1, MAX_NUMBER),
        stacks=part.get("stacks", False),
        duration=shop.formula(part, "duration", stages.ALONE),
        expires=part.get("expires", "end"),
        ends_if=shop.formula(part, "ends_if", stages.ALONE),
        automatic=shop.formula(part, "while", stages.ALONE.without(DICE)._replace(modified=False)),
    )


def trait(shop: Workshop, bearer: Bearer) -> Trait:
    part, slot = bearer.part, bearer.slot
    cause = f"{slot.key}-{part.key}" if slot else f"condition-{part.key}" if bearer.is_condition else "name-the_rules"
    own = implied(part, "damage", "healing", also=("pool",)) if bearer.is_condition else ()
    effects = tuple(_of_trait(shop, each, bearer, cause) for each in (*own, *part.get("effects", ())))
    borne = shop.compiler.names.bears(bearer, ACTOR), shop.compiler.names.bears(bearer, TARGET)
    return Trait(cause=cause, borne=borne, forbids=frozenset(_forbidden(shop, part)), effects=effects)


def _of_trait(shop: Workshop, written: Part, bearer: Bearer, cause: str) -> Effect:
    part = with_defaults(written, when="turn", on="self")
    allowed = [each for each in words("when") if each != "use" and not (each == "entry" and bearer.is_condition)]
    if bearer.slot and bearer.slot.home == "option":
        allowed = [each for each in allowed if each not in _ALONE]
    note_bad_moment(shop, part, tuple(allowed))
    stage = stages.ALONE if part.get("when") in _ALONE else stages.DONE
    return effect(shop, part, stage, owner=TARGET if part.get("when") in _SUFFERED else ACTOR, cause=cause)


def _forbidden(shop: Workshop, part: Part) -> Iterator[str]:
    """The keys of moves and defences, with `flee`, and `moves` if no turn can be taken at all."""
    moves, defences = shop.glossary.moves, shop.glossary.defences
    groups = {
        "moves": [*moves, "flee", "moves"],
        "defences": list(defences),
        "flee": ["flee"],
        **{name: [key for key in moves if moves[key].get("section") == name] for name in ("spells", "techniques")},
    }
    groups["everything"] = groups["moves"] + groups["defences"]
    own = [key for key in (*moves, *defences) if key not in (PASS, TAKE)]
    for key in shop.known(part.get("forbids", ()), [*own, *meanings("forbidden")], "forbidden"):
        yield from [key] if key in own else groups[meanings("forbidden")[key]]
