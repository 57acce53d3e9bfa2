"""The buttons under a prompt. Each names its duel and the entry of the card that it is on."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from operator import attrgetter

from msgspec.structs import replace

from bot.model.foresight import npcs_due
from bot.model.message import MAX_BUTTONS, Button, Style, custom_id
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


def for_moves(
    snapshot: Snapshot, language: str, decisions: Sequence[Decision], reader: int | None = None
) -> list[Button]:
    """A row of one-tap buttons, then one for each usual move that anyone due can make, and one more for the rest.

    A button acts for whoever taps it. `reader` is the only person who will see them, if there is one.
    """
    duel, words = snapshot.duel, words_for(language, snapshot.referee)
    theirs = [each for each in decisions if reader is None or duel.player_of(each.fighter) == reader]
    quick, made = one_tap(snapshot, language, theirs), _move_buttons(snapshot, language, decisions)
    made = [*quick, *(replace(each, starts_row=bool(quick) and not at) for at, each in enumerate(made))]
    more = Button(words("button-more"), custom_id("more", duel.number, duel.entries))
    has_more = any(move.rare for decision in decisions for move in decision.moves)
    has_more = has_more or bool(snapshot.referee.out_of_turn(snapshot.state))
    return [*made[: MAX_BUTTONS - 1], more] if has_more else made


def one_tap(snapshot: Snapshot, language: str, decisions: Sequence[Decision]) -> list[Button]:
    """The start of the row that all these decisions have in common, so that it only grows as they are answered."""
    duel, words = snapshot.duel, words_for(language, snapshot.referee)
    rows = [
        [shortcut.key for shortcut in sorted(each.shortcuts, key=attrgetter("place"))]
        for each in decisions
        if duel.player_of(each.fighter) is not None
    ]
    shared = [keys[0] for keys in takewhile(lambda keys: len(set(keys)) == 1, zip(*rows, strict=False))]
    return [
        Button(words.name("shortcut", key), custom_id("tap", duel.number, duel.entries, "", key), "success")
        for key in shared
    ]


def _move_buttons(snapshot: Snapshot, language: str, decisions: Sequence[Decision]) -> list[Button]:
    """A move that needs no form comes last, where it shifts no other, and names its fighters unless all have it."""
    duel, words, alone = snapshot.duel, words_for(language, snapshot.referee), len(decisions) == 1
    made: dict[str, Button] = {}
    for decision in decisions:
        usual = sorted((each for each in decision.moves if not each.rare), key=attrgetter("instant"))
        for index, move in enumerate(usual):
            label = move_label(snapshot, language, decision, move.key) if alone else words.name("move", move.key)
            able = [snapshot.names.get(each.fighter, "") for each in decisions if each.move(move.key)]
            label += LABEL_GAP + ", ".join(able) if move.instant and len(able) < len(decisions) else ""
            target = custom_id("move", duel.number, duel.entries, "", move.key)
            style: Style = "success" if index and move.instant else "secondary" if index else "primary"
            made.setdefault(move.key, Button(label, target, style))
    return [made[key] for key in sorted(made, key=lambda key: snapshot.referee.catalogue[key].instant)]


def _for_judging(snapshot: Snapshot, language: str) -> list[Button]:
    duel, words = snapshot.duel, words_for(language, snapshot.referee)
    judge = Button(words("panel-judge"), custom_id("panel", duel.number, duel.entries, "judge"), "primary")
    return [judge, *(replace(each, style="secondary") for each in for_moves(snapshot, language, snapshot.pending))]


def for_duel(snapshot: Snapshot, language: str, reader: int | None = None) -> list[Button]:
    duel, words = snapshot.duel, words_for(language)
    if duel.status == "ended":
        return []
    if duel.freeze is None and snapshot.held is None:
        if snapshot.referee.to_judge(snapshot.state):
            return _for_judging(snapshot, language)
        made = for_moves(snapshot, language, snapshot.pending, reader)
        if duel.fato and reader in (None, duel.fato) and npcs_due(snapshot)[1:]:
            made.append(Button(words("panel-troop"), custom_id("panel", duel.number, duel.entries, "troop"), "success"))
        return made
    made = [Button(words("button-panel" if duel.fato else "button-take"), custom_id("take", duel.number), "primary")]
    if duel.freeze and duel.freeze.overdue:
        made.append(Button(words("button-resume"), custom_id("resume", duel.number), "success"))
        made.append(Button(words("button-abandon"), custom_id("abandon", duel.number), "danger"))
    return made
