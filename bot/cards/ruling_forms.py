"""The form behind each button of the Fato's panel."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bot.cards import judging, lookback, panel
from bot.cards.form import MAX_PROSE, Box, Form, Option, Pick
from bot.cards.lookback import Lookback
from bot.errors import refuse
from bot.model.changeable import changeable
from bot.model.duel import ALONE
from bot.model.message import custom_id
from bot.model.snapshot import Snapshot
from bot.text import capital
from bot.wording import words_for
from rules.core.moves import FATO

Control = Pick | Box
#: The boxes that hold a Fato's own words, and their lengths.
WRITTEN = {"reason": 500, "text": MAX_PROSE}


class _Forms:
    def __init__(self, snapshot: Snapshot, past: Lookback) -> None:
        self.snapshot = snapshot
        self.past = past
        self.words = words_for(snapshot.caller.language, snapshot.referee, snapshot.names)

    def label(self, key: str) -> str:
        return self.words(f"ask-{key}")

    def pick(self, key: str, options: Iterable[tuple[str, str]], *, required: bool = True, first: bool = False) -> Pick:
        listed = [
            Option(value, capital(name), chosen=first and not index) for index, (value, name) in enumerate(options)
        ]
        return Pick(key, self.label(key), listed or refuse("nothing-to-choose"), required=required)

    def fixed(self, key: str, *values: str) -> Pick:
        return self.pick(key, ((each, self.words.name("choice", each)) for each in values), first=True)

    def box(self, key: str, *, required: bool = False, value: str = "") -> Box:
        return Box(key, self.label(key), value, required=required, hint=self.words.hint("ask", key), most=200)

    def fighters(self, key: str = "fighter", *, required: bool = True) -> Pick:
        return self.pick(key, ((seat.id, seat.name) for seat in self.snapshot.in_fight()), required=required)

    def several(self, *, required: bool = True) -> Pick:
        return replace(self.fighters(required=required), label=self.label("fighters"), several=True)

    @property
    def reason(self) -> Box:
        return Box("reason", self.label("reason"), required=True, most=WRITTEN["reason"])

    def narration(self, *, required: bool = False) -> Box:
        return Box("text", self.label("text"), long=True, required=required)

    def modifier(self) -> list[Control]:
        scope = self.fixed("applies", "any", "attack", "defence", "damage")
        return [
            self.several(),
            self.box("amount", required=True),
            scope,
            self.fixed("span", "once", "lasting"),
            self.reason,
        ]

    def condition(self) -> list[Control]:
        things = ((key, self.words.name(scope, key)) for key, scope in changeable(self.snapshot.referee).items())
        return [self.pick("what", things), self.several(required=False), self.box("value"), self.reason]

    def test(self) -> list[Control]:
        scores = ((key, self.words.name("sheet", key)) for key in self.snapshot.referee.ruleset.testable)
        return [self.several(), self.pick("score", scores), self.box("difficulty"), self.reason]

    def afflict(self) -> list[Control]:
        name = self.box("condition", required=True)
        return [self.several(), name, self.box("rounds"), self.box("effects"), self.reason]

    def judge(self) -> list[Control]:
        return [*judging.controls(self.snapshot, self.words), self.reason]

    def overrule(self) -> list[Control]:
        strike = self.snapshot.held
        outcomes = lookback.outcome_options(self.words, self.past, panel.would(self.words, strike) if strike else "")
        which = [Pick("point", self.label("which-outcome"), outcomes)] if outcomes[1:] else []
        if strike and strike.attempt and not self.snapshot.duel.curtain:
            ways = (("hit", self.words("judge-success")), ("miss", self.words("judge-failure")))
            return [self.pick("outcome", ways), self.reason, self.narration()]
        return [
            *which,
            self.fixed("outcome", "hit", "miss", "damage"),
            self.box("damage"),
            self.reason,
            self.narration(),
        ]

    def undo(self) -> list[Control]:
        points = lookback.point_options(self.words, self.snapshot.referee, self.past)
        listed = [Pick("point", self.label("point"), points)] if points and not self.snapshot.duel.to_repeat else []
        typed = self.box("entry")
        other = replace(typed, label=self.label("other-entry"), hint=self.words.hint("ask", "other-entry"))
        return [*listed, self.fixed("mode", "again", "choose"), other if listed else typed, self.reason]

    def npc(self) -> list[Control]:
        presets = ((key, self.words.name("preset", key)) for key in self.snapshot.referee.values.presets)
        sides = [
            *((seat.id, seat.name) for seat in self.snapshot.in_fight()),
            (ALONE, self.words("side-alone")),
        ]
        side = self.pick("side", sides, required=False)
        return [
            self.pick("preset", presets, first=True),
            self.box("name"),
            self.box("count", value="1"),
            side,
            self.reason,
        ]

    def act(self) -> list[Control]:
        due = [each for each in self.snapshot.pending if each.fighter != FATO]
        moves = {move.key: self.words.name("move", move.key) for each in due for move in each.moves}
        who = self.pick("fighter", ((each.fighter, self.words.fighter(each.fighter)) for each in due), first=True)
        return [
            who,
            self.pick("action", moves.items(), required=False),
            self.box("tags"),
            self.reason,
            self.narration(),
        ]

    def end(self) -> list[Control]:
        return [
            self.fixed("result", "winner", "draw", "annulled"),
            self.fighters("winner", required=False),
            self.reason,
        ]


_FORMS: dict[str, Callable[[_Forms], list[Control]]] = {
    "modifier": _Forms.modifier,
    "condition": _Forms.condition,
    "test": _Forms.test,
    "afflict": _Forms.afflict,
    "take-back": lambda forms: [forms.reason],
    "judge": _Forms.judge,
    "overrule": _Forms.overrule,
    "undo": _Forms.undo,
    "npc": _Forms.npc,
    "act": _Forms.act,
    "end": _Forms.end,
    "narrate": lambda forms: [forms.narration(required=True)],
    "publish-narrate": lambda forms: [forms.narration()],
    "remove": lambda forms: [forms.fighters(), forms.reason],
    "freeze": lambda forms: [forms.reason],
}


def form(snapshot: Snapshot, control: str, seen: int, past: Lookback | None = None) -> Form | None:
    """None for a control that acts at once."""
    if control not in _FORMS:
        return None
    if snapshot.started and not (snapshot.held and control in ("overrule", "publish-narrate")):
        # A held outcome is answered as the panel showed it; any other form, as the duel stands when it opens.
        seen = snapshot.duel.entries
    forms = _Forms(snapshot, past or Lookback())
    controls = _FORMS[control](forms)
    return Form(custom_id("ruling", snapshot.duel.number, seen, control), forms.words(f"panel-{control}"), controls)
