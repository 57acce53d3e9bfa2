"""The book's AB-BA order and its "Several opponents": one side declares, its targets defend, dice follow."""

from rules.bannoch import attack_round, defence_round, exchange, grapple, hands, movement, offers, sudden
from rules.bannoch.state import NEUTRAL, Fight, Fighter
from rules.core.moves import Answer, Decision


def begin(fight: Fight) -> None:
    fighters = list(fight.state.fighters.values())
    for fighter in fighters:
        hands.sheathe_as_on_sheet(fighter)
    movement.line_up(fight)
    if fight.state.options.ambush:
        sudden.lay_ambush(fight, fighters[0].side)
    _open_round(fight, fighters[0].side)


def decisions(fight: Fight) -> list[Decision]:
    """Allies declare together, and then all who are attacked. Anyone else sits the round out."""
    state = fight.state
    if state.to_act:
        return [offers.decision(fight, state.fighters[each]) for each in state.to_act]
    defenders = {blow.at: None for blow in state.blows if not blow.defence}
    return [defence_round.decision(fight, state.fighters[each]) for each in defenders]


def declaring(fight: Fight) -> bool:
    return bool(fight.state.to_act)


def answer(fight: Fight, answer: Answer) -> None:
    fighter = fight.state.fighters[answer.fighter]
    if fight.state.to_act:
        attack_round.act(fight, fighter, answer)
    else:
        defence_round.unanswered(fight, fighter)[0].defence = answer.move


def proceed(fight: Fight) -> None:
    if fight.state.blows:
        exchange.resolve_next(fight)
    else:
        sudden.wear_off(fight)
        _open_round(fight, _next_side(fight))


def _next_side(fight: Fight) -> str:
    sides = list({fighter.side: None for fighter in fight.state.fighters.values()})
    after = sides.index(fight.state.attacking) + 1
    standing = {fighter.side for fighter in fight.state.standing()}
    return next(side for side in sides[after:] + sides[:after] if side in standing)


def _open_round(fight: Fight, side: str) -> None:
    """A posta lasts until here. The book's turn is over when every side has had its attack round."""
    state = fight.state
    sides = [fighter.side for fighter in state.fighters.values()]
    fight.next_round(new_turn=not state.attacking or sides.index(side) <= sides.index(state.attacking))
    state.attacking, state.to_act, state.unsteady = side, [], {}
    for fighter in state.standing():
        if fighter.side == side:
            fighter.posta, fighter.points_spent = NEUTRAL, 0
            state.to_act.append(fighter.id)


def needs_fato(fight: Fight) -> bool:
    """The book allows a fight of several only under a Fato."""
    return len(fight.state.standing()) > 2


def admit(fight: Fight, fighter: Fighter) -> None:
    """A newcomer acts in this round only if their side is still declaring."""
    hands.sheathe_as_on_sheet(fighter)
    movement.arrive(fight, fighter)
    if fight.state.to_act and fighter.side == fight.state.attacking:
        fight.state.to_act.append(fighter.id)


def withdraw(fight: Fight, fighter: Fighter) -> None:
    """Blows by or at someone who is out are never rolled."""
    state = fight.state
    state.to_act = [each for each in state.to_act if each != fighter.id]
    state.blows = [blow for blow in state.blows if fighter.id not in (blow.by, blow.at)]
    for other in state.fighters.values():
        if other.aiming_at == fighter.id:
            other.aiming_at = ""
    grapple.loosen(fight)
