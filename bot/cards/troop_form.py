"""The one form that moves all the NPCs that are due."""

from collections.abc import Iterator

from bot.cards.form import MAX_CONTROLS, MAX_OPTIONS, Box, Option, Pick
from bot.errors import refuse
from bot.model.foresight import npcs_due
from bot.model.snapshot import Snapshot
from bot.text import capital
from rules.core.moves import Decision, Move
from rules.core.wording import Words

#: Parts a move from its target in a list's value; leaves an NPC for later; and names the box of typed orders.
AT, LATER, ORDERS = ">", "later", "orders"


def controls(snapshot: Snapshot, words: Words) -> list[Pick | Box]:
    """The text, then a list for each NPC. Too many for that get a line each in one box."""
    due = npcs_due(snapshot) or refuse("no-npc-is-due")
    about = "publishes" if snapshot.held else "sealed" if due[0].sealed else "plain"
    text = Box("text", words("ask-text"), long=True, hint=words("troop-text-hint", about=about))
    if len(due) >= MAX_CONTROLS:
        lines = "\n".join(_line(words, each, place) for place, each in enumerate(due))
        return [text, Box(ORDERS, words("ask-orders"), lines, long=True, required=True, hint=words.hint("ask", ORDERS))]
    picks = [_pick(words, each, place) for place, each in enumerate(due)]
    details = Box(ORDERS, words("ask-details"), long=True, hint=words("troop-details-hint", who=due[0].fighter))
    made: list[Pick | Box] = [text, *picks, details]
    return made[:MAX_CONTROLS]


def _targets(move: Move) -> tuple[str, ...]:
    return next((each.choices for each in move.fields if each.fighters and each.kind == "choice"), ())


def _usual(decision: Decision, place: int) -> tuple[Move, str]:
    """The safe answer to a reply, or else the first move. Each NPC takes the next target."""
    is_reply = decision.defence or decision.follow_up
    move = (decision.move(decision.safe) if is_reply else None) or decision.moves[0]
    targets = _targets(move) or ("",)
    return move, targets[place % len(targets)]


def _line(words: Words, decision: Decision, place: int) -> str:
    move, target = _usual(decision, place)
    aimed = f" [{words.fighter(target)}]" if target else ""
    return f"{words.fighter(decision.fighter)}: {words.name('move', move.key)}{aimed}"


def _pick(words: Words, decision: Decision, place: int) -> Pick:
    usual = _usual(decision, place)
    ways = list(_ways(decision))
    if len(ways) >= MAX_OPTIONS:
        ways = sorted(ways, key=lambda each: (each != usual, each[0] is not usual[0]))[: MAX_OPTIONS - 1]
    options = [
        Option(f"{move.key}{AT}{target}", _way(words, move, target), chosen=(move, target) == usual)
        for move, target in ways
    ]
    options.append(Option(LATER, words("troop-later")))
    return Pick(
        decision.fighter, words.fighter(decision.fighter), options, required=True, hint=words.phrase(decision.prompt)
    )


def _ways(decision: Decision) -> Iterator[tuple[Move, str]]:
    return ((move, target) for move in decision.moves for target in _targets(move) or ("",))


def _way(words: Words, move: Move, target: str) -> str:
    name = capital(words.name("move", move.key))
    return f"{name} → {words.fighter(target)}" if target else name
