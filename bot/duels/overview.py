"""Lists of duels: what one player owes, and what waits for a Fato."""

from bot.caller import Caller
from bot.cards.message import Button, Embed, Message, custom_id, embeds_of
from bot.cards.passage import Passage
from bot.cards.text import clipped, link, markdown_words, small, timestamp
from bot.duels import undo, unsent
from bot.duels.model import BEFORE, Duel
from bot.duels.moves import DRAFT
from bot.duels.orders import Order
from bot.duels.unsent import Unsent
from bot.errors import refuse
from bot.store import drafts, duels, journal, posts, rulebooks, settings, tables
from bot.store.database import Db
from rules.core.wording import Words

QUEUE_SHOWN = 10
EVENTS_SHOWN = 6


def _heading(words: Words, duel: Duel, message: int | None) -> str:
    who = clipped(words.listed(map(words.fighter, duel.seats)), 300)
    return f"**[{words('duel-number', number=str(duel.number))}]({link(duel.guild, duel.channel, message)})** · {who}"


def _owes(duel: Duel, user: int) -> bool:
    if duel.status in BEFORE or duel.status == "frozen":
        return user in (duel.awaits, duel.fato)
    return user in map(duel.player_of, duel.tickets) or (user == duel.fato and not duel.tickets)


async def mine(db: Db, caller: Caller) -> Message:
    """What the caller owes comes first, the most urgent at the top."""
    found = [each.duel for each in await duels.open_for(db, caller.guild, caller.user) if each.duel.status != "unready"]
    found.sort(key=lambda duel: (not _owes(duel, caller.user), duel.clock.deadline or float("inf")))
    messages = await posts.live_messages(db, [duel.id for duel in found])
    blocks = []
    for duel in found:
        words = markdown_words(caller.language, names=duel.names)
        owed = "mine-owed" if _owes(duel, caller.user) else "mine-waiting"
        line = words(owed, status=duel.status, who=tuple(duel.tickets))
        when = f" {words('mine-by', when=timestamp(duel.clock.deadline))}" if duel.clock.deadline else ""
        blocks.append(f"{_heading(words, duel, messages.get(duel.id))}\n{line}{when}")
    words = markdown_words(caller.language)
    kept: dict[int, Order | Unsent] = {
        **await drafts.unspent(db, caller, DRAFT, Order, anywhere=True),
        **await drafts.unspent(db, caller, unsent.DRAFT, Unsent, anywhere=True),
    }
    buttons = [
        Button(f"✒️ {clipped(' '.join(writing.text.split()), 30)}", unsent.reopening(writing, draft))
        for draft, writing in kept.items()
        if writing.text.strip()
    ]
    blocks = [*(blocks or [words("mine-none")]), *([small(words("mine-drafts"))] if buttons else [])]
    return Message(embeds=embeds_of("\n\n".join(blocks)), buttons=buttons)


async def queue(db: Db, caller: Caller) -> Message:
    """The frozen duels, longest waiting first, each with its last exchange."""
    if not (await settings.get(db, caller.guild)).is_fato(caller):
        refuse("not-a-fato")
    columns = tables.duels.c
    frozen = await duels.where(db, columns.guild == caller.guild, columns.status == "frozen", most=1000)
    waiting = [each.duel for each in frozen if each.duel.fato in (None, caller.user)]
    waiting.sort(key=lambda duel: (duel.freeze.at if duel.freeze else 0, duel.id))
    shown = waiting[:QUEUE_SHOWN]
    messages = await posts.live_messages(db, [duel.id for duel in shown])
    words = markdown_words(caller.language)
    embeds = [each for duel in shown for each in await _waiting(db, caller, duel, messages.get(duel.id))]
    buttons = [
        Button(words("button-take-duel", number=str(duel.number)), custom_id("take", duel.number), "primary")
        for duel in shown
        if not duel.seats_of(caller.user)
    ]
    return Message(words("queue-heading", count=len(waiting), shown=len(shown)), embeds, buttons)


async def _waiting(db: Db, caller: Caller, duel: Duel, message: int | None) -> list[Embed]:
    assert duel.freeze is not None
    referee = await rulebooks.fixed(db, duel.guild, duel.ruleset, duel.rulebook)
    passage = Passage(caller.language, referee, duel.names, duel.hidden)
    frozen, by = duel.freeze, ", ".join(duel.people[user].name for user in duel.freeze.by if user in duel.people)
    passage.say(_heading(passage.words, duel, message))
    passage.say(
        passage.words("queue-cause", cause=frozen.cause, name=by, text=frozen.reason, when=timestamp(frozen.at))
    )
    records = undo.standing_steps(await journal.read(db, duel.id, duel.exchange_from or duel.entries))
    for event in [event for each in records for event in each.events][-EVENTS_SHOWN:]:
        passage.tell(event)
    return passage.embeds
