"""Gives each tag to the move and the field that it belongs to."""

from collections.abc import Iterator, Sequence

from rules.core.errors import Malformed
from rules.core.fields import Value
from rules.core.phrases import say
from rules.core.prose.brackets import Tag
from rules.core.prose.doubts import Doubt, Option, Questions, Setting
from rules.core.prose.sequence import Placed, Planned
from rules.core.prose.turn import Turn
from rules.core.reading import bad_value, shown


class Placing:
    def __init__(self, turn: Turn, questions: Questions, moves: Sequence[Planned]) -> None:
        self.turn, self.questions, self.moves = turn, questions, moves

    def place(self, placed: Placed) -> None:
        tag, moves, at = placed.tag, self.moves, placed.after
        if tag.fighters and not tag.strong:
            self._place_name(placed)
            return
        planned = next((each for each in (*moves[at : at + 3], moves[0]) if each.takes(tag)), None)
        if planned is None:
            self._misplaced(placed)
        elif not planned.fields_for(tag):
            planned.way = tag
        elif setting := self._one_of(tag, list(self._settings(planned, tag))):
            self._set(planned, setting, placed)

    def _place_name(self, placed: Placed) -> None:
        """A name alone is a target where it can be one, and otherwise prose. The writer's own is a heading."""
        planned, writer = self.moves[placed.after], self.turn.decision.fighter
        move = (self.turn.offered(planned.move.key) if placed.after == 0 else None) or planned.move
        settings = [
            (of, (fighter,) if of.kind == "many" else fighter)
            for of in move.fields
            for fighter in placed.tag.fighters
            if of.fighters and (placed.listed or (fighter != writer and fighter in (of.choices or (fighter,))))
        ]
        if settings and (setting := self._one_of(placed.tag, settings)):
            self._set(planned, setting, placed)

    def _settings(self, planned: Planned, tag: Tag) -> Iterator[Setting]:
        for of in planned.fields_for(tag):
            counted = () if tag.number is None else (int(tag.number) if tag.number % 1 == 0 else tag.number,)
            values = tag.fighters or counted or tag.values[of.key]
            values = tuple(each for each in values if of.fighters or each in (of.choices or (each,)))
            if of.kind != "many":
                yield from ((of, each) for each in values)
            elif tag.span.has("plural") or tag.span.concept == "torso":
                yield of, tuple(map(str, values))
            else:
                yield from ((of, (str(each),)) for each in values)

    def _one_of(self, tag: Tag, settings: Sequence[Setting]) -> Setting | None:
        if len(settings) == 1:
            return settings[0]
        options = tuple(Option(settings=(each,)) for each in settings)
        problem = say("tag-fits-several", text=shown(tag.text))
        taken = self.questions.ask(Doubt(f"which:{tag.text.casefold()}", (problem,), options, about=tag.text))
        return taken.settings[0] if taken else None

    def _set(self, planned: Planned, setting: Setting, placed: Placed) -> None:
        (of, value), text = setting, placed.tag.text
        if value in planned.tagged.get(of.key, ()):
            return
        problems = self.turn.forbids(planned.move.key, of.key, value) if planned is self.moves[0] else ()
        if of.kind == "number" and not problems and not of.allows(value):
            problems = (bad_value(of, value),)
        if problems and placed.tag.shy and not placed.listed:
            self.questions.leave(text)
            return
        if problems and not placed.listed:
            self.questions.ask(Doubt(f"not:{text}", (say("tag-cannot-be", text=shown(text)), *problems), about=text))
            return
        planned.tagged.setdefault(of.key, []).append(value)
        planned.in_prose |= set() if placed.listed else {of.key}

    def _misplaced(self, placed: Placed) -> None:
        tag, move = placed.tag, self.moves[placed.after].move.key
        if tag.fighters or (tag.idle and not tag.span.concept) or (tag.shy and len(placed.piece.tags) > 1):
            return
        if tag.idle or (not placed.listed and (tag.shy or self.turn.is_rare(tag))):
            self.questions.leave(tag.text)
        elif placed.listed:
            raise Malformed(say("tag-is-unknown", text=shown(tag.text), near="", move=move))
        else:
            problem = say("tag-is-for-another-move", text=shown(tag.text), move=move)
            self.questions.ask(Doubt(f"other:{tag.text.casefold()}", (problem,), about=tag.text))

    def values(self, index: int, planned: Planned) -> dict[str, Value]:
        """A move's fields. Several choices add up, and two values for anything else are asked about."""
        self._turn_round(planned)
        values: dict[str, Value] = {}
        for of in planned.move.fields:
            picked = [planned.picked[of.key]] if of.key in planned.picked else []
            found = list(dict.fromkeys((*picked, *planned.tagged.get(of.key, ()))))
            if of.kind == "many" and found:
                values[of.key] = tuple(dict.fromkeys(one for each in found if isinstance(each, tuple) for one in each))
            elif len(found) > 1:
                problem = say("tags-conflict", label=f"{of.scope}-{of.key}")
                options = tuple(Option(settings=((of, each),)) for each in found)
                taken = self.questions.ask(Doubt(f"both:{index}:{of.key}", (problem,), options))
                if taken or picked:
                    values[of.key] = taken.settings[0][1] if taken else picked[0]
            elif found:
                values[of.key] = found[0]
        return values

    def _turn_round(self, planned: Planned) -> None:
        """Makes `[2 metri indietro]` negative."""
        way, of = planned.way, planned.signed
        if way is None or of is None:
            return
        if of.key in planned.tagged:
            numbers = (each for each in planned.tagged[of.key] if isinstance(each, int | float))
            planned.tagged[of.key] = [way.sign * abs(each) for each in numbers]
            return
        offered = self.turn.offered(planned.move.key) or planned.move
        now = planned.picked.get(of.key, next((each.default for each in offered.fields if each.key == of.key), 0))
        if not (isinstance(now, int | float) and now * way.sign > 0):
            problem = say("tag-needs-a-number", text=shown(way.text), label=f"{of.scope}-{of.key}")
            options = (Option(settings=((of, -now),)),) if isinstance(now, int | float) and now else ()
            if taken := self.questions.ask(Doubt(f"far:{of.key}", (problem,), options, about=way.text)):
                planned.picked[of.key] = taken.settings[0][1]
