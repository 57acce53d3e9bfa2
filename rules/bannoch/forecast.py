"""Exact odds, from the rolls and the verdict that resolve a blow."""

from collections.abc import Callable
from functools import partial

import msgspec

from rules.bannoch import attack_round, damage, defence_round, mounted, moves, pools, shooting
from rules.bannoch.state import Blow, Fight, Fighter, State
from rules.core import odds
from rules.core.dice import NoDice
from rules.core.moves import Answer
from rules.core.rolls import Roll, total_of

#: The chance of each way that the riders' tests can go, with each blow's chance to land in that case.
Cases = list[tuple[float, list[float]]]
#: A blow's chance to land, given whether its maker and its target have failed their tests in the saddle.
Contest = Callable[[bool, bool], float]

_STATE = msgspec.json.Decoder(State)


def forecast(fight: Fight, answer: Answer) -> odds.Forecast | None:
    """Declares the move on a copy of the fight, and weighs the blows instead of rolling them."""
    if answer.move not in (*moves.ATTACKS, *moves.DEFENCES):
        return None
    sketch = Fight(fight.ruleset, fight.values, _STATE.decode(msgspec.json.encode(fight.state)), NoDice())
    fighter = sketch.state.fighters[answer.fighter]
    if answer.move in moves.DEFENCES:
        blow = defence_round.unanswered(sketch, fighter)[0]
        blow.defence = answer.move
        lands, harm = _weigh(sketch, [blow])
        return odds.Forecast(1 - lands, harm, blow.by)
    attack_round.act(sketch, fighter, answer)
    target = sketch.state.fighters[answer.choice("target")]
    for blow in defence_round.unanswered(sketch, target):
        blow.defence = defence_round.safest(sketch, target, defence_round.open_against(sketch, blow))
    lands, harm = _weigh(sketch, [blow for blow in sketch.state.blows if blow.by == fighter.id])
    return odds.Forecast(lands, harm, target.id)


def _weigh(fight: Fight, blows: list[Blow]) -> tuple[float, float]:
    """The chance that any of one fighter's blows lands, and their mean damage."""
    cases = _cases(fight, blows)
    first_hurts, second_hurts, second_after_first = _damages(fight, blows)
    lands = harm = 0.0
    for weight, chances in cases:
        first, second, *_ = *chances, 0.0
        lands += weight * (first + (1 - first) * second)
        harm += weight * first * (first_hurts + second * second_after_first)
        harm += weight * (1 - first) * second * second_hurts
    return lands, harm


def _cases(fight: Fight, blows: list[Blow]) -> Cases:
    contests = _contests(fight, blows)
    attacker, defender = fight.state.fighters[blows[0].by], fight.state.fighters[blows[0].at]
    return [
        (one * other, [each(attacker_slips, defender_slips) for each in contests])
        for attacker_slips, one in _slips(fight, attacker)
        for defender_slips, other in _slips(fight, defender)
    ]


def _contests(fight: Fight, blows: list[Blow]) -> list[Contest]:
    """Goes through every blow at the target, since an earlier one may use up a one-roll modifier."""
    contests = [(blow, _contest(fight, blow)) for blow in fight.state.blows if blow.at == blows[0].at]
    return [contest for blow, contest in contests if blow in blows]


def _contest(fight: Fight, blow: Blow) -> Contest:
    if blow.shot:
        trial = shooting.shot_trial(fight, blow)
        fight.roll(trial.score)
        return partial(_shot_lands, fight, blow, trial.chance)
    attack, defence = pools.attack_roll(fight, blow), pools.defence_roll(fight, blow)
    for roll in filter(None, (attack, defence)):
        fight.roll(msgspec.structs.replace(roll, count=0))
    return partial(_lands, fight, blow, attack, defence)


def _shot_lands(fight: Fight, shot: Blow, chance: float, slips: bool, _: bool) -> float:
    return sum(
        weight
        for on_the_mark, weight in ((True, chance), (False, 1 - chance))
        if total_of(shooting.successes(fight, shot, on_the_mark=on_the_mark, unsteady=slips), 0)
    )


def _slips(fight: Fight, fighter: Fighter) -> list[tuple[bool, float]]:
    if not (due := mounted.tests_due(fight, fighter)):
        return [(False, 1.0)]
    steady = mounted.saddle_test(fight, fighter).chance ** due
    return [(False, steady), (True, 1 - steady)]


def _lands(
    fight: Fight, blow: Blow, attack: Roll, defence: Roll | None, attacker_slips: bool, defender_slips: bool
) -> float:
    defences = _spread(fight, defence, defender_slips)
    return sum(
        one * other
        for successes, one in _spread(fight, attack, attacker_slips)
        for against, other in defences
        if pools.hits(blow, successes, against)
    )


def _spread(fight: Fight, roll: Roll | None, slips: bool) -> odds.Spread:
    if roll is None:
        return ((0, 1.0),)
    return odds.spread(mounted.after_failed_test(fight, roll) if slips else roll)


def _damages(fight: Fight, blows: list[Blow]) -> tuple[float, float, float]:
    """The first blow's, the last one's, and the last one's once the first has landed."""
    if fight.state.options.training or blows[0].grapple:
        return 0, 0, 0
    last = odds.mean(damage.damage_roll(fight, blows[-1]))
    first = fight.roll(damage.damage_roll(fight, blows[0])).total
    target = fight.state.fighters[blows[0].at]
    left = mounted.mount_health(fight, target) if blows[0].at_mount else damage.health(fight, target)[0]
    return first, last, 0 if first >= left else odds.mean(damage.damage_roll(fight, blows[-1]))
