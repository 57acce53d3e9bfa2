"""A rule set's figures as one server plays them, each with its name and where it comes from."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

from msgspec import inspect

from rules.core import house, schema
from rules.core.house import Place, Setting
from rules.core.referee import Referee
from rules.core.wording import Words

PATH_GAP = " › "


class Figures:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        ruleset = referee.ruleset
        self.by_path = {each.path: each for each in house.settings(ruleset, referee.values)}
        self.defaults = {each.path: each.value for each in house.settings(ruleset, house.default_values(ruleset))}
        self._hidden = referee.values.hidden
        self._hidden_presets = set(referee.values.presets) - set(referee.offered_presets)

    def under(self, place: Place) -> list[Setting]:
        return [each for path, each in self.by_path.items() if path[: len(place)] == place]

    def is_hidden(self, place: Place) -> bool:
        """Whether it is in a row of gear that the server's world lacks, or in a preset that has some."""
        return len(place) > 1 and place[1] in (self._hidden_presets if place[0] == "presets" else self._hidden)

    def shown_under(self, place: Place) -> list[Setting]:
        """Hidden rows show only to whoever names them."""
        return [each for each in self.under(place) if len(place) > 1 or not self.is_hidden(each.path)]

    def is_changed(self, setting: Setting) -> bool:
        return setting.path not in self.defaults or self.defaults[setting.path] != setting.value

    def source(self, setting: Setting) -> str:
        return "changed" if self.is_changed(setting) else setting.source

    @cached_property
    def places(self) -> list[Place]:
        """Every table, row and figure, the outermost first."""
        return sorted(dict.fromkeys(path[:end] for path in self.by_path for end in range(1, len(path) + 1)), key=len)

    @cached_property
    def open_tables(self) -> tuple[str, ...]:
        info = inspect.type_info(self.referee.ruleset.values)
        assert isinstance(info, inspect.StructType)
        return (*(each.name for each in info.fields if "open" in schema.unwrap(each.type)[1]), "presets")

    def scopes(self, place: Place) -> Iterator[tuple[str, str]]:
        """Each key of a path, with the scope of its wording."""
        inside: Any = self.referee.values
        for depth, key in enumerate(place):
            if isinstance(inside, Mapping):
                yield "preset" if place[0] == "presets" else place[depth - 1], key
                inside = inside[key]
            else:
                yield "sheet" if depth and place[0] == "presets" else "value", key
                inside = getattr(inside, key)

    def names(self, words: Words, place: Place) -> list[str]:
        return [words.name(*each) for each in self.scopes(place)]

    def title(self, words: Words, place: Place) -> str:
        return PATH_GAP.join(self.names(words, place))


@lru_cache(maxsize=32)
def figures_of(referee: Referee) -> Figures:
    return Figures(referee)


def bounds(words: Words, setting: Setting) -> str:
    field = setting.field
    match field.kind:
        case "number":
            return words("house-range", low=field.low, high=field.high)
        case "flag":
            return f"{words.value(field, True)}, {words.value(field, False)}"
        case "text":
            return "1d8, 2d6+1…"
    return ", ".join(words.value(field, each) for each in field.choices)
