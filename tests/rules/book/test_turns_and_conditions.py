"""Turns, costs and limits, conditions, and endings."""

import pytest

from rules.core import rulings
from rules.core.moves import Answer
from rules.core.rulings import Entrant
from rules.core.working import working
from tests.rules.book.books import ATTACK, Duel, pool

CARLA, DARIO = {"name": "Carla", "side": "a"}, {"name": "Dario", "side": "b"}


def order_of(duel, turns):
    names = []
    for _ in range(turns):
        names.append(next(iter(duel.waiting)))
        duel.do(names[-1], "pass")
    return "".join(name[0] for name in names)


@pytest.mark.parametrize(
    ("turns", "order"),
    [
        ("", "ABCDAB"),
        ('order = "a squadre"', "ACBDAC"),
        ('order = "-strength"\nties = "agility"', "DBACDB"),
        ('order = "if round = 1 then strength else -strength"\neach_round = true', "ACBDBD"),
    ],
)
def test_the_order_of_turns(turns, order):
    duel = Duel(f"{ATTACK}[turns]\n{turns}", {}, {"strength": 1}, CARLA, DARIO | {"strength": 1, "agility": 9})
    assert order_of(duel, 6) == order


def test_a_turn_has_as_many_actions_as_its_formula_and_a_free_move_once():
    text = f"""{ATTACK}[moves.heavy]
damage = 5
actions = 2
[moves.jab]
damage = 1
actions = 0
[turns]
actions = "agility"
"""
    duel = Duel(text).do("Ada", "jab").do("Ada", "heavy")
    assert duel.waiting == {"Ada": ["attack", "pass"]}
    assert "takes 2 actions, and this turn has 1 left" in duel.refusal("Ada", "heavy")
    assert list(duel.do("Ada", "attack").waiting) == ["Bruno"]


def test_an_option_may_raise_the_cost_past_what_can_be_paid():
    text = """mana = 5
[options]
power = [1, 4]
[moves.bolt]
options = "power"
cost = { mana = "2 * power" }
damage = "power"
"""
    duel = Duel(text)
    assert "costs 6 mana, and 5 is too little" in duel.refusal("Ada", "bolt", power=3)
    assert (pool(duel.do("Ada", "bolt", power=2), "Ada", "mana"), duel.damage["Bruno"]) == (1, 2)


def test_a_cost_never_takes_the_last_of_a_vital_pool():
    duel = (
        Duel(f"{ATTACK}[moves.sacrifice]\ncost = {{ health = 15 }}\ndamage = 1")
        .do("Ada", "sacrifice")
        .do("Bruno", "pass")
    )
    assert "too little" in duel.refusal("Ada", "sacrifice")


def test_a_pool_may_start_empty_and_fill_by_effects_up_to_its_size():
    text = f"""rage = {{ max = 3, start = 0 }}
{ATTACK}[everyone]
effects = [{{ when = "hit", healing = 2, pool = "rage" }}]
"""
    duel = Duel(text).do("Ada", "attack")
    assert (pool(duel, "Ada", "rage"), pool(duel, "Bruno", "rage")) == (0, 2)
    assert pool(duel.do("Bruno", "pass").do("Ada", "attack"), "Bruno", "rage") == 3


def test_a_requirement_narrows_the_targets():
    text = f'{ATTACK}[moves.heal]\nhealing = 9\nrequires = "target.health < target.health.max"'
    duel = Duel(text, {}, {}, CARLA)
    assert "requires: target.health" in duel.refusal("Ada", "heal")
    assert duel.rule(rulings.Damage("f3", 4)).do("Ada", "heal").damage["Carla"] == 0
    assert "Carla regains 4 health" in duel.story()


def test_a_player_picks_no_more_targets_than_the_move_allows():
    duel = Duel("[moves.attack]\ntargets = 2\ndamage = 1", {}, {}, DARIO, {"name": "Elio", "side": "b"})
    assert "from 1 to 2 targets" in duel.refusal("Ada", "attack", targets=["Bruno", "Dario", "Elio"])
    assert list(duel.do("Ada", "attack", targets=["Elio"]).damage.values()) == [0, 0, 0, 1]


def test_a_move_may_be_kept_from_following_itself():
    duel = Duel('[moves.attack]\ndamage = 1\nrequires = "last_move != attack"\n[moves.kick]\ndamage = 1')
    assert duel.do("Ada", "attack").do("Bruno", "pass").waiting == {"Ada": ["kick", "pass"]}


GUARD = """[moves.attack]
damage = "strength"
[moves.guard]
target = "self"
condition = "braced"
[conditions.braced]
duration = 1
modifies = { damage_taken = -4, strength = "strength" }
"""


@pytest.mark.parametrize(("expires", "dealt"), [("end", 10), ("start", 5)])
def test_a_duration_leaves_out_the_turn_in_which_it_was_gained(expires, dealt):
    duel = Duel(f'{GUARD}expires = "{expires}"').do("Ada", "guard").do("Bruno", "attack").do("Ada", "attack")
    assert duel.damage == {"Ada": 1, "Bruno": dealt}
    assert duel.do("Bruno", "attack").damage["Ada"] == 6


def test_the_board_says_how_long_a_condition_has_left():
    duel = Duel(GUARD.replace("duration = 1", "duration = 2")).do("Ada", "guard")
    marks = [duel.played.words("en").phrase(duel.referee.view(duel.state).fighters[0].marks[0])]
    duel.do("Bruno", "pass").do("Ada", "pass")
    marks.append(duel.played.words("en").phrase(duel.referee.view(duel.state).fighters[0].marks[0]))
    assert marks == ["braced (2 turns)", "braced (last turn)"]


def test_intensities_stack_up_to_their_highest_and_a_save_ends_them():
    text = """[moves.attack]
condition = "poison"
intensity = 2
[conditions.poison]
max = 3
stacks = true
damage = "poison"
ends_if = "1d6 >= 5"
"""
    duel = Duel(text, {}, {"dice": {"effect": [4, 5]}}).do("Ada", "attack").do("Bruno", "pass").do("Ada", "attack")
    assert duel.do("Bruno", "pass").do("Ada", "pass").damage["Bruno"] == 2 + 3
    assert not duel.fighter("Bruno").conditions


def test_charges_are_used_up_one_at_a_time():
    text = f"""{ATTACK}[moves.mirror]
target = "self"
condition = "images"
intensity = 2
[conditions.images]
max = 3
stacks = true
[defences.decoy]
requires = "images > 0"
stops_if = "true"
effects = [{{ condition = "images", intensity = -1 }}]
"""
    duel = Duel(text).do("Ada", "mirror").do("Bruno", "attack").do("Ada", "decoy")
    assert duel.fighter("Ada").conditions == {"images": 1}
    assert "drops to 1" in duel.story()
    duel.do("Ada", "pass").do("Bruno", "attack").do("Ada", "decoy")
    assert (duel.fighter("Ada").conditions, duel.damage["Ada"]) == ({}, 0)
    assert duel.do("Ada", "pass").do("Bruno", "attack").damage["Ada"] == 1


def test_sleep_loses_turns_until_a_hit_breaks_it():
    text = f"""{ATTACK}[moves.lull]
condition = "asleep"
[conditions.asleep]
forbids = "everything"
effects = [{{ when = "hit", removes = "asleep" }}]
"""
    duel = Duel(text).do("Ada", "lull")
    assert "Bruno loses the turn (asleep)." in duel.story()
    assert list(duel.do("Ada", "attack").waiting) == ["Bruno"]


def test_a_wound_band_holds_by_itself_and_forbids_by_name():
    text = f'{ATTACK}[moves.leap]\ndamage = 2\n[conditions.lame]\nwhile = "health <= 10"\nforbids = ["leap", "flee"]'
    duel = Duel(text).rule(rulings.Damage("f1", 20))
    assert duel.summary["waiting"] == {"Ada": ["attack", "pass", "other"]}
    assert "“Leap” is ruled out by “lame”" in duel.refusal("Ada", "leap")
    assert "leap" in duel.rule(rulings.Damage("f1", -1)).waiting["Ada"]


def test_gear_modifies_the_size_of_a_pool_and_a_condition_does_not():
    text = f"""mana = "strength"
{ATTACK}[choices.race]
human = {{}}
giant = {{ modifies = {{ strength = 10 }} }}
[conditions.weak]
modifies = {{ strength = -3 }}
"""
    assert pool(Duel(text, {"race": "giant", "conditions": ["weak"]}), "Ada", "mana") == 15


def test_an_effect_may_fall_on_a_whole_side():
    text = '[moves.attack]\ndamage = 1\neffects = [{ on = "enemies", damage = "target.agility" }]'
    assert list(Duel(text, {}, {}, CARLA, DARIO | {"agility": 7}).do("Ada", "attack").damage.values()) == [0, 4, 0, 7]


def test_a_term_of_the_duel_may_end_it_and_a_fato_may_change_it():
    duel = Duel(f'{ATTACK}[terms]\nto_a_touch = false\n[ending]\nout = "to_a_touch and health < health.max"')
    assert not duel.do("Ada", "attack").summary["finished"]
    assert duel.rule(rulings.Circumstance("to_a_touch", True)).do("Bruno", "pass").summary["winner"] == "a"


def test_the_last_round_is_decided_by_health():
    duel = Duel(f"{ATTACK}[ending]\nrounds = 1").do("Ada", "pass").do("Bruno", "attack")
    assert duel.summary["winner"] == "b"


def test_healing_cannot_keep_a_fight_going_for_ever():
    duel = Duel(f"{ATTACK}[everyone]\neffects = [{{ damage = 1, healing = 1 }}]")
    for _ in range(200):
        duel.played.state = duel.referee.apply(duel.state, Answer("f1", "pass"), duel.played.dice).state
        duel.played.state = duel.referee.apply(duel.state, Answer("f2", "pass"), duel.played.dice).state
    assert duel.state.ending.reason == "rounds"


def test_effects_that_run_on_with_nobody_choosing_stop_the_duel():
    effects = ", ".join(['{ on = "everyone", damage = 1, healing = 1 }'] * 20)
    duel = Duel(f'{ATTACK}[everyone]\nforbids = "moves"\neffects = [{effects}]')
    assert duel.state.ending.reason == "annulled"
    assert len(duel.played.events) < 650


def test_a_hidden_sheet_shows_in_no_working_pool_or_sentence():
    text = """mana = { max = 77, regain = 1 }
[moves.attack]
cost = { mana = 13 }
roll = "1d20 + strength"
against = "target.agility * 2"
damage = "max(1, 1d6 - target.strength)"
"""
    duel = Duel(text, {"dice": {"attack": [1]}})
    duel.rule(rulings.Admit(Entrant("f3", "b", {"strength": 87, "agility": 61}, npc=True, hidden=True)))
    duel.played.names["f3"], duel.ids["Ogre"] = "Ogre", "f3"
    duel.rule(rulings.Chair(True, True)).do("Ada", "attack", target="Ogre").rule(rulings.Publish(True))
    words = duel.played.words("en")
    shown = [working(words, each, ["f3"]) for event in duel.played.events for each in event.rolls]
    assert len(shown) == 3
    assert not [line for line in shown if any(each in line for each in ("87", "61", "122"))]
    duel.do("Bruno", "pass").do("Ogre", "attack")
    assert "Ogre spends some mana" in duel.story()
    assert [(each.left, each.full) for each in duel.referee.view(duel.state).fighters[2].pools] == [(4, 4)]


def test_a_budget_and_prerequisites_bind_players_and_not_npcs():
    text = f"""{ATTACK}[sheet]
points = 10
[spells.bolt]
damage = 2
price = 2
prerequisite = "agility >= 3"
"""
    referee = Duel(text).referee
    assert referee.sheet({"spells": ["bolt"]})
    assert referee.sheet({"strength": 99}, npc=True)
    with pytest.raises(Exception, match=r"book-over-budget.*11.*book-prerequisite"):
        referee.sheet({"strength": 7, "agility": 2, "spells": ["bolt"]})
