"""A Fato's NPCs, from presets or sheets."""

from dataclasses import dataclass
from typing import Any

from bot.characters import roster
from bot.duels.fato import chair, rulings
from bot.duels.setup import joining
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.duel import MAX_NAME, Level, Seat
from bot.sheets.naming import clean_name
from bot.store import characters
from bot.text import LABEL_GAP
from bot.wording import words_for
from rules.core import tags
from rules.core.errors import Malformed, Refusal
from rules.core.names import nearest
from rules.core.phrases import say
from rules.core.reading import shown
from rules.core.state import MAX_FIGHTERS


@dataclass(frozen=True)
class Troop:
    """NPCs as a Fato asked for them."""

    #: A preset, or one of the Fato's own characters.
    base: str | None = None
    name: str | None = None
    count: object = 1
    side: str | None = None
    #: Changes to the sheet, as tags: `[forza 7] [arma pugnale]`.
    sheet: str = ""
    hidden: bool = True
    autopilot: Level | None = None


async def add(tx: Transaction, troop: Troop, reason: str) -> None:
    await chair.sit(tx)
    grounds = rulings.grounds_for(reason)
    count = rulings.whole(tx, "count", troop.count or 1, 1, MAX_FIGHTERS)
    joining.must_have_room(tx, count)
    name, sheet = await _base(tx, troop.base)
    sheet = tx.referee.sheet(sheet | _changes(tx, troop.sheet), npc=True)
    name = clean_name(troop.name or name)
    # Unless told otherwise, NPCs side with those already there.
    side = joining.side_named(tx, troop.side, next((each.side for each in tx.in_fight() if each.npc), None))
    for index in range(1, count + 1):
        numbered = f"{name[: MAX_NAME - 3]} {index}" if count > 1 else name
        seat = Seat(
            id="",
            side=side,
            name=numbered,
            sheet=sheet,
            npc=True,
            hidden=troop.hidden,
            autopilot=troop.autopilot,
        )
        await joining.enter(tx, seat, grounds)


async def _base(tx: Transaction, text: str | None) -> tuple[str, dict[str, Any]]:
    referee, caller = tx.referee, tx.caller
    try:
        preset = roster.preset_named(referee, text)
    except Refusal:
        owned = await characters.of_player(tx.db, caller.guild, caller.user)
        character = roster.find([each for each in owned if each.ruleset == tx.duel.ruleset], text or "")
        return character.name, character.sheet
    return words_for(tx.language, referee).name("preset", preset), referee.preset(preset)


def _changes(tx: Transaction, text: str) -> dict[str, Any]:
    fields, reader, found = tx.referee.sheet_fields, tx.reader, []
    for tag in tags.in_list(text):
        if (change := tags.read(tag, fields, reader)) is None:
            names = [name for each in fields for name in reader.spellings("sheet", each.key)]
            raise Malformed(say("unknown-key", text=shown(tag), near=nearest(tag.split()[0], sorted(names)) or ""))
        found.append(change)
    return tags.gather(found)


async def set_autopilot(tx: Transaction, fighter: str | None, level: Level | None) -> None:
    """Hands one NPC, or all of them, to the bot or takes them back."""
    await chair.sit(tx)
    seats = [tx.seat_named(fighter.partition(LABEL_GAP)[0])] if fighter else tx.in_fight()
    npcs = [seat for seat in seats if seat.npc] or refuse("not-an-npc")
    for seat in npcs:
        seat.autopilot = level
    if tx.duel.status != "staging":
        tx.must_be_under_way()
        tx.note("autopilot", detail={"fighters": [seat.id for seat in npcs], "level": level})
