"""Turns a sitting's story and the duel's board into the posts that it queues."""

from bot.cards import board, challenge, story
from bot.cards.message import MAX_DESCRIPTION, Embed, Message, Post, PostKind, fits, packed
from bot.cards.text import clipped, link, markdown_words
from bot.duels.beats import Verdict
from bot.duels.model import BEFORE
from bot.duels.sitting import Sitting
from bot.store.posts import Outgoing

#: Room left on a card for its board to grow when it is edited, and for the deadline.
SPARE = 800


def compose(sitting: Sitting) -> None:
    duel = sitting.duel
    first = sitting.records[0].entry.number if sitting.records else 0
    last = duel.entries
    # A post that tells of no entry is never marked as withdrawn.
    span = (first or last + 1, last)
    made = _card(sitting) if sitting.story or sitting.changed or duel.status != sitting.status_before else []
    sitting.outgoing += [Outgoing(duel.channel, post, duel.id, *span) for post in (*made, *sitting.afterwards)]
    if notice := _for_staff(sitting):
        sitting.outgoing.append(notice)


def _card(sitting: Sitting) -> list[Post]:
    duel = sitting.duel
    embeds = story.embeds(sitting)
    if duel.status == "unready" or (duel.status == "cancelled" and sitting.status_before == "unready"):
        return []
    if duel.status == "cancelled":
        return [Post("last", Message(embeds=embeds))]
    if duel.status in BEFORE:
        prompt, deadline = challenge.card(sitting)
        if duel.status == "staging":
            return _with_prompt(embeds, prompt, "prompt" if embeds else "refresh", deadline)
        # The terms and the sheets are the card's story, so they stay in the channel once it is answered.
        *fixed, call = prompt.embeds
        prompt.embeds = [call]
        return _with_prompt([*embeds, *fixed], prompt, "prompt", deadline)
    if sitting.status_before == "staging":
        embeds = [*challenge.fixed(sitting), *embeds]
    if duel.status == "ended":
        duel.pinged = []
        return _with_prompt(embeds, board.ending(sitting), "last", "")
    due = board.due_users(sitting)
    duel.pinged = [user for user in duel.pinged if user in due and duel.status == sitting.status_before]
    # While someone who was pinged has yet to answer, a silent change only edits the board.
    quiet = not embeds and bool(duel.pinged)
    calling = [] if quiet else [user for user in due if user not in duel.pinged]
    if duel.freeze and sitting.by:
        # A Fato at work on a frozen duel needs no calling.
        calling = [user for user in calling if user != sitting.by.user]
    duel.pinged += calling
    prompt, deadline = board.prompt(sitting, calling)
    if not embeds:
        prompt.embeds[-1].add_to_footer(story.footer(sitting))
    return _with_prompt(embeds, prompt, "refresh" if quiet else "prompt", deadline)


def _with_prompt(embeds: list[Embed], prompt: Message, kind: PostKind, deadline: str) -> list[Post]:
    """The story in as many cards as it needs, with the prompt on the last of them if it fits there."""
    cards = packed(embeds)
    shared = cards.pop() if cards and fits([*cards[-1], *prompt.embeds], SPARE) else []
    *early, own = packed(prompt.embeds) or [[]]
    prompt.embeds = [*shared, *own]
    posts = [Post("card", Message(embeds=each)) for each in (*cards, *early)]
    return [*posts, Post(kind, prompt, len(shared), deadline)] if prompt.embeds else posts


def _for_staff(sitting: Sitting) -> Outgoing | None:
    duel, channel = sitting.duel, sitting.settings.staff_channel
    verdicts = [beat for beat in sitting.story if isinstance(beat, Verdict)]
    if channel is None or not (verdicts or sitting.for_staff):
        return None
    words = markdown_words(sitting.language, sitting.referee, sitting.names)
    heading = words("staff-heading", number=str(duel.number), who=tuple(duel.seats), url=link(duel.guild, duel.channel))
    lines = [
        heading,
        *(f"{story.verdict_text(words, each)} ({story.verdict_by(words, each)})" for each in verdicts),
        *map(words.phrase, sitting.for_staff),
    ]
    notice = Message(embeds=[Embed(clipped("\n".join(lines), MAX_DESCRIPTION))])
    return Outgoing(channel, Post("card", notice), duel.id, duel.entries + 1, duel.entries)
