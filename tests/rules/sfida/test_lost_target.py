import pytest

from rules.core import rulings
from tests.rules.sfida.duels import DECLARING, duel, fields, gap, three_way


def bruno_backs_off(back, ada=None, distance=1, **attack):
    bout = duel(ada, {"speed": 20}, first="Bruno", distance=distance)
    return bout.do("Ada", "attack", **attack).do("Bruno", "move", metres=-back)


def carla_fells_bruno(**options):
    bout = three_way(bruno={"health": 1}, carla={"attack": [20], "weapon": "bow"}, **options)
    return bout.do("Ada", "attack", target="Bruno").do("Bruno", "wait").do("Carla", "attack", target="Bruno")


@pytest.mark.parametrize(("weapon", "limit"), [("sword", 2), ("bow", 80)])
def test_a_target_is_valid_up_to_the_weapons_reach_or_range_and_no_further(weapon, limit):
    assert len(bruno_backs_off(1, {"weapon": weapon}, limit - 1).attacks) == 1
    bout = bruno_backs_off(1.5, {"weapon": weapon}, limit - 1)
    assert (bout.attacks, bout.waiting) == ([], {"Ada": ["close_in", "redeclare", "forgo"]})


@pytest.mark.parametrize(("weapon", "limit"), [("sword", 2), ("bow", 80)])
def test_closing_in_moves_just_far_enough_and_attacks(weapon, limit):
    bout = bruno_backs_off(6, {"weapon": weapon}, limit).do("Ada", "close_in")
    assert (len(bout.attacks), gap(bout), bout.waiting) == (1, limit, DECLARING)


def test_closing_in_needs_the_speed():
    bout = bruno_backs_off(8.5)
    assert bout.waiting == {"Ada": ["redeclare", "forgo"]}
    assert "cannot move far enough" in bout.refusal("Ada", "close_in")


def test_closing_in_needs_the_secondary_action():
    assert "one secondary action" in bruno_backs_off(4, metres=1).refusal("Ada", "close_in")


def test_a_declared_step_that_keeps_up_needs_no_question():
    assert len(bruno_backs_off(4, metres=3).attacks) == 1


def test_a_target_who_comes_into_reach_before_the_slot_is_valid():
    assert len(duel(first="Bruno", distance=8).do("Ada", "attack").do("Bruno", "move").attacks) == 1


def test_forgoing_rolls_nothing_and_ends_the_slot():
    bout = bruno_backs_off(6).do("Ada", "forgo")
    assert (bout.summary["rolled"]["Ada"], bout.waiting) == ({"initiative": 1}, DECLARING)


def test_the_reaction_buys_a_new_action_that_happens_at_once():
    bout = bruno_backs_off(6).do("Ada", "redeclare")
    assert bout.waiting == {"Ada": ["attack", "move", "wait"]}
    assert not bout.decision("Ada").sealed
    assert gap(bout.do("Ada", "move", metres=-2)) == 9


def test_a_new_action_needs_the_reaction():
    assert "redeclare first" in bruno_backs_off(6).refusal("Ada", "move")


def test_a_new_action_offers_no_attack_that_cannot_be_made():
    assert bruno_backs_off(12).do("Ada", "redeclare").waiting == {"Ada": ["move", "wait"]}


def test_redeclaring_does_not_give_back_the_secondary_action():
    bout = three_way(bruno={"speed": 9}).do("Ada", "attack", target="Bruno", metres=1)
    bout.do("Bruno", "move", target="Ada", metres=-9).do("Carla", "wait").do("Ada", "redeclare")
    assert bout.waiting == {"Ada": ["attack", "wait"]}
    assert "metres" not in fields(bout, "Ada", "attack")


def test_a_fallen_target_cannot_be_closed_on():
    assert carla_fells_bruno().waiting == {"Ada": ["redeclare", "forgo"]}


def test_the_reaction_buys_a_new_target_in_one_step_or_two():
    one = carla_fells_bruno().do("Ada", "redeclare", target="Carla")
    two = carla_fells_bruno().do("Ada", "redeclare").do("Ada", "attack", target="Carla")
    assert one.attacks == two.attacks
    assert (one.attacks[-1]["by"], one.attacks[-1]["at"]) == ("Ada", "Carla")


def test_there_is_one_reaction_a_turn():
    bout = carla_fells_bruno(distance=5).do("Ada", "redeclare", target="Carla")
    assert bout.waiting == {"Ada": ["close_in", "forgo"]}
    assert "reaction" in bout.refusal("Ada", "redeclare")


def test_the_reaction_comes_back_next_turn():
    bout = bruno_backs_off(6).do("Ada", "redeclare").do("Ada", "wait")
    assert "redeclare" in bout.do("Ada", "attack").do("Bruno", "wait").waiting["Ada"]


@pytest.mark.parametrize("weapon", ["sword", "bow"])
def test_no_attack_is_declared_without_a_line_of_attack_either_way(weapon):
    bout = duel({"weapon": weapon}, {"conditions": ["blocked"]})
    assert bout.waiting == {"Ada": ["move", "wait"], "Bruno": ["move", "wait"]}
    assert "line of attack" in bout.refusal("Ada", "attack")


def test_a_line_blocked_after_the_declaration_stops_the_attack_until_the_fato_clears_it():
    bout = duel().do("Ada", "attack").rule(rulings.Condition("f2", "blocked", 1)).do("Bruno", "wait")
    assert bout.waiting == {"Ada": ["redeclare", "forgo"]}
    assert len(bout.rule(rulings.Condition("f2", "blocked", 0)).attacks) == 1


@pytest.mark.parametrize(("back", "step", "moved"), [(3, 1, 2), (7.5, 0, 6.5)])
def test_the_bonus_action_mends_what_the_secondary_cannot(back, step, moved):
    bout = bruno_backs_off(back, metres=step)
    assert bout.waiting == {"Ada": ["lunge", "redeclare", "forgo"]}
    assert "choose “Lunge”" in bout.refusal("Ada", "close_in")
    assert (len(bout.do("Ada", "lunge").attacks), gap(bout), bout.fighter("Ada").moved) == (1, 2, moved)


def test_no_lunge_is_spent_where_a_step_will_do():
    assert "choose “Close in”" in bruno_backs_off(3).refusal("Ada", "lunge")


def test_a_lunge_takes_the_bonus_action_from_a_trample():
    bout = duel({"weapon": "dagger"}, {"conditions": ["prone"]}, first="Bruno", distance=2)
    bout.do("Ada", "attack", metres=1, trample=True).do("Bruno", "move", metres=-1).do("Ada", "lunge")
    assert (len(bout.attacks), gap(bout)) == (1, 1)
    assert "giving up the trample" in bout.story()


@pytest.mark.parametrize(("ada", "distance"), [({"speed": 0}, 2.5), ({"conditions": ["prone"]}, 5.5)])
def test_nobody_lunges_without_speed_or_from_the_ground(ada, distance):
    assert duel(ada, distance=distance).do("Ada", "attack").do("Bruno", "wait").waiting == {
        "Ada": ["redeclare", "forgo"]
    }
