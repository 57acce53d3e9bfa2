"""Reads the effects that a Fato writes for an attempt: `Bruno: 2d6 danni, prono; alleati: cura 3`.

Every word is either understood or refused.
"""

import re
from typing import Any

from msgspec.structs import replace

from rules.core.errors import Ambiguous, Malformed
from rules.core.fields import Field, number
from rules.core.names import fold, nearest
from rules.core.phrases import say
from rules.core.reading import Problems, Reader, match, shown, suggest
from rules.core.referee import Referee, State
from rules.core.rolls import DICE_PATTERN
from rules.core.state import Effect

MOST = 60

_LINES = re.compile(r"[;\n]")
_ITEMS = re.compile(r"(?<!\d),|,(?!\d)|[\[\]]")
_FIGURE = re.compile(r"(?<![a-z0-9])[+−-]?(?:\d*d\d+(?: ?[+−-] ?\d+(?![d\d]))?|\d+(?:[.,]\d+)?)")
_MINUS = re.compile(r"[-–—](?=\s*\d)")
_JOINERS = re.compile(r"(?:[,&]|(?:e|ed|and)\b) ?")
_AND = re.compile(r" (?:e|ed|and) ")
_EACH_ROUND = re.compile(r" (?:a|al|per|ogni|each|every) (?:round|turno|turn)$")
#: Words that add nothing: “subisce 5 danni”, “takes 5 damage”.
_FILLERS = frozenset(
    {
        "subisce",
        "subiscono",
        "prende",
        "prendono",
        "ha",
        "hanno",
        "e'",
        "sono",
        "resta",
        "cade",
        "di",
        "punti",
        "livello",
    }
    | {"takes", "take", "has", "have", "is", "are", "falls", "gets", "of", "points", "level"}
)
_TOWARDS = frozenset({"a", "ai", "al", "alla", "all'", "in", "su", "to", "on"})
_SCOPES = ("attack", "defence", "damage", "any")
_GROUPS = ("self", "everyone", "enemies", "allies")


class EffectReader:
    """Reads for one fight, where `by` makes the attempt."""

    def __init__(self, referee: Referee, state: State, reader: Reader, by: str) -> None:
        self.conditions = referee.ruleset.conditions
        self.reader = reader
        self.names = self._names(state, by)

    def read(self, text: str, *, on_failure: bool = False) -> list[Effect]:
        """The effects in order, or one refusal that lists every problem. A line with no name goes on from the last."""
        found: list[Effect] = []
        fighters: list[str] = []
        problems = Problems()
        for line in filter(None, (_tidy(each) for each in _LINES.split(text))):
            with problems.at():
                fighters, items = self._line(line, fighters)
                for item in items:
                    with problems.at():
                        fighters, rest = self._subjects(item, fighters)
                        effects = self._effects(rest)
                        found += [
                            replace(each, fighter=who, on_failure=on_failure) for who in fighters for each in effects
                        ]
        problems.refuse()
        if len(found) > MOST:
            raise Malformed(say("too-many-effects", most=MOST))
        return found

    def read_for(self, fighter: str, text: str) -> list[Effect]:
        """Effects that name nobody, all on one fighter."""
        items = (each.strip(" .") for line in _LINES.split(text) for each in _ITEMS.split(_tidy(line)))
        effects = (effect for item in items if item for effect in self._effects(_EACH_ROUND.sub("", item)))
        return [replace(each, fighter=fighter) for each in effects]

    def _names(self, state: State, by: str) -> dict[str, list[str]]:
        """Whom each name stands for: a group, a first name that only one fighter has, or a whole name."""
        side, standing = state.fighters[by].side, state.standing()
        members: dict[str, list[Any]] = {
            "self": [state.fighters[by]],
            "everyone": standing,
            "enemies": [each for each in standing if each.side != side],
            "allies": [each for each in standing if each.side == side and each.id != by],
        }
        names = {name: [each.id for each in members[key]] for key in _GROUPS for name in self._words("group", key)}
        whole = {_tidy(name): fighter for fighter, name in self.reader.fighters.items()}
        firsts = [name.partition(" ")[0] for name in whole]
        names |= {first: [whole[name]] for first, name in zip(firsts, whole, strict=True) if firsts.count(first) == 1}
        return names | {name: [fighter] for name, fighter in whole.items()}

    def _line(self, line: str, before: list[str]) -> tuple[list[str], list[str]]:
        fighters, rest = self._subjects(line, before)
        items = [item for each in _ITEMS.split(rest) if (item := each.strip(" ."))]
        if not items:
            raise Malformed(say("effect-is-missing", who=tuple(fighters)))
        return fighters, items

    def _subjects(self, text: str, before: list[str]) -> tuple[list[str], str]:
        """The fighters named at the start of the text, or else those named before it, and what follows."""
        fighters: list[str] = []
        rest = onward = text
        while name := max(filter(lambda each: _starts(onward, each), self.names), key=len, default=""):
            if not self.names[name]:
                raise Malformed(say("group-is-empty", text=name))
            fighters += self.names[name]
            rest = onward.removeprefix(name).lstrip()
            joiner = _JOINERS.match(rest)
            onward = rest[joiner.end() :] if joiner else ""
        if not fighters and (":" in text or not before):
            typed = text.partition(":")[0]
            near = nearest(typed, self.names) or ""
            raise Malformed(say("effect-needs-a-name", text=shown(typed), near=near, other=tuple(self.reader.fighters)))
        return list(dict.fromkeys(fighters)) or before, rest.lstrip(":= ")

    def _effects(self, item: str) -> list[Effect]:
        """One effect, or several joined by “and”, unless that belongs to a name such as “attack and defence”."""
        parts = _AND.split(item)
        whole = self._effect(item)
        found = [whole] if whole else [self._effect(each) for each in parts]
        effects = [each for each in found if each]
        if len(effects) < len(found):
            typed = next(part for part, effect in zip(parts, found, strict=True) if effect is None)
            known = {key: self._words("condition", key) for key in self.conditions}
            near = suggest(_FIGURE.sub("", typed), known | {"damage": self._words("effect", "damage")})
            names = tuple(self.conditions) or ("nothing",)
            raise Malformed(say("effect-is-unknown", text=shown(typed), near=near, condition=names))
        return effects

    def _effect(self, item: str) -> Effect | None:
        figures = _FIGURE.findall(item)
        if len(figures) > 1:
            return None
        figure = figures[0].replace(" ", "").replace("−", "-") if figures else ""
        bare = " ".join(_FIGURE.sub(" ", item).split())
        words = [each for each in bare.replace("all'", "all' ").split() if each not in _FILLERS]
        name = " ".join(words)
        if effect := self._condition(bare, figure) or self._condition(name, figure):
            return effect
        if not figure:
            return Effect("", "out") if {bare, name} & self._words("effect", "out") else None
        if name in self._words("effect", "distance"):
            return Effect("", "distance", self._number(figure, "distance", 0, 1000, whole=False))
        return self._signed(words, figure, item) if figure[0] in "+-" else self._wound(words, figure)

    def _condition(self, name: str, figure: str) -> Effect | None:
        known = {key: self._words("condition", key) for key in self.conditions}
        if key := match(name, known):
            field = Field(key, "number", 1, high=self.conditions[key], scope="condition")
            return Effect("", "condition", int(str(self.reader.value(field, figure or 1))), key=key)
        for negation in self._words("effect", "cleared"):
            if not figure and _starts(name, negation) and (key := match(name.removeprefix(negation), known)):
                return Effect("", "condition", 0, key=key)
        return None

    def _wound(self, words: list[str], figure: str) -> Effect | None:
        """Damage or healing: `5 danni`, `cura 1d6`, `perde 3 pv`, `recupera 2 danni`."""
        said = [
            next((key for key in ("damage", "healing", "health") if each in self._words("effect", key)), "")
            for each in words
        ]
        if not all(said) or set(said) <= {"health"}:
            return None
        effect = Effect("", "healing" if "healing" in said else "damage")
        if "d" not in figure:
            return replace(effect, amount=self._number(figure, effect.kind, 1, 999))
        field = Field(effect.kind, "text", "", pattern=DICE_PATTERN, scope="name")
        return replace(effect, dice=str(self.reader.value(field, f"1{figure}" if figure[0] == "d" else figure)))

    def _signed(self, words: list[str], figure: str, item: str) -> Effect | None:
        """A change of health, as in `−5 pv`, or a modifier, as in `+2 ai danni`. A bare `−5 danni` could be either."""
        if " ".join(words) in self._words("effect", "health"):
            return self._wound(["healing" if figure[0] == "+" else "damage"], figure[1:])
        towards = bool(words) and words[0] in _TOWARDS
        name = " ".join(words[towards:])
        span = next((each for each in self._words("effect", "lasting") if name.endswith(f" {each}")), "")
        scope = match(name.removesuffix(span), {key: self._words("scope", key) for key in _SCOPES})
        if scope == "damage" and not towards:
            raise Ambiguous(say("damage-or-modifier", text=shown(item)))
        if scope is None:
            return None
        return Effect("", "modifier", self._number(figure, "modifier", -100, 100), key=scope, lasting=bool(span))

    def _number(self, figure: str, key: str, low: int, high: int, *, whole: bool = True) -> float:
        value = self.reader.value(replace(number(key, low, high, low, whole=whole), scope="name"), figure)
        assert isinstance(value, int | float)
        return value

    def _words(self, scope: str, key: str) -> frozenset[str]:
        return self.reader.spellings(scope, key)


def _tidy(text: str) -> str:
    """Folded, with its minus signs kept and its bullet dropped. “È” keeps a mark, or it would read as “and”."""
    return fold(_MINUS.sub("−", re.sub(r"\b[èÈ]\b", "e'", text))).strip("•* ")


def _starts(text: str, name: str) -> bool:
    return text.startswith(name) and not text[len(name) : len(name) + 1].isalnum()
