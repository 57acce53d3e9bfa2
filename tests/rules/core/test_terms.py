import pytest

from rules.core import rulings
from rules.core.scenario import ScenarioRefusal
from tests.rules.helpers import Bout


def after_one_turn(bout):
    while not bout.state.ending:
        name = next(iter(bout.waiting))
        bout.do(name, bout.decision(name).safe)
    return bout


def test_the_share_of_health_decides_and_not_the_points():
    bout = Bout("bannoch", {"name": "Ada", "endurance": 1}, {"name": "Bruno", "endurance": 10}, options={"turni": 1})
    after_one_turn(bout.rule(rulings.Damage("f1", 3)).rule(rulings.Damage("f2", 12)))
    assert bout.summary["winner"] == "Ada"
    assert "Ada: 9 of 12 (75%).\nBruno: 18 of 30 (60%)." in bout.story()


def test_an_ally_who_is_out_brings_their_side_nothing():
    bout = Bout("bannoch", {"name": "Ada"}, {"name": "Bruno"}, {"name": "Carla", "side": "Ada"}, options={"rounds": 1})
    after_one_turn(bout.rule(rulings.Remove("f3", "fled")).rule(rulings.Damage("f2", 8)))
    assert bout.summary["winner"] == "Bruno"


def test_a_hidden_sheets_health_is_not_told():
    bout = Bout("bannoch", {"name": "Ada"}, {"name": "Bruno"}, options={"rounds": 1})
    bout.fighter("Bruno").hidden = True
    story = after_one_turn(bout).story()
    assert "Ada: 18 of 18" in story
    assert "Bruno: " not in story


def test_a_runeforged_wound_is_worse_than_any_health_lost_without_one():
    hardy = {"name": "Ada", "dice": {"death": [6, 6, 1]}}
    bout = Bout("runeforged", hardy, {"name": "Bruno"}, options={"rounds": 1})
    after_one_turn(bout.rule(rulings.Damage("f1", 12)).rule(rulings.Damage("f2", 10)))
    assert bout.summary["winner"] == "Bruno"


def test_a_blow_that_armour_stops_draws_no_blood():
    weak = {"name": "Ada", "weapon": "dagger", "strength": 1, "dice": {"attack": [9, 9, 9, 9]}}
    bout = Bout("bannoch", weak, {"name": "Bruno", "armour": "mail"}, options={"primo sangue": True})
    bout.do("Ada", "attack").do("Bruno", "take")
    assert (bout.attacks[0]["hit"], bout.summary["finished"]) == (True, False)


def test_first_blood_and_to_the_death_do_not_go_together():
    with pytest.raises(ScenarioRefusal):
        Bout("runeforged", {"name": "Ada"}, {"name": "Bruno"}, options={"first_blood": True, "to_the_death": True})
