"""`/audit search`: a page of the duels that match."""

import re
from datetime import UTC, datetime

from msgspec.structs import replace

from bot.audit import reading
from bot.audit.access import is_staff, must_be_staff
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.duel import Duel
from bot.model.filters import Filters
from bot.model.message import GREY, Button, Message, custom_id, embeds_of
from bot.now import HOUR
from bot.store import drafts, rulesets
from bot.store import search as store
from bot.store.database import Db
from bot.store.search import Page
from bot.text import clipped, markdown_words, plain, small, timestamp
from bot.wording import words_for
from rules.core.reading import shown
from rules.core.wording import Words

PAGE = 10
#: A search's filters are too long for a button, so they wait as a draft of this kind.
DRAFT = "search"
OUTCOMES = ("won", "drawn", "truce", "annulled", "abandoned", "running", "frozen")

_DAY = re.compile(r"([0-9]{1,4})[-/. ]([0-9]{1,2})[-/. ]([0-9]{1,4})")


async def search(db: Db, caller: Caller, filters: Filters, before: int | None = None) -> Page:
    """The newest duels of the caller's server that match. A page's `more` is the next one's `before`."""
    await must_be_staff(db, caller)
    page = await store.page(db, caller.guild, filters, before, PAGE)
    played = {key: await rulesets.by_key(db, caller.guild, key) for key in {each.ruleset for each in page.duels}}
    wording = {key: Words(caller.language, (each.folder,), quote=plain) for key, each in played.items() if each}
    return page._replace(titles={key: words.name("ruleset", "title") for key, words in wording.items()})


async def next_page(db: Db, caller: Caller, draft: int, before: int | None) -> Message:
    filters = await drafts.get(db, caller, DRAFT, draft, Filters) or refuse("search-is-old")
    return card(caller.language, await search(db, caller, filters, before), draft, before)


async def completed(db: Db, caller: Caller, picked: Filters, since: str | None, until: str | None) -> Filters:
    """The filters, with their rule set and their days read from what staff typed."""
    await must_be_staff(db, caller)
    first, last = read_days(since, until)
    ruleset = (await rulesets.find(db, caller.guild, picked.ruleset)).key if picked.ruleset else None
    return replace(picked, ruleset=ruleset, since=first, until=last)


async def latest(db: Db, caller: Caller, most: int) -> list[Duel]:
    """For staff, the server's latest duels; for anyone else, their own finished ones."""
    if await is_staff(db, caller):
        return (await store.page(db, caller.guild, Filters(), None, most)).duels
    theirs = await store.page(db, caller.guild, Filters(player=caller.user), None, most)
    return [each for each in theirs.duels if each.ending]


async def fighter_names(db: Db, caller: Caller, start: str, most: int) -> list[str]:
    await must_be_staff(db, caller)
    return await store.names(db, caller.guild, start, most)


def read_days(first: str | None, last: str | None) -> tuple[float | None, float | None]:
    """From the start of the first day to the end of the last, in UTC."""
    since = _midnight(first) if first else None
    until = _midnight(last) + 24 * HOUR if last else None
    if since is not None and until is not None and since >= until:
        refuse("dates-are-backwards")
    return since, until


def _midnight(typed: str) -> float:
    """The year comes first or last, and the month always in the middle."""
    found = _DAY.fullmatch(typed.strip())
    if found is None or 4 not in (len(found[1]), len(found[3])):
        refuse("bad-date", text=shown(typed))
    year, month, day = map(int, found.groups() if len(found[1]) == 4 else reversed(found.groups()))
    try:
        return datetime(year, month, day, tzinfo=UTC).timestamp()
    except ValueError:
        refuse("bad-date", text=shown(typed))


def card(language: str, page: Page, draft: int, before: int | None) -> Message:
    words = markdown_words(language)
    blocks = [_summary(language, duel, page.titles[duel.ruleset]) for duel in page.duels]
    if page.more and len(page.duels) < PAGE:
        blocks.append(words("search-goes-on"))
    buttons = [
        Button(words("duel-number", number=str(duel.number)), custom_id("audit-open", duel.number, 1))
        for duel in page.duels
    ]
    buttons += turning(words, "audit-page", (draft,), first=before is None, more=page.more)
    text = "\n".join(blocks) or words("search-none")
    return Message(embeds=embeds_of(text, GREY, title=words("search-title")), buttons=buttons)


def turning(words: Words, kind: str, parts: tuple[object, ...], *, first: bool, more: object) -> list[Button]:
    """The buttons under a list. Each ends with where its page starts, or with nothing for the newest."""
    newest = [] if first else [Button(words("page-newest"), custom_id(kind, *parts, ""))]
    return newest + ([Button(words("page-older"), custom_id(kind, *parts, more), "primary")] if more else [])


def _summary(language: str, duel: Duel, title: str) -> str:
    words = words_for(language, names=duel.names)
    facts = [
        timestamp(duel.created_at, "d"),
        f"<#{duel.channel}>",
        title,
        plain(clipped(reading.result(words, duel), 100)),
    ]
    facts += [f"⚖️ {words('search-ruled')}"] if duel.ruled else []
    return f"**{duel.number}** · {plain(clipped(reading.sides(words, duel), 120))}\n{small(' · '.join(facts))}"
