"""Prose that a player adds or corrects outside a move."""

from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.journal.entries import Record
from bot.journal.secrecy import never_revealed
from bot.model.beats import Speech, retold
from bot.model.snapshot import LoadedDuel
from bot.store import journal
from bot.store.database import Db


def author_of(loaded: LoadedDuel, fighter: str) -> str:
    """The caller's fighter: the one named, or their first."""
    mine = [seat.id for seat in loaded.duel.seats.values() if seat.id in loaded.duel.sees(loaded.caller.user)]
    if not mine:
        refuse("not-your-duel")
    chosen = loaded.seat_named(fighter).id if fighter else mine[0]
    return chosen if chosen in mine else refuse("not-your-fighter", who=chosen)


def add_prose(tx: Transaction, text: str, fighter: str = "") -> None:
    """Posts prose with no move: for a fighter who was not asked, or is out, or whose duel has just ended."""
    chosen = author_of(tx, fighter)
    if not tx.started:
        refuse("duel-not-started")
    entry = tx.note("prose", texts={"prose": text}, fighter=chosen)
    tx.story.append(Speech(chosen, tx.caller.name, text, entry))


async def own_prose(db: Db, loaded: LoadedDuel, entry: int | None) -> tuple[Record, str]:
    """The entry with the caller's prose, their latest if none is named, and its text as last corrected."""
    person = loaded.duel.people.get(loaded.caller.user)
    records = await journal.read(db, loaded.duel.id)
    theirs = [each for each in records if person and each.entry.actor == person.id and each.text("prose")]
    # Correcting a sealed choice that was withdrawn would be the first that anyone read of it.
    unread = never_revealed(records) - {each.entry for each in loaded.duel.withheld}
    theirs = [each for each in theirs if (each.entry.corrects or each.entry.number) not in unread]
    named = [each for each in theirs if entry in (None, each.entry.number)]
    if not named:
        refuse("no-prose-to-correct")
    number = named[-1].entry.corrects or named[-1].entry.number
    versions = [each for each in theirs if number in (each.entry.number, each.entry.corrects)]
    return versions[0], versions[-1].text("prose") or ""


async def correct_prose(tx: Transaction, entry: int | None, text: str) -> None:
    """Posts a new version of the caller's prose. The journal keeps both, and tags in it change nothing."""
    original, _ = await own_prose(tx.db, tx, entry)
    number, fighter = original.entry.number, original.entry.fighter
    sealed = next((each for each in tx.duel.withheld if each.entry == number), None)
    detail = {"prose_sealed": True} if sealed else {}
    written = tx.note("correction", texts={"prose": text}, fighter=fighter, corrects=number, detail=detail)
    if sealed:
        sealed.text, sealed.source = text, None
    else:
        tx.story.append(retold(original, tx.caller.name, text, written))
