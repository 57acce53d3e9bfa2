"""Phase 2, priority: rolled in a first round, and afterwards won by hitting."""

from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll, Rolled
from rules.myst import actions, attack, gear, modifiers, pairs
from rules.myst.open_ended import bonus
from rules.myst.pairs import Pair
from rules.myst.state import Fight, Fighter


def uses_missile(fight: Fight, fighter: Fighter) -> bool:
    return fighter.turn.declared.action == "attack" and gear.wielded(fight, fighter).weapon.missile


def melee_attacks(fight: Fight) -> list[Pair]:
    """Who has declared a melee attack on whom this round."""
    attackers = (each for each in fight.state.fighters.values() if each.turn.declared.action == "attack")
    return [(each.id, each.turn.declared.target) for each in attackers if not uses_missile(fight, each)]


def set_order(fight: Fight) -> None:
    """Last come those who cede, as they ceded; then any whom the Fato has staggered; then missiles."""
    state = fight.state
    fighters = [state.fighters[each] for each in state.priority]
    if state.first_round or state.options.crowd:
        order = _contend(fight, [each for each in fighters if _contends(fight, each)])
        state.priority, state.upsets = order + [each for each in state.priority if each not in order], []
    elif state.upsets or any(each.clear for each in fighters):
        _settle_open_pairs(fight)
    pairs.to_the_back(state, state.ceding)
    pairs.to_the_back(state, [each.id for each in fighters if "staggered" in each.conditions])
    pairs.to_the_back(state, [each for each in state.priority if uses_missile(fight, state.fighters[each])])
    state.to_act = [
        each for each in state.priority if state.fighters[each].turn.declared.action not in ("guard", "wait")
    ]


def _contends(fight: Fight, fighter: Fighter) -> bool:
    declared = fighter.turn.declared
    if "staggered" in fighter.conditions or declared.cede:
        return False
    if declared.action == "attack":
        return not uses_missile(fight, fighter)
    return actions.is_rolled_now(fighter)


def _contend(fight: Fight, rivals: list[Fighter]) -> list[str]:
    """The first round: all roll their action at once, and the highest acts first on that very roll."""
    order = _roll_off(fight, rivals)
    if len(order) > 1:
        rolls = [_rolled(fight.state.fighters[each]) for each in order]
        tie = "tie" if rolls[0].total == rolls[1].total else "clear"
        fight.tell(say("priority-won", who=order[0], other=tuple(order[1:]), how=tie), *rolls)
    return order


def _settle_open_pairs(fight: Fight) -> None:
    """A melee attack by or at someone who broke off makes a first round for those two, and for nobody else."""
    state, fighters = fight.state, fight.state.fighters
    attacks = [pair for pair in melee_attacks(fight) if set(pair) <= set(state.priority)]
    opened = [(by, at) for by, at in attacks if pairs.is_open(state, fighters[by], fighters[at])]
    involved = [fighters[each] for each in state.priority if any(each in pair for pair in opened)]
    order = _contend(fight, [each for each in involved if _contends(fight, each)])
    ranked = order + [each.id for each in involved if each.id not in order]
    won = [(by, at) if ranked.index(by) < ranked.index(at) else (at, by) for by, at in opened]
    held, places = pairs.with_wins(pairs.held(state), won), iter(ranked)
    wished = [next(places) if each in ranked else each for each in state.priority]
    pairs.arrange(state, wished, held, {pair for pair in held if pair in attacks or pair[::-1] in attacks})


def order_missiles(fight: Fight) -> None:
    """Several missiles are rolled together, and fly from the highest total down."""
    state = fight.state
    order = _roll_off(fight, [state.fighters[each] for each in state.to_act if each not in state.ceding])
    state.to_act = order + [each for each in state.to_act if each not in order]
    if len(order) > 1:
        fight.tell(say("volley", who=order[0], other=tuple(order[1:])))


def _roll_off(fight: Fight, rivals: list[Fighter]) -> list[str]:
    """Someone with no rival comes first anyway, and rolls when they act."""
    if len(rivals) > 1:
        for fighter in rivals:
            fighter.turn.rolled = fight.roll(_action_roll(fight, fighter))
        rivals.sort(key=lambda fighter: _rank(fight, fighter), reverse=True)
    return [fighter.id for fighter in rivals]


def _action_roll(fight: Fight, fighter: Fighter) -> Roll:
    declared = fighter.turn.declared
    return attack.roll(fight, fighter, declared) if declared.action == "attack" else actions.roll(fight, fighter)


def _rolled(fighter: Fighter) -> Rolled:
    assert fighter.turn.rolled is not None
    return fighter.turn.rolled


def _rank(fight: Fight, fighter: Fighter) -> tuple[int, ...]:
    """The total, then the book's tie-breaks. Whoever the Fato has open the fight comes before both."""
    rolled = _rolled(fighter)
    position = sum(term.value for term in modifiers.conditions(fight, fighter) if term.key != "invisible")
    primary = rolled.roll.terms[0]
    return (
        fighter.opens and fight.state.round == 1,
        rolled.total,
        gear.wielded(fight, fighter).weapon.length,
        -fighter.damage,
        -gear.armour(fight, fighter).encumbrance,
        position,
        fighter.sheet.agility,
        bonus(rolled.roll) - primary.value,
    )


def defending_cancels(fight: Fight, fighter: Fighter, attacker: Fighter) -> bool:
    """Only a roll that was beaten for priority is lost by defending, so not one made against somebody else."""
    state = fight.state
    contended = state.options.crowd or state.phase == "shooting" or pairs.is_open(state, fighter, attacker)
    return fighter.turn.rolled is not None and contended


def lose_action(fight: Fight, fighter: Fighter, why: Phrase) -> None:
    """Takes a fighter's action out of the round, showing its roll if that has not been seen."""
    state, rolled = fight.state, fighter.turn.rolled
    unseen = (rolled,) if rolled and uses_missile(fight, fighter) else ()
    state.to_act.remove(fighter.id)
    fighter.turn.rolled = None
    fight.reveal(fighter.id)
    fight.tell(why, *unseen)


def carry_over(fight: Fight) -> None:
    """Later rounds: each hit in turn wins its author priority over its victim, which makes the remise.

    Those who closed in defence then go last, unless they broke off.
    """
    state = fight.state
    leader, wished = state.priority[0], state.priority.copy()
    hits = [(winner, loser) for winner, loser in state.bested if winner in wished and loser in wished]
    for winner, loser in hits:
        if wished.index(winner) > wished.index(loser):
            wished.remove(winner)
            wished.insert(wished.index(loser), winner)
    if len(wished) > 2 or state.upsets:
        pairs.arrange(state, wished, pairs.with_wins(pairs.held(state), hits), pairs.with_wins(set(), hits))
    else:
        state.priority = wished
    in_order = map(state.fighters.__getitem__, state.priority)
    pairs.to_the_back(state, [each.id for each in in_order if each.turn.declared.action == "guard" and not each.clear])
    first = state.fighters[state.priority[0]]
    if first.id != leader and not (state.first_round or state.options.crowd or first.clear):
        fight.tell(say("priority-passes", who=first.id))
