import pytest

from rules.core import rulings
from tests.rules.bannoch_tempi.bouts import distance, duel, exchange, holding, speeds


def hits(bout):
    return [(each["by"], each["hit"]) for each in bout.attacks]


def test_a_counterattack_is_made_only_during_the_opponents_attack():
    assert "only during the opponent's attack" in duel().refusal("Ada", "counter")


@pytest.mark.parametrize(("dexterity", "ada", "bruno"), [(4, 0, 8), (5, 8, 8), (6, 8, 8), (7, 8, 0)])
def test_a_counterattack_is_late_falls_together_or_stops_the_attack_and_every_hit_is_clean(dexterity, ada, bruno):
    bout = exchange(duel(bruno={"dexterity": dexterity}), "counter")
    assert hits(bout) == [("Ada", bruno > 0), ("Bruno", ada > 0)]
    assert (speeds(bout), speeds(bout, 1)) == ((5, dexterity), (dexterity, 5))
    assert bout.damage == {"Ada": ada, "Bruno": bruno}


@pytest.mark.parametrize("move", ["counter", "parry_counter", "dodge_counter"])
@pytest.mark.parametrize("dexterity", [1, 10])
def test_the_attacker_gets_no_defence_and_the_counterattacker_still_attacks_next(move, dexterity):
    bout = exchange(duel(bruno={"dexterity": dexterity}), move)
    assert list(bout.waiting) == ["Bruno"]
    assert "attack" in bout.waiting["Bruno"]


def test_enrico_was_right_that_charging_a_spear_from_five_metres_invites_a_counterattack():
    bout = exchange(duel(bruno={"weapon": "spear"}, distance=5), "counter")
    assert speeds(bout) == (5 - 2, 4 + 2)
    assert hits(bout) == [("Ada", False), ("Bruno", True)]


def test_a_spear_may_strike_while_retreating_and_so_wins_back_its_room():
    standing, retreating = (
        exchange(duel(bruno={"weapon": "spear"}, distance=1.5), "counter", retreating=each) for each in (False, True)
    )
    assert (speeds(standing)[1], distance(standing)) == (4 - 2, 1.5)
    assert (speeds(retreating)[1], distance(retreating)) == (4 + 2 - 1, 3)


def test_a_shorter_weapon_must_step_in_and_cannot_retreat():
    bout = duel({"weapon": "spear"}, {"weapon": "dagger"}, distance=3).do("Ada", "attack")
    assert "within your reach already" in bout.refusal("Bruno", "counter", retreating=True)
    bout.do("Bruno", "counter")
    assert (speeds(bout)[1], distance(bout)) == (4 + 1 - 2, 0)


def test_there_is_no_retreating_counterattack_from_the_edge_of_the_ground():
    bout = duel(house={"room_behind": 0}).do("Ada", "attack")
    assert "ground ends" in bout.refusal("Bruno", "counter", retreating=True)


def test_there_is_no_counterattack_on_someone_more_than_three_steps_out_of_reach():
    bout = duel({"weapon": "spear"}, house={"weapons": {"spear": {"reach": 7}}}, distance=7).do("Ada", "attack")
    assert bout.waiting == {"Bruno": ["parry", "dodge", "take"]}
    assert "too far off" in bout.refusal("Bruno", "parry_counter")


@pytest.mark.parametrize(("dexterity", "ada", "bruno"), [(4, 0, 8), (5, 0, 4), (6, 8, 0)])
def test_a_parry_and_counter_is_a_slower_parry_whose_blow_lands_if_it_holds(dexterity, ada, bruno):
    bout = exchange(duel(bruno={"dexterity": dexterity}), "parry_counter")
    assert speeds(bout) == (5, dexterity + 1 - 2)
    assert bout.damage == {"Ada": ada, "Bruno": bruno}


def test_blows_that_fall_together_can_fell_both():
    frail = {"base_health": 1, "health_per_endurance": 0}
    assert exchange(duel(bruno={"dexterity": 5}, house=frail), "counter").state.ending.reason == "all_out"
    assert exchange(duel(house=frail), "counter").summary["winner"] == "Ada"


def test_each_of_the_two_outcomes_waits_for_the_fato_and_the_second_follows_the_ruling_on_the_first():
    bout = exchange(holding(duel()), "parry_counter").rule(rulings.Publish(hit=False))
    assert (bout.state.strike.by, bout.state.strike.hit) == (bout.ids["Bruno"], True)
    assert bout.rule(rulings.Publish()).damage == {"Ada": 8, "Bruno": 0}


def test_a_counterattacker_removed_while_the_outcome_waits_does_not_strike():
    bout = exchange(holding(duel(bruno={"dexterity": 9})), "counter")
    bout.rule(rulings.Remove(bout.ids["Bruno"])).rule(rulings.Publish())
    assert (bout.summary["winner"], bout.damage["Ada"]) == ("Ada", 0)


def countered(move, bruno, ada_blow="cut", **fields):
    return duel(bruno=bruno).do("Ada", "attack", blow=ada_blow).do("Bruno", move, **fields)


@pytest.mark.parametrize("move", ["counter", "parry_counter", "dodge_counter"])
@pytest.mark.parametrize(("weapon", "damage"), [("greatsword", 6 + 2 * 4), ("sword", 4 + 4)])
def test_a_two_handed_counterattack_from_above_doubles_strength(move, weapon, damage):
    assert countered(move, {"weapon": weapon, "dexterity": 10}, blow="overhead").damage == {"Ada": damage, "Bruno": 0}


def test_a_counterattack_lands_where_it_is_aimed():
    bout = countered("counter", {"dexterity": 10}, aim="legs")
    assert (bout.damage["Ada"], list(bout.fighter("Ada").conditions)) == (4 + 4 - 2, ["wounded_leg"])
    assert "takes Ada in the legs" in bout.story()


@pytest.mark.parametrize(
    ("fields", "alone", "in_one_motion"),
    [({}, 4, 3), ({"blow": "thrust"}, 4 + 1 + 1, 3), ({"blow": "overhead", "aim": "head"}, 4 - 2, 3 - 2)],
)
def test_its_blow_and_mark_change_a_counterattacks_speed_but_never_hurry_a_defence(fields, alone, in_one_motion):
    assert [speeds(countered(each, {}, **fields))[1] for each in ("counter", "parry_counter")] == [alone, in_one_motion]


def test_the_reason_names_the_counterattacks_own_blow():
    assert "The overhead blow is slow to arrive" in countered("counter", {}, blow="overhead").story()


@pytest.mark.parametrize(("dexterity", "ada", "bruno"), [(5, 0, 8), (6, 0, 4), (7, 8, 0)])
def test_a_dodge_and_counter_is_a_slower_dodge_whose_blow_lands_if_it_is_in_time(dexterity, ada, bruno):
    bout = countered("dodge_counter", {"dexterity": dexterity}, ada_blow="thrust")
    assert speeds(bout) == (4 + 1 + 1 + 1, dexterity + 2 - 2)
    assert (bout.damage, bout.fighter("Bruno").effort) == ({"Ada": ada, "Bruno": bruno}, 4 + 1)
    assert "parry" not in bout.story()


def test_the_books_spearman_thrusts_as_he_steps_back():
    bout = duel(bruno={"weapon": "spear"}, distance=5).do("Ada", "attack")
    bout.do("Bruno", "counter", retreating=True, blow="thrust")
    assert bout.damage == {"Ada": 4 + 4, "Bruno": 0}
    assert "Bruno's counter-thrust takes Ada" in bout.story()
