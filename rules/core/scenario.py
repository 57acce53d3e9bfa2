"""Scenarios: an exchange with its dice fixed, played as if a Fato agreed with every outcome."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from rules.core import house
from rules.core.contract import AnyRuleSet
from rules.core.dice import Chance, ChanceDice
from rules.core.errors import Ambiguous, Malformed, Refusal
from rules.core.events import Event
from rules.core.fields import Field, fighter_choice, flag, number
from rules.core.moves import Answer
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.reading import Key, Problems, Reader, at_line, line_of, match, shown
from rules.core.referee import Referee, State
from rules.core.rulings import Entrant
from rules.core.state import MAX_FIGHTERS
from rules.core.wording import CORE, Words, spellings

_PARTS = ("ruleset", "seed", "options", "house", "fighters", "steps")
_SEED = number("seed", -(10**9) + 1, 10**9 - 1, 0)


class ScenarioRefusal(Refusal):
    """A refusal that brings the wording of its rule set and fighters."""

    def __init__(self, problems: Sequence[Phrase], words: Callable[[str], Words]) -> None:
        super().__init__(*problems)
        self.words = words


class ScriptedDice:
    """Each fighter's listed dice in order, by purpose, and then chance."""

    def __init__(self, chance: Chance) -> None:
        self.script: dict[tuple[str, str], list[int]] = {}
        self.used: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.others = ChanceDice(chance)

    def roll(self, roller: str, purpose: str, sides: int) -> int:
        listed, index = self.script.get((roller, purpose), ()), self.used[roller][purpose]
        self.used[roller][purpose] += 1
        if index >= len(listed):
            return self.others.roll(roller, purpose, sides)
        if not 1 <= listed[index] <= sides:
            raise Malformed(say("bad-face", who=roller, purpose=purpose, face=listed[index], sides=sides))
        return listed[index]


@dataclass
class Played:
    referee: Referee
    dice: ScriptedDice
    names: dict[str, str] = field(default_factory=dict)
    state: Any = None
    #: Each step's answer and what followed; the first, with no answer, is the opening.
    steps: list[tuple[Answer | None, list[Event]]] = field(default_factory=list)
    #: Each side as it was first spelt, by its folded name.
    sides: dict[str, str] = field(default_factory=dict)

    def words(self, language: str) -> Words:
        return Words(language, (self.referee.ruleset.folder,), self.names, self.referee.values.labels)

    @property
    def events(self) -> list[Event]:
        return [event for _, events in self.steps for event in events]

    def summary(self) -> dict[str, Any]:
        state: State = self.state
        names = self.names
        strikes = [event.blow for event in self.events if event.blow]
        return {
            "finished": state.ending is not None,
            "winner": state.ending and state.ending.winner,
            "waiting": {
                names.get(each.fighter, each.fighter): [move.key for move in each.moves]
                for each in self.referee.pending(state)
            },
            "damage": {names[each.id]: each.damage for each in state.fighters.values()},
            "rolled": {name: dict(self.dice.used[fighter]) for fighter, name in names.items()},
            "attacks": [
                {"by": names[each.by], "at": names[each.at], "attack": each.attack, "against": each.against}
                | {"hit": each.hit, "damage": each.damage}
                for each in strikes
            ],
        }

    @property
    def reader(self) -> Reader:
        return Reader(self.referee.ruleset.folder, self.referee.values.labels, self.names)

    @contextmanager
    def blaming(self, *context: Phrase, line: int = 0) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise ScenarioRefusal((*context, *at_line(line, refusal.problems)), self.words) from refusal


def play(data: Mapping[str, Any], find: Callable[[str], AnyRuleSet], seeded: Callable[[int], Chance]) -> Played:
    problems = Problems()
    parts, unknown = _split(data, _PARTS, problems)
    for text in unknown:
        with problems.at(line_of(text)):
            Reader(CORE).key(text, "scenario", _PARTS)
    with problems.at(_line(parts, "seed")):
        seed = Reader(CORE).value(_SEED, parts.get("seed", 0))
    with problems.at(_line(parts, "ruleset")):
        ruleset = find(str(_needed(parts, "ruleset")))
    problems.refuse()
    played = Played(Referee(ruleset), ScriptedDice(seeded(int(str(seed)))))
    with played.blaming():
        entrants, options = _set_up(played, parts)
        steps = _tables(parts, "steps")
        played.state, events = played.referee.start(entrants, options, played.dice)
    played.steps.append((None, events))
    for count, step in enumerate(steps, 1):
        _step(played, count, step)
    return played


def _set_up(played: Played, parts: Mapping[str, Any]) -> tuple[list[Entrant], dict[str, Any]]:
    """The house's values come first, since the rest may name its gear. Then every problem is listed at once."""
    ruleset, problems, entrants = played.referee.ruleset, Problems(), []
    if changes := house.read_changes(ruleset, _table(parts, "house")):
        played.referee = Referee(ruleset, house.changed_values(ruleset, changes))
    fighters = _tables(parts, "fighters")
    if len(fighters) > MAX_FIGHTERS:
        raise Malformed(say("too-many-fighters", most=MAX_FIGHTERS))
    with problems.at():
        options = played.reader.mapping(played.referee.option_fields, _table(parts, "options"))
    for fighter in fighters:
        with problems.at():
            entrants.append(_entrant(played, fighter))
    problems.refuse()
    return entrants, options


def _split(data: Mapping[str, Any], keys: Sequence[str], problems: Problems) -> tuple[dict[str, Any], dict[str, Any]]:
    """The scenario's own keys, in either language, apart from the rule set's."""
    known = {key: spellings(CORE, "scenario", key) for key in keys}
    own: dict[str, Any] = {}
    rest: dict[str, Any] = {}
    for text, value in data.items():
        key = match(text, known)
        if key is None:
            rest[text] = value
        elif key in own:
            problems += at_line(line_of(text), [say("repeated-key", label=f"scenario-{key}")])
        else:
            own[Key(key, line_of(text))] = value
    return own, rest


def _line(data: Mapping[str, Any], key: str | None = None) -> int:
    """The line of a key, or of a table's first."""
    return next((line_of(each) for each in data if key in (None, each)), 0)


def _needed(parts: Mapping[str, Any], key: str) -> Any:
    if not str(parts.get(key, "")).strip():
        raise Malformed(say("missing-key", text=key))
    return parts[key]


def _table(parts: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    table = parts.get(key, {})
    if not isinstance(table, Mapping):
        raise Malformed(*at_line(_line(parts, key), [say("needs-a-table", text=key)]))
    return table


def _tables(parts: Mapping[str, Any], key: str) -> list[Mapping[str, Any]]:
    tables = parts.get(key, [])
    if not isinstance(tables, list) or not all(isinstance(each, Mapping) for each in tables):
        raise Malformed(*at_line(_line(parts, key), [say("needs-tables", text=key)]))
    return tables


def _tidy(name: object) -> str:
    return unicodedata.normalize("NFC", " ".join(str(name).split()))


def _entrant(played: Played, data: Mapping[str, Any]) -> Entrant:
    problems, naming = Problems(), Problems()
    own, typed = _split(data, ("name", "side", "conditions", "dice", "npc", "preset"), problems)
    with naming.at(_line(own, "name") or _line(data)):
        name = _tidy(_needed(own, "name"))
        if fold(name) in map(fold, played.names.values()):
            raise Ambiguous(say("name-is-taken", name=name))
    naming.refuse()
    fighter = f"f{len(played.names) + 1}"
    played.names[fighter] = name
    referee, reader = played.referee, played.reader
    preset: dict[str, Any] = {}
    with problems.at(_line(own, "npc")):
        npc = reader.value(flag("npc"), own.get("npc", False)) is True
    if "preset" in own:
        with problems.at(_line(own, "preset")):
            preset = referee.preset(reader.key(str(own["preset"]), "preset", referee.values.presets))
    with problems.at():
        given = reader.mapping(referee.sheet_fields, typed)
    if not problems:
        with problems.at(_line(data)):
            sheet = referee.sheet(preset | given, npc=npc)
    with problems.at():
        _script(played, fighter, _table(own, "dice"))
    with problems.at(_line(own, "conditions")):
        conditions = _conditions(played, own.get("conditions", []))
    if problems:
        raise Malformed(say("scenario-in-sheet", who=fighter), *problems)
    side = _tidy(own.get("side", name))
    return Entrant(fighter, played.sides.setdefault(fold(side), side), sheet, npc, conditions=conditions)


def _script(played: Played, fighter: str, dice: Mapping[str, Any]) -> None:
    problems = Problems()
    for text, faces in dice.items():
        with problems.at(line_of(text)):
            purpose = played.reader.key(text, "purpose", played.referee.ruleset.purposes)
            if (fighter, purpose) in played.dice.script:
                raise Ambiguous(say("repeated-key", label=f"purpose-{purpose}"))
            if not isinstance(faces, list) or not all(re.fullmatch(r"\s*[0-9]{1,9}\s*", str(each)) for each in faces):
                raise Malformed(say("bad-dice-list", text=shown(faces)))
            played.dice.script[fighter, purpose] = [int(each) for each in faces]
    problems.refuse()


def _conditions(played: Played, typed: Any) -> dict[str, int]:
    """A list of conditions, or a table of their levels."""
    levels = (
        typed
        if isinstance(typed, Mapping)
        else dict.fromkeys(map(str, typed if isinstance(typed, list) else [typed]), 1)
    )
    fields = [
        Field(key, "number", 0, high=highest, scope="condition")
        for key, highest in played.referee.ruleset.conditions.items()
    ]
    return {key: int(str(level)) for key, level in played.reader.mapping(fields, levels).items()}


def _step(played: Played, count: int, data: Mapping[str, Any]) -> None:
    reader, referee, problems = played.reader, played.referee, Problems()
    own, typed = _split(data, ("who", "move"), problems)
    with played.blaming(say("scenario-in-step", step=count), line=_line(own, "who") or _line(data)):
        problems.refuse()
        fighter = str(reader.value(fighter_choice("who", tuple(played.names)), _needed(own, "who")))
    with played.blaming(say("scenario-in-step-of", step=count, who=fighter), line=_line(own, "move") or _line(data)):
        move = referee.catalogue[reader.key(str(_needed(own, "move")), "move", referee.catalogue)]
        answer = Answer(fighter, move.key, reader.mapping(move.fields, typed))
        played.state, events = referee.apply(played.state, answer, played.dice)
    played.steps.append((answer, events))
