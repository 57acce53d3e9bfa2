"""Runs one of the Fato's controls for a command, a button or a form, and replies."""

from typing import Any

from bot.cards import panel
from bot.duels import unsent
from bot.duels.controls import CONTROLS
from bot.duels.unsent import Unsent
from bot.gateway.call import Call
from bot.gateway.keeping import keeping
from bot.services import Finder
from bot.store import drafts


async def control(
    call: Call, name: str, duel: int | Finder | None = None, /, *, seen: int = 0, draft: int = 0, **given: Any
) -> None:
    """The reply is the panel whenever there is something new for the Fato to decide."""
    await call.defer()
    typed = {key: str(value) for key, value in given.items() if value not in (None, "")}
    writing = Unsent(name, typed, duel if isinstance(duel, int) else 0, seen, draft)
    async with keeping(call, writing):
        async with call.sitting(duel) as sitting:
            if draft and (kept := await drafts.get(sitting.db, call.caller, unsent.DRAFT, draft, Unsent)):
                # A draft may have been reopened with its writing alone.
                rest = {key: value for key, value in kept.given.items() if key not in given}
                given, writing.given = rest | given, rest | typed
            await unsent.sent(sitting, writing)
            await CONTROLS[name](sitting, given | {"seen": seen})
        seated = sitting.duel.fato == call.caller.user and sitting.duel.status != "cancelled"
        waiting = not sitting.started or sitting.state.strike is not None or bool(sitting.duel.replay)
        await call.reply(panel.panel(sitting) if seated and (waiting or name == "take") else call.words("done"))
