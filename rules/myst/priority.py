"""Phase 2, priority: rolled in a first round, and afterwards won by hitting."""

from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll, Rolled
from rules.myst import actions, attack, gear, modifiers
from rules.myst.open_ended import bonus
from rules.myst.state import Fight, Fighter


def _to_the_back(order: list[str], last: list[str]) -> list[str]:
    return [each for each in order if each not in last] + last if last else order


def uses_missile(fight: Fight, fighter: Fighter) -> bool:
    return fighter.turn.declared.action == "attack" and gear.weapon(fight, fighter).missile


def set_order(fight: Fight) -> None:
    """Last come those who cede, as they ceded; then any whom the Fato has staggered; then missiles."""
    state = fight.state
    fighters = [state.fighters[each] for each in state.priority]
    if state.first_round or state.options.crowd:
        _contend(fight, [each for each in fighters if _contends(fight, each)])
    missiles = [each.id for each in fighters if uses_missile(fight, each)]
    order = _to_the_back(state.priority, state.ceding)
    order = _to_the_back(order, [each.id for each in fighters if "staggered" in each.conditions])
    state.priority = _to_the_back(order, [each for each in order if each in missiles])
    state.to_act = [
        each for each in state.priority if state.fighters[each].turn.declared.action not in ("guard", "wait")
    ]


def _contends(fight: Fight, fighter: Fighter) -> bool:
    declared = fighter.turn.declared
    if "staggered" in fighter.conditions or declared.cede:
        return False
    if declared.action == "attack":
        return not uses_missile(fight, fighter)
    return declared.action == "flee" or (declared.action == "other" and actions.rounds_left(fighter) == 1)


def _contend(fight: Fight, rivals: list[Fighter]) -> None:
    """The first round: all roll their action at once, and the highest acts first on that very roll."""
    order = _roll_off(fight, rivals)
    fight.state.priority = order + [each for each in fight.state.priority if each not in order]
    if len(order) > 1:
        rolls = [_rolled(fight.state.fighters[each]) for each in order]
        tie = "tie" if rolls[0].total == rolls[1].total else "clear"
        fight.tell(say("priority-won", who=order[0], other=tuple(order[1:]), how=tie), *rolls)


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
    """The total, then the book's tie-breaks."""
    rolled = _rolled(fighter)
    position = sum(term.value for term in modifiers.conditions(fight, fighter) if term.key != "invisible")
    primary = rolled.roll.terms[0]
    return (
        rolled.total,
        gear.weapon(fight, fighter).length,
        -fighter.damage,
        -gear.armour(fight, fighter).encumbrance,
        position,
        fighter.sheet.agility,
        bonus(rolled.roll) - primary.value,
    )


def lose_action(fight: Fight, fighter: Fighter, why: Phrase) -> None:
    """Takes a fighter's action out of the round, showing its roll if that has not been seen."""
    state, rolled = fight.state, fighter.turn.rolled
    unseen = (rolled,) if rolled and uses_missile(fight, fighter) else ()
    state.to_act.remove(fighter.id)
    fighter.turn.rolled = None
    fight.reveal(fighter.id)
    fight.tell(why, *unseen)


def _moved_ahead(order: list[str], winner: str, loser: str, won: set[tuple[str, str]]) -> list[str]:
    """Whoever has hit the winner stays ahead of them. In a ring of hits that cannot be, and the latest counts."""
    place = order.index(loser)
    moving = [winner]
    for each in reversed(order[place : order.index(winner)]):
        if any((each, other) in won for other in moving):
            moving.insert(0, each)
    if loser in moving:
        moving = [winner]
    return order[:place] + moving + [each for each in order[place:] if each not in moving]


def carry_over(fight: Fight) -> None:
    """Later rounds: each hit in turn puts its author just ahead of its victim, which makes the remise.

    Those who closed in defence then go last.
    """
    state = fight.state
    order = state.priority.copy()
    won: set[tuple[str, str]] = set()
    for winner, loser in state.bested:
        won = won - {(loser, winner)} | {(winner, loser)}
        if winner in order and loser in order and order.index(winner) > order.index(loser):
            order = _moved_ahead(order, winner, loser, won)
    order = _to_the_back(order, [each for each in order if state.fighters[each].turn.declared.action == "guard"])
    if order[0] != state.priority[0] and not (state.first_round or state.options.crowd):
        fight.tell(say("priority-passes", who=order[0]))
    state.priority = order
