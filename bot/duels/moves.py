"""A player's move, and the prose that they add or correct outside one."""

from bot.audit import sight
from bot.duels import orders, steps
from bot.duels.beats import Speech, retold
from bot.duels.model import UNDER_WAY
from bot.duels.orders import Order
from bot.duels.sitting import Sitting
from bot.errors import refuse
from bot.journal.entries import Record
from bot.store import drafts, journal
from rules.core.errors import Refusal
from rules.core.moves import FATO
from rules.core.phrases import Phrase, say

DRAFT = "move"


async def play(sitting: Sitting, order: Order) -> list[Phrase]:
    """Makes the move, and returns what to tell its author in private."""
    first, *rest = orders.answers(sitting, order, orders.decision_for(sitting, order))
    steps.answer(sitting, first, order.text.strip())
    if first.fighter != FATO:
        sitting.duel.seats[first.fighter].silences = 0
    notes = [say("move-sealed" if first.fighter in sitting.state.sealed else "move-made", move=first.move)]
    for answer in rest:
        try:
            sitting.referee.check(sitting.state, answer)
        except Refusal as refusal:
            notes += [say("later-move-not-made", move=answer.move), *refusal.problems]
            break
        steps.answer(sitting, answer)
        notes.append(say("move-made", move=answer.move))
    if order.draft and not await drafts.spend(sitting.db, sitting.caller, DRAFT, order.draft) and order.once:
        refuse("button-is-old")
    advice = sitting.referee.ruleset.advise(order.text)
    return [*notes, advice] if advice else notes


def author_of(sitting: Sitting, fighter: str) -> str:
    """The caller's fighter: the one named, or their first."""
    mine = [seat.id for seat in sitting.duel.seats.values() if seat.id in sitting.duel.sees(sitting.caller.user)]
    if not mine:
        refuse("not-your-duel")
    chosen = sitting.seat(fighter).id if fighter else mine[0]
    return chosen if chosen in mine else refuse("not-your-fighter", who=chosen)


def add_prose(sitting: Sitting, text: str, fighter: str = "") -> None:
    """For a fighter who was not asked, or is out, or whose duel has just ended."""
    chosen = author_of(sitting, fighter)
    if not sitting.started:
        refuse("duel-not-started")
    entry = sitting.note("prose", texts={"prose": text}, fighter=chosen)
    sitting.story.append(Speech(chosen, sitting.caller.name, text, entry))


async def own_prose(sitting: Sitting, entry: int | None) -> tuple[Record, str]:
    """The entry with the caller's prose, their latest if none is named, and its text as last corrected."""
    person = sitting.duel.people.get(sitting.caller.user)
    records = await journal.read(sitting.db, sitting.duel.id)
    theirs = [each for each in records if person and each.entry.actor == person.id and each.text("prose")]
    # Correcting a sealed choice that was withdrawn would be the first that anyone read of it.
    unread = sight.never_revealed(records) - {each.entry for each in sitting.duel.withheld}
    theirs = [each for each in theirs if (each.entry.corrects or each.entry.number) not in unread]
    named = [each for each in theirs if entry in (None, each.entry.number)]
    if not named:
        refuse("no-prose-to-correct")
    number = named[-1].entry.corrects or named[-1].entry.number
    versions = [each for each in theirs if number in (each.entry.number, each.entry.corrects)]
    return versions[0], versions[-1].text("prose") or ""


async def correct_prose(sitting: Sitting, entry: int | None, text: str) -> None:
    """The journal keeps both versions. Tags in a correction change nothing."""
    original, _ = await own_prose(sitting, entry)
    number, fighter = original.entry.number, original.entry.fighter
    sealed = next((each for each in sitting.duel.withheld if each.entry == number), None)
    detail = {"prose_sealed": True} if sealed else {}
    written = sitting.note("correction", texts={"prose": text}, fighter=fighter, corrects=number, detail=detail)
    if sealed:
        sealed.text = text
    else:
        sitting.story.append(retold(original, sitting.caller.name, text, written))


def set_standing_defence(sitting: Sitting, typed: str | None, fighter: str = "") -> Phrase:
    """From now on this defence is made at once whenever it is on offer. None turns it off."""
    seat = sitting.duel.seats[author_of(sitting, fighter)]
    if sitting.duel.status not in UNDER_WAY:
        sitting.must_be_under_way()
    defences = sitting.referee.ruleset.defences or refuse("no-defences-in-ruleset")
    move = None if typed is None else sitting.reader.key(typed.partition(orders.LABEL_GAP)[0], "move", defences)
    seat.standing_defence = move
    sitting.note("standing_defence", fighter=seat.id, detail={"on": move is not None})
    return say("standing-defence-set", who=seat.id, move=move) if move else say("standing-defence-off", who=seat.id)
