from tests.rules.helpers import Bout
from tests.rules.sfida.duels import duel


def order(*fighters, turns=1, house=None):
    """Who attacks in what order, given each fighter's name, initiative dice and sheet."""
    entered = [
        {"name": name, "dice": {"initiative": faces, "attack": [1] * turns}, **sheet} for name, faces, sheet in fighters
    ]
    bout = Bout("sfida", *entered, house=house)
    for _ in range(turns):
        for name, _, _ in fighters:
            bout.do(name, "attack")
    rolled = bout.summary["rolled"]
    assert [rolled[name]["initiative"] for name, _, _ in fighters] == [len(each[1]) for each in fighters]
    return [each["by"] for each in bout.attacks]


def test_slots_run_by_the_die_plus_initiative_highest_first():
    assert order(("Ada", [12], {}), ("Bruno", [10], {"initiative": 3})) == ["Bruno", "Ada"]


def test_the_order_is_rolled_again_every_turn():
    assert order(("Ada", [20, 1], {}), ("Bruno", [9, 9], {}), turns=2) == ["Ada", "Bruno", "Bruno", "Ada"]


def test_a_tie_is_rolled_again_until_it_breaks():
    assert order(("Ada", [9, 5, 1], {}), ("Bruno", [7, 3, 1], {"initiative": 2})) == ["Bruno", "Ada"]


def test_only_those_who_tie_roll_again_and_only_for_their_own_places():
    found = order(("Ada", [5, 19], {}), ("Bruno", [5, 20], {}), ("Carla", [6], {}))
    assert found == ["Carla", "Bruno", "Ada"]


def test_heavy_gear_costs_initiative():
    house = {"weapons": {"maul": {"initiative": -2}}, "armour": {"scale": {"initiative": -2}}}
    laden = {"weapon": "maul", "armour": "scale"}
    assert order(("Ada", [13], laden), ("Bruno", [10], {}), house=house) == ["Bruno", "Ada"]


def test_a_fighter_who_falls_before_their_slot_does_not_act():
    bout = duel({"attack": [20]}, {"health": 1}).do("Ada", "attack").do("Bruno", "attack")
    assert ([each["by"] for each in bout.attacks], bout.summary["winner"]) == (["Ada"], "Ada")
