"""Turns a transaction's story and the duel's board into the posts that it queues."""

from bot.cards import board, challenge, hints, proof, story
from bot.duels import changes, settling
from bot.duels.transaction import Transaction
from bot.model.beats import Verdict
from bot.model.duel import BEFORE
from bot.model.message import MAX_BUTTONS, Embed, Message, Post, PostKind, fits, packed
from bot.store.posts import Outgoing
from bot.text import link, markdown_words
from rules.core.events import Event

#: Room left on a card for its board to grow when it is edited, and for the deadline.
SPARE = 800


def compose(tx: Transaction) -> list[Outgoing]:
    duel = tx.duel
    first = tx.records[0].entry.number if tx.records else 0
    last = duel.entries
    # A post that tells of no entry is never marked as withdrawn.
    span = (first or last + 1, last)
    if duel.sparring:
        duel.first_met = hints.first_met(tx)
    made = _card(tx) if tx.story or changes.board_changed(tx) else []
    if made:
        _finish(tx, made, first)
    here = [
        Outgoing(duel.channel, post, duel.id, *span) for post in (*made, *settling.posts(tx), *tx.outbox.afterwards)
    ]
    return [*tx.outbox.elsewhere, *here, *filter(None, [_for_staff(tx)])]


def _finish(tx: Transaction, made: list[Post], first: int) -> None:
    """Adds to a story's cards what must outlast their board."""
    duel, last, events = tx.duel, made[-1], [beat for beat in tx.story if isinstance(beat, Event)]
    duel.outcomes_told += sum(each.strike is not None for each in events)
    is_new = len(duel.secrets) != len(tx.before.duel.secrets)
    if is_new or (duel.status == "ended" and changes.board_changed(tx)):
        last.proof = proof.line(tx.snapshot(), tx.language)
        last.message.content = last.with_proof(last.message.content)
    if last.kind != "last" and not last.story:
        last.trace = board.trace(tx.snapshot())
    if not tx.settings.working and any(each.rolls for each in events):
        told = last if last.story or len(made) == 1 else made[-2]
        # Outcomes that waited behind the curtain are told from earlier entries.
        lifted = None if duel.curtain else tx.before.duel.curtain
        told.lasting = [proof.working_button(tx.snapshot(), lifted.since if lifted else first)]
        told.message.buttons = [*told.message.buttons[: MAX_BUTTONS - 1], *told.lasting]


def _card(tx: Transaction) -> list[Post]:
    duel, snapshot, was = tx.duel, tx.snapshot(), tx.before.duel.status
    embeds = story.embeds(snapshot, tx.story, journalled=bool(tx.records))
    if duel.status == "unready" or (duel.status == "cancelled" and was == "unready"):
        return []
    if duel.status == "cancelled":
        return [Post("last", Message(embeds=embeds))]
    if duel.status in BEFORE:
        prompt, deadline = challenge.card(snapshot)
        if duel.status == "staging":
            return _with_prompt(embeds, prompt, "prompt" if embeds else "refresh", deadline)
        # The terms and the sheets are the card's story, so they stay in the channel once it is answered.
        *fixed, call = prompt.embeds
        prompt.embeds = [call]
        return _with_prompt([*embeds, *fixed], prompt, "prompt", deadline)
    if was == "staging":
        embeds = [*challenge.fixed(snapshot), *embeds]
    if duel.status == "ended":
        duel.pinged = []
        return _with_prompt(embeds, board.ending(snapshot) if changes.board_changed(tx) else Message(), "last", "")
    due = board.due_users(snapshot)
    duel.pinged = [user for user in duel.pinged if user in due and duel.status == was]
    # While someone who was pinged has yet to answer, a silent change only edits the board.
    quiet = not embeds and bool(duel.pinged)
    calling = [] if quiet else [user for user in due if user not in duel.pinged]
    if duel.freeze and tx.by:
        # A Fato at work on a frozen duel needs no calling.
        calling = [user for user in calling if user != tx.by.user]
    duel.pinged += calling
    # An edit pings nobody, but one that left out a mention would take back its ping.
    prompt, deadline = board.prompt(
        snapshot, list(duel.pinged) if quiet else calling, new_wait=changes.wait_restarts(tx)
    )
    if not embeds:
        prompt.embeds[-1].add_to_footer(story.footer(snapshot))
    made = _with_prompt(embeds, prompt, "refresh" if quiet else "prompt", deadline)
    role = tx.settings.fato_role if duel.freeze and not duel.fato else None
    made[-1].due = [*duel.pinged, *filter(None, [role])]
    return made


def _with_prompt(embeds: list[Embed], prompt: Message, kind: PostKind, deadline: str) -> list[Post]:
    """The story in as many cards as it needs, with the prompt on the last of them if it fits there."""
    cards = packed(embeds)
    shared = cards.pop() if cards and fits([*cards[-1], *prompt.embeds], SPARE) else []
    *early, own = packed(prompt.embeds) or [[]]
    prompt.embeds = [*shared, *own]
    posts = [Post("card", Message(embeds=each)) for each in (*cards, *early)]
    return [*posts, Post(kind, prompt, len(shared), deadline)] if prompt.embeds else posts


def _for_staff(tx: Transaction) -> Outgoing | None:
    duel, channel = tx.duel, tx.settings.staff_channel
    verdicts = [beat for beat in tx.story if isinstance(beat, Verdict)]
    if channel is None or not (verdicts or tx.outbox.for_staff):
        return None
    words = markdown_words(tx.language, tx.referee, tx.names)
    heading = words("staff-heading", number=str(duel.number), who=tuple(duel.seats), url=link(duel.guild, duel.channel))
    lines = [
        heading,
        *(f"{story.verdict_text(words, each)} ({story.verdict_by(words, each)})" for each in verdicts),
        *map(words.phrase, tx.outbox.for_staff),
    ]
    notice = Message(embeds=[Embed("\n".join(lines))])
    return Outgoing(channel, Post("card", notice), duel.id, duel.entries + 1, duel.entries)
