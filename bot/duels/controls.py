"""Every control of the Fato's, by name, so that a command and a panel's form do the same thing."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from bot.duels import chair, npcs, pauses, rulings, undo
from bot.duels.npcs import Troop
from bot.duels.orders import Order
from bot.duels.sitting import Sitting
from rules.core.phrases import say

#: A control's arguments by name; one that was not given is missing, empty or None.
Given = Mapping[str, Any]


def _text(given: Given, key: str) -> str:
    return str(given.get(key) or "")


def _number(sitting: Sitting, key: str, typed: str) -> int | None:
    typed = typed.strip().lstrip("#")
    return rulings.whole(sitting, key, typed, 1, 10**9 - 1) if typed else None


async def _modifier(sitting: Sitting, given: Given) -> None:
    scope, lasting = given.get("applies", "any"), given.get("span") == "lasting"
    await rulings.modifier(sitting, _text(given, "fighter"), given["amount"], scope, lasting, _text(given, "reason"))


async def _condition(sitting: Sitting, given: Given) -> None:
    await rulings.condition(
        sitting, _text(given, "what"), given.get("fighter"), given.get("value"), _text(given, "reason")
    )


async def _test(sitting: Sitting, given: Given) -> None:
    await rulings.trial(
        sitting,
        _text(given, "fighter"),
        _text(given, "score"),
        given.get("difficulty"),
        _text(given, "reason"),
    )


async def _overrule(sitting: Sitting, given: Given) -> None:
    """The entry may name one of its blows too, as in `12/2`."""
    entry, _, blow = _text(given, "entry").partition("/")
    await rulings.overrule(
        sitting,
        given.get("outcome") or "hit",
        given.get("damage"),
        _text(given, "reason"),
        _text(given, "text"),
        entry=_number(sitting, "entry", entry),
        blow=_number(sitting, "blow", blow),
        seen=given.get("seen", 0),
    )


async def _undo(sitting: Sitting, given: Given) -> None:
    chair.may_sit(sitting)
    rulings.must_be_as_seen(sitting, given.get("seen", 0))
    await chair.sit(sitting)
    mode = given.get("mode") or "again"
    grounds = rulings.grounds_for(_text(given, "reason"), say("verdict-undo", mode=mode), saw_dice=True)
    await undo.undo(sitting, grounds, _number(sitting, "entry", _text(given, "entry")), again=mode == "again")


async def _npc(sitting: Sitting, given: Given) -> None:
    troop = Troop(
        base=given.get("preset"),
        name=given.get("name"),
        count=given.get("count"),
        side=given.get("side"),
        sheet=_text(given, "sheet"),
        hidden=given.get("hidden", True),
        autopilot=given.get("autopilot"),
    )
    await npcs.add(sitting, troop, _text(given, "reason"))


async def _act(sitting: Sitting, given: Given) -> None:
    order = Order(
        fighter=_text(given, "fighter"),
        action=_text(given, "action"),
        tags=_text(given, "tags"),
        text=_text(given, "text"),
    )
    order.seen = given.get("seen", 0)
    await rulings.act(sitting, order, _text(given, "reason"))


async def _end(sitting: Sitting, given: Given) -> None:
    await rulings.end(sitting, given.get("result") or "winner", given.get("winner"), _text(given, "reason"))


async def _freeze(sitting: Sitting, given: Given) -> None:
    await chair.sit(sitting)
    pauses.ask_to_freeze(sitting, _text(given, "reason"))


async def _publish(sitting: Sitting, given: Given) -> None:
    await rulings.publish(sitting, _text(given, "text"), given.get("seen", 0))


async def _leave(sitting: Sitting, _: Given) -> None:
    chair.leave(sitting)


CONTROLS: dict[str, Callable[[Sitting, Given], Awaitable[None]]] = {
    "take": lambda sitting, _: chair.sit(sitting),
    "resume": lambda sitting, _: chair.resume(sitting),
    "start": lambda sitting, _: chair.resume(sitting),
    "hold": lambda sitting, _: chair.set_hold(sitting, True),
    "unhold": lambda sitting, _: chair.set_hold(sitting, False),
    "narrate": lambda sitting, given: rulings.narrate(sitting, _text(given, "text")),
    "remove": lambda sitting, given: rulings.remove(sitting, _text(given, "fighter"), _text(given, "reason")),
    "modifier": _modifier,
    "condition": _condition,
    "test": _test,
    "overrule": _overrule,
    "undo": _undo,
    "npc": _npc,
    "act": _act,
    "end": _end,
    "freeze": _freeze,
    "publish": _publish,
    "publish-narrate": _publish,
    "leave": _leave,
}
