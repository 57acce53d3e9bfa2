"""Gathers what the Fato's panel and its forms show beyond the duel itself."""

from bot.cards import panel, ruling_forms
from bot.cards.form import Form
from bot.cards.lookback import Lookback
from bot.duels.fato import chair, points
from bot.model.bestiary import Kept
from bot.model.message import Message
from bot.model.snapshot import Snapshot
from bot.store import bestiary
from bot.store.database import Db


async def page(db: Db, snapshot: Snapshot, name: str = panel.MAIN) -> Message:
    chair.may_sit(snapshot)
    past = await points.lookback(db, snapshot) if snapshot.started and name == panel.MAIN else Lookback()
    kept = await bestiary.of(db, snapshot.caller, snapshot.duel.ruleset) if name == panel.NPCS else []
    return panel.panel(snapshot, past, name, kept)


async def form(db: Db, snapshot: Snapshot, control: str, seen: int) -> Form | None:
    """None for a control that acts at once."""
    chair.may_sit(snapshot)
    past = await points.lookback(db, snapshot) if snapshot.started and control in ("undo", "overrule") else None
    return ruling_forms.form(snapshot, control, seen, past, await kept_for(db, snapshot, control))


async def kept_for(db: Db, snapshot: Snapshot, control: str) -> list[Kept]:
    """The caller's bestiary, if this control's form lists it."""
    return await bestiary.of(db, snapshot.caller, snapshot.duel.ruleset) if control in ("npc", "forget") else []
