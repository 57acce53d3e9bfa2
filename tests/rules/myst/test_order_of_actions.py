from tests.rules.helpers import Bout


def test_missiles_fly_in_the_order_of_their_totals_with_the_aims_penalty():
    # Ada: 10 + 20 + 24 - 20 = 34. Bruno: 10 + 20 + 12 = 42.
    ada = {"name": "Ada", "weapon": "bow", "dice": {"attack": [9, 8, 7]}}
    bruno = {"name": "Bruno", "weapon": "bow", "dice": {"attack": [3, 4, 5]}}
    bout = Bout("myst", ada, bruno).do("Ada", "attack", aim="head", final=True).do("Bruno", "attack", final=True)
    assert list(bout.waiting) == ["Ada"]


def test_a_guard_goes_behind_an_archer_who_no_longer_shoots():
    ada = {"name": "Ada", "weapon": "bow", "dice": {"attack": [6, 7, 8], "damage": [1]}}
    bout = Bout("myst", ada, {"name": "Bruno"}).do("Ada", "attack", final=True).do("Bruno", "guard", final=True)
    bout.do("Bruno", "take")
    assert bout.state.priority == [bout.ids["Ada"], bout.ids["Bruno"]]


def test_any_action_can_cede_and_then_does_not_roll_for_priority():
    bruno = {"name": "Bruno", "dice": {"attack": [1, 2, 3]}}
    bout = Bout("myst", {"name": "Ada"}, bruno).do("Ada", "flee", cede=True, final=True)
    bout.do("Bruno", "attack", final=True)
    assert list(bout.waiting) == ["Ada"]
    assert bout.summary["rolled"]["Ada"] == {}


def test_being_attacked_ends_unawareness():
    ada = {"name": "Ada", "dice": {"attack": [6, 7, 8, 6, 7, 8], "damage": [1]}}
    bout = Bout("myst", ada, {"name": "Bruno", "conditions": ["unaware"]})
    for _ in range(2):
        for name, move in (("Ada", "attack"), ("Bruno", "wait")):
            if name in bout.waiting:
                bout.do(name, move, final=True)
    assert len(bout.attacks) == 1
    assert "parry" in bout.waiting["Bruno"]
