"""The form behind each button of the Fato's panel."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.cards import judging, lookback, npc_forms, panel, troop_form
from bot.cards.form import Form, Pick
from bot.cards.lookback import Lookback
from bot.cards.ruling_controls import Control, Controls
from bot.model.bestiary import Kept
from bot.model.changeable import changeable
from bot.model.message import custom_id
from bot.model.snapshot import Snapshot
from rules.core.moves import FATO


class _Forms(Controls):
    def __init__(self, snapshot: Snapshot, past: Lookback) -> None:
        super().__init__(snapshot)
        self.past = past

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
    "troop": lambda forms: troop_form.controls(forms.snapshot, forms.words),
    "publish-troop": lambda forms: troop_form.controls(forms.snapshot, forms.words),
    "act": _Forms.act,
    "end": _Forms.end,
    "narrate": lambda forms: [forms.narration(required=True)],
    "publish-narrate": lambda forms: [forms.narration()],
    "remove": lambda forms: [forms.fighters(), forms.reason],
    "freeze": lambda forms: [forms.reason],
}


def form(
    snapshot: Snapshot, control: str, seen: int, past: Lookback | None = None, kept: Sequence[Kept] = ()
) -> Form | None:
    """None for a control that acts at once."""
    if control not in _FORMS and control not in npc_forms.FORMS:
        return None
    if snapshot.started and not (
        snapshot.held and control in ("overrule", "publish-narrate", "troop", "publish-troop")
    ):
        # A held outcome is answered as the panel showed it; any other form, as the duel stands when it opens.
        seen = snapshot.duel.entries
    forms = _Forms(snapshot, past or Lookback())
    controls = _FORMS[control](forms) if control in _FORMS else npc_forms.FORMS[control](forms, kept)
    return Form(custom_id("ruling", snapshot.duel.number, seen, control), forms.words(f"panel-{control}"), controls)
