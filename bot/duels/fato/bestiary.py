"""A Fato's private bestiary: keeping NPCs and encounters, finding them again, and forgetting them."""

import re
from collections.abc import Sequence

from bot.duels.fato import chair, rulings
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model import limits
from bot.model.bestiary import Kept, Npc, Staging
from bot.model.caller import Caller
from bot.model.duel import PLAYERS
from bot.sheets.naming import clean_name
from bot.store import bestiary, settings
from bot.store.database import Db
from rules.core.names import fold, nearest
from rules.core.phrases import say
from rules.core.reading import shown

_NUMBERED = re.compile(r" [0-9]+$")


def unnumbered(name: str) -> str:
    """What “Skeleton 2” is one of."""
    return _NUMBERED.sub("", name)


def find(among: Sequence[Kept], typed: str) -> Kept | None:
    return next(
        (each for each in among if typed == each.key or fold(typed) in map(fold, (each.name, each.label))), None
    )


async def of(db: Db, caller: Caller, ruleset: str) -> list[Kept]:
    return await bestiary.of(db, caller, ruleset)


async def encounters(db: Db, caller: Caller) -> list[Kept]:
    if not (await settings.get(db, caller.guild)).is_fato(caller):
        refuse("not-a-fato")
    return [each for each in await bestiary.of(db, caller) if each.staging]


async def encounter_named(db: Db, caller: Caller, typed: str) -> Kept:
    saved = await encounters(db, caller)
    near = nearest(typed, [each.name for each in saved]) or ""
    return find(saved, typed) or refuse("no-such-encounter", text=shown(typed), near=near)


async def keep_npcs(tx: Transaction, fighters: str, name: str) -> None:
    """Keeps NPCs of this fight, unhurt, under their own names or one under another."""
    chair.may_sit(tx)
    seats = [seat for each in rulings.fighters_named(tx, fighters) if (seat := tx.duel.seats[each]).npc]
    kinds = {unnumbered(seat.name): seat for seat in reversed(seats)} or refuse("not-an-npc")
    if name.strip() and len(kinds) > 1:
        refuse("one-name-for-one-npc")
    for own, seat in kinds.items():
        npc = Npc.of(seat)
        npc.name, npc.side = clean_name(name.strip() or own), ""
        await _keep(tx, Kept(name=npc.name, ruleset=tx.duel.ruleset, npcs=[npc]))


async def keep_encounter(tx: Transaction, name: str) -> None:
    """Keeps all this fight's NPCs, with their sides, its terms, who opens it and how outcomes are held."""
    chair.may_sit(tx)
    duel = tx.duel
    npcs = [Npc.of(seat) for seat in duel.seats.values() if seat.npc] or refuse("not-an-npc")
    opens = duel.opens if duel.opens in ("", *(each.side for each in npcs)) else PLAYERS
    staging = Staging(duel.terms, opens, duel.hold, duel.by_round)
    await _keep(tx, Kept(name=clean_name(name), ruleset=duel.ruleset, npcs=npcs, staging=staging))


async def _keep(tx: Transaction, kept: Kept) -> None:
    theirs = await bestiary.of(tx.db, tx.caller, kept.ruleset)
    replaced = [each.id for each in theirs if fold(each.label) == fold(kept.label)]
    if len(theirs) - len(replaced) >= limits.BESTIARY:
        refuse("bestiary-is-full", most=limits.BESTIARY)
    await bestiary.remove(tx.db, tx.caller, replaced)
    await bestiary.add(tx.db, tx.caller, kept)
    key = "encounter-kept" if kept.staging else "npc-kept"
    tx.outbox.for_fato.append(say(key, name=kept.name, replaced=len(replaced)))


async def forget(tx: Transaction, keys: Sequence[str]) -> None:
    chair.may_sit(tx)
    gone = [each for each in await bestiary.of(tx.db, tx.caller) if each.key in keys] or refuse("nothing-to-forget")
    await bestiary.remove(tx.db, tx.caller, [each.id for each in gone])
    tx.outbox.for_fato.append(say("kept-forgotten", name=tuple(each.name for each in gone)))
