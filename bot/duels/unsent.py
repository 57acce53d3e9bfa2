"""Writing that was refused and is not a move's: what is kept of it, and the form that it comes back in."""

from msgspec import Struct
from msgspec.structs import replace

from bot.caller import Caller
from bot.cards import panel
from bot.cards.form import Box, Form, Option, Pick
from bot.cards.message import custom_id
from bot.duels import chair
from bot.duels.model import UNDER_WAY
from bot.duels.orders import Order
from bot.duels.sitting import Sitting
from bot.errors import refuse
from bot.store import drafts, duels
from bot.store.database import Db
from bot.wording import words_for
from rules.core.names import fold

DRAFT = "unsent"
WRITE, CORRECT, SURRENDER = "write", "correct", "surrender"


class Unsent(Struct, omit_defaults=True):
    #: `write`, `correct`, `surrender`, or the name of one of the Fato's controls.
    purpose: str
    #: What was typed or picked, by name. The prose is `text`.
    given: dict[str, str]
    duel: int = 0
    #: The entry at which its author read the duel.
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
    unsent.duel, unsent.seen = sitting.duel.number, unsent.seen or sitting.duel.entries
    if unsent.draft:
        await drafts.spend(sitting.db, sitting.caller, DRAFT, unsent.draft)


def prose_form(caller: Caller, purpose: str, duel: int, about: object, text: str = "", draft: int = 0) -> Form:
    """`about` is the fighter who writes, or the entry that is corrected."""
    words = words_for(caller.language)
    box = Box("text", words("form-prose-required"), text, long=True, required=True)
    return Form(custom_id(purpose, duel, about, draft), words(f"form-{purpose}"), [box])


async def duels_for(db: Db, caller: Caller, unsent: Unsent) -> list[int]:
    """The duels that it may be for, the likeliest first. It may have been refused for being in the wrong channel."""
    named = await duels.by_number(db, caller.guild, unsent.duel)
    here = await duels.current_or_last(db, caller.channel)
    stays = named and named.duel.channel == caller.channel and named.duel.status != "cancelled"
    return [each.duel.number for each in ((named, here) if stays else (here, named)) if each]


def form(sitting: Sitting, unsent: Unsent) -> Form:
    """The form as it was left, with its duel in the title. Refuses if the caller could not send it there."""
    is_players = unsent.purpose in (WRITE, SURRENDER)
    made = _players_form(sitting, unsent) if is_players else _ruling_form(sitting, unsent)
    duel = words_for(sitting.caller.language)("duel-number", number=str(sitting.duel.number))
    return Form(
        made.id, f"{made.title} · {duel}", [_filled(each, unsent.given.get(each.id, "")) for each in made.controls]
    )


def bare_form(caller: Caller, unsent: Unsent) -> Form:
    """Only the writing, so that it can be reached whatever has happened since."""
    if unsent.purpose == CORRECT:
        return prose_form(caller, CORRECT, unsent.duel, unsent.given["entry"], unsent.text, unsent.draft)
    if unsent.purpose in (WRITE, SURRENDER):
        return prose_form(caller, WRITE, 0, "", unsent.text, unsent.draft)
    words = words_for(caller.language)
    boxes: list[Pick | Box] = [
        Box(key, words(f"ask-{key}"), unsent.given[key], long=key == "text", most=most)
        for key, most in panel.WRITTEN.items()
        if unsent.given.get(key)
    ]
    target = custom_id("ruling", unsent.duel, unsent.seen, unsent.purpose, unsent.draft)
    return Form(target, words(f"panel-{unsent.purpose}"), boxes)


def _players_form(sitting: Sitting, unsent: Unsent) -> Form:
    """A surrender that has come too late still has prose to post."""
    caller, duel = sitting.caller, sitting.duel
    mine = duel.sees(caller.user) or refuse("not-your-duel")
    can_yield = duel.status in UNDER_WAY and any(seat.user == caller.user for seat in sitting.standing())
    purpose = SURRENDER if unsent.purpose == SURRENDER and can_yield and duel.number == unsent.duel else WRITE
    made = prose_form(caller, purpose, duel.number, "", unsent.text, unsent.draft)
    if len(mine) > 1 and (purpose == WRITE or unsent.given.get("fighter")):
        options = [Option(each, sitting.names[each]) for each in mine]
        made.controls.insert(0, Pick("fighter", words_for(caller.language)("ask-fighter"), options, required=True))
    return made


def _ruling_form(sitting: Sitting, unsent: Unsent) -> Form:
    chair.may_sit(sitting)
    duel, control, words = sitting.duel, unsent.purpose, words_for(sitting.caller.language)
    moved_on = duel.number != unsent.duel or unsent.seen < duel.last_step
    if control in ("publish", "publish-narrate"):
        # Once the outcome that it was written for has gone, it can still be posted as plain narration.
        control = "narrate" if moved_on or sitting.state.strike is None else "publish-narrate"
    made = panel.form(sitting, control, duel.entries)
    assert made is not None
    controls = made.controls
    # Once play has moved on, “the last exchange” is no longer the one that was meant.
    if control == "overrule" and (moved_on or "entry" in unsent.given):
        hint = words.hint("ask", "outcome-entry")
        controls = [Box("entry", words("ask-outcome-entry"), required=True, hint=hint, most=30), *controls]
    elif control == "undo" and moved_on:
        controls = [
            Box("entry", each.label, required=True, most=30) if each.id == "entry" else each for each in controls
        ]
    return Form(f"{made.id}:{unsent.draft}", made.title, controls)


def _filled(control: Pick | Box, typed: str) -> Pick | Box:
    if isinstance(control, Box):
        return replace(control, value=typed, most=max(control.most, len(typed))) if typed else control
    options = [replace(each, chosen=fold(typed) in (fold(each.value), fold(each.label))) for each in control.options]
    return replace(control, options=options) if typed else control
