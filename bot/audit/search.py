"""`/audit search`: a page of the duels that match."""

from datetime import date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.audit import days, reading
from bot.audit.access import is_staff, must_be_staff
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.duel import Duel
from bot.model.filters import Filters
from bot.model.message import GREY, Button, Message, custom_id, embeds_of
from bot.now import now
from bot.store import drafts, rulesets, settings
from bot.store import search as store
from bot.store.database import Db
from bot.store.search import Page
from bot.text import capital, clipped, markdown_words, plain, small, timestamp
from bot.wording import words_for
from rules.core.wording import Words

PAGE = 10
#: A search's filters are too long for a button, so they wait as a draft of this kind.
DRAFT = "search"
OUTCOMES = ("won", "drawn", "truce", "annulled", "abandoned", "running", "frozen")

#: A last day with no year and no first day is at most this many days ago, so “until 31/12” in December is this year's.
_LOOKING_BACK = 334


async def search(db: Db, caller: Caller, filters: Filters, before: int | None = None) -> Page:
    """The newest duels of the caller's server that match. A page's `more` is the next one's `before`."""
    await must_be_staff(db, caller)
    page = await store.page(db, caller.guild, filters, before, PAGE)
    played = {key: await rulesets.by_key(db, caller.guild, key) for key in {each.ruleset for each in page.duels}}
    wording = {key: Words(caller.language, (each.folder,), quote=plain) for key, each in played.items() if each}
    return page._replace(
        titles={key: words.name("ruleset", "title") for key, words in wording.items()},
        days=_days_searched(words_for(caller.language), filters, (await settings.get(db, caller.guild)).zone),
    )


async def next_page(db: Db, caller: Caller, draft: int, before: int | None) -> Message:
    filters = await drafts.get(db, caller, DRAFT, draft, Filters) or refuse("search-is-old")
    return card(caller.language, await search(db, caller, filters, before), draft, before)


async def completed(db: Db, caller: Caller, picked: Filters, since: str | None, until: str | None) -> Filters:
    """The filters, with their rule set and their days read from what staff typed."""
    await must_be_staff(db, caller)
    first, last = read_days(since, until, (await settings.get(db, caller.guild)).zone)
    ruleset = (await rulesets.find(db, caller.guild, picked.ruleset)).key if picked.ruleset else None
    return replace(picked, ruleset=ruleset, since=first, until=last)


async def latest(db: Db, caller: Caller, most: int) -> list[Duel]:
    """For staff, the server's latest duels; for anyone else, their own finished ones."""
    if await is_staff(db, caller):
        return (await store.page(db, caller.guild, Filters(), None, most)).duels
    theirs = await store.page(db, caller.guild, Filters(player=caller.user), None, most)
    return [each for each in theirs.duels if each.ending]


async def fighter_names(db: Db, caller: Caller, part: str, most: int) -> list[str]:
    await must_be_staff(db, caller)
    return await store.names(db, caller.guild, part, most)


def read_days(first: str | None, last: str | None, zone: tzinfo) -> tuple[float | None, float | None]:
    """From the start of the first day to the end of the last, in the server's time zone."""
    today = datetime.fromtimestamp(now(), zone).date()
    since = days.read(first, today).first if first else None
    until = days.read(last, today, since or today - timedelta(_LOOKING_BACK)).last if last else None
    if since and until and since > until:
        refuse("dates-are-backwards")
    return _midnight(since, zone), _midnight(until and until + timedelta(1), zone)


def _midnight(day: date | None, zone: tzinfo) -> float | None:
    return None if day is None else datetime.combine(day, time(), zone).timestamp()


def _days_searched(words: Words, filters: Filters, zone: ZoneInfo) -> str:
    """The days as they were understood, since a date with no year leaves room for doubt."""
    moments = {"search-since": filters.since, "search-until": filters.until and filters.until - 1}
    parts = [words(key, day=f"{datetime.fromtimestamp(at, zone):%d/%m/%Y}") for key, at in moments.items() if at]
    return f"{capital(' '.join(parts))} ({zone.key})" if parts else ""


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
    return Message(embeds=embeds_of(text, GREY, title=words("search-title"), footer=page.days), buttons=buttons)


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
