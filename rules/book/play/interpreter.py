"""The one rule set behind every rulebook file. Only its structs are made for each."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from msgspec import Meta, defstruct

from rules.book.formulas.glossary import Slot
from rules.book.model import TAKE, Book
from rules.book.play import conditions, exchange, forecast, legality, offers, scene, trials, turns, wounds
from rules.book.play.state import Fighter, State, Values
from rules.core import attempts
from rules.core.contract import AnyRuleSet, RuleSet
from rules.core.fields import Field
from rules.core.lexicon import Lexicon
from rules.core.schema import NPC_ONLY, between, row_of, score
from rules.core.state import BaseOptions, BaseSheet

PURPOSES = ("initiative", "attack", "defence", "damage", "soak", "effect", "test")


def _annotation(field: Field, bounds: Callable[[float, float], Meta]) -> Any:
    row: Any = Annotated[str, row_of(also=field.choices)]
    if field.kind in ("choice", "many"):
        return row if field.kind == "choice" else tuple[row, ...]
    number: Any = int if field.whole else float
    kind: Any = bool if field.kind == "flag" else Annotated[number, bounds(field.low, field.high)]
    return Annotated[kind, NPC_ONLY] if field.npc_only else kind


def _struct(name: str, base: type, slots: Iterable[Slot]) -> Any:
    bounds = score if base is BaseSheet else between
    fields = [(slot.key, _annotation(slot.field, bounds), slot.field.default) for slot in slots]
    return defstruct(name, fields, bases=(base,), frozen=True, kw_only=True)


def ruleset(book: Book, key: str, lexicon: Lexicon, pages: Iterable[str]) -> AnyRuleSet:
    """It still lacks its data and its default preset, which are read with its sheet."""
    sheet, options = _struct("Sheet", BaseSheet, book.sheet), _struct("Options", BaseOptions, book.terms)
    fighter: Any = defstruct("Fighter", [("sheet", sheet)], bases=(Fighter,), kw_only=True)
    state: Any = defstruct(
        "State", [("fighters", dict[str, fighter]), ("options", options)], bases=(State,), kw_only=True
    )
    presets = [("presets", dict[str, sheet])]  # type: ignore[valid-type]
    values: Any = defstruct("Values", presets, bases=(Values,), namespace={"book": book}, frozen=True, kw_only=True)
    catalogue = offers.catalogue(book)
    return RuleSet(
        key=key,
        folder=lexicon,
        state=state,
        values=values,
        fighter=fighter,
        sheet=sheet,
        options=options,
        default_preset="",
        purposes=PURPOSES,
        catalogue=lambda values: catalogue,
        defences=tuple(book.defences) if any(each.key == TAKE for each in catalogue) else (),
        topics={**dict.fromkeys(pages, ()), "rounds": ("quiet_rounds", "training_hits"), **attempts.TOPICS},
        begin=turns.begin,
        decisions=turns.decisions,
        answer=turns.answer,
        proceed=turns.proceed,
        harm=exchange.harm,
        land=exchange.land,
        outcome=exchange.outcome,
        attempts={attempts.FLEE.key: trials.flight},
        check_sheet=legality.check_sheet,
        check_player=legality.check_player,
        check_answer=offers.check_answer,
        why_not=offers.why_not,
        health=wounds.health,
        health_formula=book.health.size.text,
        scene=scene.scene,
        forecast=forecast.forecast,
        admit=turns.admit,
        withdraw=turns.withdraw,
        hurt=wounds.hurt,
        pools=tuple(book.pools)[1:],
        change_pool=wounds.change_pool,
        conditions=conditions.highest_levels(book),
        set_condition=conditions.set_by_fato,
        circumstances=tuple(slot.key for slot in book.terms),
        testable=trials.testable(book),
        trial=trials.trial,
        needs_fato=turns.needs_fato,
    )
