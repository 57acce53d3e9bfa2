"""Keeps what waits for its author's next tap, and brings it back."""

from typing import TypeVar

from bot.errors import refuse
from bot.model.caller import Caller
from bot.store import drafts
from bot.store.database import Db

T = TypeVar("T")


async def keep(db: Db, caller: Caller, kind: str, content: object, *, replaces: int = 0, offered: bool = True) -> int:
    """Stores a draft. One that is not `offered` opens from its own button, but is in no list."""
    if replaces:
        await drafts.spend(db, caller, kind, replaces)
    draft = await drafts.keep(db, caller, kind, content)
    if not offered:
        await drafts.spend(db, caller, kind, draft)
    return draft


async def reopen(db: Db, caller: Caller, kind: str, draft: int, shape: type[T]) -> T:
    """The caller's draft, or a refusal if it is gone."""
    return await drafts.get(db, caller, kind, draft, shape) or refuse("button-is-old")
