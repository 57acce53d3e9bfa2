"""`/audit rulings`: what one Fato has ruled, across duels."""

from bot.audit.access import must_be_staff
from bot.audit.reading import notices
from bot.audit.search import turning
from bot.journal.entries import Record
from bot.model.caller import Caller
from bot.model.ids import DuelId
from bot.model.message import VIOLET, Button, Message, custom_id, embeds_of
from bot.store import audit, duels, rulesets
from bot.store.audit import Place
from bot.store.database import Db
from bot.text import clipped, markdown_words, plain, small, timestamp
from bot.wording import words_for
from rules.core.wording import Words
from rules.core.working import sentence

PAGE = 5


def read_place(text: str) -> Place | None:
    if not text:
        return None
    at, duel, number = text.split("/")
    return Place(float(at), DuelId(int(duel)), int(number))


async def page(db: Db, caller: Caller, fato: int, before: Place | None = None) -> Message:
    await must_be_staff(db, caller)
    found = await audit.rulings_of(db, caller.guild, fato, before, PAGE + 1)
    blocks, buttons = [], []
    for place, record in found[:PAGE]:
        duel, _ = await duels.by_id(db, place.duel)
        words = words_for(
            caller.language, await rulesets.fixed(db, duel.guild, duel.ruleset, duel.values_digest), duel.names
        )
        label = words("card-footer", number=str(duel.number), entry=str(place.number))
        blocks.append(f"**{label}** · {timestamp(place.at, 'f')}\n{_summary(words, record)}")
        buttons.append(Button(label, custom_id("audit-open", duel.number, place.number)))
    words = markdown_words(caller.language)
    more = "/".join(map(repr, found[PAGE - 1][0])) if len(found) > PAGE else None
    buttons += turning(words, "audit-rulings", (fato,), first=before is None, more=more)
    text = "\n\n".join(blocks) or words("rulings-none")
    return Message(words("rulings-heading", person=f"<@{fato}>"), embeds_of(text, VIOLET), buttons)


def _summary(words: Words, record: Record) -> str:
    """Only what the ruling's own card said in the channel."""
    what = notices(words, record) or [sentence(words, each) for each in record.events][:2]
    grounds = words("rulings-grounds", text=record.text("reason") or "", dice="seen" if record.entry.saw_dice else "no")
    return f"{plain(clipped(' '.join(what), 300))}\n{small(plain(grounds))}"
