import pytest

from tests.rules.bannoch.table import HITS, JOUSTER, RIDER, column, condition, duel, exchange, rolled
from tests.rules.helpers import sheet_refusal


def test_a_rider_needs_the_skill():
    assert "mounted combat" in sheet_refusal("bannoch", mount="horse", skills=["joust_master"])


@pytest.mark.parametrize(("face", "successes"), [(4, 4), (5, 2)])
def test_a_failed_dexterity_test_costs_an_attack_two_successes(face, successes):
    bout = exchange(RIDER | {"test": [face]})
    assert (column(bout, "attack"), rolled(bout, "Ada", "test")) == ([successes], 1)


def test_a_failed_test_costs_a_parry_two_successes_and_never_goes_below_none():
    assert column(exchange({}, RIDER | {"test": [9], "defence": HITS}, "parry"), "against") == [2]
    assert column(exchange({}, RIDER | {"test": [9]}, "parry"), "against") == [0]


@pytest.mark.parametrize(("tests", "lost"), [([1, 1], 0), ([1, 9], 2), ([9, 1], 2), ([9, 9], 2)])
def test_each_action_is_tested_and_any_failure_tells_once_on_them_all(tests, lost):
    bout = duel(RIDER | {"off_hand": "shield", "test": tests}).do("Ada", "attack", off_hand=True)
    bout.do("Bruno", "take").do("Bruno", "take")
    assert (column(bout, "attack"), rolled(bout, "Ada", "test")) == ([4 - lost] * 2, 2)


def test_a_failure_lasts_only_its_round():
    bout = exchange(RIDER | {"test": [9, 1], "defence": HITS}).do("Bruno", "attack").do("Ada", "parry")
    assert column(bout, "against") == [0, 4]


def test_taking_a_blow_is_no_action_and_a_master_of_the_joust_never_tests():
    assert rolled(exchange({}, RIDER), "Bruno", "test") == 0
    assert rolled(exchange(JOUSTER).do("Bruno", "attack").do("Ada", "parry"), "Ada", "test") == 0


@pytest.mark.parametrize(("key", "face", "successes"), [("rough_ground", 3, 2), ("steady_mount", 6, 4)])
def test_the_fato_may_modify_the_test(key, face, successes):
    bout = condition(duel(RIDER | {"test": [face]}), "Ada", key, 2).do("Ada", "attack").do("Bruno", "take")
    assert column(bout, "attack") == [successes]


def test_a_rider_cannot_dodge():
    assert "cannot dodge from the saddle" in duel({}, RIDER).do("Ada", "attack").refusal("Bruno", "dodge")


@pytest.mark.parametrize(("target", "damage"), [({}, 8), (RIDER, 6)])
def test_a_rider_does_two_more_damage_only_to_someone_on_foot(target, damage):
    assert exchange(RIDER, target).damage["Bruno"] == damage


def test_a_charge_adds_a_die_and_is_for_riders_alone():
    assert rolled(exchange(RIDER, support="charge"), "Ada", "attack") == 5
    assert "(charge) is only for a rider" in duel().refusal("Ada", "attack", support="charge")


def test_only_a_psionic_rider_has_the_common_supports():
    assert "only a psionic" in duel(RIDER).refusal("Ada", "attack", support="feint")
    psionic = RIDER | {"skills": ["mounted_combat", "psionic"]}
    assert exchange(psionic, support="power").damage["Bruno"] == 10


def test_the_rider_defends_the_mount():
    bout = exchange({}, JOUSTER | {"defence": HITS}, "parry", at_mount=True)
    assert (column(bout, "hit"), rolled(bout, "Bruno", "test")) == ([False], 0)


def test_a_blow_at_the_mount_spares_the_rider_and_meets_only_the_mounts_armour():
    bout = exchange({}, RIDER | {"armour": "mail"}, at_mount=True)
    assert (column(bout, "at"), column(bout, "damage"), bout.damage["Bruno"]) == (["Bruno"], [6], 0)
    assert column(exchange({}, RIDER | {"mount": "warhorse"}, at_mount=True), "damage") == [4]


def test_someone_on_foot_has_no_mount_to_strike():
    assert "no mount" in duel().refusal("Ada", "attack", at_mount=True)


@pytest.mark.parametrize(("face", "moves"), [(3, ["attack", "pass", "dismount"]), (4, ["stand", "pass"])])
def test_a_wound_to_the_mount_is_a_test_less_its_damage_even_for_a_master(face, moves):
    assert exchange({}, JOUSTER | {"dexterity": 9, "test": [face]}, at_mount=True).waiting == {"Bruno": moves}


def test_a_blow_that_does_not_wound_the_mount_calls_for_no_test():
    bout = duel({}, RIDER, training=True).do("Ada", "attack", at_mount=True).do("Bruno", "take")
    assert (rolled(bout, "Bruno", "test"), bout.fighter("Bruno").hits) == (0, 0)


def test_the_unhorsed_spend_their_round_standing_and_then_fight_on_foot():
    bout = exchange({}, RIDER | {"test": [10]}, at_mount=True)
    assert "must stand" in bout.refusal("Bruno", "attack")
    bout.do("Bruno", "stand").do("Ada", "attack").do("Bruno", "dodge").do("Bruno", "attack").do("Ada", "take")
    assert (bout.damage["Ada"], rolled(bout, "Bruno", "test")) == (6, 1)


def test_with_movement_points_to_spare_standing_does_not_end_the_round():
    bout = duel({"conditions": ["prone"]}, house={"movement_points": 4}, distance=10).do("Ada", "stand")
    assert "advances to 8 m" in bout.do("Ada", "move").story()


def test_a_mount_that_drops_takes_its_rider_down_with_no_test():
    bout = duel({}, RIDER, house={"mounts": {"horse": {"health": 6}}})
    bout.do("Ada", "attack", at_mount=True).do("Bruno", "take")
    assert (bout.waiting, rolled(bout, "Bruno", "test")) == ({"Bruno": ["stand", "pass"]}, 0)


def test_a_thrown_rider_may_spend_a_round_remounting_while_the_mount_stands():
    bout = duel(RIDER | {"conditions": ["unhorsed"]}).do("Ada", "remount").do("Bruno", "pass")
    assert bout.do("Ada", "attack").do("Bruno", "take").damage["Bruno"] == 6 + 2
    bout = duel({}, RIDER, house={"mounts": {"horse": {"health": 6}}}).do("Ada", "attack", at_mount=True)
    assert "still standing" in bout.do("Bruno", "take").do("Bruno", "stand").do("Ada", "pass").refusal(
        "Bruno", "remount"
    )


def test_a_rider_who_dismounts_can_dodge():
    assert "dodge" in duel(RIDER).do("Ada", "dismount").do("Bruno", "attack").waiting["Ada"]
