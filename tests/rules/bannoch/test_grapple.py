import pytest

from rules.core import rulings
from tests.rules.bannoch.table import HITS, MISSES, column, condition, duel, fighter, rolled

BARE = {"weapon": "none"}


def holding(ada=None, bruno=None, *others, **options):
    """Ada has Bruno in a hold, and it is his round."""
    return duel(BARE | (ada or {}), bruno, *others, **options).do("Ada", "grapple").do("Bruno", "take")


def is_held(bout):
    return "held" in bout.fighter("Bruno").conditions


@pytest.mark.parametrize(("defence", "held"), [(MISSES, True), (HITS, False)])
def test_a_grapple_is_opposed_like_a_punch_and_holds_instead_of_hurting(defence, held):
    bout = duel(BARE, BARE | {"defence": defence}).do("Ada", "grapple").do("Bruno", "parry")
    assert (column(bout, "attack"), is_held(bout), bout.damage["Bruno"]) == ([4], held, 0)


def test_it_needs_bare_hands_and_a_melee():
    assert "needs bare hands" in duel().refusal("Ada", "grapple")
    assert "close the distance" in duel(BARE, distance=2).refusal("Ada", "grapple")
    assert "in a hold already" in holding().do("Bruno", "pass").refusal("Ada", "grapple")


def test_whoever_is_held_attacks_with_two_dice_fewer_and_cannot_dodge():
    bout = holding({}, {"attack": MISSES}).do("Bruno", "attack").do("Ada", "take").do("Ada", "attack")
    assert rolled(bout, "Bruno", "attack") == 4 - 2
    assert "cannot dodge" in bout.refusal("Bruno", "dodge")


@pytest.mark.parametrize("move", ["draw", "flee", "move"])
def test_nor_can_they_draw_or_get_away(move):
    assert "break free first" in holding({}, {"drawn": False}, house={"break_away": True}).refusal("Bruno", move)


@pytest.mark.parametrize(("faces", "held"), [([7, 7, 1, 1], False), ([7, 1, 1, 1], True)])
def test_breaking_free_takes_more_successes_of_strength_than_the_holders(faces, held):
    bout = holding({"test": [7, 1, 1, 1]}, {"test": faces}).do("Bruno", "break_free")
    assert (is_held(bout), list(bout.waiting)) == (held, ["Ada"])


def test_a_wound_to_the_holder_ends_it():
    assert not is_held(holding().do("Bruno", "attack").do("Ada", "take"))


@pytest.mark.parametrize(("move", "held"), [("pass", True), ("attack", True), ("draw", False)])
def test_the_holder_keeps_it_only_while_doing_nothing_else(move, held):
    assert is_held(holding({"weapon": "sword", "drawn": False}).do("Bruno", "pass").do("Ada", move)) == held


def test_turning_on_another_enemy_lets_go():
    bout = holding({}, {}, fighter("Carla", side="Bruno")).do("Bruno", "pass").do("Carla", "pass")
    assert not is_held(bout.do("Ada", "attack", target="Carla"))


@pytest.mark.parametrize(
    "ruling",
    [
        rulings.Circumstance("distance", 5),
        rulings.Condition("f1", "prone", 1),
        rulings.Condition("f2", "held", 0),
        rulings.Remove("f1"),
    ],
)
def test_a_ruling_that_parts_the_two_ends_it(ruling):
    bout = duel(BARE, {}, fighter("Carla", side="Ada")).do("Ada", "grapple").do("Carla", "pass").do("Bruno", "take")
    assert is_held(bout)
    assert not is_held(bout.rule(ruling))


def test_a_hold_that_the_fato_gives_takes_one_success_to_break():
    bout = condition(duel({}, {"test": [7, 1, 1, 1]}), "Bruno", "held").do("Ada", "pass")
    assert not is_held(bout.do("Bruno", "break_free"))


def test_in_training_a_hold_is_no_hit():
    bout = holding(training=True)
    assert (is_held(bout), bout.fighter("Bruno").hits) == (True, 0)
