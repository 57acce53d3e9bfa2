"""The second pass: compiles every formula, and puts the `Book` together."""

from collections.abc import Iterator

from rules.book import limits
from rules.book.building import effects, slots, uses
from rules.book.building.workshop import Workshop
from rules.book.formulas import lookups, stages, tables
from rules.book.formulas.moment import Formula
from rules.book.formulas.nodes import ACTOR, FIGHTERS, TARGET
from rules.book.model import Action, Bonuses, Book, Budget, Defence, Effect, SheetRule, Test, Trait, Turns
from rules.book.pools import Pool
from rules.book.reading.parts import Part, Source
from rules.book.reading.vocabulary import meanings, slug
from rules.core.state import MAX_FIGHTERS

#: Effects that happen either way are filed under both moments.
_EITHER = {"always": ("hit", "miss"), "attacking": ("hitting", "missing")}


def assemble(shop: Workshop) -> Book:
    glossary, file, ending = shop.glossary, shop.file, shop.file.table("ending")
    derived = dict(_derived(shop))
    _check_tables(shop)
    for pool in glossary.pools.values():
        _fill_pool(shop, pool)
    defences = {key: uses.defence(shop, part) for key, part in glossary.defences.items()}
    actions = {key: uses.action(shop, part, defences) for key, part in glossary.moves.items()}
    traits = [effects.trait(shop, bearer) for bearer in glossary.bearers]
    sheet = tuple(slot for slot in glossary.slots.values() if slot.home == "sheet")
    return Book(
        rounding=shop.rounding,
        pools=glossary.pools,
        scores={
            slot.key: shop.compiler.formula(Source(f"my.{slot.key}", slot.part.line), stages.STANDING)
            for slot in sheet
            if slot.field.kind == "number"
        },
        derived=derived,
        sheet=sheet,
        terms=tuple(slot for slot in glossary.slots.values() if slot.home == "term"),
        budget=_budget(shop),
        sheet_rules=tuple(_sheet_rules(shop)),
        most_held={
            slot.key: shop.formula_or("0", slot.part, "max", stages.BARE_SHEET)
            for slot in sheet
            if slot.field.kind == "many" and "max" in slot.part
        },
        turns=_turns(shop, file.table("turns")),
        actions=actions,
        defences=defences,
        conditions={key: effects.condition(shop, part) for key, part in glossary.conditions.items()},
        forbidding=tuple(each for each in traits if each.forbids),
        triggers=_triggers(traits),
        bonuses=_bonuses(shop),
        out=shop.formula(ending, "out", stages.STANDING),
        has_last_round="rounds" in ending,
        rounds=shop.whole(ending, "rounds", limits.MAX_ROUNDS, 1, limits.MAX_ROUNDS),
        test=_test(shop, file.table("tests"), "1d20 + exchange.score", "exchange.difficulty", stages.TESTING),
        flight=_test(shop, file.table("flight"), "1d6", "4", stages.FLEEING),
        turn_says=shop.labels.sentence("turn", file.table("words").get("turn")),
        sentences=shop.labels.lexicon.sentences,
        steps_to_offer=_steps_to_offer(shop, actions, defences, traits),
        gates=shop.compiler.names.gates,
        unread=tuple(glossary.unread()),
    )


def _derived(shop: Workshop) -> Iterator[tuple[str, Formula]]:
    """Checks them all, used or not, and gives those that need only a fighter."""
    for key, part in shop.glossary.derived.items():
        if "formula" not in part.lines:
            shop.note(part.line, "book-needs-a-formula", text=part.typed)
        formula = shop.compiler.formula(Source(f"my.{key}", part.line), stages.ANYWHERE)
        if formula.node.reads.isdisjoint({FIGHTERS[TARGET], *stages.ANYWHERE.known - stages.STANDING.known}):
            yield key, formula


def _check_tables(shop: Workshop) -> None:
    for table in shop.glossary.tables.values():
        tables.check(table, table.typed, shop.problems)


def _fill_pool(shop: Workshop, pool: Pool) -> None:
    part = shop.glossary.pool_parts[pool.key]
    if "max" not in part and "max" not in part.lines:
        shop.note(part.line, "book-needs-a-size", text=part.typed)
    if pool.is_health and "start" in part:
        shop.note(part.line_of("start"), "book-health-starts-full")
    shop.needs(part, "pool", "regain", "every")
    pool.size = shop.formula_or("1", part, "max", stages.SHEET)
    pool.start = shop.formula(part, "start", stages.SHEET)
    pool.regain = shop.formula(part, "regain", stages.ALONE)
    pool.every = shop.whole(part, "every", 1, 1, limits.MAX_ROUNDS)
    if "protects" in part:
        shop.pool(part, "protects").shields.append(pool)
    if "overflow" in part:
        pool.overflow = shop.pool(part, "overflow")
    chain = [pool]
    while chain[-1].overflow and chain[-1].overflow not in chain:
        chain.append(chain[-1].overflow)
    if chain[-1].overflow is pool or pool in pool.shields:
        shop.note(part.line, "book-loop", text=" → ".join(each.key for each in (*chain, pool)))


def _steps_to_offer(
    shop: Workshop, actions: dict[str, Action], defences: dict[str, Defence], traits: list[Trait]
) -> int:
    """Also notes moves that are too few, too many or too slow to offer."""
    common = {key: each for key, each in actions.items() if not (each.listed_in or each.hidden)}
    shop.at_most(limits.MAX_OFFERED + 1, common, "moves")
    shop.at_most(limits.MAX_OFFERED + 1, defences, "defences")
    if all(each.hidden for each in list(actions.values())[:-1]):
        shop.note(shop.file.lines.get("moves", 0), "book-no-moves")
    steps = sum(each.borne[ACTOR].steps for each in traits if each.forbids)
    for use in (*actions.values(), *defences.values()):
        limiting = (use.uses, use.uses_per_round, use.cooldown, getattr(use, "targets", None), *use.cost.values())
        steps += sum(each.node.steps for each in limiting if each)
        is_aimed = use.requires and isinstance(use, Action) and FIGHTERS[TARGET] in use.requires.node.reads
        steps += use.requires.node.steps * (MAX_FIGHTERS if is_aimed else 1) if use.requires else 0
    if steps > limits.MAX_STEPS_TO_OFFER:
        shop.note(shop.file.line_of("moves"), "book-offers-too-heavy", most=limits.MAX_STEPS_TO_OFFER)
    return steps + len(actions)


def _has_a_price(part: Part) -> bool:
    price = part.get("price", 0)
    return str(getattr(price, "text", price)) != "0"


def _budget(shop: Workshop) -> Budget | None:
    points = shop.formula(shop.file.table("sheet"), "points", stages.BARE_SHEET)
    on_sheet = [slot for slot in shop.glossary.slots.values() if slot.home == "sheet"]
    rows = {(slot.key, key): row for slot in on_sheet for key, row in slot.rows.items()}
    if points is None:
        if priced := next(filter(_has_a_price, (*(each.part for each in on_sheet), *rows.values())), None):
            shop.note(priced.line_of("price"), "book-price-needs-points")
        return None
    prices = {
        slot.key: shop.formula_or("0" if slot.field.kind == "flag" else "1", slot.part, "price", stages.BARE_SHEET)
        for slot in on_sheet
        if not slot.rows and not slot.field.npc_only
    }
    return Budget(points, prices, {place: row.get("price") for place, row in rows.items() if "price" in row})


def _sheet_rules(shop: Workshop) -> Iterator[SheetRule]:
    for place, check in enumerate(shop.file.table("sheet").get("checks", ())):
        if requires := shop.formula(check, "requires", stages.BARE_SHEET):
            yield SheetRule(requires, shop.labels.sentence(f"check-{place}", check.get("says")))
        elif "requires" not in check.lines:
            shop.note_keys(check.line, "book-needs-key", "check", "says", "requires")
    for slot in shop.glossary.slots.values():
        for key, row in slot.rows.items() if slot.home == "sheet" else ():
            whole = shop.glossary.moves.get(key, row) if slot.key in slots.OWNED else row
            if requires := shop.formula(whole, "prerequisite", stages.BARE_SHEET):
                yield SheetRule(requires, applies=Formula(lookups.holds(slot, key, ACTOR)), cause=f"{slot.key}-{key}")


def _turns(shop: Workshop, part: Part) -> Turns:
    source: Source = part.get("order", Source("alternating"))
    order = meanings("order").get(slug(source.text)) or shop.compiler.formula(source, stages.ALONE)
    if isinstance(order, str) and "ties" in part:
        shop.note(part.line_of("ties"), "book-ties-need-a-formula")
    ties = tuple(shop.compiler.formula(each, stages.ALONE) for each in part.get("ties", ()))
    return Turns(order, ties, part.get("each_round", False), shop.formula_or("1", part, "actions", stages.ALONE))


def _triggers(traits: list[Trait]) -> dict[str, list[tuple[Trait, Effect]]]:
    found: dict[str, list[tuple[Trait, Effect]]] = {}
    for trait in traits:
        for effect in trait.effects:
            for when in _EITHER.get(effect.when, (effect.when,)):
                found.setdefault(when, []).append((trait, effect))
    return found


def _bonuses(shop: Workshop) -> Bonuses:
    """Also checks the modifiers of scores that no formula reads."""
    bonus = shop.compiler.names.bonus
    for key in shop.glossary.modifiers.keys() - Bonuses._fields:
        bonus(key, ACTOR, stages.STANDING._replace(modified=False))
    bonuses = Bonuses(
        attack_roll=bonus("attack_roll", ACTOR, stages.ATTACKING),
        defence_roll=bonus("defence_roll", TARGET, stages.DEFENDING),
        damage_dealt=bonus("damage_dealt", ACTOR, stages.HARMING),
        damage_taken=bonus("damage_taken", TARGET, stages.DONE),
        order_roll=bonus("order_roll", ACTOR, stages.ALONE),
        turn_actions=bonus("turn_actions", ACTOR, stages.ALONE),
    )
    if any(each.steps > limits.MAX_STEPS for each in bonuses):
        shop.note(0, "book-formula-too-heavy", most=limits.MAX_STEPS, depth=limits.MAX_HEIGHT)
    return bonuses


def _test(shop: Workshop, part: Part, roll: str, against: str, stage: stages.Stage) -> Test:
    return Test(
        shop.formula_or(roll, part, "roll", stage),
        shop.formula_or(against, part, "against", stage),
        part.get("wins", "high"),
        part.get("difficulty", 15),
    )
