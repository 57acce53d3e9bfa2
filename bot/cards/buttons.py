"""The buttons under a prompt. Each names its duel and the entry of the card that it is on."""

from collections.abc import Collection, Sequence

from bot.model.message import Button, custom_id
from bot.model.snapshot import Snapshot
from bot.text import LABEL_GAP
from bot.wording import words_for
from rules.core.moves import FATO, Answer, Decision


def percent(chance: float) -> str:
    """Only what is certain shows as 0% or 100%."""
    if chance <= 1e-9 or chance >= 1 - 1e-9:
        return f"{round(chance) * 100}%"
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{round(chance * 100)}%"


def move_label(snapshot: Snapshot, language: str, decision: Decision, move: str, viewer: Collection[str] = ()) -> str:
    """The move's name, with its chance if the server shows odds and the viewer could work them out."""
    name = words_for(language, snapshot.referee).name("move", move)
    if not snapshot.settings.odds or decision.fighter == FATO:
        return name
    forecast = snapshot.referee.forecast(snapshot.state, Answer(decision.fighter, move), viewer)
    return f"{name}{LABEL_GAP}{percent(forecast.chance)}" if forecast else name


def for_moves(snapshot: Snapshot, language: str, decisions: Sequence[Decision], fighter: str = "") -> list[Button]:
    """One button for each move that anyone due can make. Unless `fighter` is given, it acts for whoever taps it."""
    duel, words = snapshot.duel, words_for(language, snapshot.referee)
    made: dict[str, Button] = {}
    for decision in decisions:
        for index, move in enumerate(decision.moves):
            alone = len(decisions) == 1
            label = move_label(snapshot, language, decision, move.key) if alone else words.name("move", move.key)
            target = custom_id("move", duel.number, duel.entries, fighter, move.key)
            made.setdefault(target, Button(label, target, "secondary" if index else "primary"))
    for shortcut in (each for decision in decisions for each in decision.shortcuts):
        target = custom_id("tap", duel.number, duel.entries, fighter, shortcut.key)
        made.setdefault(target, Button(words.name("shortcut", shortcut.key), target, "success"))
    return list(made.values())


def for_duel(snapshot: Snapshot, language: str) -> list[Button]:
    duel, words = snapshot.duel, words_for(language)
    if duel.status == "ended":
        return []
    if duel.freeze is None and snapshot.state.strike is None:
        return for_moves(snapshot, language, snapshot.pending)
    made = [Button(words("button-panel" if duel.fato else "button-take"), custom_id("take", duel.number), "primary")]
    if duel.freeze and duel.freeze.overdue:
        made.append(Button(words("button-resume"), custom_id("resume", duel.number), "success"))
        made.append(Button(words("button-abandon"), custom_id("abandon", duel.number), "danger"))
    return made
