"""Reads one character: each item becomes a field, gear or description, or is reported, or is refused."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from rapidfuzz.distance import OSA

from bot.errors import refuse
from bot.sheets import description, identity, markup, scores
from bot.sheets.batch import Written
from bot.sheets.document import Document, Item, as_text, is_blank, known_as, left_out
from bot.sheets.gear import MAX_ITEMS, Armoury, Piece
from bot.sheets.lettering import squeezed, trimmed
from bot.sheets.values import Values
from bot.sheets.vocabulary import Label, Vocabulary
from rules.core import hiding
from rules.core.contract import AnyRuleSet
from rules.core.errors import Refusal
from rules.core.fields import Field
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.reading import MAX_PROBLEMS, Problems, at_line, line_of, shown
from rules.core.referee import Referee

_UNLABELLED = re.compile(r"\W*+([^\W\d_]++(?: [^\W\d_]++(?=\W*+\d))?)[\s:=»➤→>~.\t]*+(.{0,60})")
_FIGURE_FIRST = re.compile(r"(\d{1,3}) (\D{3,40})")
_EMAIL = re.compile(r"[^\s@]{1,64}@[^\s@]{1,200}\.\w{2,20}")
_SCORED = re.compile(r"(?<![^\W\d_])((?:[^\W\d_]{1,30}+ ){0,2}[^\W\d_]{1,30}+)[ :=]{1,3}+\d")
_YES = frozenset({"si", "yes", "true", "x", "1", "vero"})


class RecordReader:
    def __init__(
        self, referee: Referee, vocabulary: Vocabulary, armoury: Armoury, others: Sequence[AnyRuleSet], npc: bool
    ) -> None:
        self.referee, self.vocabulary, self.armoury, self.others, self.npc = referee, vocabulary, armoury, others, npc
        self.given: dict[str, Any] = {}
        self.own: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        self.problems, self.notes = Problems(), list[Phrase]()
        #: By the item's place in the record: its line of the description, and the gear that it has yet to place.
        self.described: dict[int, str] = {}
        self.gear: list[tuple[int, Piece]] = []
        self.titles: list[int] = []
        self.items: list[Item] = []
        self.document = Document()

    def read(self, items: Sequence[Item], document: Document) -> Written | None:
        """None if the items say nothing that the rules or the bot could use."""
        self.items, self.document = list(items), document
        labels = [self.label_of(each) for each in items]
        for at in sorted(range(len(items)), key=lambda at: _doubt(items[at], labels[at])):
            if len(self.problems) > 2 * MAX_PROBLEMS:
                break
            with self.problems.at(items[at].line):
                self.take(at, labels[at])
        with self.problems.at():
            self.place_gear()
        self.problems.refuse()
        if not (self.given or self.own.keys() - {"portrait"}):
            return None
        self.settle_titles()
        return self.written()

    def label_of(self, item: Item) -> Label | None:
        """A score's words, in place of its figure, may be about something else: `Forza: la sua testardaggine`."""
        label, text = self.vocabulary.label(item.key), as_text(item.value)
        is_wordy = len(text.split(maxsplit=3)) > 2 and not any(char.isdigit() for char in text[:12])
        if label and label.takes in ("number", "flag") and is_wordy and not self.vocabulary.fits(label, text):
            return label._replace(is_loose=True)
        return label

    def note(self, at: int, phrase: Phrase) -> None:
        self.notes += at_line(self.items[at].line, [phrase])

    def describe(self, at: int) -> None:
        self.described[at] = description.line_of(self.items[at])

    def set_aside(self, at: int, text: str) -> None:
        earlier, key = self.described.get(at), self.items[at].key
        self.described[at] = f"{earlier}, {text}" if earlier else f"{key}: {text}" if key else text

    # Each item

    def take(self, at: int, label: Label | None) -> None:
        item = self.items[at]
        is_empty = is_blank(item.value) or (isinstance(item.value, str) and self.is_nothing(item, label))
        if label and label.kind in ("field", "own", "gear") and is_empty:
            return
        if label is None:
            self.unknown(at)
        elif label.kind == "gear":
            self.gear += [(at, each) for each in self.armoury.pieces(item.value)]
        elif label.kind == "own":
            self.take_own(at, label)
        elif label.field:
            self.take_field(at, label, label.field)
        elif label.kind == "unkept":
            self.document.notes.append(left_out("private", item.key, line_of(item.key) or item.line))
        elif not is_empty or (item.text and label.kind != "other"):
            self.other(at)

    def is_nothing(self, item: Item, label: Label | None) -> bool:
        """`//` is an answer for gear or a flag, and no answer for anything else."""
        text = str(item.value)
        if label and label.is_name:
            return False
        if label and label.field and not markup.inline(text):
            return True
        if label and label.takes in ("choice", "many", "flag"):
            return not trimmed(text) and not scores.is_none(text) and scores.tick(text) is None
        is_ornament = label is not None and not trimmed(text) and text.strip(" \t⌝」』】━─═~)]}.…") == ""
        return scores.is_none(text) or is_ornament

    def take_field(self, at: int, label: Label, field: Field) -> None:
        item, is_taken = self.items[at], field.key in self.lines and field.kind != "many"
        if is_taken and label.is_list and (item.is_extra or label.is_numbered):
            self.gear += [(at, each) for each in self.armoury.pieces(item.value, item.key)]
            return
        is_loose = item.is_loose or label.is_loose or item.is_extra
        if is_taken:
            if not is_loose:
                refuse("repeated-key", label=f"{field.scope}-{field.key}")
            self.describe(at)
            return
        values = Values(self.vocabulary, self.armoury, self.referee.values.hidden, item)
        try:
            self.given[field.key] = values.read(field, self.given.get(field.key))
        except Refusal:
            if is_loose and not (label.takes == "number" and not item.is_loose and as_text(item.value)[:1].isdigit()):
                self.note(at, say("not-read-as", text=shown(item.written.strip()), sheet=field.key))
                self.describe(at)
                return
            self.lines[field.key] = item.line
            raise
        self.lines[field.key] = item.line
        if is_loose and not item.is_extra:
            self.note(at, say("read-as-field", text=shown(trimmed(item.written)), sheet=field.key))
        self.notes += at_line(item.line, values.notes)
        self.gear += [(at, each) for each in values.more_gear]
        for aside in values.asides:
            self.set_aside(at, aside)

    def take_own(self, at: int, label: Label) -> None:
        item, key = self.items[at], label.key
        if key == "description":
            self.described[at] = as_text(item.value)
            return
        is_loose = item.is_loose or label.is_loose
        if key in self.own and not is_loose:
            refuse("repeated-key", label=f"column-{key}")
        try:
            value = None if key in self.own else identity.read(key, item.value, self.referee, self.others)
        except Refusal:
            if not is_loose:
                raise
            value = None
        if value is not None:
            self.own[key], self.lines[f"own {key}"] = value, item.line
        elif key == "portrait" and "://" in as_text(item.value):
            self.notes.append(left_out("image", as_text(item.value), item.line))
        else:
            self.describe(at)

    def unknown(self, at: int) -> None:
        item = self.items[at]
        if is_blank(item.value) and not item.text:
            return
        key, value = item.key, as_text(item.value)
        if not key and (halves := _UNLABELLED.fullmatch(value)):
            key, value = halves[1], halves[2]
        self.must_not_be_a_slip(item, key, value)
        field = self.vocabulary.shortened(key) if key and scores.read(value) else None
        if not item.key and (turned := _FIGURE_FIRST.fullmatch(trimmed(as_text(item.value)))):
            label = self.vocabulary.exact(turned[2])
            key, value, field = turned[2], turned[1], label.field if label and label.takes == "number" else None
        if field and field.key not in self.lines and not item.is_loose and len(value.split()) == 1:
            self.items[at] = Item(key, value, item.line, item.text, is_loose=True)
            self.take_field(at, Label("field", field.key, field), field)
        elif item.is_title:
            self.titles.append(at)
        elif not self.is_gear(at):
            self.other(at)

    def must_not_be_a_slip(self, item: Item, key: str, value: str) -> None:
        """A label one slip from a field's, with a value that would suit that field."""
        near, field = self.vocabulary.slip(key) or ("", None)
        is_short = len(value.split(maxsplit=4)) <= (4 if item.key else 2)
        if field and is_short and not item.is_loose and self.vocabulary.fits(Label("field", field.key, field), value):
            refuse("unknown-key", text=shown(key), near=near, **_line_of(key))
        near = next((each for each in sorted(known_as("name")) if len(each) > 3 and _is_swap(each, key)), "")
        if near and item.key:
            refuse("unknown-key", text=shown(key), near=near, **_line_of(key))

    def is_gear(self, at: int) -> bool:
        """Takes gear that stands under no label, or that is a label with a yes: `Scudo: sì`."""
        item, value = self.items[at], as_text(self.items[at].value)
        if not item.key:
            pieces = [] if item.is_loose or len(value) > 200 else self.armoury.pieces(value)
            is_a_list = all(self.armoury.is_gear(each) and not each.has_aside for each in pieces)
            pieces = [each for each in pieces if is_a_list and fold(each.text) not in known_as("no")]
            self.gear += [(at, each) for each in pieces]
            return bool(pieces)
        piece = self.armoury.piece(trimmed(item.key))
        if not self.armoury.is_gear(piece) or piece.has_aside:
            return False
        if scores.tick(value) is False or scores.is_none(value) or fold(value) in known_as("no"):
            return True
        if not (scores.tick(value) or fold(trimmed(value)) in _YES):
            whole = self.armoury.piece(f"{item.key} {value}"[:300])
            if not whole.places or whole.has_aside:
                self.note(at, say("gear-as-a-label", text=shown(item.written.strip())))
                return False
            piece = whole
        self.gear.append((at, piece))
        return True

    def other(self, at: int) -> None:
        item = self.items[at]
        if _EMAIL.fullmatch(as_text(item.value)):
            self.document.notes.append(left_out("private", item.key or "@", line_of(item.key) or item.line))
        else:
            self.describe(at)

    # Once all have been seen

    def start(self) -> dict[str, Any]:
        return self.referee.preset(self.own["preset"]) if "preset" in self.own else {}

    def faults(self, given: Mapping[str, Any]) -> int:
        try:
            self.referee.sheet(self.start() | dict(given), npc=True)
        except Refusal as refusal:
            return len(refusal.problems)
        return 0

    def place_gear(self) -> None:
        """Shields go last, so that none keeps a two-handed weapon off the sheet."""
        gear = sorted(self.gear, key=lambda each: (self.armoury.is_shield(each[1]), each[0]))
        for count, (at, piece) in enumerate(gear):
            if count >= 2 * MAX_ITEMS:
                self.set_aside(at, piece.text)
            elif self.armoury.is_gear(piece):
                self.place(at, piece)
            elif fold(piece.text) not in known_as("no"):
                with self.problems.at(self.items[at].line):
                    self.no_gear(at, piece)
        if len(gear) > 2 * MAX_ITEMS:
            self.note(gear[2 * MAX_ITEMS][0], say("list-is-too-long", most=2 * MAX_ITEMS))

    def place(self, at: int, piece: Piece) -> None:
        if all(key == self.armoury.nothing(field) for field, key in piece.places) and len(piece.places) > 1:
            field, key = piece.places[0]
            self.given.setdefault(field.key, key)
            return
        placed: list[Field] = []
        while len(placed) < piece.times and (free := self.armoury.place(piece, self.given, self.faults)):
            placed.append(free)
            self.lines.setdefault(free.key, self.items[at].line)
        if len(placed) < piece.times:
            self.note(at, say("gear-has-no-place", text=shown(piece.text), count=len(placed)))
        elif piece.has_aside or not self.items[at].key:
            gear = f"{placed[0].key}-{piece.key_in(placed[0])}" if placed else ""
            self.note(at, say("read-as-gear", text=shown(piece.text), gear=gear))
        if len(placed) < piece.times or piece.has_aside:
            self.set_aside(at, piece.text)

    def no_gear(self, at: int, piece: Piece) -> None:
        if not piece.places and not self.items[at].is_loose and (near := self.armoury.near(piece.text)):
            refuse("unknown-key", text=shown(piece.text), near=near)
        hidden = self.referee.values.hidden
        could_be = tuple(each for each in self.armoury.could_be(piece.text) if each.partition("-")[2] not in hidden)
        self.note(at, say("gear-is-unknown", text=shown(piece.text), gear=could_be, count=len(could_be)))
        self.set_aside(at, piece.text)

    def settle_titles(self) -> None:
        """With no other name, the first title that looks like one is it."""
        for at in sorted(self.titles):
            item = self.items[at]
            if "name" not in self.own and (name := identity.name_in_title(as_text(item.value))):
                self.own["name"], self.lines["own name"] = name, item.line
                self.note(at, say("title-is-the-name", name=name))
            else:
                self.notes.append(left_out("title", trimmed(item.written), item.line))

    def written(self) -> Written:
        start, line = self.start(), self.lines.get("own name", self.items[0].line)
        with self.problems.at():
            sheet = self.referee.sheet(start | self.given, npc=self.npc)
        Problems(at_line(self.blamed(each) or line, [each])[0] for each in self.problems).refuse()
        unsaid = [each for each in self.vocabulary.fields if each.key not in self.given and not each.npc_only]
        self.tell_of_mentions(unsaid)
        text, cut = description.gathered(self.description())
        notes = sorted([*self.notes, *cut], key=lambda each: int(str(each.args.get("line", 0))))
        own = {key: self.own.get(key) for key in ("name", "player", "preset", "portrait")}
        defaulted = () if start else tuple(each.key for each in unsaid)
        return Written(sheet=sheet, line=line, defaulted=defaulted, description=text, notes=notes, **own)

    def blamed(self, problem: Phrase) -> int:
        """The line of the last field that a problem between fields speaks of."""
        said = [*problem.args, *problem.args.values()]
        if problem.key == "gear-is-hidden":
            said = list(hiding.held(self.vocabulary.fields, self.given, self.referee.values.hidden))
        named = (key for key, value in self.given.items() if key in said or value in said)
        return max((self.lines.get(key, 0) for key in named), default=0)

    def tell_of_mentions(self, unsaid: list[Field]) -> None:
        """A score that is given only inside the description has its default, which its writer may not expect."""
        told = {each.args.get("sheet") for each in self.notes}
        for at, text in self.described.items() if unsaid else ():
            for found in _SCORED.finditer(text):
                said = found[1].split()
                labels = (self.vocabulary.exact(" ".join(said[start:])) for start in range(len(said)))
                field = next((each.field for each in labels if each), None)
                if field in unsaid and field and field.key not in told and (len(said[-1]) > 3 or said[-1].isupper()):
                    told.add(field.key)
                    self.note(at, say("not-read-as", text=shown(text[found.start() :].strip()), sheet=field.key))

    def description(self) -> list[tuple[int, str]]:
        """Neighbours on one line of the file stay on one line."""
        places, line = sorted(self.described), 0
        starts = [line := line + (not (self.items[at].follows and at - 1 in self.described)) for at in places]
        lines = []
        for _, group in groupby(zip(starts, places, strict=True), key=lambda each: each[0]):
            ats = [at for _, at in group]
            first, text = self.items[ats[0]], " ".join(self.described[at].rstrip(" ") for at in ats)
            if text := description.tidied(text) if first.text else text:
                lines.append((first.line, text))
        return lines


def _doubt(item: Item, label: Label | None) -> int:
    """The plainest items are read first."""
    if label is None:
        return 3
    return 2 if item.is_loose or label.is_loose else int(item.is_extra or label.is_numbered)


def _is_swap(name: str, typed: str) -> bool:
    typed = squeezed(typed)
    return typed != name and sorted(typed) == sorted(name) and OSA.distance(typed, name) == 1


def _line_of(key: str) -> dict[str, int]:
    """A column's heading is wrong on its own line, not on each row's."""
    return {"line": line_of(key)} if line_of(key) else {}
