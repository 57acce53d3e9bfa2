"""What a name in a formula stands for."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from rules.book.formulas import facts, lookups, nodes, stages
from rules.book.formulas.glossary import NONE, Bearer, Slot
from rules.book.formulas.moment import fact
from rules.book.formulas.nodes import ACTOR, CHANGING, FIGHTERS, NOTHING, PLAY, TARGET, Lookup, Named, Node, Which
from rules.book.formulas.numbers import ROUNDINGS, Rounding
from rules.book.reading.parts import Part, Source
from rules.book.reading.vocabulary import meanings, shape, slug, suggestion
from rules.core.errors import Ambiguous, Malformed
from rules.core.phrases import say
from rules.core.reading import shown
from rules.formula import tree

if TYPE_CHECKING:
    from rules.book.formulas.compiler import Compiler

NONES = frozenset({NONE, "nessuna", "nessuno", "niente", "nothing"})
_ONLY_A_WORD = re.compile(r"(?!d\d)[^\W\d][\w '’]*")
_MOVES = ("move", "defence_used", "last_move", "last_defence")


class Frame(NamedTuple):
    """Where a formula stands."""

    owner: int
    in_play: bool
    modified: bool
    line: int
    rounding: Rounding
    #: These three are set only in a formula's own text, and not in those that it names.
    stage: stages.Stage | None = None
    values: Mapping[str, Node] = {}
    options: tuple[str, ...] | None = None


class Rows(NamedTuple):
    """What has fields to read: the rows of a slot, or the moves. `role` is whose names are in those fields."""

    key: str
    rows: Mapping[str, Part]
    which: Which
    role: int
    slot: Slot | None = None

    def cells(self, column: str) -> dict[str, Source]:
        is_value = column in shape("row").keys["value"].spellings
        found = {
            key: row.get("value") if is_value and self.slot else (row.rest or row.sources("fields")).get(column)
            for key, row in self.rows.items()
        }
        return {key: source for key, source in found.items() if source}

    @property
    def columns(self) -> list[str]:
        return list({column: None for row in self.rows.values() for column in row.rest or row.sources("fields")})


def literal(written: tree.Tree) -> str | None:
    """What it would be as a word."""
    match written:
        case tree.Word(text) | tree.Name((text,)):
            return NONE if slug(text) in NONES else slug(text)
        case tree.Number(int(number)):
            return str(number)
    return None


class Names:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self.glossary = compiler.glossary
        self.labels = compiler.labels
        self._bonuses: dict[tuple[str, int, stages.Stage], Node] = {}
        self.gates: dict[str, Node] = {}

    def split(self, name: tree.Name, frame: Frame) -> tuple[int, set[str], tuple[str, ...]]:
        """Whose it is, the words before it that said so, and the name itself."""
        role, said, parts = frame.owner, set(), name.parts
        while len(parts) > 1 and (word := meanings("role").get(parts[0])):
            role = {"attacker": ACTOR, "target": TARGET, "opponent": 1 - frame.owner}.get(word, role)
            said.add(word)
            parts = parts[1:]
        return role, said, parts

    def _fact(self, head: str, said: set[str], role: int, frame: Frame) -> str | None:
        """The fact that a name means, if it is not one of the file's own."""
        key = meanings("fact").get(head)
        if key is None or "exchange" in said or head not in self.glossary:
            return key
        if not said and frame.stage and {key, fact(key, role)} & frame.stage.known:
            raise Ambiguous(say("book-yours-or-the-fact", text=head))
        return None

    def number(self, name: tree.Name, frame: Frame) -> Node:
        role, said, (head, *rest) = self.split(name, frame)
        if head in frame.values and not said and not rest:
            return frame.values[head]
        if rows := self._rows(head, said, role, frame):
            return self._field(rows, rest, frame)
        key = self._fact(head, said, role, frame)
        if not key and head in self.glossary.pools and (frame.in_play or rest or head not in self.glossary.slots):
            return self._pool(head, rest, role, frame)
        node = facts.number(key, role, self.labels) if key else self._own(head, said, role, frame)
        if rest:
            raise Malformed(say("book-has-no-fields", name=head, text=shown(rest[0])))
        return node

    def _own(self, head: str, said: set[str], role: int, frame: Frame) -> Node:
        glossary = self.glossary
        if slot := glossary.slots.get(head):
            self._must_be_offered(slot, role, frame)
            label = self.labels.of_part(slot.part)
            return self._modified(head, lookups.number(slot, role, label), label, role, frame)
        if part := glossary.derived.get(head):
            rounding = ROUNDINGS[part.get("rounding")] if "rounding" in part else None
            inside = self.compiler.named(head, part.get("formula", Source("0")), frame, role, rounding)
            label = self.labels.of_part(part)
            return self._modified(head, Named(inside, label), label, role, frame)
        if head in glossary.conditions:
            return self.intensity(glossary.conditions[head], role, frame)
        if glossary.holding(head):
            return self.has(tree.Name((head,)), frame, role)
        raise self._unknown(head, said, frame)

    def _unknown(self, head: str, said: set[str], frame: Frame) -> Malformed:
        glossary = self.glossary
        if head in glossary.tables:
            return Malformed(say("book-table-needs-brackets", text=head))
        if head in meanings("role"):
            return Malformed(say("book-whose-what", text=head))
        owners = [slot.key for slot in glossary.slots.values() if any(head in row.rest for row in slot.rows.values())]
        known = [*glossary, *frame.values, *meanings("fact"), *(() if said else meanings("role"))]
        known += [row for slot in glossary.slots.values() if slot.home == "sheet" for row in slot.rows]
        near = f"{owners[0]}.{head}" if owners else suggestion(head, known)
        return Malformed(say("book-unknown-name", text=shown(head), near=near))

    def _must_be_offered(self, slot: Slot, role: int, frame: Frame) -> None:
        if (
            slot.home == "option"
            and role == frame.owner
            and frame.options is not None
            and slot.key not in frame.options
        ):
            raise Malformed(say("book-option-not-listed", text=slot.key))

    def _pool(self, key: str, rest: list[str], role: int, frame: Frame) -> Node:
        pool, part = self.glossary.pools[key], self.glossary.pool_parts[key]
        measure = meanings("measure").get(".".join(rest)) if rest else "left"
        if measure is None:
            raise Malformed(say("book-unknown-measure", name=key, text=shown(".".join(rest))))
        label = self.labels.of_tree(tree.Name((key, *rest))) if rest else self.labels.of_part(part)
        if not frame.in_play:
            source = (measure == "left" and part.get("start")) or part.get("max", Source("1"))
            size = Named(self.compiler.named(key, source, frame, role), label)
            return nodes.Constant(100) if measure == "percent" else size
        if measure == "max":
            return Lookup(lambda at: pool.full(at.fighters[role]), label, [FIGHTERS[role]])
        reads = [FIGHTERS[role], PLAY, CHANGING]
        if measure == "left":
            return Lookup(lambda at: pool.left(at.fighters[role]), label, reads)
        return Lookup(lambda at: Fraction(100 * pool.left(who := at.fighters[role]), pool.full(who) or 1), label, reads)

    def intensity(self, condition: Part, role: int, frame: Frame) -> Node:
        """0 for a fighter who does not have it, and on a sheet alone."""
        key, label = condition.key, self.labels.of_part(condition)
        if not frame.in_play:
            return NOTHING
        if "while" in condition:
            test = self.compiler.named(key, condition.get("while"), frame._replace(modified=False), role)
            return self._gate(nodes.Apply(lambda value: int(bool(value)), [test], label))
        return Lookup(lambda at: at.fighters[role].conditions.get(key, 0), label, [FIGHTERS[role], PLAY])

    def _gate(self, holds: Node) -> Node:
        """What reads an automatic condition changes with that alone, and not with every wound behind it."""
        name = f"{nodes.GATE} {len(self.gates)}"
        self.gates[name], holds.reads = holds, holds.reads - {CHANGING} | {nodes.GATE, name}
        return holds

    def has(self, written: tree.Tree, frame: Frame, role: int) -> Node:
        key, glossary = literal(written) or "", self.glossary
        if slots := glossary.holding(key):
            label = self.labels.of_part(slots[0].rows[key], slots[0].key)
            return nodes.Logic(any, [lookups.holds(slot, key, role) for slot in slots], label)
        if key in glossary.conditions:
            present = self.intensity(glossary.conditions[key], role, frame)
            return nodes.Logic(any, [present], present.label)
        rows = [row for slot in glossary.slots.values() if slot.home == "sheet" for row in slot.rows]
        raise Malformed(say("book-unknown-name", text=shown(key), near=suggestion(key, [*rows, *glossary.conditions])))

    def _rows(self, head: str, said: set[str], role: int, frame: Frame) -> Rows | None:
        key = self._fact(head, said, role, frame)
        if key in _MOVES:
            moves = self.glossary.defences if "defence" in key else self.glossary.moves
            owner = {"move": ACTOR, "defence_used": TARGET}.get(key, role)
            return Rows(key, moves, facts.which(key, role, moves), owner)
        slot = self.glossary.slots.get(head)
        if key or slot is None or not slot.rows or (head in self.glossary.pools and frame.in_play):
            return None
        self._must_be_offered(slot, role, frame)
        return Rows(head, slot.rows, lookups.which(slot, role), role, slot)

    def _read(self, rows: Rows, column: str) -> dict[str, Source]:
        cells = rows.cells(column)
        name = "value" if rows.slot and column in shape("row").keys["value"].spellings else column
        self.glossary.read.update((name, each) for each in cells.values())
        return cells

    def _field(self, rows: Rows, rest: list[str], frame: Frame) -> Node:
        """Of a list, the sum over the rows held. A list's name alone counts them, if they have no values."""
        column, slot = ".".join(rest) or "value", rows.slot
        cells = self._read(rows, column)
        if not cells and not rest and slot and slot.field.kind == "many":
            return lookups.count(slot, rows.role, self.labels.of_part(slot.part))
        if not cells:
            near = suggestion(column, rows.columns) or next(iter(rows.columns), "")
            key = "book-unknown-field" if rest else "book-needs-a-field"
            raise Malformed(say(key, name=rows.key, text=shown(column), near=near and f"{rows.key}.{near}"))
        self.compiler.count(len(cells))
        made: dict[str, Node] = {}
        for row, source in cells.items():
            inside = self.compiler.named(f"{rows.key}.{column}", source, frame, rows.role)
            made[row] = Named(inside, self.labels.of_part(rows.rows[row], rows.key), [FIGHTERS[rows.role]])
        return _held(slot, made, rows.role) if slot else nodes.ByWord(rows.which, made)

    def which(self, written: tree.Tree, frame: Frame) -> Which | None:
        """It as a word, if it can be one."""
        if not isinstance(written, tree.Name):
            return None
        role, said, (head, *rest) = self.split(written, frame)
        rows = None if head in frame.values else self._rows(head, said, role, frame)
        if rows is None or (rows.slot and rows.slot.field.kind == "many"):
            return None
        if not rest:
            return rows.which
        texts = {row: source.text for row, source in self._read(rows, ".".join(rest)).items()}
        if not texts or not all(_is_a_word(text) for text in texts.values()):
            return None
        self.compiler.count(len(texts))
        cells, row = {row: NONE if slug(text) in NONES else slug(text) for row, text in texts.items()}, rows.which.word
        return Which(lambda at: cells.get(row(at), NONE), [*cells.values(), NONE], rows.which.reads)

    def same_word(self, left: tree.Tree, right: tree.Tree, frame: Frame, label: str) -> Node | None:
        """Whether two words are the same; or nothing, if the two sides are numbers."""
        one, other = self.which(left, frame), self.which(right, frame)
        if one is None:
            one, other, right = other, None, left
        if one is None:
            return None
        word, wanted = one.word, literal(right)
        if not isinstance(right, tree.Number) or wanted in one.words:
            wanted = meanings("plain").get(wanted or "", wanted) if wanted not in one.words else wanted
            if wanted in one.words:
                return Lookup(lambda at: int(word(at) == wanted), label, one.reads)
            if other is not None:
                return Lookup(lambda at: int(word(at) == other.word(at)), label, one.reads | other.reads)
            if wanted and (isinstance(right, tree.Word) or wanted not in self.glossary):
                near, valid = suggestion(wanted, one.words), ", ".join(one.words)
                raise Malformed(say("book-never-that-word", text=shown(wanted), near=near, name=shown(valid)))
        return None

    def _modified(self, key: str, node: Node, label: str, role: int, frame: Frame) -> Node:
        if not frame.modified or key not in self.glossary.modifiers:
            return node
        stage = (stages.STANDING if frame.in_play else stages.SHEET)._replace(modified=False)
        return Named(nodes.Sum([(1, node), (1, self.bonus(key, role, stage))]), label)

    def bonus(self, key: str, role: int, stage: stages.Stage) -> Node:
        """All that a fighter's conditions and rows add to a score or a roll."""
        if (key, role, stage) not in self._bonuses:
            self._bonuses[key, role, stage] = self._bonus(key, role, stage)
        return self._bonuses[key, role, stage]

    def _bonus(self, key: str, role: int, stage: stages.Stage) -> Node:
        in_play = PLAY in stage.known
        terms: list[Node] = []
        by_slot: dict[str, dict[str, Node]] = {}
        for bearer, source in self.glossary.modifiers.get(key, ()):
            part, slot = bearer.part, bearer.slot
            if not in_play and (bearer.is_condition or (slot and slot.home != "sheet")):
                continue
            label = self.labels.of_part(part, slot.key if slot else "") if slot or bearer.is_condition else ""
            amount = self.compiler.formula(source, stage, role).node
            amount = Named(amount, label) if label else amount
            if slot:
                by_slot.setdefault(slot.key, {})[part.key] = amount
            else:
                terms.append(nodes.If(self.bears(bearer, role), amount) if bearer.is_condition else amount)
        terms += [_held(self.glossary.slots[slot], cells, role) for slot, cells in by_slot.items()]
        return nodes.Sum([(1, each) for each in terms]) if terms else NOTHING

    def bears(self, bearer: Bearer, role: int) -> Node:
        if bearer.slot:
            return lookups.holds(bearer.slot, bearer.part.key, role)
        frame = Frame(role, True, False, bearer.part.line, self.compiler.rounding)
        return self.intensity(bearer.part, role, frame) if bearer.is_condition else nodes.Constant(1)


def _held(slot: Slot, cells: Mapping[str, Node], role: int) -> Node:
    if slot.field.kind != "many":
        return nodes.ByWord(lookups.which(slot, role), cells)
    return nodes.Sum([(1, nodes.If(lookups.holds(slot, row, role), cell)) for row, cell in cells.items()])


def _is_a_word(text: str) -> bool:
    return bool(_ONLY_A_WORD.fullmatch(text.strip())) and meanings("fact").get(slug(text)) not in ("true", "false")
