"""Keeps what waits for its author's next tap, and brings it back. Prose waits until it is posted or discarded."""

import re
from typing import NamedTuple, TypeVar

import msgspec
from rapidfuzz.distance import Indel

from bot.errors import refuse
from bot.journal.entries import withdrawn
from bot.model import limits
from bot.model.caller import Caller
from bot.model.ids import DuelNumber
from bot.now import HOUR, now
from bot.store import drafts, duels, journal
from bot.store.database import Db
from bot.store.drafts import Kept
from rules.core.errors import Illegal
from rules.core.phrases import say

T = TypeVar("T")

#: The kinds of draft that hold prose: a move's, and any other.
MOVE, WRITING = "move", "unsent"
#: How far back to look for prose that was sent twice.
_RECENT_ENTRIES = 30
#: From this many words, a text with a word or two changed is the same text.
_LONG = 30
_WORD = re.compile(r"\[[^\[\]\n]{1,60}\]|(\w+)")


class NoRoom(Illegal):
    """The caller has as many unsent drafts as they may. None is ever pushed out to make room."""


class _Prose(msgspec.Struct):
    """As much of either kind of draft as says what it is."""

    text: str = ""
    given: dict[str, str] = {}
    action: str = ""


class Origin(NamedTuple):
    """The draft that a form was filled in from."""

    draft: int = 0
    #: Its author did not ask for it, so other prose in its place is no new version of it.
    unasked: bool = False


class Written(NamedTuple):
    kept: Kept
    text: str
    #: The move, as its author named it.
    action: str


async def keep(db: Db, caller: Caller, kind: str, content: object, *, replaces: int = 0, offered: bool = True) -> int:
    """Stores a draft. One that is not `offered` opens from its own button, but is in no list."""
    if replaces:
        await drafts.spend(db, caller, kind, replaces)
    is_prose = kind in (MOVE, WRITING)
    if is_prose and offered and len(await drafts.of(db, caller, (MOVE, WRITING))) >= limits.DRAFTS:
        raise NoRoom(say("too-many-drafts", most=limits.DRAFTS))
    await drafts.trim(db, caller, kind, limits.OLD_DRAFTS - 1, only_spent=is_prose)
    draft = await drafts.keep(db, caller, kind, content)
    if not offered:
        await drafts.spend(db, caller, kind, draft)
    return draft


async def keep_prose(db: Db, caller: Caller, kind: str, content: object, text: str, origin: Origin) -> int:
    """Stores refused prose in place of its earlier versions."""
    for each in await written(db, caller):
        if each.kept.kind == kind and _is_version(each, text, origin) and (text.strip() or not each.text):
            await drafts.spend(db, caller, kind, each.kept.id)
    return await keep(db, caller, kind, content, offered=bool(text.strip()))


async def reopen(db: Db, caller: Caller, kind: str, draft: int, shape: type[T]) -> T:
    """The caller's draft, or a refusal if it is gone."""
    gone = "draft-is-gone" if kind in (MOVE, WRITING) else "button-is-old"
    return await drafts.get(db, caller, kind, draft, shape) or refuse(gone)


async def offered(db: Db, caller: Caller, kind: str, shape: type[T]) -> list[tuple[Kept, T]]:
    """The caller's drafts of one kind, the newest first."""
    return [(each, msgspec.json.decode(each.content, type=shape)) for each in await drafts.of(db, caller, (kind,))]


async def written(db: Db, caller: Caller, *, spent: bool = False) -> list[Written]:
    """The caller's drafts of moves and prose, the newest first."""
    found = await drafts.of(db, caller, (MOVE, WRITING), spent=spent)
    read = ((each, msgspec.json.decode(each.content, type=_Prose)) for each in found)
    return [Written(kept, each.text or each.given.get("text", ""), each.action) for kept, each in read]


async def let_go(db: Db, caller: Caller, text: str, origin: Origin) -> None:
    """Deletes every draft of prose that has been posted or discarded, so that no button brings it back."""
    if text.strip() or origin.draft:
        gone = [each.kept.id for each in await written(db, caller, spent=True) if _is_version(each, text, origin)]
        await drafts.delete(db, caller, gone)


async def discard(db: Db, caller: Caller, draft: int) -> Written:
    found = next((each for each in await written(db, caller) if each.kept.id == draft), None) or refuse("draft-is-gone")
    others = await written(db, caller, spent=True)
    earlier = [each.kept.id for each in others if each.kept.spent and _is_version(each, found.text, Origin())]
    await drafts.delete(db, caller, [draft, *earlier])
    return found


async def discard_all(db: Db, caller: Caller, ids: list[int]) -> None:
    await drafts.delete(db, caller, ids)


async def expire(db: Db) -> None:
    await drafts.expire(db, now() - limits.OLD_DRAFT_DAYS * 24 * HOUR, lasting=(MOVE, WRITING))


async def was_posted(db: Db, caller: Caller, number: DuelNumber, text: str) -> bool:
    """Whether the caller has just posted this prose in that duel, as when a form is sent twice."""
    found = await duels.by_number(db, caller.guild, number) if number else None
    if found is None or (person := found.duel.people.get(caller.user)) is None:
        return False
    records = await journal.read(db, found.duel.id, max(1, found.duel.entries - _RECENT_ENTRIES))
    undone = withdrawn(records)
    theirs = [each for each in records if each.entry.actor == person.id and each.entry.number not in undone]
    posted = [_words(prose) for each in theirs if (prose := each.text("prose"))]
    # The end of a post may have been kept back for the next move.
    endings = [[], *(_words(each.text) for each in await written(db, caller))] if posted else []
    return any(start + end == _words(text) for start in posted for end in endings)


def _words(text: str) -> list[str]:
    """Its words less its tags, or all of it if it has no others."""
    return [each for each in _WORD.findall(text.casefold()) if each] or text.split()


def _is_version(draft: Written, text: str, origin: Origin) -> bool:
    """Whether `text` is a draft's prose. One that was filled in from the draft may have been much edited."""
    old, new = _words(draft.text), _words(text)
    is_origin = draft.kept.id == origin.draft
    if not old or not new:
        return is_origin and not old
    if is_origin:
        return not origin.unasked or 2 * len(set(old) & set(new)) > min(len(set(old)), len(set(new)))
    return old == new or (len(old) >= _LONG and _is_retouched(old, new))


def _is_retouched(old: list[str], new: list[str]) -> bool:
    """Whether only a word here and there has changed. Other figures make another post."""
    same_figures = list(filter(str.isdigit, old)) == list(filter(str.isdigit, new))
    return same_figures and Indel.normalized_similarity(old, new) >= 0.9
