"""A Fato judges the attempt that waits, as they filled in its form."""

from typing import Literal

from bot.cards.judging import TEST
from bot.duels import steps
from bot.duels.fato import rulings
from bot.duels.transaction import Transaction
from bot.errors import refuse
from rules.core.moves import FATO
from rules.core.reading import Problems
from rules.core.rulings import Judge
from rules.core.state import Effect
from rules.core.typed_effects import EffectReader

_OUTRIGHT: dict[str, Literal["success", "failure", "test"]] = {"success": "success", "failure": "failure"}


async def judge(
    tx: Transaction, verdict: str, difficulty: str, success: str, failure: str, reason: str, seen: int
) -> None:
    """`success` and `failure` are the effects as typed. `seen` is the entry at which the form opened."""
    grounds = await rulings.begin(tx, reason)
    attempt = tx.referee.to_judge(tx.state) or refuse("nothing-to-judge")
    if seen and seen < tx.duel.tickets[FATO].opened:
        refuse("button-is-old")
    reader, problems = EffectReader(tx.referee, tx.state, tx.reader, attempt.by), Problems()
    effects: list[Effect] = []
    for typed, on_failure in ((success, False), (failure, True)):
        with problems.at():
            effects += reader.read(typed, on_failure=on_failure)
    with problems.at():
        needed = rulings.whole(tx, "difficulty", difficulty) if difficulty.strip() else None
    problems.refuse()
    score = verdict.removeprefix(TEST) if verdict.startswith(TEST) else ""
    # Its modifiers are known by its entry's number, as any other ruling's are.
    ruling = Judge(_OUTRIGHT.get(verdict, "test"), score, needed, tuple(effects), tx.duel.entries + 1)
    steps.rule(tx, ruling, grounds)
