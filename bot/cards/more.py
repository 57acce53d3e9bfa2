"""What a prompt's “More” button shows to a player: their rare moves and those out of turn, each explained."""

from collections.abc import Sequence

from bot.cards.buttons import move_label, one_tap
from bot.errors import refuse
from bot.model.message import GREY, Button, Message, custom_id, embeds_of
from bot.model.snapshot import Snapshot
from bot.text import LABEL_GAP, markdown_words
from bot.wording import words_for
from rules.core.moves import Decision


def card(snapshot: Snapshot, due: Sequence[Decision], unasked: Sequence[Decision]) -> Message:
    duel, language = snapshot.duel, snapshot.caller.language
    words, bare = markdown_words(language, snapshot.referee, snapshot.names), words_for(language, snapshot.referee)
    labels = {
        move.key: move_label(snapshot, language, decision, move.key) if len(due) == 1 else bare.name("move", move.key)
        for decision in due
        for move in decision.moves
        if move.rare
    }
    labels |= {move.key: bare.name("move", move.key) for decision in unasked for move in decision.moves}
    shown = one_tap(snapshot, language, snapshot.pending)
    quick = [each for each in one_tap(snapshot, language, due) if each not in shown]
    if not (labels or quick):
        refuse("no-more-moves")
    lines = [
        LABEL_GAP.join(filter(None, (f"**{words.name('move', key)}**", words.hint("move", key)))) for key in labels
    ]
    lines += [words("board-one-tap")] if quick else []
    if "other" in labels and duel.fato is None:
        lines += ["", words("more-with-no-fato", how="sparring" if duel.sparring else "duel")]
    buttons = [Button(label, custom_id("move", duel.number, duel.entries, "", key)) for key, label in labels.items()]
    return Message("", embeds_of("\n".join(lines), GREY), [*buttons, *quick])
