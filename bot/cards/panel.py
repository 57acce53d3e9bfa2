"""The Fato's private panel, and the form behind each of its buttons."""

from collections.abc import Callable, Iterable

from bot.cards import board, judging
from bot.cards.form import MAX_PROSE, Box, Form, Option, Pick
from bot.cards.passage import Passage
from bot.errors import refuse
from bot.model.changeable import changeable
from bot.model.duel import ALONE
from bot.model.message import VIOLET, Button, Embed, Message, Style, custom_id
from bot.model.snapshot import Snapshot
from bot.text import capital, markdown_words
from bot.wording import words_for
from rules.core.moves import FATO

Control = Pick | Box
#: The boxes that hold a Fato's own words, and their lengths.
WRITTEN = {"reason": 500, "text": MAX_PROSE}


def panel(snapshot: Snapshot) -> Message:
    """What only the Fato may see, and every control that applies now."""
    duel, caller = snapshot.duel, snapshot.caller
    words = markdown_words(caller.language, snapshot.referee, snapshot.names)
    embeds = board.board(words, snapshot, duel.sees(caller.user), details=True) if snapshot.started else []
    embeds += held(snapshot)
    heading = words("panel-heading", number=str(duel.number), status=duel.status, hold="on" if duel.hold else "off")
    buttons = [
        Button(words(f"panel-{control}"), custom_id("panel", duel.number, duel.entries, control), style)
        for control, style in _controls(snapshot)
    ]
    return Message(heading, embeds, buttons)


def held(snapshot: Snapshot) -> list[Embed]:
    """The outcome that waits, with all its working."""
    strike = snapshot.state.strike if snapshot.started else None
    if strike is None:
        return []
    passage = Passage(snapshot.caller.language, snapshot.referee, snapshot.names)
    words, hit = passage.words, "yes" if strike.hit else "no"
    result = words("held-outcome", who=strike.by, target=strike.at, hit=hit, damage=strike.damage)
    if strike.attempt:
        result = words("held-attempt", who=strike.by, move=strike.attempt, hit=hit)
    passage.say(f"**{result}** {words.phrase(strike.reason)}")
    passage.working(strike.working)
    passage.embeds[0].title, passage.embeds[0].colour = words("held-title"), VIOLET
    return passage.embeds


def _controls(snapshot: Snapshot) -> list[tuple[str, Style]]:
    duel = snapshot.duel
    hold: tuple[str, Style] = ("unhold" if duel.hold else "hold", "secondary")
    if duel.status == "staging":
        return [("start", "success"), ("npc", "primary"), hold, ("remove", "secondary"), ("leave", "danger")]
    if duel.status == "ended":
        return [("undo", "primary"), ("overrule", "secondary"), ("narrate", "secondary")]
    first: list[tuple[str, Style]] = (
        [("publish", "success"), ("publish-narrate", "primary")] if snapshot.state.strike else []
    )
    first += [("judge", "success")] if snapshot.referee.to_judge(snapshot.state) else []
    first.append(("resume", "success") if duel.freeze else ("freeze", "secondary"))
    others = ("overrule", "modifier", "condition", "test", "narrate", "undo", "npc", "act", "remove")
    return [*first, hold, *((each, "secondary") for each in others), ("end", "danger"), ("leave", "danger")]


class _Forms:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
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

    @property
    def reason(self) -> Box:
        return Box("reason", self.label("reason"), required=True, most=WRITTEN["reason"])

    def narration(self, *, required: bool = False) -> Box:
        return Box("text", self.label("text"), long=True, required=required)

    def modifier(self) -> list[Control]:
        scope = self.fixed("applies", "any", "attack", "defence", "damage")
        return [
            self.fighters(),
            self.box("amount", required=True),
            scope,
            self.fixed("span", "once", "lasting"),
            self.reason,
        ]

    def condition(self) -> list[Control]:
        things = ((key, self.words.name(scope, key)) for key, scope in changeable(self.snapshot.referee).items())
        return [self.pick("what", things), self.fighters(required=False), self.box("value"), self.reason]

    def test(self) -> list[Control]:
        scores = ((key, self.words.name("sheet", key)) for key in self.snapshot.referee.ruleset.testable)
        return [self.fighters(), self.pick("score", scores), self.box("difficulty"), self.reason]

    def judge(self) -> list[Control]:
        return [*judging.controls(self.snapshot, self.words), self.reason]

    def overrule(self) -> list[Control]:
        strike = self.snapshot.state.strike
        if strike and strike.attempt:
            ways = (("hit", self.words("judge-success")), ("miss", self.words("judge-failure")))
            return [self.pick("outcome", ways), self.reason, self.narration()]
        return [
            self.fixed("outcome", "hit", "miss", "damage"),
            self.box("damage"),
            self.reason,
            self.narration(),
        ]

    def undo(self) -> list[Control]:
        return [self.fixed("mode", "again", "choose"), self.box("entry"), self.reason]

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


def form(snapshot: Snapshot, control: str, seen: int) -> Form | None:
    """None for a control that acts at once."""
    if control not in _FORMS:
        return None
    if snapshot.started and not (snapshot.state.strike and control in ("overrule", "publish-narrate")):
        # A held outcome is answered as the panel showed it; any other form, as the duel stands when it opens.
        seen = snapshot.duel.entries
    forms = _Forms(snapshot)
    controls = _FORMS[control](forms)
    return Form(custom_id("ruling", snapshot.duel.number, seen, control), forms.words(f"panel-{control}"), controls)
