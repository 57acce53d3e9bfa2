"""Runs one of the Fato's controls for a command, a button or a form, and replies."""

from typing import Any

from bot.cards import panel
from bot.duels.controls import CONTROLS
from bot.gateway.call import Call
from bot.gateway.keeping import returning
from bot.services import Finder


async def control(call: Call, name: str, duel: int | Finder | None = None, /, **given: Any) -> None:
    """The reply is the panel whenever there is something new for the Fato to decide."""
    await call.defer()
    async with returning(call, given.get("text")):
        async with call.sitting(duel) as sitting:
            await CONTROLS[name](sitting, given)
        seated = sitting.duel.fato == call.caller.user and sitting.duel.status != "cancelled"
        waiting = not sitting.started or sitting.state.strike is not None or bool(sitting.duel.replay)
        await call.reply(panel.panel(sitting) if seated and (waiting or name == "take") else call.words("done"))
