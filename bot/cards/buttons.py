"""The buttons under a prompt. Each names its duel and the entry of the card that it is on."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from bot.model.message import MAX_BUTTONS, Button, custom_id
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
    """The move's name, with its chance or their range if the server shows odds and the viewer could work them out."""
    name = words_for(language, snapshot.referee).name("move", move)
    if not snapshot.settings.odds or decision.fighter == FATO:
        return name
    odds = snapshot.referee.forecasts(snapshot.state, Answer(decision.fighter, move), viewer)
    chances = sorted(forecast.chance for _, forecast in odds)
    if not chances:
        return name
    low, high = percent(chances[0]), percent(chances[-1])
    return name + LABEL_GAP + (high if low == high else f"{low.removesuffix('%')}–{high}")


def for_moves(snapshot: Snapshot, language: str, decisions: Sequence[Decision], fighter: str = "") -> list[Button]:
    """One button for each usual move that anyone due can make, and one more for all the rare ones.

    Unless `fighter` is given, a button acts for whoever taps it.
    """
    duel, words = snapshot.duel, words_for(language, snapshot.referee)
    made = _move_buttons(snapshot, language, decisions, fighter, rare=False)
    for shortcut in (each for decision in decisions for each in decision.shortcuts):
        target = custom_id("tap", duel.number, duel.entries, fighter, shortcut.key)
        made.setdefault(target, Button(words.name("shortcut", shortcut.key), target, "success"))
    more = Button(words("button-more"), custom_id("more", duel.number, duel.entries))
    has_rare = any(move.rare for decision in decisions for move in decision.moves)
    return [*list(made.values())[: MAX_BUTTONS - 1], more] if has_rare else list(made.values())


def for_rare_moves(snapshot: Snapshot, language: str, decisions: Sequence[Decision]) -> list[Button]:
    return list(_move_buttons(snapshot, language, decisions, "", rare=True).values())


def _move_buttons(
    snapshot: Snapshot, language: str, decisions: Sequence[Decision], fighter: str, *, rare: bool
) -> dict[str, Button]:
    duel, words, alone = snapshot.duel, words_for(language, snapshot.referee), len(decisions) == 1
    made: dict[str, Button] = {}
    for decision in decisions:
        for index, move in enumerate(each for each in decision.moves if each.rare == rare):
            label = move_label(snapshot, language, decision, move.key) if alone else words.name("move", move.key)
            target = custom_id("move", duel.number, duel.entries, fighter, move.key)
            made.setdefault(target, Button(label, target, "secondary" if index or rare else "primary"))
    return made


def _for_judging(snapshot: Snapshot, language: str) -> list[Button]:
    duel, words = snapshot.duel, words_for(language, snapshot.referee)
    judge = Button(words("panel-judge"), custom_id("panel", duel.number, duel.entries, "judge"), "primary")
    return [judge, *(replace(each, style="secondary") for each in for_moves(snapshot, language, snapshot.pending))]


def for_duel(snapshot: Snapshot, language: str) -> list[Button]:
    duel, words = snapshot.duel, words_for(language)
    if duel.status == "ended":
        return []
    if duel.freeze is None and snapshot.held is None:
        judging = snapshot.referee.to_judge(snapshot.state)
        return _for_judging(snapshot, language) if judging else for_moves(snapshot, language, snapshot.pending)
    made = [Button(words("button-panel" if duel.fato else "button-take"), custom_id("take", duel.number), "primary")]
    if duel.freeze and duel.freeze.overdue:
        made.append(Button(words("button-resume"), custom_id("resume", duel.number), "success"))
        made.append(Button(words("button-abandon"), custom_id("abandon", duel.number), "danger"))
    return made
