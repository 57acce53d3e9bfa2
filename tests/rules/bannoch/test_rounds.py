import pytest

from tests.rules.bannoch.table import MISSES, column, duel, exchange, rolled


def test_the_challenger_attacks_the_other_defends_and_then_they_swap():
    bout = duel()
    assert bout.waiting == {"Ada": ["attack", "pass"]}
    assert bout.do("Ada", "attack").waiting == {"Bruno": ["parry", "dodge", "take"]}
    assert bout.do("Bruno", "parry").waiting == {"Bruno": ["attack", "pass"]}
    assert list(bout.do("Bruno", "attack").waiting) == ["Ada"]
    assert bout.do("Ada", "dodge").waiting == {"Ada": ["attack", "pass"]}


def test_no_die_is_rolled_until_both_have_declared():
    assert duel().do("Ada", "attack").summary["rolled"] == {"Ada": {}, "Bruno": {}}


@pytest.mark.parametrize(
    ("defence", "against", "hit"),
    [([7, 1, 1, 1], 1, True), ([7, 8, 6, 6], 2, False), ([7, 8, 9, 1], 3, False)],
)
def test_seven_or_more_is_a_success_and_a_tie_goes_to_the_defence(defence, against, hit):
    bout = exchange({"attack": [6, 7, 10, 1]}, {"defence": defence}, "parry")
    assert bout.attacks == [
        {"by": "Ada", "at": "Bruno", "attack": 2, "against": against, "hit": hit, "damage": 6 * hit}
    ]


def test_the_card_says_that_a_tie_went_to_the_defence():
    story = exchange({"attack": [7, 1, 1, 1]}, {"defence": [7, 1, 1, 1]}, "parry").story()
    assert "Bruno parries Ada's blow. Each has 1 success, and a tie goes to the defence." in story


@pytest.mark.parametrize(("attack", "hit"), [(MISSES, False), ([7, 1, 1, 1], True)])
def test_an_undefended_attack_still_needs_one_success(attack, hit):
    bout = exchange({"attack": attack})
    assert (column(bout, "hit"), rolled(bout, "Bruno", "defence")) == ([hit], 0)


@pytest.mark.parametrize(("defence", "dice"), [("parry", 6), ("dodge", 3)])
def test_attacks_and_parries_roll_mastery_and_a_dodge_rolls_dexterity(defence, dice):
    bout = exchange({"mastery": 7}, {"mastery": 6, "dexterity": 3}, defence)
    assert (rolled(bout, "Ada", "attack"), rolled(bout, "Bruno", "defence")) == (7, dice)


def test_a_pool_has_at_least_one_die():
    assert rolled(exchange({"mastery": 1}, posta="low", support="power"), "Ada", "attack") == 1


def test_passing_hands_over_the_attack():
    assert duel().do("Ada", "pass").waiting == {"Bruno": ["attack", "pass"]}


def test_a_move_from_the_wrong_round_is_refused():
    assert "attack round" in duel().refusal("Ada", "parry")
    assert "defence round" in duel().do("Ada", "attack").refusal("Bruno", "attack")


def test_with_no_fato_the_players_narrate_and_a_duel_goes_on():
    bout = duel()
    assert bout.referee.ruleset.players_narrate
    assert not bout.referee.needs_fato(bout.state)


@pytest.mark.parametrize(("sheet", "safe"), [({}, "parry"), ({"dexterity": 5}, "dodge")])
def test_a_silent_defender_uses_the_defence_with_most_dice(sheet, safe):
    assert duel({}, sheet).do("Ada", "attack").decision("Bruno").safe == safe
