"""A server's settings and budgets in words, and changes to them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bot.cards.challenge import pace_name
from bot.model.budget import Budget
from bot.model.message import Embed, embeds_of
from bot.model.settings import Settings
from bot.text import LABEL_GAP, capital, small
from rules.core import hiding
from rules.core.referee import Referee
from rules.core.wording import Words

NOTHING = "—"
_MENTIONS = {"role": "<@&{}>", "channel": "<#{}>"}
_NAMED = 30


def value(words: Words, key: str, held: Any) -> str:
    if held is None:
        return NOTHING
    if mention := _MENTIONS.get(key.rpartition("_")[2]):
        return mention.format(held)
    if key == "seasons":
        return str(len(held) + 1)
    if key == "pace":
        return pace_name(words, held)
    if isinstance(held, bool):
        return words.name("name", "yes" if held else "no")
    return words.number(held) if isinstance(held, int | float) else words.name("choice", str(held))


def change(words: Words, key: str, before: Any, after: Any) -> str:
    return f"{words.name('changed', key)}: {value(words, key, before)} → {value(words, key, after)}"


def about_characters(words: Words, current: Settings) -> Iterator[str]:
    """The lines of the summary that only some servers need."""
    if current.lasting_wounds or current.daily_healing or current.healer_role:
        for key in ("daily_healing", "healer_role"):
            yield f"{words.name('changed', key)}: {value(words, key, getattr(current, key))}"
    if current.budgets:
        points = tuple(f"{key} {each.points}" for key, each in current.budgets.items())
        yield words("settings-budgets", text=points)


def some_of(names: Sequence[str]) -> tuple[str, ...]:
    return (*names[:_NAMED], f"… (+{len(names) - _NAMED})") if len(names) > _NAMED else tuple(names)


def _figures(words: Words, referee: Referee, budget: Budget, gear: Sequence[str]) -> dict[str, float]:
    """Every figure of a budget by its name, with the prices of this gear."""
    fields = [each for each in referee.sheet_fields if not (each.choices or each.npc_only)]
    figures = {words.name("budget", key): getattr(budget, key) for key in ("points", "won", "drawn", "lost")}
    figures |= {words.label(each): budget.price_of(each) for each in fields}
    names = (words.name("name", each) for each in hiding.named(referee.sheet_fields, gear))
    return figures | {name: budget.gear.get(key, 0) for name, key in zip(names, gear, strict=True)}


def changed_budget(before: Mapping[str, object], after: Mapping[str, object]) -> str:
    """The rule set whose budget differs, if any. They are changed one at a time."""
    return next((key for key in (*before, *after) if before.get(key) != after.get(key)), "")


def budget_change(words: Words, referee: Referee, before: Budget | None, after: Budget | None) -> list[str]:
    if after is None:
        return [f"{capital(words.name('budget', 'points'))}: {before and before.points} → {NOTHING}"]
    gear = list((before.gear if before else {}) | after.gear)
    old, new = (_figures(words, referee, each, gear) for each in (before or Budget(0), after))
    return [
        f"{capital(name)}: {words.number(old[name])} → {words.number(figure)}"
        for name, figure in new.items()
        if figure != old[name]
    ]


def budget(words: Words, referee: Referee, current: Budget | None, overspent: Sequence[str]) -> list[Embed]:
    title = words("budget-title", ruleset=words.name("ruleset", "title"))
    if current is None:
        return embeds_of(words("budget-none"), title=title)
    prices = list(_figures(words, referee, current, list(current.gear)).items())[4:]
    presets = {key: current.cost(referee.sheet_fields, referee.preset(key)) for key in referee.offered_presets}
    dear = tuple(key for key, cost in presets.items() if cost > current.points)
    lines = [
        words("budget-of", points=current.points),
        words("budget-prices", prices=LABEL_GAP.join(f"{name} **{words.number(each)}**" for name, each in prices)),
        small(words("budget-how")),
        words("budget-px", won=current.won, drawn=current.drawn, lost=current.lost),
        words("budget-presets", costs=LABEL_GAP.join(f"{words.name('preset', k)} **{v}**" for k, v in presets.items())),
    ]
    lines += [words("budget-dear-presets", preset=dear)] if dear else []
    lines += [words("budget-overspent", count=len(overspent), name=some_of(overspent))] if overspent else []
    return embeds_of("\n".join(lines), title=title)
