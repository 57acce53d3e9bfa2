"""What a prompt's “More” button shows to whoever is due: their rare moves, each explained."""

from collections.abc import Sequence

from bot.cards import buttons
from bot.errors import refuse
from bot.model.message import GREY, Message, embeds_of
from bot.model.snapshot import Snapshot
from bot.text import markdown_words
from rules.core.moves import Decision


def card(snapshot: Snapshot, decisions: Sequence[Decision]) -> Message:
    language = snapshot.caller.language
    words = markdown_words(language, snapshot.referee, snapshot.names)
    rare = dict.fromkeys(move.key for decision in decisions for move in decision.moves if move.rare)
    if not rare:
        refuse("no-more-moves")
    lines = [f"**{words.name('move', key)}** · {words.hint('move', key)}".removesuffix(" · ") for key in rare]
    if "other" in rare and snapshot.duel.fato is None:
        lines += ["", words("more-with-no-fato", how="sparring" if snapshot.duel.sparring else "duel")]
    return Message("", embeds_of("\n".join(lines), GREY), buttons.for_rare_moves(snapshot, language, decisions))
