"""`/audit show`: one entry of a duel, with buttons to the others."""

from bot.audit.access import Dossier
from bot.audit.reading import Passage, Reading
from bot.cards import story
from bot.errors import refuse
from bot.model.message import GOLD, GREY, VIOLET, Button, Embed, Message, custom_id, embeds_of
from bot.text import plain, small, timestamp
from rules.core.wording import Words


def step(dossier: Dossier, number: int) -> Message:
    reading = Reading(dossier)
    words, last = reading.words, len(reading.records)
    if not 1 <= number <= last:
        refuse("audit-is-cut" if number <= dossier.duel.entries else "no-such-entry", last=str(dossier.duel.entries))
    passage = reading.passage(number)
    heading = [
        f"**{plain(reading.title)}** · {plain(reading.headline)}",
        words("walk-place", entry=str(number), last=str(last), when=timestamp(passage.at.timestamp(), "f")),
    ]
    if reading.is_cut and number == last:
        heading.append(small(words("audit-is-cut")))
    embeds = story.quoted(passage.prose, passage.fighter or passage.author) if passage.prose else []
    embeds += embeds_of("\n".join(_account(reading, passage)), VIOLET if passage.ruling else GOLD)
    embeds += _states(reading, passage)
    return Message("\n".join(heading), embeds, _buttons(reading, number))


def _account(reading: Reading, passage: Passage) -> list[str]:
    words = reading.words
    what = [passage.fighter, passage.declaration or words("entry-kind", kind=passage.kind)]
    lines = [f"**{plain(' · '.join(filter(None, what)))}**" + (f" · {plain(passage.author)}" if passage.author else "")]
    lines += [f"⚖️ {plain(passage.ruling)}"] if passage.ruling else []
    lines += map(plain, passage.notices)
    for told in passage.told:
        lines.append(plain(told.text) if told.hit is None else f"{'💥' if told.hit else '🛡️'} **{plain(told.text)}**")
        lines += (small(plain(each)) for each in told.working)
    lines += (small(plain(each)) for each in passage.harm)
    lines += (f"🎲 {plain(each)}" for each in passage.dice)
    lines += (small(plain(each)) for each in passage.notes)
    if passage.number == 1:
        lines += map(plain, (*reading.terms, *reading.house_rules))
    entry = reading.records[passage.number - 1].entry
    entering = {each.fighter for each in entry.cast}
    lines += (small(plain(each.line)) for each in (reading.cast if entering else ()) if each.id in entering)
    lines += [small(f"{words('proof-commits', entry=str(entry.number))}: `{entry.commits}`")] if entry.commits else []
    lines += (small(words("ending-secret", secret=each)) for each in entry.reveals)
    return [*lines, small(words("ending-head", entry=str(entry.number), hash=passage.hash))]


def _states(reading: Reading, passage: Passage) -> list[Embed]:
    before, after = reading.situation(passage.before), reading.situation(passage.after)
    states = {"walk-unchanged": after} if before == after else {"csv-before": before, "csv-after": after}
    return [
        embed
        for title, lines in states.items()
        if lines
        for embed in embeds_of("\n".join(map(plain, lines)), GREY, title=reading.words(title))
    ]


def _buttons(reading: Reading, number: int) -> list[Button]:
    last = len(reading.records)
    ruled = (each.entry.number for each in reading.records[number:] if each.entry.saw_dice is not None)
    targets = {"first": 1, "previous": number - 1, "next": number + 1, "last": last, "ruling": next(ruled, 0)}
    buttons = [
        Button(
            reading.words(f"walk-{key}"),
            custom_id("audit-step", reading.duel.number, target, key),
            "primary" if key == "next" else "secondary",
        )
        for key, target in targets.items()
        if 1 <= target <= last and target != number
    ]
    return [*buttons, Button(reading.words("story-key"), custom_id("audit-key"))]


def key_to_signs(words: Words) -> Message:
    return Message(embeds=embeds_of(words("audit-key"), GREY, title=words("story-key")))
