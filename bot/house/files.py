"""House rules as a file."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from bot import syntax
from bot.errors import refuse
from bot.model.figures import Figures, bounds
from bot.sheets.document import is_called
from rules import registry
from rules.core import hiding
from rules.core.house import Place, Setting
from rules.core.names import fold
from rules.core.reading import Problems, line_of, shown
from rules.core.wording import CORE, Words, spellings


def parse(text: str, ruleset: str | None) -> tuple[str | None, dict[str, Any]]:
    """The rule set, if the file or the caller names one, and the changes as typed, at the top or under `[house]`."""
    data = syntax.json_data(text) if text.lstrip().startswith("{") else syntax.toml(text)
    problems = Problems()
    for key in [each for each in data if is_called(each, "ruleset")]:
        with problems.at(line_of(key)):
            named = registry.find(shown(data.pop(key))).key
            if ruleset not in (None, named):
                refuse("house-has-other-rules", text=named, near=ruleset or "")
            ruleset = named
    problems.refuse()
    if len(data) == 1:
        [(key, inner)] = data.items()
        data = inner if fold(key) in spellings(CORE, "scenario", "house") and isinstance(inner, dict) else data
    return ruleset, data or refuse("house-file-is-empty")


def write(words: Words, figures: Figures) -> str:
    """Every figure that a server may change, with its name and bounds beside it."""
    heading = words("house-file-heading", ruleset=words.name("ruleset", "title"))
    lines = [*(f"# {each}" for each in heading.split("\n")), "", f'ruleset = "{figures.referee.ruleset.key}"', ""]
    if hidden := figures.referee.values.hidden:
        lines.append(f"{hiding.KEY} = {syntax.toml_value(hidden)}  # {words.name('value', hiding.KEY)}")
    ours = [each for each in figures.by_path.values() if each.source == "house"]
    ours.sort(key=lambda each: (len(each.path) > 1, each.path[0] == "presets"))
    told: set[Place] = set()
    for parent, settings in groupby(ours, key=lambda each: each.path[:-1]):
        lines += _table(words, figures, parent, list(settings), explained=parent[:1] not in told)
        told.add(parent[:1])
    return "\n".join(lines)


def _table(words: Words, figures: Figures, parent: Place, settings: list[Setting], *, explained: bool) -> Iterator[str]:
    """Only a table's first row is explained."""
    labels = figures.referee.values.labels
    if parent:
        header = ".".join(syntax.toml_key(labels.get(key, key)) for key in parent)
        yield f"[{header}]  # {figures.title(words, parent)}"
    for each in settings:
        value = labels.get(each.value, each.value) if isinstance(each.value, str) else each.value
        line = f"{each.path[-1]} = {syntax.toml_value('automatic' if value is None else value)}"
        yield f"{line}  # {figures.names(words, each.path)[-1]}: {bounds(words, each)}" if explained else line
    yield ""
