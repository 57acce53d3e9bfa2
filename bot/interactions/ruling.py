"""Runs one of the Fato's controls for a command, a button or a form, and replies."""

from typing import Any

from bot.duels.fato import controls, desk, scenes
from bot.duels.finding import Finder
from bot.duels.play.writing import Writing
from bot.interactions.call import Call
from bot.interactions.refused_prose import keeping_prose
from bot.model.ids import DuelNumber
from bot.model.snapshot import Snapshot


async def control(
    call: Call, name: str, duel: DuelNumber | Finder | None = None, /, *, seen: int = 0, draft: int = 0, **given: Any
) -> None:
    """Runs a control, and replies with the panel whenever there is something new for the Fato to decide."""
    await call.defer()
    typed = {key: str(value) for key, value in given.items() if value not in (None, "")}
    writing = Writing(name, typed, DuelNumber(0) if duel is None or callable(duel) else duel, seen, draft)
    async with keeping_prose(call, writing):
        if name == "narrate" and not duel:
            meant = await call.read(scenes.duel_for)
            if meant is None:
                await scenes.by_itself(call.services, call.caller, writing.text, draft)
                await call.say("scene-is-by-itself")
                return
            duel = meant.number
        done = await call.duel(duel).change(controls.run, writing, given)
        snapshot, notes = done.after, "\n".join(map(call.words_in(done.after).phrase, done.value.for_fato))
        seated = snapshot.duel.fato == call.caller.user and snapshot.duel.status != "cancelled"
        if seated and (name == "take" or _waits_for_a_ruling(snapshot)):
            await show_panel(call, snapshot, notes)
        else:
            await call.reply(f"{call.words('done')}\n{notes}".strip())


def _waits_for_a_ruling(snapshot: Snapshot) -> bool:
    if not snapshot.started or snapshot.held or snapshot.duel.to_repeat:
        return True
    return snapshot.referee.to_judge(snapshot.state) is not None


async def show_panel(call: Call, snapshot: Snapshot, notes: str = "") -> None:
    message = await call.duel(snapshot.duel.number).read(desk.page)
    message.content = f"{notes}\n{message.content}".strip()
    await call.reply(message)
