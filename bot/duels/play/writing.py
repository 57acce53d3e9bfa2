"""Writing that is not a move's: sending it, and the form in which it comes back if it is refused."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot import drafting
from bot.cards import ruling_forms
from bot.cards.form import Box, Form, Option, Pick
from bot.cards.lookback import HELD
from bot.cards.ruling_controls import WRITTEN
from bot.duels.fato import chair, desk
from bot.duels.play import endings, prose
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.bestiary import Kept
from bot.model.caller import Caller
from bot.model.duel import UNDER_WAY
from bot.model.foresight import npcs_due
from bot.model.ids import DuelNumber
from bot.model.message import custom_id
from bot.model.snapshot import Snapshot
from bot.store import duels
from bot.store.database import Db
from bot.wording import words_for
from rules.core.names import fold

DRAFT = drafting.WRITING
WRITE, CORRECT, SURRENDER = "write", "correct", "surrender"


class Writing(Struct, omit_defaults=True):
    #: `write`, `correct`, `surrender`, or the name of one of the Fato's controls.
    purpose: str
    #: What was typed or picked, by name. The prose is `text`.
    given: dict[str, str]
    duel: DuelNumber = DuelNumber(0)
    #: The entry at which its author read the duel.
    seen: int = 0
    #: The draft that it was filled in from.
    draft: int = 0

    @property
    def text(self) -> str:
        return self.given.get("text", "")


def reopening(kind: str, draft: int) -> str:
    """The id of the button that opens a draft of either kind."""
    return custom_id(DRAFT if kind == DRAFT else "draft", draft)


async def sent(tx: Transaction, writing: Writing) -> None:
    """Ties it to its duel, and lets go of its drafts if this transaction commits."""
    writing.duel, writing.seen = tx.duel.number, writing.seen or tx.duel.entries
    await drafting.let_go(tx.db, tx.caller, writing.text, drafting.Origin(writing.draft))


async def send(tx: Transaction, writing: Writing) -> None:
    """Posts a player's prose, correction or surrender."""
    await sent(tx, writing)
    text, given = writing.text.strip(), writing.given
    if writing.purpose == SURRENDER:
        endings.surrender(tx, given["fighter"], text)
    elif not text:
        refuse("prose-is-empty")
    elif writing.purpose == CORRECT:
        await prose.correct_prose(tx, int(given["entry"]), text)
    else:
        prose.add_prose(tx, text, given["fighter"])


async def correction_form(db: Db, snapshot: Snapshot, entry: int | None) -> Form:
    original, text = await prose.own_prose(db, snapshot, entry)
    return prose_form(snapshot.caller, CORRECT, snapshot.duel.number, original.entry.number, text)


def prose_form(caller: Caller, purpose: str, duel: DuelNumber, about: object, text: str = "", draft: int = 0) -> Form:
    """A form with one box. `about` is the fighter who writes, or the entry that is corrected."""
    words = words_for(caller.language)
    box = Box("text", words("form-prose-required"), text, long=True, required=True)
    return Form(custom_id(purpose, duel, about, draft), words(f"form-{purpose}"), [box])


async def duels_for(db: Db, caller: Caller, writing: Writing) -> list[DuelNumber]:
    """The duels that it may be for, the likeliest first. It may have been refused for being in the wrong channel."""
    named = await duels.by_number(db, caller.guild, writing.duel)
    here = await duels.current_or_last(db, caller.channel)
    stays = named and named.duel.channel == caller.channel and named.duel.status != "cancelled"
    return [each.duel.number for each in ((named, here) if stays else (here, named)) if each]


def form(snapshot: Snapshot, writing: Writing, kept: Sequence[Kept] = ()) -> Form:
    """The form as it was left, with its duel in the title. Refuses if the caller could not send it there."""
    is_players = writing.purpose in (WRITE, SURRENDER)
    made = _players_form(snapshot, writing) if is_players else _ruling_form(snapshot, writing, kept)
    duel = words_for(snapshot.caller.language)("duel-number", number=str(snapshot.duel.number))
    return Form(
        made.id, f"{made.title} · {duel}", [_filled(each, writing.given.get(each.id, "")) for each in made.controls]
    )


async def reopened(db: Db, snapshot: Snapshot, writing: Writing) -> Form:
    return form(snapshot, writing, await desk.kept_for(db, snapshot, writing.purpose))


def bare_form(caller: Caller, writing: Writing) -> Form:
    """Only the writing, so that it can be reached whatever has happened since."""
    if writing.purpose == CORRECT:
        return prose_form(caller, CORRECT, writing.duel, writing.given["entry"], writing.text, writing.draft)
    if writing.purpose in (WRITE, SURRENDER):
        return prose_form(caller, WRITE, DuelNumber(0), "", writing.text, writing.draft)
    words = words_for(caller.language)
    boxes: list[Pick | Box] = [
        Box(key, words(f"ask-{key}"), writing.given[key], long=key == "text", most=max(most, len(writing.given[key])))
        for key, most in WRITTEN.items()
        if writing.given.get(key)
    ]
    target = custom_id("ruling", writing.duel, writing.seen, writing.purpose, writing.draft)
    return Form(target, words(f"panel-{writing.purpose}"), boxes)


def _players_form(snapshot: Snapshot, writing: Writing) -> Form:
    """The form of a player's prose. A surrender that has come too late becomes plain prose."""
    caller, duel = snapshot.caller, snapshot.duel
    mine = duel.sees(caller.user) or refuse("not-your-duel")
    can_yield = duel.status in UNDER_WAY and caller.user in (seat.user for seat in snapshot.seemingly_in_fight())
    purpose = SURRENDER if writing.purpose == SURRENDER and can_yield and duel.number == writing.duel else WRITE
    made = prose_form(caller, purpose, duel.number, "", writing.text, writing.draft)
    if len(mine) > 1 and (purpose == WRITE or writing.given.get("fighter")):
        options = [Option(each, snapshot.names[each]) for each in mine]
        made.controls.append(Pick("fighter", words_for(caller.language)("ask-fighter"), options, required=True))
    return made


def _ruling_form(snapshot: Snapshot, writing: Writing, kept: Sequence[Kept]) -> Form:
    chair.may_sit(snapshot)
    duel, control, words = snapshot.duel, writing.purpose, words_for(snapshot.caller.language)
    moved_on = duel.number != writing.duel or writing.seen < duel.last_step
    if control in ("publish", "publish-narrate"):
        # Once the outcome that it was written for has gone, it can still be posted as plain narration.
        control = "narrate" if moved_on or snapshot.held is None else "publish-narrate"
    elif control in ("troop", "publish-troop") and not npcs_due(snapshot):
        control = "narrate"
    made = ruling_forms.form(snapshot, control, duel.entries, kept=kept)
    assert made is not None
    controls = made.controls
    # Once play has moved on, “the last exchange” is no longer the one that was meant.
    if control == "overrule" and (moved_on or "entry" in writing.given or _picked_another(writing)):
        hint = words.hint("ask", "outcome-entry")
        controls = [Box("entry", words("ask-outcome-entry"), required=True, hint=hint, most=30), *controls]
    elif control == "undo" and (moved_on or "point" in writing.given):
        controls = [
            Box("entry", each.label, required=True, most=30) if each.id == "entry" else each for each in controls
        ]
    return Form(f"{made.id}:{writing.draft}", made.title, controls)


def _picked_another(writing: Writing) -> bool:
    return writing.given.get("point", HELD) != HELD


def _filled(control: Pick | Box, typed: str) -> Pick | Box:
    if isinstance(control, Box):
        return replace(control, value=typed, most=max(control.most, len(typed))) if typed else control
    picked = {fold(each) for each in (typed, *(typed.split(",") if control.several else ()))}
    options = [replace(each, chosen=bool(picked & {fold(each.value), fold(each.label)})) for each in control.options]
    return replace(control, options=options) if typed else control
