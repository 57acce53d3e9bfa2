import pytest

from rules.core import rulings
from rules.core.state import Modifier
from rules.myst.distance import gap
from tests.rules.myst.table import BOW, as_fato, attack, declare, fight, results, rolled, rolls


def apart(bout, one="Ada", other="Bruno"):
    return gap(bout.fighter(one), bout.fighter(other))


def test_each_who_approaches_closes_ten_metres_and_stops_in_melee():
    bout = fight(distance=35)
    assert apart(declare(bout, "approach", "wait")) == 25
    assert apart(declare(bout, "approach", "approach")) == 5
    assert apart(declare(bout, "approach", "approach")) == 0
    assert "already in melee" in bout.refusal("Ada", "approach")


def test_a_shot_is_taken_at_the_distance_that_is_left_at_the_end_of_the_round():
    bout = declare(fight(BOW | rolls(attack=[20]), distance=30), "attack", "approach").do("Bruno", "take")
    assert results(bout) == [(50, 40, True)]


def test_every_side_starts_at_the_duels_distance_from_every_other():
    bout = fight({}, {}, {}, distance=15)
    assert [apart(bout), apart(bout, "Bruno", "Carla"), apart(bout, "Ada", "Carla")] == [15] * 3


def test_the_fato_may_move_one_fighter_and_a_declaration_out_of_reach_is_asked_again():
    bout = fight({}, {}, {}).do("Ada", "attack", target="Carla", final=True)
    bout.rule(rulings.Circumstance("distance", 12, "f3"))
    assert (apart(bout), apart(bout, "Ada", "Carla")) == (0, 12)
    assert "Ada" in bout.waiting


@pytest.mark.parametrize(
    ("distance", "dodge", "escapes"), [(0, 45, True), (0, 44, False), (5, 25, True), (5, 24, False)]
)
def test_flight_is_agility_and_dodge_and_easier_with_no_enemy_at_hand(distance, dodge, escapes):
    bout = declare(fight({"dodge": dodge} | rolls(action=[10]), distance=distance), "flee", "wait")
    assert bout.summary["winner"] == ("Bruno" if escapes else None)


def test_flight_is_easier_straight_after_breaking_off():
    bout = declare(fight(rolls(action=[15])), ("guard", {"disengage": True}), "wait")
    assert declare(bout, "flee", "wait").fighter("Ada").out == "fled"


def test_a_long_action_is_declared_each_round_and_rolled_in_its_last():
    bout = declare(declare(fight(rolls(action=[20])), ("other", {"rounds": 3}), "wait"), "other", "wait")
    assert rolled(bout, "Ada") == {}
    assert "Ada's action succeeds" in declare(bout, "other", "wait").story()


def test_a_long_action_is_dropped_by_declaring_anything_else():
    bout = declare(declare(fight(), ("other", {"rounds": 2}), "wait"), "guard", "wait")
    assert rolled(declare(bout, ("other", {"rounds": 2}), "wait"), "Ada") == {}
    assert "unfinished" in bout.story()


def test_a_surrender_in_the_middle_of_an_attack_ends_the_duel():
    bout = declare(fight(BOW | rolls(attack=[26])), attack(aim="head"), "wait")
    bout.rule(rulings.Remove("f2", "surrendered"))
    assert (bout.summary["winner"], bout.state.sealed) == ("Ada", [])


def attempts(bout):
    made = (event.strike for event in bout.played.events if event.strike and event.strike.attempt)
    return [(each.attack, each.against, each.hit) for each in made]


@pytest.mark.parametrize(("ability", "total"), [("dexterity", 24), ("atletica", 47), ("throwing", 44)])
def test_another_action_is_primary_plus_secondary_plus_3d10_against_thirty(ability, total):
    ada = {"dexterity": 14, "agility": 12, "athletics": 25} | rolls(action=[10])
    assert attempts(declare(fight(ada), ("other", {"ability": ability}), "wait")) == [(total, 30, total >= 30)]


def test_a_long_action_keeps_its_ability():
    bout = declare(fight({"athletics": 25} | rolls(action=[10])), ("other", {"ability": "athletics", "rounds": 2}))
    assert attempts(declare(declare(bout, None, "wait"), "other", "wait")) == [(45, 30, True)]


def chaired(*sheets, hold=False):
    return fight(*sheets).rule(rulings.Chair(present=True, hold=hold))


@pytest.mark.parametrize("move", ["flee", ("other", {"ability": "dodge"})])
@pytest.mark.parametrize(("difficulty", "succeeds"), [(40, True), (41, False)])
def test_the_master_sets_the_difficulty(move, difficulty, succeeds):
    bout = declare(chaired(rolls(action=[10])), move, "wait")
    assert attempts(bout) == []
    assert attempts(bout.rule(rulings.Judge("test", difficulty=difficulty))) == [(40, difficulty, succeeds)]


def test_the_masters_modifier_bears_on_an_action():
    bout = fight(rolls(action=[10])).rule(rulings.Modify(Modifier(1, "f1", "any", 25, lasting=False)))
    assert attempts(declare(bout, "flee", "wait")) == [(65, 65, True)]


def test_the_master_may_hold_a_flight_and_overrule_it():
    bout = as_fato(declare(chaired(rolls(action=[10]), hold=True), "flee", "wait"), "let_be")
    assert (bout.state.strike.hit, bout.fighter("Ada").out) == (False, None)
    assert bout.rule(rulings.Publish(hit=True)).fighter("Ada").out == "fled"


def test_a_roll_for_priority_keeps_its_dice_and_modifier_when_the_master_names_another_ability():
    bout = chaired({"athletics": 30} | rolls(action=[20]), rolls(attack=[4]))
    declare(bout.rule(rulings.Modify(Modifier(1, "f1", "any", 3, lasting=False))), "flee", "attack")
    assert attempts(bout.rule(rulings.Judge("test", score="athletics"))) == [(63, 65, False)]


def test_an_action_judged_with_no_test_leaves_nothing_for_a_defence_to_cancel():
    bout = declare(chaired(rolls(action=[20]), rolls(attack=[4])), "flee", "attack").rule(rulings.Judge("failure"))
    assert "in order to defend" not in bout.do("Ada", "dodge").story()
