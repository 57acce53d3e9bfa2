"""Moves and defences."""

from collections.abc import Iterator
from typing import Any

from rules.book import limits
from rules.book.building import effects, slots
from rules.book.building.workshop import Workshop
from rules.book.formulas import nodes, stages
from rules.book.formulas.labels import name_of
from rules.book.formulas.moment import Formula, fact
from rules.book.formulas.nodes import ACTOR, DICE, FIGHTERS, TARGET, Lookup, Node
from rules.book.formulas.stages import Stage
from rules.book.model import HOSTILE, PASS, PICKED, TAKE, Action, Defence, Effect, value_fact, value_label
from rules.book.reading.parts import Mention, Part, Source
from rules.book.reading.vocabulary import meanings

_LIMITS = ("requires", "cost", "uses", "uses_per_round", "cooldown", "options")
_SHOWS_ITS_AIM = ("target", "damage", "defences", "against", "verdict", "hidden")


class _Builder:
    """Compiles the formulas of one move or defence, which alone may use its options and values."""

    def __init__(self, shop: Workshop, part: Part, owner: int) -> None:
        self.shop = shop
        self.part = part
        self.owner = owner
        offered = [key for key, slot in shop.glossary.slots.items() if slot.home == "option"]
        self.options = tuple(shop.known(part.get("options", ()), offered, "option"))
        self.values: dict[str, Node] = {}
        #: The facts that this one never gives.
        self.lacks: tuple[str, ...] = ()
        if len(self.options) > limits.MAX_OPTIONS:
            shop.note(part.line_of("options"), "book-too-many", text=part.typed, most=limits.MAX_OPTIONS)
        for key in _LIMITS if part.key in (PASS, TAKE) else ():
            if key in part:
                shop.note(part.line_of(key), "book-always-open", text=part.typed)

    def formula(self, key: str, stage: Stage, owner: int | None = None) -> Formula | None:
        role, known = self.owner if owner is None else owner, stage.without(*self.lacks)
        return self.shop.formula(self.part, key, known, role, **self.scope(role))

    def roll(self, stage: Stage) -> Formula | None:
        """It may go on to use the faces of its own dice, as in `5d10>=6 - ones`."""
        faces = frozenset(fact(name, self.owner) for name in stages.FACES)
        made = self.formula("roll", stage.also(*faces))
        if made and made.node.reads & faces and not _rolls_before(made.node, faces):
            self.shop.note(made.line, "book-dice-come-first")
        return made

    def scope(self, role: int) -> dict[str, Any]:
        return {"values": self.values, "options": self.options if role == self.owner else None}

    def limits(self, choosing: Stage, aiming: Stage) -> dict[str, Any]:
        shop, part, pools = self.shop, self.part, self.shop.glossary.pools
        costs = part.sources("cost")
        paid = shop.known([Mention(key, key, source.line) for key, source in costs.items()], pools, "pool")
        return {
            "key": part.key,
            "line": part.line,
            "requires": self.formula("requires", aiming),
            "cost": {
                pools[key]: shop.compiler.formula(costs[key], choosing, self.owner, options=self.options)
                for key in paid
            },
            **{key: self.formula(key, choosing) for key in ("uses", "uses_per_round", "cooldown")},
            "options": tuple(shop.glossary.slots[key] for key in self.options),
            "says": shop.labels.sentence(f"{part.key}-says", part.get("says")),
        }

    def effects(self, written: list[Part], at_use: Stage, **defaults: str) -> Iterator[Effect]:
        for each in written:
            is_at_use = each.get("when") == "use"
            part = effects.with_defaults(each, **defaults | ({"on": "self"} if is_at_use else {}))
            effects.note_bad_moment(self.shop, part, effects.OF_USES)
            stage, cause = (at_use if is_at_use else stages.DONE).without(*self.lacks), f"move-{self.part.key}"
            yield effects.effect(self.shop, part, stage, owner=self.owner, cause=cause, **self.scope(self.owner))


def _rolls_before(node: Node, faces: frozenset[str]) -> bool:
    if node.reads.isdisjoint(faces):
        return DICE in node.reads
    match node:
        case nodes.Sum():
            parts = [each for _, each in node.terms]
        case nodes.AtLeast() | nodes.Named():
            parts = [node.inside]
        case _:
            return False
    return _rolls_before(next(each for each in parts if DICE in each.reads or each.reads & faces), faces)


def defence(shop: Workshop, part: Part) -> Defence:
    made = _Builder(shop, part, TARGET)
    shop.needs(part, "defence", "roll", "against", "tie")
    shop.needs(part, "defence", "against", "wins")
    if part.get("tie") == "reroll" and "against" in part:
        shop.note_keys(part.line_of("tie"), "book-no-reroll", "defence", "tie", "against")
    choosing = stages.CHOOSING_A_DEFENCE
    return Defence(
        **made.limits(choosing, choosing),
        roll=made.roll(stages.DEFENDING),
        against=made.formula("against", stages.DEFENDING),
        wins=part.get("wins", ""),
        tie=part.get("tie", ""),
        critical=made.formula("critical", stages.COMPARED),
        fumble=made.formula("fumble", stages.COMPARED),
        stops_if=made.formula("stops_if", stages.JUDGING),
        damage=made.formula("damage", stages.DONE),
        effects=tuple(made.effects(part.get("effects", []), choosing.also(DICE), when="miss", on="self")),
        label=shop.labels.of_part(part, "move") if part.line else "defence",
    )


def action(shop: Workshop, part: Part, defences: dict[str, Defence]) -> Action:
    made, labels, target = _Builder(shop, part, ACTOR), shop.labels, _target(part)
    _note_odd_keys(shop, part, target)
    made.lacks = () if "roll" in part else stages.ATTACK_FACTS
    before, targets = made.limits(stages.CHOOSING, stages.AIMING), made.formula("targets", stages.CHOOSING)
    values = dict(_values(made))
    rolling = stages.DECLARED.also("blow") if part.get("roll_first") else stages.ATTACKING
    own = effects.implied(part, "healing", "condition", "removes", also=("pool", "duration", "intensity"))
    has_words = target in HOSTILE and "damage" in part
    words = shop.file.table("words")
    return Action(
        **before,
        listed_in=part.get("section") if part.get("section") in slots.OWNED else "",
        hidden=part.get("hidden", False) and part.key != PASS,
        target=target,
        may_be_misaimed=target == "enemy" and not any(key in part for key in _SHOWS_ITS_AIM),
        targets=targets,
        actions=shop.whole(part, "actions", 1, 0, limits.MAX_ACTIONS),
        values=values,
        blows=made.formula("blows", stages.DECLARED),
        roll=made.roll(rolling),
        against=made.formula("against", stages.DEFENDING),
        wins=part.get("wins", "high"),
        tie=part.get("tie", "attack"),
        roll_first=part.get("roll_first", False),
        verdict=part.get("verdict", False),
        critical=made.formula("critical", stages.COMPARED),
        fumble=made.formula("fumble", stages.COMPARED),
        hits_if=made.formula("hits_if", stages.JUDGING),
        defences=_defences(shop, part, target, defences),
        damage=made.formula("damage", stages.HARMING),
        critical_damage=made.formula("critical_damage", stages.HARMING),
        soak=made.formula("soak", stages.DONE, TARGET),
        pierces=made.formula("pierces", stages.DONE.without(DICE)),
        pool=shop.pool(part),
        effects=tuple(made.effects([*own, *part.get("effects", [])], stages.DECLARED, when="hit", on="target")),
        hit_says=labels.sentence(f"{part.key}-hit", part.get("hit_says", words.get("hit") if has_words else None)),
        miss_says=labels.sentence(f"{part.key}-miss", part.get("miss_says", words.get("miss") if has_words else None)),
    )


def _target(part: Part) -> str:
    target: str = "self" if part.key == PASS else part.get("target", "ally" if "healing" in part else "enemy")
    return target


def _note_odd_keys(shop: Workshop, part: Part, target: str) -> None:
    """A key that could have no effect is more likely a misunderstanding than harmless."""
    shop.needs(part, "move", "roll", "against", "wins", "tie", "roll_first")
    shop.needs(part, "move", "damage", "critical_damage", "soak", "pierces")
    shop.needs(part, "move", "critical", "critical_damage")
    shop.needs(part, "move", "condition", "duration", "intensity")
    shop.excludes(part, "move", "verdict", "roll", "hits_if", "critical", "fumble")
    if "damage" in part and "healing" in part:
        shop.note(part.line_of("healing"), "book-harms-and-heals")
    if part.get("tie") == "reroll" and part.get("roll_first"):
        shop.note_keys(part.line_of("tie"), "book-no-reroll", "move", "tie", "roll_first")
    if "targets" in part and target not in PICKED:
        shop.note(part.line_of("targets"), "book-targets-are-picked")
    for key in ("price", "prerequisite") if part.get("section") == "moves" else ():
        if key in part and "like" not in part:
            shop.note(part.line_of(key), "book-only-if-owned")


def _values(made: _Builder) -> Iterator[tuple[str, Formula]]:
    """Each may use those before it."""
    shop = made.shop
    for key, value in made.part.named("values").items():
        source = value.get("formula", Source("0"))
        if "formula" not in value.lines:
            shop.note(value.line, "book-needs-a-formula", text=value.typed)
        if key in shop.glossary or key in meanings("fact") or key in meanings("role"):
            shop.note(value.line, "book-reserved", text=key)
        formula = shop.compiler.formula(source, stages.DECLARED, **made.scope(ACTOR))
        yield key, formula
        made.values[key] = _value(shop, made.part, value, formula)


def _value(shop: Workshop, move: Part, value: Part, formula: Formula) -> Node:
    name = value_fact(value.key)
    shop.labels.called.setdefault(value.key, name_of(value))
    reads = [name, *formula.node.reads.intersection(FIGHTERS)]
    return Lookup(
        lambda at: int(at.facts.get(name, 0)), shop.labels.term(value_label(move.key, value.key), name_of(value)), reads
    )


def _defences(shop: Workshop, part: Part, target: str, defences: dict[str, Defence]) -> tuple[Defence, ...]:
    """With `take` last; or none at all, if there is nothing to choose."""
    can_meet = [key for key, each in defences.items() if "roll" in part or each.roll is None or each.against]
    if "defences" in part:
        mentions = [each for each in part.get("defences") if meanings("plain").get(each.key) != TAKE]
        keys = shop.known(mentions, defences, "defence")
        for key in (each for each in keys if each not in can_meet):
            shop.note(part.line_of("defences"), "book-defence-needs-a-roll", text=key)
    else:
        keys = can_meet if target in HOSTILE or (target == "anyone" and "damage" in part) else []
    chosen = [defences[key] for key in keys if key != TAKE]
    return (*chosen, defences[TAKE]) if chosen else ()
