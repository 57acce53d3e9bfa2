"""The hard level: it takes the move with the best exact odds, unless looking ahead shows a better one."""

from math import sqrt
from statistics import fmean

from rules.core.dice import Chance
from rules.core.moves import Answer
from rules.core.referee import Referee, State
from rules.lab import easy, lookahead
from rules.lab.outlook import Outlook

#: The answers that it may imagine for one decision of a duel. Larger fights get fewer, since each costs more.
BUDGET = 900
#: How far it looks: this many rounds or this many answers, whichever comes first.
ROUNDS, STOPS = 3, 20
#: How many standard errors better than the odds' choice a rival must turn out to be.
CONVICTION = 1.3
#: Harm done counts for more than harm taken, so that it does not play for a draw.
BOLDNESS = 1.3
#: What it is worth to be in the fight at all, beside a full health of 1.
STANDING = 0.3
MOST_RIVALS = 10
MOST_TRIALS = 40


def choose(outlook: Outlook, chance: Chance) -> Answer:
    favourite, *rivals = [lookahead.decisive(outlook.decision, each) for each in _candidates(outlook, chance)]
    return _Contest(outlook.referee, outlook.state, favourite, rivals).winner(chance) if rivals else favourite


def _candidates(outlook: Outlook, chance: Chance) -> list[Answer]:
    """The odds' choice first; then every move, and variations that the odds cannot tell from it or judge."""
    moves = outlook.decision.usual
    forms = sorted(map(outlook.best_form, moves), key=outlook.merit, reverse=True)
    best = forms[0]
    if outlook.decision.defence:
        favourite = best.answer if best.odds else lookahead.instinct(outlook.decision, outlook.referee.catalogue)
    else:
        favourite = best.answer if best.odds and easy.in_reach(outlook, best, chance) else easy.act(outlook, chance)
    variations = [
        varied
        for move, form in ((move, form) for form in forms for move in moves if move.key == form.answer.move)
        for field in move.fields
        if not (field.rare or field.fighters or (form.odds is None and field.kind == "flag"))
        for varied in outlook.variations(form.answer, field)
    ]
    variations.sort(key=lambda _: chance())
    distinct: list[Answer] = []
    for answer in (favourite, *(each.answer for each in forms), *variations):
        if answer not in distinct:
            distinct.append(answer)
    return distinct[: MOST_RIVALS + 1]


class _Contest:
    """Tries the favourite and its rivals on the same imagined dice, dropping rivals as they fall behind."""

    def __init__(self, referee: Referee, state: State, favourite: Answer, rivals: list[Answer]) -> None:
        self.referee = referee
        self.state = state
        self.favourite = favourite
        self.gains: list[tuple[Answer, list[float]]] = [(each, []) for each in rivals]
        self.budget = BUDGET * 2 // len(state.fighters)

    def winner(self, chance: Chance) -> Answer:
        for trial in range(1, MOST_TRIALS + 1):
            dice = lookahead.Tape(chance)
            base = self._lead(self.favourite, dice)
            for rival, gains in self.gains:
                gains.append(self._lead(rival, dice) - base)
            if dice.unused:
                rival, gains = max(self.gains, key=lambda each: each[1][0])
                return rival if gains[0] > 1e-9 else self.favourite
            if trial % 3 == 0:
                hopeful = sorted((each for each in self.gains if _hopeful(each[1])), key=lambda each: -fmean(each[1]))
                self.gains = hopeful[: (len(self.gains) + 1) // 2]
            if not self.gains or self.budget <= 0:
                break
        proven = [(_at_least(gains), place) for place, (_, gains) in enumerate(self.gains)]
        gain, place = max(proven, default=(0, 0))
        return self.gains[place][0] if gain > 1e-9 else self.favourite

    def _lead(self, answer: Answer, dice: lookahead.Tape) -> float:
        """How well the answerer's side stands a little later."""
        for stops, fight in enumerate(lookahead.after(self.referee, self.state, answer, dice), 1):
            self.budget -= 1
            if fight.state.round >= self.state.round + ROUNDS or stops >= STOPS:
                break
        side, lead = self.state.fighters[answer.fighter].side, 0.0
        for fighter in fight.state.fighters.values():
            worth = lookahead.vigour(fight, fighter.id) + (0 if fighter.out else STANDING)
            lead += worth if fighter.side == side else -BOLDNESS * worth
        return lead


def _hopeful(gains: list[float]) -> bool:
    """A rival that has only ever tied may yet show its worth, for a while."""
    return sum(gains) > 0 or (len(gains) < 12 and not any(gains))


def _at_least(gains: list[float]) -> float:
    """A cautious estimate of the mean."""
    if len(gains) < 4:
        return 0.0
    mean = fmean(gains)
    variance = sum((each - mean) ** 2 for each in gains) / (len(gains) - 1)
    return mean - CONVICTION * sqrt(variance / len(gains))
