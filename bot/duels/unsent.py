"""Writing that was refused and is not a move's: what is kept of it, and the form that it comes back in."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.caller import Caller
from bot.cards import panel
from bot.cards.form import Box, Form, Pick
from bot.cards.message import custom_id
from bot.duels import chair, moves
from bot.duels.orders import Order
from bot.duels.sitting import Sitting
from bot.store import drafts
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.names import fold

DRAFT = "unsent"
WRITE, CORRECT = "write", "correct"


class Unsent(Struct, omit_defaults=True):
    #: `write`, `correct`, or the name of one of the Fato's controls.
    purpose: str
    #: What was typed or picked, by name. The prose is `text`.
    given: dict[str, str]
    duel: int = 0
    #: The entry at which a Fato read the duel; 0 for a command.
    seen: int = 0
    #: The draft that it was filled in from.
    draft: int = 0

    @property
    def text(self) -> str:
        return self.given.get("text", "")


def reopening(writing: Order | Unsent, draft: int) -> str:
    """The id of the button that opens a draft of either kind."""
    return custom_id(DRAFT if isinstance(writing, Unsent) else "draft", draft)


async def sent(sitting: Sitting, unsent: Unsent) -> None:
    """Ties it to its duel, and lets go of the draft that it came from if this transaction commits."""
    unsent.duel = sitting.duel.number
    if unsent.draft:
        await drafts.spend(sitting.db, sitting.caller, DRAFT, unsent.draft)


def prose_form(caller: Caller, purpose: str, duel: int, about: object, text: str = "", draft: int = 0) -> Form:
    """`about` is the fighter who writes, or the entry that is corrected."""
    words = words_for(caller.language)
    box = Box("text", words("form-prose-required"), text, long=True, required=True)
    return Form(custom_id(purpose, duel, about, draft), words(f"form-{purpose}"), [box])


def form(caller: Caller, sitting: Sitting | None, unsent: Unsent) -> Form:
    """It always opens, whatever has happened since. There is no sitting if its duel cannot be found."""
    if unsent.purpose == CORRECT:
        return prose_form(caller, CORRECT, unsent.duel, unsent.given["entry"], unsent.text, unsent.draft)
    if unsent.purpose == WRITE:
        # Someone who wrote in another's duel gets a form for whichever channel they open it in.
        duel, fighter = 0, ""
        if sitting is not None:
            with suppress(Refusal):
                duel, fighter = sitting.duel.number, moves.author_of(sitting, "")
                fighter = moves.author_of(sitting, unsent.given.get("fighter", ""))
        return prose_form(caller, WRITE, duel, fighter, unsent.text, unsent.draft)
    if sitting is not None:
        with suppress(Refusal):
            return _ruling_form(sitting, unsent)
    words = words_for(caller.language)
    boxes: list[Pick | Box] = [
        Box(key, words(f"ask-{key}"), unsent.given[key], long=key == "text", most=most)
        for key, most in panel.WRITTEN.items()
        if unsent.given.get(key)
    ]
    target = custom_id("ruling", unsent.duel, unsent.seen, unsent.purpose, unsent.draft)
    return Form(target, words(f"panel-{unsent.purpose}"), boxes)


def _ruling_form(sitting: Sitting, unsent: Unsent) -> Form:
    chair.may_sit(sitting)
    control = unsent.purpose
    if control in ("publish", "publish-narrate"):
        # Once the outcome that it was written for has gone, it can still be posted as plain narration.
        waits = sitting.state.strike is not None and not 0 < unsent.seen < sitting.duel.last_step
        control = "publish-narrate" if waits else "narrate"
    blank = panel.form(sitting, control, unsent.seen, with_entry="entry" in unsent.given)
    assert blank is not None
    filled = [_filled(each, unsent.given.get(each.id, "")) for each in blank.controls]
    return Form(f"{blank.id}:{unsent.draft}", blank.title, filled)


def _filled(control: Pick | Box, typed: str) -> Pick | Box:
    if isinstance(control, Box):
        return replace(control, value=typed, most=max(control.most, len(typed))) if typed else control
    options = [replace(each, chosen=fold(typed) in (fold(each.value), fold(each.label))) for each in control.options]
    return replace(control, options=options) if typed else control
