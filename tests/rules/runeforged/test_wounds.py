import pytest

from tests.rules.runeforged.setups import afflict, blow, damage, duel, health, marks, result, rolled

MORTAL = {"wounded": 1, "mortally_wounded": 1}


def test_health_is_ten_plus_constitution():
    assert health(duel({"constitution": 4}), "Ada") == 14


def test_exactly_zero_health_is_no_wound():
    bout = damage(duel(), "Bruno", 11)
    assert (health(bout, "Bruno"), rolled(bout, "Bruno", "death"), marks(bout, "Bruno")) == (
        0,
        0,
        ["3 actions"],
    )


def test_below_zero_is_a_wound_a_death_roll_and_full_health_added():
    bout = damage(duel(bruno={"death": [3, 3, 1]}), "Bruno", 12)
    assert (health(bout, "Bruno"), rolled(bout, "Bruno", "death"), bout.damage["Bruno"]) == (10, 3, 12)
    assert marks(bout, "Bruno") == ["3 actions", "1 wound"]


@pytest.mark.parametrize(("amount", "wounds", "dice", "left"), [(22, 1, 3, 0), (23, 2, 7, 10)])
def test_wounds_repeat_while_health_is_negative_each_with_one_more_die(amount, wounds, dice, left):
    bout = damage(duel(bruno={"death": [6, 6, 1, 6, 6, 1, 1]}), "Bruno", amount)
    assert bout.fighter("Bruno").conditions == {"wounded": wounds}
    assert (rolled(bout, "Bruno", "death"), health(bout, "Bruno")) == (dice, left)


@pytest.mark.parametrize(("die", "winner"), [(4, None), (5, "Ada")])
def test_only_a_roll_over_the_threshold_is_mortal_and_it_ends_the_duel(die, winner):
    assert damage(duel(bruno={"death": [2, 2, die]}), "Bruno", 12).summary["winner"] == winner


@pytest.mark.parametrize(("constitution", "dice"), [(3, 4), (0, 1), (-1, 0), (-3, 0)])
def test_the_threshold_has_constitution_plus_one_dice(constitution, dice):
    bout = damage(duel(bruno={"constitution": constitution}), "Bruno", 11 + constitution)
    assert rolled(bout, "Bruno", "death") == dice + 1


def test_to_the_death_the_mortally_wounded_fight_on_with_one_action():
    bout = damage(duel(bruno={"death": [1, 1, 6]}, to_the_death=True), "Bruno", 12).do("Ada", "end_turn")
    assert list(bout.waiting) == ["Bruno"]
    assert marks(bout, "Bruno") == ["1 action", "1 wound", "mortal wound"]


def test_a_second_failed_roll_is_death():
    bout = damage(duel(bruno={"death": [1, 1, 6, 1, 1, 6, 6]}, to_the_death=True), "Bruno", 23)
    assert bout.summary["winner"] == "Ada"
    assert "dies" in bout.story()


@pytest.mark.parametrize("die", [12, 20])
def test_all_damage_to_the_mortally_wounded_is_doubled_once(die):
    assert result(blow({"attack": [die], "damage": [3]}, {"conditions": MORTAL}, to_the_death=True))[3] == 8


def test_the_mortally_wounded_bleed_double():
    assert duel({"conditions": MORTAL | {"bleeding": 2}}, to_the_death=True).damage["Ada"] == 4


def test_the_mortally_wounded_make_a_death_roll_as_each_of_their_turns_ends():
    bout = duel({"conditions": MORTAL, "death": [3, 3, 6, 1, 1, 3]}, to_the_death=True)
    bout.do("Ada", "end_turn").do("Bruno", "end_turn")
    assert rolled(bout, "Ada", "death") == 3
    assert bout.do("Ada", "end_turn").summary["winner"] == "Bruno"


def test_bleeding_can_end_a_duel():
    bout = duel(bruno={"conditions": {"bleeding": 12}, "death": [1, 1, 6]})
    assert bout.do("Ada", "end_turn").summary["winner"] == "Ada"


def test_healing_fills_health_first_and_closes_a_wound_for_each_further_full_health():
    def healed(amount):
        bout = damage(damage(duel(bruno={"death": [6, 6, 1]}), "Bruno", 14), "Bruno", -amount)
        return health(bout, "Bruno"), bout.fighter("Bruno").level("wounded")

    assert [healed(2), healed(13), healed(14)] == [(10, 1), (11, 1), (11, 0)]


def test_a_mortal_wound_from_the_fato_ends_an_ordinary_duel():
    assert afflict(duel(), "Bruno", "mortally_wounded").summary["winner"] == "Ada"
