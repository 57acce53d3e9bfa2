"""Scenarios: an exchange with its dice fixed, played as if a Fato agreed with every outcome."""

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
from rules.core.reading import Reader, match, shown
from rules.core.referee import Referee, State
from rules.core.rulings import Entrant
from rules.core.wording import CORE, Words, spellings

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

    def words(self, language: str) -> Words:
        return Words(language, (self.referee.ruleset.folder,), self.names, self.referee.values.labels)

    @property
    def events(self) -> list[Event]:
        return [event for _, events in self.steps for event in events]

    def summary(self) -> dict[str, Any]:
        state: State = self.state
        names = self.names
        strikes = [event.strike for event in self.events if event.strike]
        return {
            "finished": state.ending is not None,
            "winner": state.ending and state.ending.winner,
            "waiting": {names[each.fighter]: [move.key for move in each.moves] for each in self.referee.pending(state)},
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
    def blaming(self, *context: Phrase) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise ScenarioRefusal((*context, *refusal.problems), self.words) from refusal


def play(data: Mapping[str, Any], find: Callable[[str], AnyRuleSet], seeded: Callable[[int], Chance]) -> Played:
    parts, unknown = _split(data, ("ruleset", "seed", "options", "house", "fighters", "steps"))
    for text in unknown:
        Reader(CORE).key(text, "scenario", ("ruleset", "seed", "options", "house", "fighters", "steps"))
    if "ruleset" not in parts:
        raise Malformed(say("missing-key", text="ruleset"))
    ruleset = find(str(parts["ruleset"]))
    seed = Reader(CORE).value(_SEED, parts.get("seed", 0))
    played = Played(Referee(ruleset), ScriptedDice(seeded(int(str(seed)))))
    with played.blaming():
        if changes := house.read_changes(ruleset, _table(parts, "house")):
            played.referee = Referee(ruleset, house.changed_values(ruleset, changes))
        options = played.reader.mapping(played.referee.option_fields, _table(parts, "options"))
    entrants = [_entrant(played, fighter) for fighter in _tables(parts, "fighters")]
    with played.blaming():
        played.state, events = played.referee.start(entrants, options, played.dice)
    played.steps.append((None, events))
    for count, step in enumerate(_tables(parts, "steps"), 1):
        _step(played, count, step)
    return played


def _split(data: Mapping[str, Any], keys: Sequence[str]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The scenario's own keys, in either language, apart from the rule set's."""
    known = {key: spellings(CORE, "scenario", key) for key in keys}
    own: dict[str, Any] = {}
    rest: dict[str, Any] = {}
    for text, value in data.items():
        key = match(text, known)
        if key in own:
            raise Ambiguous(say("repeated-key", label=f"scenario-{key}"))
        (own if key else rest)[key or text] = value
    return own, rest


def _table(parts: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    table = parts.get(key, {})
    if not isinstance(table, Mapping):
        raise Malformed(say("needs-a-table", text=key))
    return table


def _tables(parts: Mapping[str, Any], key: str) -> list[Mapping[str, Any]]:
    tables = parts.get(key, [])
    if not isinstance(tables, list) or not all(isinstance(each, Mapping) for each in tables):
        raise Malformed(say("needs-tables", text=key))
    return tables


def _entrant(played: Played, data: Mapping[str, Any]) -> Entrant:
    own, typed = _split(data, ("name", "side", "conditions", "dice", "npc", "preset"))
    name = " ".join(str(own.get("name", "")).split())
    if not name:
        raise Malformed(say("missing-key", text="name"))
    if fold(name) in map(fold, played.names.values()):
        raise Ambiguous(say("name-is-taken", name=name))
    fighter = f"f{len(played.names) + 1}"
    played.names[fighter] = name
    referee, reader = played.referee, played.reader
    with played.blaming(say("scenario-in-sheet", who=fighter)):
        npc = reader.value(flag("npc"), own.get("npc", False)) is True
        preset = (
            referee.preset(reader.key(str(own["preset"]), "preset", referee.values.presets)) if "preset" in own else {}
        )
        sheet = referee.sheet(preset | reader.mapping(referee.sheet_fields, typed), npc=npc)
        for text, faces in _table(own, "dice").items():
            if not isinstance(faces, list) or not all(type(face) is int for face in faces):
                raise Malformed(say("bad-dice-list", text=shown(faces)))
            played.dice.script[fighter, reader.key(text, "purpose", referee.ruleset.purposes)] = faces
        conditions = _conditions(played, own.get("conditions", []))
    return Entrant(fighter, " ".join(str(own.get("side", name)).split()), sheet, npc, conditions=conditions)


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
    reader, referee = played.reader, played.referee
    with played.blaming(say("scenario-in-step", step=count)):
        own, typed = _split(data, ("who", "move"))
        for needed in ("who", "move"):
            if needed not in own:
                raise Malformed(say("missing-key", text=needed))
        fighter = str(reader.value(fighter_choice("who", tuple(played.names)), own["who"]))
    with played.blaming(say("scenario-in-step-of", step=count, who=fighter)):
        move = referee.catalogue[reader.key(str(own["move"]), "move", referee.catalogue)]
        answer = Answer(fighter, move.key, reader.mapping(move.fields, typed))
        played.state, events = referee.apply(played.state, answer, played.dice)
    played.steps.append((answer, events))
