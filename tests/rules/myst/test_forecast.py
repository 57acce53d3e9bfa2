import pytest

from rules.core import engine, rulings
from rules.core.state import Modifier
from tests.rules.helpers import assert_forecast_holds
from tests.rules.myst.table import BOW, ada_attacks, attack, declare, fight, rolls

TWO = {"off_hand": "dagger", "skills": ["two_weapons"], "strength_bonus": 4}
SHIELD = {"off_hand": "large_shield", "skills": ["shields"]}


def play(bout, dice, answers):
    """The answers, then safe replies to the end of the attack: the blows that were struck."""
    referee = bout.referee
    played = referee.fight(referee.copy(bout.state), dice)
    for answer in answers:
        referee.ruleset.answer(played, answer)
        asked = engine.run(played, referee.catalogue)
    while asked and asked[0].defence:
        referee.ruleset.answer(played, engine.safe_answer(asked[0], referee.catalogue))
        asked = engine.run(played, referee.catalogue)
    return [event.strike for event in played.events if event.strike]


def summed(strikes):
    return any(each.hit for each in strikes), sum(each.damage for each in strikes)


def ruled(bout):
    for number, scope in enumerate(("attack", "damage"), 1):
        bout.rule(rulings.Modify(Modifier(number, "f1", scope, 9, lasting=False)))
    return bout


@pytest.mark.parametrize(
    ("bout", "fields"),
    [
        (lambda: fight(), {}),
        (lambda: fight({"melee": 35}, {"armour": "chainmail"}, cramped=True), {"aim": "legs", "cede": True}),
        (lambda: ruled(fight(TWO, {"constitution": 6})), {"second_weapon": True}),
        (lambda: fight(TWO, house={"strength_by_margin": True}), {"second_weapon": True}),
        (lambda: fight(BOW, SHIELD, distance=30), {}),
        (lambda: fight({"weapon": "throwing_axe"}, {"dodge": 40}, distance=5), {"touch": True}),
        (lambda: fight({"weapon": "crossbow", "brawling": 30}, BOW), {}),
        (lambda: fight({"weapon": "hatchet"}, {"melee": 35}, distance=6), {}),
        (lambda: fight({"melee": 0}, {"conditions": ["unaware"]}, training=True), {}),
    ],
)
def test_an_attacks_odds_hold(bout, fields):
    bout = bout().do("Bruno", "wait", final=True)
    answer = bout.referee.check(bout.state, bout.answer("Ada", "attack", **fields))
    assert_forecast_holds(bout.referee.forecast(bout.state, answer), lambda dice: summed(play(bout, dice, [answer])))


@pytest.mark.parametrize(("reply", "fields"), [("parry", {}), ("dodge", {"save_best": True}), ("take", {})])
def test_a_defences_odds_hold(reply, fields):
    bout = ada_attacks(TWO | rolls(attack=[18, 24]), {"dodge": 40}, {"second_weapon": True})
    answer = bout.referee.check(bout.state, bout.answer("Bruno", reply, **fields))

    def trial(dice):
        hit, damage = summed(play(bout, dice, [answer]))
        return not hit, damage

    assert_forecast_holds(bout.referee.forecast(bout.state, answer), trial)


@pytest.mark.parametrize("reply", ["dodge", "cover", "shield"])
def test_the_odds_against_a_shot_are_those_of_any_unaimed_one_that_needs_an_answer(reply):
    start = fight(BOW | rolls(attack=[26]), SHIELD | {"dodge": 45}, distance=30).do("Bruno", "wait", final=True)
    referee, before = start.referee, start.state
    shot = referee.check(before, start.answer("Ada", "attack"))
    answer = referee.check(declare(start, "attack").state, start.answer("Bruno", reply))
    forecast = referee.forecast(start.state, answer)

    def trial(dice):
        start.played.state = referee.apply(before, shot, dice).state
        if start.state.exchange is None:
            return None
        hit, damage = summed(play(start, dice, [answer]))
        return not hit, damage

    assert_forecast_holds(forecast, trial)


def test_the_odds_against_a_shot_read_neither_its_aim_nor_its_dice_whoever_looks():
    seen = set()
    for aim, total in (("none", 10), ("head", 26)):
        bout = declare(fight(BOW | rolls(attack=[total]), SHIELD), attack(aim=aim), "wait")
        seen |= {bout.referee.forecast(bout.state, bout.answer("Bruno", "cover"), each) for each in ([], ["f1"])}
    assert len(seen) == 1


def test_only_the_failing_triples_miss_an_unaware_target_that_any_roll_would_hit():
    bout = fight({}, {"conditions": ["unaware"]})
    forecast = bout.referee.forecast(bout.state, bout.answer("Ada", "attack"))
    assert (forecast.chance, forecast.damage) == pytest.approx((0.998, 0.998 * 4.5), rel=1e-4)
