"""Short hints that teach a rule set during a sparring bout."""

from bot.cards.text import small
from bot.duels.sitting import Sitting
from rules.core.wording import Words


def lines(words: Words, sitting: Sitting) -> list[str]:
    moves = (move.key for decision in sitting.pending for move in decision.moves)
    return [small(f"{words.name('move', key)}: {words.hint('move', key)}") for key in dict.fromkeys(moves)]
