from tests.rules.helpers import Bout
from tests.rules.runeforged.setups import blow, duel, fighter, marks, notes, rolled


def first(*fighters):
    return next(iter(Bout("runeforged", *fighters).waiting))


def test_initiative_is_a_d20_plus_dexterity():
    assert first(fighter("Ada", 12), fighter("Bruno", 10, dexterity=4)) == "Bruno"
    assert first(fighter("Ada", 14), fighter("Bruno", 10, dexterity=4)) == "Ada"


def test_a_tie_goes_to_the_higher_dexterity_with_no_further_roll():
    bout = Bout("runeforged", fighter("Ada", 13), fighter("Bruno", 10, dexterity=4))
    assert (list(bout.waiting), rolled(bout, "Ada", "initiative")) == (["Bruno"], 1)


def test_those_still_tied_roll_again_among_themselves():
    bout = Bout("runeforged", fighter("Ada", [9, 4, 1]), fighter("Bruno", [9, 4, 2]), fighter("Carla", 8))
    assert bout.state.order == [bout.ids[each] for each in ("Bruno", "Ada", "Carla")]
    assert [rolled(bout, each, "initiative") for each in ("Ada", "Bruno", "Carla")] == [3, 3, 1]


def test_initiative_is_rolled_once():
    bout = duel().do("Ada", "end_turn").do("Bruno", "end_turn")
    assert (list(bout.waiting), notes(bout)[0], rolled(bout, "Ada", "initiative")) == (["Ada"], "Round 2", 1)


def test_everyone_starts_with_three_actions_a_metre_apart():
    bout = duel()
    assert marks(bout, "Ada") == marks(bout, "Bruno") == ["3 actions"]
    assert notes(bout) == ["Round 1", "1 m apart"]
    assert bout.waiting == {"Ada": ["attack", "run", "end_turn"]}


def test_a_turn_ends_by_itself_after_three_attacks():
    bout = duel({"attack": [1, 1, 1]})
    for _ in range(3):
        bout.do("Ada", "attack").do("Bruno", "take")
    assert list(bout.waiting) == ["Bruno"]
    assert marks(bout, "Ada") == ["no actions"]


def test_actions_spent_on_reactions_come_back_as_the_turn_begins():
    assert marks(blow({"attack": [1]}, reaction="dodge").do("Ada", "end_turn"), "Bruno") == ["3 actions"]


def test_actions_left_at_the_end_of_a_turn_pay_for_reactions():
    bout = duel(bruno={"attack": [1, 1]}).do("Ada", "run", metres=0).do("Ada", "run", metres=0).do("Ada", "end_turn")
    bout.do("Bruno", "attack").do("Ada", "dodge").do("Bruno", "attack")
    assert len(bout.attacks) == 2


def test_a_fight_goes_on_without_a_fallen_fighter_until_one_side_is_left():
    carla = fighter("Carla", 1, side="Bruno")
    bout = duel({"attack": [20], "damage": [8]}, {"death": [1, 1, 6]}, carla)
    bout.do("Ada", "attack", target="Bruno").do("Bruno", "take").do("Ada", "end_turn")
    assert list(bout.waiting) == ["Carla"]


def test_an_ally_cannot_be_attacked():
    bout = duel(None, None, fighter("Carla", 1, side="Ada"))
    assert "on your side" in bout.refusal("Ada", "attack", target="Carla")
