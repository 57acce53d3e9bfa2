"""Measures the house procedure by simulation: `python -m tests.rules.bannoch_tempi.balance [DUELS]`.

A player is a function from a fight, its open decision and a `Random` to an answer.
"""

import sys
from collections import Counter
from itertools import combinations, product
from random import Random
from statistics import median

from rules import registry
from rules.core import engine
from rules.core.dice import ChanceDice
from rules.core.moves import Answer
from rules.core.random_play import random_answer, random_value
from rules.core.referee import Referee
from rules.core.rulings import Entrant

REFEREE = Referee(registry.get("bannoch-tempi"))
PRESETS = tuple(REFEREE.values.presets)
DEFAULT = REFEREE.ruleset.default_preset
ACTIONS = ("attack", "advance", "retreat", "reposition", "wait")
DEFENCES = REFEREE.ruleset.defences


def at_random(fight, decision, random):
    return random_answer(fight, decision, REFEREE.catalogue, random.random)


def always(key, **fields):
    """Makes this move whenever it is on offer, and plays at random otherwise and in its other fields."""

    def player(fight, decision, random):
        move = decision.move(key)
        if move is None:
            return at_random(fight, decision, random)
        chosen = {each.key: random_value(each, random.random) for each in move.fields if not each.restates}
        return Answer(decision.fighter, key, engine.with_defaults(move, REFEREE.catalogue) | chosen | fields)

    return player


def every_answer(decision):
    for move in (each for each in decision.moves if each.key not in ("flee", "other")):
        defaults = engine.with_defaults(move, REFEREE.catalogue)
        fields = [field for field in move.fields if not field.restates]
        for values in product(*map(_every_value, fields)):
            chosen = {field.key: value for field, value in zip(fields, values, strict=True)}
            yield Answer(decision.fighter, move.key, defaults | chosen)


def _every_value(field):
    if field.kind == "number":
        return range(int(field.low), int(field.high) + 1)
    return (False, True) if field.kind == "flag" else field.choices


def lead_after(state, answer, random):
    """The answerer's lead in health when the exchange is over, if an attack meets its best defence."""
    fight = REFEREE.fight(REFEREE.copy(state), ChanceDice(random.random))
    REFEREE.ruleset.answer(fight, answer)
    for decision in engine.run(fight, REFEREE.catalogue):
        if decision.defence:
            return -max(lead_after(fight.state, each, random) for each in every_answer(decision))
    return sum(
        REFEREE.ruleset.health(fight, each)[0] * (1 if each.id == answer.fighter else -1)
        for each in fight.state.fighters.values()
    )


def thinking(fight, decision, random):
    """Looks to the end of this exchange and no further, and chooses at random among the best answers."""
    leads = [(lead_after(fight.state, each, random), each) for each in every_answer(decision)]
    best = max(lead for lead, _ in leads)
    answers = [each for lead, each in leads if lead == best]
    move = random.choice(sorted({each.move for each in answers}))
    return random.choice([each for each in answers if each.move == move])


def duel(random, presets=(DEFAULT, DEFAULT), players=(at_random, at_random)):
    """The finished fight on default terms. The challenger's id and side are `a`, and the other's `b`."""
    dice = ChanceDice(random.random)
    entrants = [Entrant(key, key, REFEREE.preset(preset)) for key, preset in zip("ab", presets, strict=True)]
    fight = REFEREE.fight(REFEREE.start(entrants, {}, dice).state, dice)
    while decisions := engine.run(fight, REFEREE.catalogue):
        player = players[decisions[0].fighter == "b"]
        REFEREE.ruleset.answer(fight, player(fight, decisions[0], random))
    return fight


def strikes(fight):
    return [event.strike for event in fight.events if event.strike]


def between_equals(preset, duels):
    """In 100 random duels: wins of the challenger and of whoever attacks first; and the median of blows."""
    random, wins, lengths = Random(1), Counter(), []
    for _ in range(duels):
        fight = duel(random, (preset, preset))
        blows, winner = strikes(fight), fight.state.ending.winner
        wins.update(challenger=winner == "a", first_blow=bool(blows) and winner == blows[0].by)
        lengths.append(len(blows))
    return 100 * wins["challenger"] / duels, 100 * wins["first_blow"] / duels, median(lengths)


def match(player, rival, duels, presets=(DEFAULT, DEFAULT)):
    """The wins and losses in 100 of `player`, who is the challenger in every other duel."""
    random, results = Random(2), Counter()
    for count in range(duels):
        way = -1 if count % 2 else 1
        winner = duel(random, presets[::way], (player, rival)[::way]).state.ending.winner
        results[{"a": way, "b": -way, None: 0}[winner]] += 1
    return 100 * results[1] / duels, 100 * results[-1] / duels


def counterattacks(duels):
    """How 100 plain counterattacks end in random duels between any presets."""
    random, endings = Random(3), Counter()
    for _ in range(duels):
        for blow in strikes(duel(random, random.choices(PRESETS, k=2))):
            if any(each.roll.label == "counter_speed" for each in blow.working):
                endings[blow.reason.key.removeprefix("reason-")] += 1
    return {key: 100 * count / endings.total() for key, count in endings.items()}


def habit(action, defence, **fields):
    """Always the same move on its turn, down to its fields, and always the same defence."""

    def player(fight, decision, random):
        wanted = (defence, "parry") if decision.defence else (action, "advance", "wait")
        move = next(filter(None, map(decision.move, wanted)))
        given = fields if move.key == action else {}
        return Answer(decision.fighter, move.key, engine.with_defaults(move, REFEREE.catalogue) | given)

    return player


def habits():
    """Every attack, and every other move with its default fields, paired with every defence."""
    _, blows, parts = (each.choices for each in REFEREE.catalogue["attack"].fields)
    actions = {f"{blow} {aim}": ("attack", {"blow": blow, "aim": aim}) for blow in blows for aim in parts}
    actions |= {key: (key, {}) for key in ACTIONS if key != "attack"}
    return {
        f"{name} + {defence}": habit(action, defence, **fields)
        for name, (action, fields) in actions.items()
        for defence in DEFENCES
    }


def margin(player, rival, duels, preset=DEFAULT):
    wins, losses = match(player, rival, duels, (preset, preset))
    return wins - losses


def habit_records(preset):
    """Each habit's matches won and lost against the others. With no chance in them, two duels tell all."""
    players, won, lost = habits(), Counter(), Counter()
    for pair in combinations(players, 2):
        if lead := margin(players[pair[0]], players[pair[1]], 2, preset):
            winner, loser = pair if lead > 0 else pair[::-1]
            won[winner] += 1
            lost[loser] += 1
    return won, lost


def main(duels):
    print("Equals at random, in 100: the challenger wins, the first to strike wins; median blows")
    for preset in PRESETS:
        print(f"  {preset:14}", *(f"{each:5.1f}" for each in between_equals(preset, duels)))
    print("Counterattacks, in 100:", {key: round(each) for key, each in counterattacks(duels).items()})
    print("One move whenever it is offered, else at random: the row's wins in 100 against the column")
    moves = (*ACTIONS, *DEFENCES)
    print(" " * 16, *(f"{key[:7]:>7}" for key in moves))
    for key in moves:
        print(f"  {key:14}", *(f"{match(always(key), always(each), duels // 5)[0]:7.0f}" for each in moves))
    print(f"The best of {len(habits())} fixed habits: matches won and lost")
    for preset in PRESETS:
        won, lost = habit_records(preset)
        best = max(won, key=lambda each: won[each] - lost[each])
        print(f"  {preset:14} {best}: {won[best]}, {lost[best]}; most won by any: {max(won.values())}")
    print("Thinking one exchange ahead against random play, wins in 100:")
    print(f"  {match(thinking, at_random, duels // 20)[0]:.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
