"""The easy level: it attacks, defends and closes in, with some variety and no plan."""

from itertools import islice

from rules.core import engine
from rules.core.dice import Chance
from rules.core.moves import Answer, Move
from rules.lab import lookahead
from rules.lab.outlook import Outlook, Prospect, other_values

#: How often it keeps a variation of an attack whatever the odds, and tries a defence other than the safe one.
WHIM = 0.3
#: How often it lets its turn go by with the safe move, which is what makes it easy to beat.
HESITATION = 0.125
#: Enough stops for a declared attack to be delivered in a fight of any size.
_STOPS_PER_FIGHTER = 3


def choose(outlook: Outlook, chance: Chance) -> Answer:
    decision = outlook.decision
    if decision.defence:
        return _defend(outlook, chance)
    hesitates = chance() < HESITATION
    answer = engine.safe_answer(decision, outlook.referee.catalogue) if hesitates else act(outlook, chance)
    return lookahead.decisive(decision, answer)


def _defend(outlook: Outlook, chance: Chance) -> Answer:
    """The safe defence, or on a whim any that has some chance."""
    decision = outlook.decision
    if chance() < WHIM:
        other = outlook.weigh(outlook.plain(decision.usual[int(chance() * len(decision.usual))]))
        if other.odds and other.odds.chance > 1e-9:
            return other.answer
    return lookahead.instinct(decision, outlook.referee.catalogue)


def act(outlook: Outlook, chance: Chance) -> Answer:
    """The first move on offer that is not an attack on thin air. It thinks harder only about a hopeless blow."""
    for move in outlook.decision.usual:
        plain = outlook.weigh(outlook.plain(move))
        if plain.odds is None:
            return plain.answer
        if plain.odds.chance == 0 and (best := outlook.best_form(move)).odds and best.odds.chance > 0:
            return best.answer
        if in_reach(outlook, plain, chance):
            return _varied(outlook, move, plain, chance)
    return lookahead.instinct(outlook.decision, outlook.referee.catalogue)


def in_reach(outlook: Outlook, attack: Prospect, chance: Chance) -> bool:
    """Whether the attack would be delivered at all. One that is sure to be parried still is."""
    if attack.odds is None or attack.odds.chance > 0:
        return True
    state = outlook.state
    stops = lookahead.after(outlook.referee, state, attack.answer, lookahead.Tape(chance))
    for fight in islice(stops, _STOPS_PER_FIGHTER * len(state.fighters)):
        if any(each.blow and each.blow.by == attack.answer.fighter for each in fight.events):
            return True
    return False


def _varied(outlook: Outlook, move: Move, plain: Prospect, chance: Chance) -> Answer:
    """It thinks of one other way to strike, and takes it if it is better, or on a whim."""
    fields = dict(plain.answer.fields)
    for field in move.fields:
        if field.kind == "choice" and not field.rare and (values := other_values(field)) and chance() < 0.5:
            fields[field.key] = values[int(chance() * len(values))]
    answer = Answer(plain.answer.fighter, move.key, fields)
    if answer == plain.answer or not outlook.is_legal(answer):
        return plain.answer
    other = outlook.weigh(answer)
    tempting = other.odds and other.odds.damage * 2 >= (plain.odds.damage if plain.odds else 0) and chance() < WHIM
    return answer if tempting or outlook.merit(other) > outlook.merit(plain) else plain.answer
