"""Every control of the Fato's, by name, so that a command and a panel's form do the same thing."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from bot.cards.lookback import HELD
from bot.duels.fato import bestiary, chair, judging, npcs, rulings, scenes, troop, undo
from bot.duels.fato.npcs import Troop
from bot.duels.play import writing
from bot.duels.play.writing import Writing
from bot.duels.transaction import Outbox, Transaction
from bot.model.order import Order
from bot.store import drafts
from rules.core.phrases import say

#: A control's arguments by name; one that was not given is missing, empty or None.
Given = Mapping[str, Any]


def _text(given: Given, key: str) -> str:
    return str(given.get(key) or "")


def _number(tx: Transaction, key: str, typed: str) -> int | None:
    typed = typed.strip().lstrip("#")
    return rulings.whole(tx, key, typed, 1, 10**9 - 1) if typed else None


async def _modifier(tx: Transaction, given: Given) -> None:
    scope, lasting = given.get("applies", "any"), given.get("span") == "lasting"
    await rulings.modifier(tx, _text(given, "fighter"), given["amount"], scope, lasting, _text(given, "reason"))


async def _condition(tx: Transaction, given: Given) -> None:
    await rulings.condition(tx, _text(given, "what"), given.get("fighter"), given.get("value"), _text(given, "reason"))


async def _test(tx: Transaction, given: Given) -> None:
    await rulings.trial(
        tx,
        _text(given, "fighter"),
        _text(given, "score"),
        given.get("difficulty"),
        _text(given, "reason"),
    )


async def _judge(tx: Transaction, given: Given) -> None:
    verdict, difficulty, success, failure, reason = (
        _text(given, key) for key in ("verdict", "difficulty", "success", "failure", "reason")
    )
    await judging.judge(tx, verdict, difficulty, success, failure, reason, given.get("seen", 0))


async def _overrule(tx: Transaction, given: Given) -> None:
    """Overrules an outcome, whose entry may name one of its blows too, as in `12/2`."""
    picked, _, place = _text(given, "point").removeprefix(HELD).partition(".")
    entry, _, blow = _text(given, "entry").partition("/")
    await rulings.overrule(
        tx,
        given.get("outcome") or "hit",
        given.get("damage"),
        _text(given, "reason"),
        _text(given, "text"),
        entry=_number(tx, "entry", entry or picked),
        place=None if entry else _number(tx, "blow", place),
        blow=_number(tx, "blow", blow),
        seen=given.get("seen", 0),
    )


async def _undo(tx: Transaction, given: Given) -> None:
    chair.may_sit(tx)
    rulings.must_be_as_seen(tx, given.get("seen", 0))
    await chair.sit(tx)
    mode = given.get("mode") or "again"
    grounds = rulings.grounds_for(_text(given, "reason"), say("verdict-undo", mode=mode), saw_dice=True)
    if mode == "back":
        await undo.take_back(tx, grounds)
    else:
        entry = _number(tx, "entry", _text(given, "entry") or _text(given, "point"))
        await undo.undo(tx, grounds, entry, again=mode == "again")


async def _afflict(tx: Transaction, given: Given) -> None:
    fighter, name, rounds, effects, reason = (
        _text(given, key) for key in ("fighter", "condition", "rounds", "effects", "reason")
    )
    await rulings.afflict(tx, fighter, name, rounds, effects, reason)


async def _npc(tx: Transaction, given: Given) -> None:
    asked = Troop(
        base=given.get("preset"),
        name=given.get("name"),
        count=given.get("count"),
        side=given.get("side"),
        sheet=_text(given, "sheet"),
        hidden={"True": True, "False": False}.get(str(given.get("hidden"))),
        player=given.get("player"),
        usually=given.get("usually", "defends"),
    )
    await npcs.add(tx, asked, _text(given, "reason"))


async def _switch(tx: Transaction, given: Given) -> None:
    hidden = {"hidden": True, "open": False}.get(_text(given, "hiding"))
    await npcs.switch(tx, given.get("fighter"), given.get("player"), hidden)


async def _sides(tx: Transaction, given: Given) -> None:
    await npcs.arrange(tx, _text(given, "fighter"), _text(given, "moved-to"), _text(given, "opens"))


async def _forget(tx: Transaction, given: Given) -> None:
    await bestiary.forget(tx, ",".join(_text(given, key) for key in given if key.startswith("kept-")).split(","))


async def _troop(tx: Transaction, given: Given) -> None:
    await troop.move(tx, {key: _text(given, key) for key in given}, given.get("seen", 0))


async def _narrate(tx: Transaction, given: Given) -> None:
    await (rulings.narrate if tx.started else scenes.before_the_fight)(tx, _text(given, "text"))


async def _act(tx: Transaction, given: Given) -> None:
    order = Order(
        fighter=_text(given, "fighter"),
        action=_text(given, "action"),
        tags=_text(given, "tags"),
        text=_text(given, "text"),
    )
    order.seen = given.get("seen", 0)
    await rulings.act(tx, order, _text(given, "reason"))


async def _end(tx: Transaction, given: Given) -> None:
    await rulings.end(tx, given.get("result") or "winner", given.get("winner"), _text(given, "reason"))


async def _freeze(tx: Transaction, given: Given) -> None:
    await chair.sit(tx)
    await chair.freeze(tx, _text(given, "reason"))


async def _publish(tx: Transaction, given: Given) -> None:
    await rulings.publish(tx, _text(given, "text"), given.get("seen", 0))


async def _leave(tx: Transaction, _: Given) -> None:
    chair.leave(tx)


CONTROLS: dict[str, Callable[[Transaction, Given], Awaitable[None]]] = {
    "take": lambda tx, _: chair.sit(tx),
    "resume": lambda tx, _: chair.resume(tx),
    "start": lambda tx, _: chair.resume(tx),
    "hold": lambda tx, _: chair.set_hold(tx, True),
    "hold-round": lambda tx, _: chair.set_hold(tx, True, by_round=True),
    "unhold": lambda tx, _: chair.set_hold(tx, False),
    "narrate": _narrate,
    "remove": lambda tx, given: rulings.remove(tx, _text(given, "fighter"), _text(given, "reason")),
    "modifier": _modifier,
    "condition": _condition,
    "test": _test,
    "judge": _judge,
    "overrule": _overrule,
    "undo": _undo,
    "take-back": lambda tx, given: _undo(tx, {**given, "mode": "back"}),
    "afflict": _afflict,
    "npc": _npc,
    "switch": _switch,
    "sides": _sides,
    "keep": lambda tx, given: bestiary.keep_npcs(tx, _text(given, "fighter"), _text(given, "keep-as")),
    "save": lambda tx, given: bestiary.keep_encounter(tx, _text(given, "encounter")),
    "forget": _forget,
    "troop": _troop,
    "publish-troop": _troop,
    "act": _act,
    "end": _end,
    "freeze": _freeze,
    "publish": _publish,
    "publish-narrate": _publish,
    "leave": _leave,
}


async def run(tx: Transaction, typed: Writing, given: dict[str, Any]) -> Outbox:
    """Runs the control that `typed` names. A draft reopened with its writing alone supplies the other arguments."""
    seen = typed.seen
    if typed.draft and (kept := await drafts.get(tx.db, tx.caller, writing.DRAFT, typed.draft, Writing)):
        rest = {key: value for key, value in kept.given.items() if key not in given}
        given, typed.given = rest | given, rest | typed.given
    await writing.sent(tx, typed)
    await CONTROLS[typed.purpose](tx, given | {"seen": seen})
    return tx.outbox
