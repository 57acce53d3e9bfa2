import pytest

from tests.rules.runeforged.setups import afflict, blow, duel, fighter, marks, result, rolled

NAMES = ("Ada", "Carla", "Bruno")
ONE_TURN = [("head", "stunned"), ("arm", "weakened"), ("leg", "immobilised")]


def three(**dice):
    return duel(dice, dice, fighter("Carla", 10, **dice))


def turns_under(bout, name, condition):
    """How many of their own turns a fighter ends with the condition, over three rounds."""
    count = 0
    for _ in range(9):
        (due,) = bout.waiting
        count += due == name and condition in bout.fighter(name).conditions
        bout.do(due, "end_turn")
    return count


@pytest.mark.parametrize(("aim", "condition"), ONE_TURN)
@pytest.mark.parametrize(("by", "at"), [(by, at) for by in NAMES for at in NAMES if by != at])
def test_a_one_turn_condition_lasts_one_turn_on_the_first_fighter_as_on_the_last(by, at, aim, condition):
    bout = three(attack=[18], damage=[1], save=[1])
    for earlier in NAMES[: NAMES.index(by)]:
        bout.do(earlier, "end_turn")
    bout.do(by, "attack", target=at, aim=aim).do(at, "take")
    assert turns_under(bout, at, condition) == 1


@pytest.mark.parametrize("name", NAMES)
def test_the_fatos_stun_costs_one_action_once_wherever_the_fighter_is_in_the_order(name):
    bout, actions = afflict(three(), name, "stunned", 3), []
    for due in NAMES * 2:
        if due == name:
            actions.append(bout.fighter(name).actions)
        bout.do(due, "end_turn")
    assert actions == [2, 3]


def test_a_condition_that_comes_in_the_middle_of_ones_turn_lasts_through_the_next():
    bout = afflict(duel().do("Ada", "run"), "Ada", "stunned", 3).do("Ada", "end_turn").do("Bruno", "end_turn")
    assert marks(bout, "Ada") == ["2 actions", "stunned 3"]
    assert bout.do("Ada", "end_turn").fighter("Ada").conditions == {}


@pytest.mark.parametrize("name", NAMES)
def test_bleeding_two_deals_two_and_then_one_wherever_the_fighter_is_in_the_order(name):
    bout = afflict(three(), name, "bleeding", 2)
    for due in NAMES * 4:
        bout.do(due, "end_turn")
    assert (bout.damage[name], bout.fighter(name).conditions) == (3, {})


def test_bleeding_hurts_as_the_turn_starts_and_drops_as_it_ends():
    bout = duel(bruno={"conditions": {"bleeding": 2}})
    assert bout.damage["Bruno"] == 0
    assert (bout.do("Ada", "end_turn").damage["Bruno"], marks(bout, "Bruno")[1]) == (2, "bleeding 2")
    assert marks(bout.do("Bruno", "end_turn"), "Bruno")[1] == "bleeding 1"


@pytest.mark.parametrize(("level", "actions"), [(2, 3), (3, 2), (5, 2), (6, 1)])
def test_stun_costs_an_action_for_every_three_levels(level, actions):
    assert duel({"conditions": {"stunned": level}}).fighter("Ada").actions == actions


def test_nine_levels_of_stun_cost_the_whole_turn_and_then_clear():
    bout = duel({"conditions": {"stunned": 9}})
    assert (list(bout.waiting), marks(bout, "Ada")) == (["Bruno"], ["no actions"])
    assert "Ada loses the turn" in bout.story()


@pytest.mark.parametrize(
    ("condition", "weapon", "total", "dice"),
    [
        ("stunned", "bow", 4, 2),
        ("stunned", "sword", 16, 1),
        ("weakened", "sword", 4, 2),
        ("weakened", "bow", 16, 1),
    ],
)
def test_stun_hinders_ranged_attacks_and_weakness_melee(condition, weapon, total, dice):
    bout = blow({"weapon": weapon, "conditions": [condition], "attack": [15, 3]})
    assert (result(bout)[0], rolled(bout, "Ada", "attack")) == (total, dice)


def test_with_disadvantage_only_the_kept_die_can_make_a_critical():
    assert result(blow({"conditions": ["weakened"], "attack": [20, 15], "damage": [3]})) == (16, 12, True, 4)


def test_weakness_takes_a_metre_off_movement_for_each_level():
    assert "4 m" in duel({"conditions": {"weakened": 2}}).refusal("Ada", "run", metres=-5)


def test_the_immobilised_can_attack_but_not_move():
    bout = duel({"conditions": ["immobilised"]})
    assert bout.waiting == {"Ada": ["attack", "end_turn"]}
    assert "movement is 0" in bout.refusal("Ada", "run")
    assert "movement is 0" in bout.refusal("Ada", "attack", metres=1)
