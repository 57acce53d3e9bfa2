"""Says so when a fight refuses something that its server's house rules have gained since it was made."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model.snapshot import LoadedDuel
from bot.store import rulesets
from bot.store.database import Db
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.phrases import say


@asynccontextmanager
async def explaining(db: Db, loaded: LoadedDuel) -> AsyncIterator[None]:
    try:
        yield
    except Refusal as refusal:
        typed = " ".join(fold(str(each.args["text"])) for each in refusal.problems if "text" in each.args)
        if typed and (name := await _newer_row(db, loaded, typed)):
            refusal.problems = (*refusal.problems, say("fight-keeps-older-rules", name=name))
        raise


async def _newer_row(db: Db, loaded: LoadedDuel, typed: str) -> str | None:
    if loaded.referee.ruleset.text:
        return None
    today = (await rulesets.current(db, loaded.duel.guild, loaded.duel.ruleset)).values.labels
    newer = (name for key, name in today.items() if key not in loaded.referee.values.labels)
    return next((name for name in newer if f" {fold(name)} " in f" {typed} "), None)
