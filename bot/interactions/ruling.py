"""Runs one of the Fato's controls for a command, a button or a form, and replies."""

from typing import Any

from bot.cards import panel
from bot.duels.fato import controls
from bot.duels.finding import Finder
from bot.duels.play.writing import Writing
from bot.interactions.call import Call
from bot.interactions.refused_prose import keeping_prose
from bot.model.ids import DuelNumber


async def control(
    call: Call, name: str, duel: DuelNumber | Finder | None = None, /, *, seen: int = 0, draft: int = 0, **given: Any
) -> None:
    """Runs a control, and replies with the panel whenever there is something new for the Fato to decide."""
    await call.defer()
    typed = {key: str(value) for key, value in given.items() if value not in (None, "")}
    writing = Writing(name, typed, DuelNumber(0) if duel is None or callable(duel) else duel, seen, draft)
    async with keeping_prose(call, writing):
        snapshot = (await call.duel(duel).change(controls.run, writing, given)).after
        seated = snapshot.duel.fato == call.caller.user and snapshot.duel.status != "cancelled"
        waiting = not snapshot.started or snapshot.state.strike is not None or bool(snapshot.duel.to_repeat)
        waiting = waiting or snapshot.referee.to_judge(snapshot.state) is not None
        await call.reply(panel.panel(snapshot) if seated and (waiting or name == "take") else call.words("done"))
