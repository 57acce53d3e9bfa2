"""A Fato's NPCs, from presets or sheets."""

from dataclasses import dataclass
from typing import Any

from bot.characters import roster
from bot.duels import chair, joining, rulings
from bot.duels.model import MAX_NAME, Level, Seat
from bot.duels.orders import LABEL_GAP
from bot.duels.sitting import Sitting
from bot.errors import refuse
from bot.store import characters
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


async def add(sitting: Sitting, troop: Troop, reason: str) -> None:
    await chair.sit(sitting)
    grounds = rulings.grounds_for(reason)
    count = rulings.whole(sitting, "count", troop.count or 1, 1, MAX_FIGHTERS)
    joining.must_have_room(sitting, count)
    name, sheet = await _base(sitting, troop.base)
    sheet = sitting.referee.sheet(sheet | _changes(sitting, troop.sheet), npc=True)
    name = roster.clean_name(troop.name or name)
    # Unless told otherwise, NPCs side with those already there.
    side = joining.side_named(sitting, troop.side, next((each.side for each in sitting.standing() if each.npc), None))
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
        await joining.enter(sitting, seat, grounds)


async def _base(sitting: Sitting, text: str | None) -> tuple[str, dict[str, Any]]:
    referee, caller = sitting.referee, sitting.caller
    try:
        preset = roster.preset_named(referee, text)
    except Refusal:
        owned = await characters.of_player(sitting.db, caller.guild, caller.user)
        character = roster.find([each for each in owned if each.ruleset == sitting.duel.ruleset], text or "")
        return character.name, character.sheet
    return words_for(sitting.language, referee).name("preset", preset), referee.preset(preset)


def _changes(sitting: Sitting, text: str) -> dict[str, Any]:
    fields, reader, found = sitting.referee.sheet_fields, sitting.reader, []
    for tag in tags.in_list(text):
        if (change := tags.read(tag, fields, reader)) is None:
            names = [name for each in fields for name in reader.spellings("sheet", each.key)]
            raise Malformed(say("unknown-key", text=shown(tag), near=nearest(tag.split()[0], sorted(names)) or ""))
        found.append(change)
    return tags.gather(found)


async def set_autopilot(sitting: Sitting, fighter: str | None, level: Level | None) -> None:
    """Hands one NPC, or all of them, to the bot or takes them back."""
    await chair.sit(sitting)
    seats = [sitting.seat(fighter.partition(LABEL_GAP)[0])] if fighter else sitting.standing()
    npcs = [seat for seat in seats if seat.npc] or refuse("not-an-npc")
    for seat in npcs:
        seat.autopilot = level
    if sitting.duel.status != "staging":
        sitting.must_be_under_way()
        sitting.note("autopilot", detail={"fighters": [seat.id for seat in npcs], "level": level})
    sitting.changed = sitting.rewinds_clock = True
