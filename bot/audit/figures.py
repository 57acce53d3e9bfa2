"""Where a duel's figures come from: its house rules, each fighter's health, and the face that is a success."""

import re
from collections.abc import Iterator
from typing import Any

from bot.model.figures import figures_of
from bot.text import capital
from rules.core import house
from rules.core.house import Place, Setting
from rules.core.names import fold
from rules.core.reading import Reader
from rules.core.referee import Referee, State
from rules.core.rolls import Roll
from rules.core.views import FighterView
from rules.core.wording import Words

_NAME = re.compile(r"[^\W\d][\w']*(?: [^\W\d][\w']*)*")


def mark(words: Words, source: str) -> str:
    return f"‹{words.name('source', source)}›"


def changed_settings(referee: Referee) -> list[Setting]:
    """The figures that the server had changed or added. Presets are left out, since a duel keeps its sheets."""
    if referee.values == house.default_values(referee.ruleset):
        return []
    figures = figures_of(referee)
    return [each for each in figures.by_path.values() if each.path[0] != "presets" and figures.is_changed(each)]


def house_rules(words: Words, referee: Referee) -> list[str]:
    """A line for each figure that was changed, with its default, and one for each row that was added."""
    lines, added = [], dict[Place, list[str]]()
    for each in changed_settings(referee):
        figures, value = figures_of(referee), words.value(each.field, each.value)
        if each.path in figures.defaults:
            default = words("house-default", value=words.value(each.field, figures.defaults[each.path]))
            lines.append(f"{capital(figures.title(words, each.path))}: {value} {mark(words, 'changed')} ({default})")
        else:
            added.setdefault(each.path[:2], []).append(" ".join([*figures.names(words, each.path)[2:], value]))
    for row, parts in added.items():
        lines.append(f"{capital(figures_of(referee).title(words, row))}: {' · '.join(parts)} {mark(words, 'changed')}")
    return lines


def _figure(words: Words, referee: Referee, path: Place) -> str:
    """`7 success ‹site›`. A figure in a table goes by its row."""
    figures = figures_of(referee)
    setting, names = figures.by_path[path], figures.names(words, path)
    return f"{words.value(setting.field, setting.value)} {names[len(path) // 2]} {mark(words, figures.source(setting))}"


def success_face(words: Words, referee: Referee, roll: Roll) -> str:
    """Which faces count in a roll of successes and, where the rule set says, why those."""
    figures, compared = figures_of(referee), {">=": "over", "<=": "under", "=": "equal"}[roll.counts]
    face = words("why-success", face=roll.success, compared=compared)
    paths = list(referee.ruleset.success_from(referee.values, roll))
    if not paths:
        return face
    usual = figures.by_path[paths[0]]
    source, shifts = (
        mark(words, figures.source(usual)),
        "".join(f" + {_figure(words, referee, each)}" for each in paths[1:]),
    )
    return f"{face}: {usual.value} {source}{shifts.replace('+ -', '− ')}" if shifts else f"{face} {source}"


def starting_health(words: Words, referee: Referee, state: State, seen: FighterView) -> Iterator[str]:
    """How a fighter's health was worked out as they entered, and the wounds that they came with."""
    fighter = state.fighters[seen.id]
    if state.options.training:
        yield words("why-training", sum=_figure(words, referee, ("training_hits",)))
        return
    if fighter.own_health:
        formula = f"{fighter.own_health} {mark(words, 'fato')}"
    else:
        formula = _NAME.sub(lambda name: _named(words, referee, fighter, name[0]), referee.ruleset.health_formula)
    yield words("why-health", sum=f"{formula.replace('*', '×')} = {seen.full}" if formula else str(seen.full))
    if seen.health < seen.full:
        yield words("why-carried", amount=fighter.damage, left=seen.health, full=seen.full)


def _named(words: Words, referee: Referee, fighter: Any, name: str) -> str:
    """A name in a formula, as its value and its source. Any other word stays as it is."""
    reader = Reader(referee.ruleset.folder, referee.values.labels)
    if (name,) in figures_of(referee).by_path:
        return _figure(words, referee, (name,))
    for field in referee.sheet_fields:
        if field.kind == "number" and fold(name) in reader.spellings(field.scope, field.key):
            return (
                f"{words.value(field, getattr(fighter.sheet, field.key))} {words.label(field)} {mark(words, 'sheet')}"
            )
    return name


def health_change(words: Words, before: FighterView, after: FighterView, damage: int, hits: int) -> str:
    """`Bruno, health: 20 − 6 damage = 14`, with whatever else the rules added to it or kept it from."""
    parts, taken = [str(before.health)], hits or damage
    if taken:
        parts.append(words("why-hits" if hits else "why-damage" if taken > 0 else "why-healing", amount=abs(taken)))
    rest = after.health - (before.health - taken)
    if rest and after.health:
        parts.append(words("why-refilled" if rest > 0 else "why-drained", amount=abs(rest)))
    sign = "→" if rest and not after.health else "="
    return words("why-health-of", who=after.id, sum=f"{' '.join(parts)} {sign} {after.health}")
