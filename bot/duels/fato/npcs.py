"""A Fato's NPCs: bringing them in, who plays them, who sees their sheets, and the sides of a staged fight."""

import re
from dataclasses import dataclass
from itertools import count, islice
from typing import Any, Literal, get_args

from msgspec.structs import replace

from bot.characters import roster
from bot.duels.fato import bestiary, chair, repeating, rulings
from bot.duels.setup import joining
from bot.duels.steps import Grounds
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.bestiary import KEPT, Kept, Npc
from bot.model.duel import MAX_NAME, PLAYERS, Seat
from bot.sheets.naming import clean_name
from bot.store import bestiary as store
from bot.store import characters
from bot.text import capital
from bot.wording import words_for
from rules.core import tags
from rules.core.errors import Malformed, Refusal
from rules.core.fields import Field, Value
from rules.core.names import fold, nearest
from rules.core.phrases import say
from rules.core.reading import shown
from rules.core.sheets import OWN_HEALTH
from rules.core.state import MAX_FIGHTERS

#: Who plays an NPC: the Fato, the Fato but for its defences, or the bot at a level.
Player = Literal["by_hand", "defends", "easy", "hard"]

_TIMES = re.compile(r"(?:^|\s+)[x×]\s*([0-9]{1,3})$", re.IGNORECASE)


@dataclass(frozen=True)
class Troop:
    """NPCs as a Fato asked for them."""

    #: An entry of their bestiary, a preset, or one of their own characters.
    base: str | None = None
    #: It may end with how many they are: `Scheletro x3`.
    name: str | None = None
    count: object = 1
    side: str | None = None
    #: Changes to the sheet, as tags: `[forza 7] [arma pugnale] [salute 80]`.
    sheet: str = ""
    #: With none, they are as in the bestiary, or else hidden and played as `usually` says.
    hidden: bool | None = None
    player: str | None = None
    usually: Player = "by_hand"


async def add(tx: Transaction, troop: Troop, reason: str) -> None:
    await chair.sit(tx)
    grounds = rulings.grounds_for(reason) if tx.started else None
    kept = bestiary.find(await store.of(tx.db, tx.caller, tx.duel.ruleset), troop.base or "")
    if kept and kept.staging:
        await _stage(tx, kept, troop, grounds)
        return
    npc = kept.npcs[0] if kept else await _from_a_sheet(tx, troop)
    name = troop.name or ""
    times = _TIMES.search(name)
    number = rulings.whole(tx, "count", times[1] if times else troop.count or 1, 1, MAX_FIGHTERS)
    joining.must_have_room(tx, number)
    npc = _changed(tx, npc, troop)
    # Unless told otherwise, NPCs side with those already there.
    side = joining.side_named(tx, troop.side, next((each.side for each in tx.in_fight() if each.npc), None))
    for each in _names(tx, clean_name(_TIMES.sub("", name) or npc.name), number):
        await joining.enter(tx, npc.seat(each, side), grounds)


async def _stage(tx: Transaction, kept: Kept, troop: Troop, grounds: Grounds | None) -> None:
    """Brings in an encounter's NPCs and, before the fight, its terms too. Those given for this fight come first."""
    duel, staging, sides = tx.duel, kept.staging, dict[str, str]()
    if troop.name or troop.sheet or troop.side or str(troop.count or 1) != "1":
        refuse("encounter-comes-as-it-is")
    joining.must_have_room(tx, len(kept.npcs))
    for npc in kept.npcs:
        allies = None if sides else next((each.side for each in tx.in_fight() if each.npc), None)
        side = sides.setdefault(npc.side, allies or duel.new_side())
        await joining.enter(tx, _changed(tx, npc, troop).seat(npc.name, side), grounds)
    if staging and not tx.started:
        duel.terms.options = staging.terms.options | duel.terms.options
        tx.referee.check_options(duel.terms.options)
        duel.terms.note = duel.terms.note or staging.terms.note
        duel.opens = duel.opens or sides.get(staging.opens, staging.opens)
        duel.hold, duel.by_round = staging.hold, staging.by_round


async def _from_a_sheet(tx: Transaction, troop: Troop) -> Npc:
    """A hidden NPC takes no name from a preset, which anyone can look up, and hides the character that it copies."""
    referee, caller, hidden = tx.referee, tx.caller, troop.hidden is not False
    if (troop.base or "").startswith(KEPT):
        refuse("no-longer-kept")
    words = words_for(tx.language, referee)
    try:
        preset = roster.preset_named(referee, troop.base)
        npc = Npc(words("npc-unnamed") if hidden else capital(words.name("preset", preset)), referee.preset(preset))
    except Refusal:
        owned = await characters.of_player(tx.db, caller.guild, caller.user)
        character = roster.find([each for each in owned if each.ruleset == tx.duel.ruleset], troop.base or "")
        npc = Npc(character.name, character.sheet)
        if hidden and not character.hidden:
            await characters.save(tx.db, replace(character, hidden=True))
            tx.outbox.for_fato.append(say("character-is-now-hidden", name=character.name))
    _play(npc, troop.usually)
    return npc


def _changed(tx: Transaction, npc: Npc, troop: Troop) -> Npc:
    changes: dict[str, Any] = tags.gather([_change(tx, tag) for tag in tags.in_list(troop.sheet)])
    health = changes.pop(OWN_HEALTH.key, npc.own_health)
    made = replace(npc, sheet=tx.referee.sheet(npc.sheet | changes, npc=True), own_health=health)
    made.hidden = npc.hidden if troop.hidden is None else troop.hidden
    if troop.player:
        _play(made, troop.player)
    return made


def _change(tx: Transaction, tag: str) -> tuple[Field, Value]:
    """Where a sheet has a health of its own, that is meant as long as the figure fits it."""
    fields, reader = tx.referee.npc_fields, tx.reader
    try:
        change = tags.read(tag, fields, reader) or tags.read(tag, [OWN_HEALTH], reader)
    except Refusal:
        if (change := tags.read(tag, [OWN_HEALTH], reader)) is None:
            raise
    if change is None:
        names = [name for each in (*fields, OWN_HEALTH) for name in reader.spellings(each.scope, each.key)]
        raise Malformed(say("unknown-key", text=shown(tag), near=nearest(tag.split()[0], sorted(names)) or ""))
    return change


def _names(tx: Transaction, name: str, number: int) -> list[str]:
    """Several of a kind are numbered, on from those that the fight has already."""
    taken = {fold(seat.name) for seat in tx.duel.seats.values()}
    if number == 1 and fold(name) not in taken and fold(f"{name} 1") not in taken:
        return [name]
    numbered = (f"{name[: MAX_NAME - 3]} {each}" for each in count(2 if fold(name) in taken else 1))
    return list(islice((each for each in numbered if fold(each) not in taken), number))


def _play(npc: Npc | Seat, player: str) -> None:
    if player not in get_args(Player):
        refuse("button-is-old")
    npc.autopilot = "easy" if player == "easy" else "hard" if player == "hard" else None
    npc.defends = player == "defends"


async def switch(tx: Transaction, fighters: str | None, player: str | None, hidden: bool | None = None) -> None:
    """Changes who plays some NPCs, or all of them, and whether their sheets are hidden."""
    await chair.sit(tx)
    duel = tx.duel
    seats = [duel.seats[each] for each in rulings.fighters_named(tx, fighters)] if fighters else tx.in_fight()
    npcs = [seat for seat in seats if seat.npc] or refuse("not-an-npc")
    if not player and hidden is None:
        refuse("nothing-to-switch")
    for seat in npcs:
        if player:
            _play(seat, player)
        seat.hidden = seat.hidden if hidden is None else hidden
    if duel.status == "staging":
        return
    tx.must_be_under_way()
    if player:
        played = {"level": npcs[0].autopilot, "defends": npcs[0].defends}
        tx.note("autopilot", detail={"fighters": [seat.id for seat in npcs], **played})
    if changed := tuple(seat.id for seat in npcs if seat.hidden != tx.before.duel.seats[seat.id].hidden):
        repeating.bring_hiding_up_to_date(tx)
        tx.story.append(say("entry-hidden", who=changed, hidden="yes" if hidden else "no"))


async def arrange(tx: Transaction, fighters: str, side: str, opens: str) -> None:
    """Before a staged fight, moves fighters to a side, and says which side opens."""
    await chair.sit(tx)
    duel = tx.duel
    if duel.status != "staging":
        refuse("fight-has-begun")
    if bool(fighters) != bool(side):
        refuse("sides-need-both")
    if fighters:
        new = joining.side_named(tx, side)
        for seat in (duel.seats[each] for each in rulings.fighters_named(tx, fighters)):
            for each in duel.seats_of(seat.user) if seat.user else [seat]:
                each.side = new
    if opens:
        duel.opens = duel.seats[opens].side if opens in duel.seats else PLAYERS if opens == PLAYERS else ""
    duel.revision += 1
