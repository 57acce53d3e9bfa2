"""Where duels stand: one duel's status, what a player owes, and what waits for a Fato."""

from itertools import islice

from bot import drafting
from bot.cards import board, challenge, lookback, panel, proof
from bot.cards import drafts as draft_cards
from bot.cards.drafts import Listed
from bot.cards.passage import Passage
from bot.duels import curtain
from bot.duels.fato.history import History
from bot.duels.play import writing
from bot.duels.transaction import load_state
from bot.errors import refuse
from bot.journal.entries import Record
from bot.model.caller import Caller
from bot.model.duel import BEFORE, Duel
from bot.model.message import Button, Embed, Message, custom_id, embeds_of
from bot.model.settings import Settings
from bot.model.snapshot import Snapshot
from bot.services import Services
from bot.store import duels, journal, posts, rulesets, settings
from bot.store.database import Db
from bot.text import clipped, link, markdown_words, small, timestamp
from bot.wording import words_for
from rules.core.wording import Words

QUEUE_SHOWN = 10
STEPS_SHOWN, EVENTS_SHOWN = 6, 4


def _heading(words: Words, duel: Duel, message: int | None) -> str:
    who = clipped(words.listed(map(words.fighter, duel.seats)), 300)
    return f"**[{words('duel-number', number=str(duel.number))}]({link(duel.guild, duel.channel, message)})** · {who}"


def _owes(duel: Duel, user: int) -> bool:
    if duel.status in BEFORE or duel.status == "frozen":
        return user in (duel.awaits, duel.fato) or board.may_resume(duel, user)
    return user in map(duel.player_of, duel.tickets) or (user == duel.fato and not duel.tickets)


def waits_for(duel: Duel, user: int) -> bool:
    return _owes(duel, user) or board.may_agree(duel, user)


async def mine(db: Db, caller: Caller) -> Message:
    """Lists the caller's duels and drafts: first what they owe, the most urgent at the top."""
    found = [each.duel for each in await duels.open_for(db, caller.guild, caller.user) if each.duel.status != "unready"]
    found.sort(key=lambda duel: (not waits_for(duel, caller.user), duel.clock.deadline or float("inf")))
    messages = await posts.live_messages(db, [duel.id for duel in found])
    blocks = []
    for duel in found:
        words = markdown_words(caller.language, names=duel.names)
        owed = "mine-owed" if _owes(duel, caller.user) else "mine-waiting"
        line = words(owed, status=duel.status, who=tuple(duel.tickets))
        if duel.status == "frozen" and caller.user != duel.fato:
            line = " ".join([words("mine-waiting", status="frozen"), *board.freeze_lines(words, duel, caller.user)])
        truce = "".join(f"\n{each}" for each in board.truce_lines(words, duel, caller.user))
        when = f" {words('mine-by', when=timestamp(duel.clock.deadline))}" if duel.clock.deadline else ""
        blocks.append(f"{_heading(words, duel, messages.get(duel.id))}\n{line}{when}{truce}")
    words = markdown_words(caller.language)
    buttons = draft_cards.buttons(words_for(caller.language), await _drafts(db, caller))
    blocks = [*(blocks or [words("mine-none")]), *([small(words("mine-drafts"))] if buttons else [])]
    return Message(embeds=embeds_of("\n\n".join(blocks)), buttons=buttons)


async def drafts_from(db: Db, caller: Caller, newest: int, *, discarding: bool) -> Message:
    """A page of the caller's drafts, to open or to discard."""
    words, found = words_for(caller.language), [each for each in await _drafts(db, caller) if each.draft <= newest]
    heading = words("drafts-page", mode="discard" if discarding else "open") if found else words("drafts-none")
    return Message(heading, buttons=draft_cards.buttons(words, found, discarding=discarding))


async def _drafts(db: Db, caller: Caller) -> list[Listed]:
    return [
        Listed(kept.id, writing.reopening(kept.kind, kept.id), text.strip() or action)
        for kept, text, action in await drafting.written(db, caller)
    ]


async def queue(db: Db, caller: Caller) -> Message:
    """The frozen duels, longest waiting first, each with its last exchange."""
    if not (await settings.get(db, caller.guild)).is_fato(caller):
        refuse("not-a-fato")
    frozen = await duels.frozen_on(db, caller.guild, 1000)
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
    referee = await rulesets.fixed(db, duel.guild, duel.ruleset, duel.values_digest)
    passage = Passage(caller.language, referee, duel.names, duel.hidden)
    frozen, by = duel.freeze, ", ".join(duel.people[user].name for user in duel.freeze.by if user in duel.people)
    passage.say(_heading(passage.words, duel, message))
    passage.say(
        passage.words("queue-cause", cause=frozen.cause, name=by, text=frozen.reason, when=timestamp(frozen.at))
    )
    history = History(referee, (await journal.read(db, duel.id))[: duel.entries])
    for record in _in_dispute(duel, history):
        if said := lookback.move(passage.words, referee, record):
            passage.say(f"`#{record.entry.number}` {said}")
        for event in record.events[-EVENTS_SHOWN:]:
            passage.tell(event)
    if duel.fato != caller.user:
        return passage.embeds
    snapshot = Snapshot(duel, Settings(), referee, caller, duel.names, load_state(duel, referee))
    return [*passage.embeds, *panel.held(snapshot)]


def _in_dispute(duel: Duel, history: History) -> list[Record]:
    """The last steps of the exchange in play, after those of the one before if it has no outcome yet."""
    starts = list(islice(history.exchanges(), 2))
    recent = history.since(starts[0]) if starts else history.live
    if starts[1:] and not any(each.strikes for each in recent):
        recent = history.since(starts[1])
    told = [each for each in recent if not duel.curtain or each.entry.number < duel.curtain.since]
    return [each for each in told if each.entry.kind == "answer" or each.events][-STEPS_SHOWN:]


def status(services: Services, snapshot: Snapshot) -> Message:
    """Shows a duel as the caller may see it, and tries again whatever of it is stuck."""
    duel, language, workers = snapshot.duel, snapshot.caller.language, services.workers
    snapshot.must_be_in_sight()
    if snapshot.started:
        message = board.status(snapshot)
    elif duel.status in ("challenge", "staging"):
        message = challenge.card(snapshot, language)[0]
        message.content, message.users = "", []
    else:
        refuse("challenge-is-closed")
    if duel.channel == snapshot.caller.channel and snapshot.caller.closed_thread == "private":
        message.content = markdown_words(language)("thread-is-private")
    elif workers.is_stuck(duel.channel):
        message.content = f"{markdown_words(language)('posts-are-waiting')}\n{message.content}".strip()
    workers.posts_wait(duel.channel)
    if duel.bot_due:
        workers.bot_is_due(duel.id)
    return message


async def working(db: Db, snapshot: Snapshot, first: int, last: int) -> Message:
    """The dice and modifiers behind a card."""
    records = (await journal.read(db, snapshot.duel.id, first))[: last - first + 1]
    return proof.working(snapshot, [each for each in records if not curtain.hides(snapshot.duel, each)])


async def within_reach(db: Db, caller: Caller, most: int) -> list[Duel]:
    """The caller's open duels, and for a Fato some of those that wait for one."""
    found = await duels.open_for(db, caller.guild, caller.user)
    if (await settings.get(db, caller.guild)).is_fato(caller):
        found += await duels.frozen_on(db, caller.guild, most)
    return [each.duel for each in found if each.duel.status != "unready"]
