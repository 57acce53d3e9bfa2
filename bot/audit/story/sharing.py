"""Who may have a duel's story, and the files that it comes in."""

from collections.abc import Callable, Mapping
from weakref import proxy

from bot.audit import access, packing, webpage
from bot.audit.access import Dossier
from bot.audit.story import as_bbcode, as_markdown
from bot.audit.story.telling import Story
from bot.audit.streaming import encoded
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.ids import DuelNumber
from bot.model.message import Button, File, custom_id
from bot.store import duels
from bot.store.database import Db
from rules.core.wording import Words


def _page(story: Story) -> bytes:
    page = webpage.template("story.html")
    return encoded(page.generate(story=proxy(story), words=story.words, colours=webpage.colours(story.duel)))


#: Each format's extension and writer.
FORMATS: dict[str, tuple[str, Callable[[Story], bytes]]] = {
    "story": ("html", _page),
    "story_markdown": ("md", as_markdown.render),
    "story_bbcode": ("txt", as_bbcode.render),
}


async def dossier(db: Db, caller: Caller, number: DuelNumber | None) -> Dossier:
    """For anyone who can see the duel's channel, or who took part. Nobody else learns even whether it exists."""
    found = await (duels.by_number(db, caller.guild, number) if number else duels.current_or_last(db, caller.channel))
    if found is None and not number:
        refuse("no-duel-to-audit")
    may_read = found and (caller.may_read(found.duel.channel) or caller.user in found.duel.people)
    if not may_read and not await access.is_staff(db, caller):
        refuse("story-is-for-the-channel")
    duel = found.duel if found else refuse("no-such-duel", number=str(number))
    return await access.opened(db, caller, duel if duel.entries else refuse("duel-not-started"))


def export(dossier: Dossier, form: str, mentioned: Mapping[str, str]) -> list[File]:
    extension, write = FORMATS[form]
    story = Story(dossier, mentioned)
    stem = story.words("story-file", number=str(dossier.duel.number))
    return packing.pack(File(f"{stem}.{extension}", write(story)))


def other_formats(words: Words, number: DuelNumber, form: str) -> list[Button]:
    return [Button(words(f"button-as-{each}"), custom_id("story", number, each)) for each in FORMATS if each != form]
