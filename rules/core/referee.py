"""The rules service: a pure state machine over one rule set, as one server plays it."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

import msgspec

from rules.core import afflictions, attempts, chair, engine, hiding, sheets, terms
from rules.core.contract import AnyRuleSet
from rules.core.dice import Dice, NoDice
from rules.core.errors import Illegal
from rules.core.events import Event
from rules.core.fields import Value
from rules.core.fight import AnyFight, BaseFight
from rules.core.house import default_values
from rules.core.moves import Answer, Decision
from rules.core.odds import Forecast, if_affordable
from rules.core.phrases import Phrase, say
from rules.core.rulings import Chair, Entrant, Ruling
from rules.core.state import MAX_FIGHTERS, Attempt, BaseState, BaseValues
from rules.core.views import FighterView, Gauge, Scene, View

State = BaseState[Any, Any]


class Step(NamedTuple):
    state: State
    events: list[Event]


class Referee:
    """No method changes the state that it is given. A `viewer` is the fighters whose secrets may be seen."""

    def __init__(self, ruleset: AnyRuleSet, values: BaseValues[Any] | None = None) -> None:
        self.ruleset = ruleset
        self.values = default_values(ruleset) if values is None else values
        self._decoder: msgspec.json.Decoder[State] = msgspec.json.Decoder(ruleset.state)
        self.catalogue = {move.key: move for move in (*ruleset.catalogue(self.values), attempts.LET_BE)}
        self.sheet_fields = sheets.sheet_fields(ruleset, self.values)
        self.npc_fields = sheets.for_npcs(self.sheet_fields)
        self.option_fields = sheets.option_fields(ruleset, self.values)

    def sheet(self, data: Mapping[str, Any], *, npc: bool = False) -> dict[str, Any]:
        """A checked sheet with every key. Only an NPC may have gear that the server hides."""
        sheet = sheets.as_data(sheets.make_sheet(self.ruleset, self.values, data, npc))
        if not npc and (lacking := list(hiding.held(self.sheet_fields, sheet, self.values.hidden))):
            raise Illegal(say("gear-is-hidden", gear=hiding.named(self.sheet_fields, lacking)))
        return sheet

    def full_health(self, sheet: Mapping[str, Any]) -> int:
        """The health of an unhurt fighter with this sheet."""
        fighter = sheets.make_fighter(self.ruleset, self.values, Entrant("f1", "s1", dict(sheet), npc=True))
        state = self.ruleset.state(fighters={fighter.id: fighter}, options=self.ruleset.options())
        return self.ruleset.health(self.fight(state), fighter)[1]

    @property
    def offered_presets(self) -> list[str]:
        """Those with no hidden gear, the default first."""
        keys = sorted(self.values.presets, key=lambda key: key != self.ruleset.default_preset)
        held = {key: any(hiding.held(self.sheet_fields, self.preset(key), self.values.hidden)) for key in keys}
        # A rulebook's new version may have only presets with gear that was hidden under the old one.
        return [key for key in keys if not held[key]] or keys

    def check_options(self, options: Mapping[str, Any]) -> None:
        """Refuses terms that a fight could not start on."""
        sheets.make_options(self.ruleset, self.values, options)

    def preset(self, key: str | None = None) -> dict[str, Any]:
        return sheets.as_data(self.values.presets[key or self.ruleset.default_preset])

    def start(
        self, entrants: Sequence[Entrant], options: Mapping[str, Any], dice: Dice, seat: Chair | None = None
    ) -> Step:
        if len(entrants) > MAX_FIGHTERS:
            raise Illegal(say("too-many-fighters", most=MAX_FIGHTERS))
        if len({entrant.side for entrant in entrants}) < 2:
            raise Illegal(say("needs-two-sides"))
        entrants = sorted(entrants, key=lambda each: not each.opens)
        state = self.ruleset.state(
            fighters={entrant.id: sheets.make_fighter(self.ruleset, self.values, entrant) for entrant in entrants},
            options=sheets.make_options(self.ruleset, self.values, options),
        )
        fight = self.fight(state, dice)
        if seat is not None:
            chair.carry_out(fight, seat)
        for entrant in entrants:
            chair.bring_in(fight, entrant)
        if openers := tuple(each.id for each in entrants if each.opens):
            fight.tell(say("side-opens", who=openers, count=len(openers)))
        self.ruleset.begin(fight)
        return self._run(fight)

    def pending(self, state: State) -> Sequence[Decision]:
        if state.ending is not None or state.strike is not None:
            return ()
        return engine.decisions(self.fight(state))

    def out_of_turn(self, state: State) -> list[Decision]:
        """What fighters may do unasked. Nobody waits for these, and none has a safe move."""
        if state.ending is not None or state.strike is not None:
            return []
        fight = self.fight(state)
        offers = ((each.id, self.ruleset.out_of_turn(fight, each)) for each in state.standing())
        return [Decision(fighter, "", Phrase(""), tuple(moves), "") for fighter, moves in offers if moves]

    def to_judge(self, state: State) -> Attempt | None:
        """The attempt that waits for the Fato's judgement."""
        return attempts.to_judge(self.fight(state))

    def check(self, state: State, answer: Answer) -> Answer:
        """The answer with every field filled in, if it is legal now."""
        return engine.checked(self.fight(state), self._decision(state, answer), answer, self.catalogue)

    def apply(self, state: State, answer: Answer, dice: Dice) -> Step:
        answer = self.check(state, answer)
        fight = self.fight(self.copy(state), dice)
        engine.take(fight, answer)
        return self._run(fight)

    def rule(self, state: State, ruling: Ruling, dice: Dice) -> Step:
        if state.ending is not None:
            raise Illegal(say("duel-is-over"))
        fight = self.fight(self.copy(state), dice)
        chair.carry_out(fight, ruling)
        return self._run(fight)

    def needs_fato(self, state: State) -> bool:
        return state.ending is None and self.ruleset.needs_fato(self.fight(state))

    def concealed(self, state: State, viewer: Collection[str] = ()) -> State:
        """The state without the sealed choices that the viewer may not see. Views and odds start here."""
        secret = [fighter for fighter in state.sealed if fighter not in viewer]
        if not secret:
            return state
        fight = self.fight(self.copy(state))
        for fighter in secret:
            self.ruleset.conceal(fight, fight.state.fighters[fighter])
        concealed: State = fight.state
        return concealed

    def view(self, state: State, viewer: Collection[str] = ()) -> View:
        fight = self.fight(self.concealed(state, viewer))
        scene = self.ruleset.scene(fight)
        fighters = tuple(_fighter_view(fight, scene, each, each in viewer) for each in scene.order)
        return View(fighters, (*scene.notes, *terms.notes(state)), scene.diagram)

    def forecast(self, state: State, answer: Answer, viewer: Collection[str] = ()) -> Forecast | None:
        """The odds of a legal answer, unless they would give away a sheet hidden from the viewer."""
        full = self.check(state, answer)
        if full.move in (*attempts.KEYS, attempts.LET_BE.key):
            return None
        forecast = if_affordable(lambda: self.ruleset.forecast(self.fight(self.concealed(state, viewer)), full))
        if forecast is None:
            return None
        involved = (answer.fighter, forecast.against)
        return None if any(state.fighters[each].hidden and each not in viewer for each in involved) else forecast

    def forecasts(
        self, state: State, answer: Answer, viewer: Collection[str] = ()
    ) -> list[tuple[dict[str, Value], Forecast]]:
        """The odds of each way to fill in the fields that the move asks for. Its other fields stay as answered."""
        decision = self._decision(state, answer)
        offered = (each for each in (*decision.moves, *decision.unlisted) if each.key == answer.move)
        asked = {field.key: field.choices for move in offered for field in move.fields if field.key in move.asks}
        found = []
        for values in product(*asked.values()):
            way: dict[str, Value] = dict(zip(asked, values, strict=True))
            if forecast := self.forecast(state, Answer(answer.fighter, answer.move, answer.fields | way), viewer):
                found.append((way, forecast))
        return found

    def dump(self, state: State) -> bytes:
        return msgspec.json.encode(state)

    def load(self, data: bytes, version: int) -> State:
        """Opens a saved state, upgrading one that an earlier release saved."""
        if version > self.ruleset.version:
            raise Illegal(say("state-is-newer"))
        if version < self.ruleset.version:
            plain = msgspec.json.decode(data)
            for older in range(version, self.ruleset.version):
                self.ruleset.upgrade(plain, older)
            data = msgspec.json.encode(plain)
        return self._decoder.decode(data)

    def copy(self, state: State) -> State:
        return self.load(self.dump(state), self.ruleset.version)

    def fight(self, state: State, dice: Dice | None = None) -> AnyFight:
        """The state in a rule's hands, not copied: for reading, or for a simulation that owns it."""
        return BaseFight(self.ruleset, self.values, state, dice or NoDice())

    def _run(self, fight: AnyFight) -> Step:
        engine.run(fight, self.catalogue)
        return Step(fight.state, fight.events)

    def _decision(self, state: State, answer: Answer) -> Decision:
        if state.ending is not None:
            raise Illegal(say("duel-is-over"))
        decisions = self.pending(state)
        due = next((each for each in decisions if each.fighter == answer.fighter), None)
        if due is None or due.move(answer.move) is None:
            unasked = (each for each in self.out_of_turn(state) if each.fighter == answer.fighter)
            due = next((each for each in unasked if each.move(answer.move)), due)
        if due is not None:
            return due
        if not decisions:
            raise Illegal(say("outcome-is-held"))
        raise Illegal(say("not-due", who=answer.fighter, other=tuple(each.fighter for each in decisions)))


def _fighter_view(fight: AnyFight, scene: Scene, fighter_id: str, trusted: bool) -> FighterView:
    fighter, training = fight.state.fighters[fighter_id], fight.state.options.training
    masked = fighter.hidden and not trusted
    if training:
        health, full = fight.values.training_hits - fighter.hits, fight.values.training_hits
    else:
        health, full = fight.ruleset.health(fight, fighter)
    health = max(0, health)
    if masked and not training:
        health, full = -(-4 * health // full), 4
    marks = (*scene.marks.get(fighter_id, ()), *_modifier_marks(fight, fighter_id))
    marks += tuple(afflictions.marks(fight.state, fighter_id))
    details = () if masked else scene.details.get(fighter_id, ())
    pools = scene.pools.get(fighter_id, ())
    if masked:
        pools = tuple(Gauge(each.key, -(-4 * each.left // max(1, each.full)), 4, exact=False) for each in pools)
    exact = training or not masked
    return FighterView(fighter_id, fighter.side, health, full, exact, fighter.out, marks, details, pools)


def _modifier_marks(fight: AnyFight, fighter_id: str) -> list[Phrase]:
    return [
        say(
            "mark-modifier",
            amount=f"{each.value:+}",
            scope=each.scope,
            span="lasting" if each.lasting else "once",
        )
        for each in fight.state.modifiers
        if each.fighter == fighter_id
    ]
