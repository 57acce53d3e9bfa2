"""Carries out a Fato's rulings, the same way in every rule set."""

from typing import assert_never

from rules.core import afflictions, attempts, effects, engine, rulings
from rules.core.errors import Illegal
from rules.core.fight import AnyFight
from rules.core.phrases import say
from rules.core.sheets import make_fighter
from rules.core.state import MAX_FIGHTERS


def carry_out(fight: AnyFight, ruling: rulings.Ruling) -> None:  # noqa: C901 - one case for each kind of ruling
    match ruling:
        case rulings.Chair():
            fight.state.chaired, fight.state.hold = ruling.present, ruling.present and ruling.hold
        case rulings.Modify():
            effects.modify(fight, ruling)
        case rulings.Lift():
            effects.lift(fight, effects.standing(fight, ruling.fighter))
        case rulings.Condition():
            effects.condition(fight, ruling)
        case rulings.Circumstance():
            effects.circumstance(fight, ruling)
        case rulings.Damage():
            effects.damage(fight, ruling)
        case rulings.Trial():
            _trial(fight, ruling)
        case rulings.Afflict():
            afflictions.give(fight, ruling)
        case rulings.Several():
            for each in ruling.rulings:
                carry_out(fight, each)
        case rulings.Hide():
            _hide(fight, ruling)
        case rulings.Admit():
            _admit(fight, ruling.entrant)
        case rulings.Remove():
            fight.put_out(effects.standing(fight, ruling.fighter), ruling.why)
        case rulings.Publish():
            _publish(fight, ruling)
        case rulings.Judge():
            attempts.judge(fight, ruling)
        case rulings.End():
            _end(fight, ruling)
        case _:
            assert_never(ruling)


def _trial(fight: AnyFight, ruling: rulings.Trial) -> None:
    if ruling.score not in fight.ruleset.testable:
        raise Illegal(say("not-testable", sheet=fight.ruleset.testable))
    tested = fight.ruleset.trial(fight, effects.standing(fight, ruling.fighter), ruling.score, ruling.difficulty)
    verdict = "trial-passed" if tested.passed else "trial-failed"
    fight.tell(say(verdict, who=ruling.fighter, sheet=ruling.score), *tested.working)
    fight.ruleset.after_trial(fight, fight.state.fighters[ruling.fighter], ruling.score, tested.passed)


def _hide(fight: AnyFight, ruling: rulings.Hide) -> None:
    fighter = fight.state.fighters.get(ruling.fighter)
    if fighter is None or not fighter.npc:
        raise Illegal(say("not-in-the-fight", who=ruling.fighter))
    fighter.hidden = ruling.hidden


def _admit(fight: AnyFight, entrant: rulings.Entrant) -> None:
    if entrant.id in fight.state.fighters:
        raise Illegal(say("already-in-the-fight", who=entrant.id))
    if len(fight.state.fighters) >= MAX_FIGHTERS:
        raise Illegal(say("too-many-fighters", most=MAX_FIGHTERS))
    fighter = fight.state.fighters[entrant.id] = make_fighter(fight.ruleset, fight.values, entrant)
    fight.tell(say("fighter-joins", who=fighter.id))
    bring_in(fight, entrant)
    fight.ruleset.admit(fight, fighter)


def bring_in(fight: AnyFight, entrant: rulings.Entrant) -> None:
    """Gives a new fighter the conditions and the old wounds they come with. Old wounds never put them out."""
    fighter = fight.state.fighters[entrant.id]
    for key, level in entrant.conditions.items():
        fight.ruleset.set_condition(fight, fighter, key, level)
    carried = min(entrant.damage, fight.ruleset.health(fight, fighter)[1] - 1) if entrant.damage else 0
    if carried > 0:
        fight.ruleset.hurt(fight, fighter, carried)
    fighter.old_damage = fighter.damage


def _publish(fight: AnyFight, ruling: rulings.Publish) -> None:
    strike = fight.state.strike
    if strike is None:
        raise Illegal(say("no-outcome-waits"))
    if strike.attempt and ruling.damage is not None:
        raise Illegal(say("attempt-deals-no-damage"))
    training = fight.state.options.training
    if ruling.damage is not None and (ruling.hit is False or ruling.damage < 0 or training):
        raise Illegal(say("damage-needs-a-hit"))
    hit = ruling.damage is not None or (strike.hit if ruling.hit is None else ruling.hit)
    if hit != strike.hit:
        strike.hit, strike.damage, strike.overruled = hit, 0, True
        if hit and not (training or strike.attempt):
            fight.ruleset.harm(fight, strike)
    if ruling.damage is not None and ruling.damage != strike.damage:
        strike.damage, strike.overruled = ruling.damage, True
    if strike.overruled:
        strike.reason = say("reason-overruled")
    engine.land(fight)


def _end(fight: AnyFight, ruling: rulings.End) -> None:
    sides = {fighter.side for fighter in fight.state.fighters.values()}
    if ruling.ending.winner not in {None, *sides}:
        raise Illegal(say("no-such-side"))
    fight.end(ruling.ending)
