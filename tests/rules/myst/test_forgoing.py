"""Anyone may give up an action that they have not rolled, and it changes no priority."""

import pytest

from tests.rules.myst.table import BOW, attack, declare, fight, order, results, rolled, rolls

SHIELD = {"off_hand": "small_shield"}


def carla_acts_after_ada(carla=None, **fields):
    ada = {"side": "x"} | rolls(attack=[10], damage=[1])
    bout = fight(ada, {}, {"side": "x"} | rolls(attack=[10]) | (carla or {}))
    return declare(bout, "attack", "wait", attack(cede=True, **fields))


def test_one_who_is_not_attacked_forgoes_while_another_defends():
    bout = carla_acts_after_ada()
    before = order(bout)
    assert list(bout.do("Carla", "forgo").waiting) == ["Bruno"]
    bout.do("Bruno", "take")
    assert (bout.state.round, rolled(bout, "Carla"), order(bout)) == (2, {}, before)


def test_a_defender_may_forgo_as_a_move_and_is_still_asked_to_defend():
    bout = declare(fight(rolls(attack=[10])), "attack", attack(cede=True)).do("Bruno", "forgo")
    assert (bout.do("Bruno", "take").state.round, len(bout.attacks)) == (2, 1)


def test_a_final_declaration_can_be_forgone_and_the_others_may_answer_that():
    bout = fight({}, {}, {}).do("Ada", "attack", final=True).do("Bruno", "guard").do("Ada", "forgo")
    assert list(bout.waiting) == ["Bruno", "Carla"]
    assert declare(bout.do("Bruno", "confirm"), None, None, "wait").do("Bruno", "confirm").attacks == []


def test_a_roll_for_priority_cannot_be_forgone_out_of_turn_either():
    bout = declare(fight(rolls(attack=[10]), rolls(attack=[20])), "attack", "attack")
    assert "cannot forgo" in bout.refusal("Ada", "forgo")


def test_one_who_forgoes_cannot_guard_instead():
    bout = carla_acts_after_ada(ask_first=True).do("Bruno", "take")
    assert "cannot change" in bout.refusal("Carla", "guard")


@pytest.mark.parametrize(("reply", "attacks"), [("forgo", 1), ("go_ahead", 2)])
@pytest.mark.parametrize("carla", [{}, BOW])
def test_one_who_asked_decides_after_seeing_the_blow_before(carla, reply, attacks):
    bout = carla_acts_after_ada(carla, ask_first=True).do("Bruno", "take")
    assert (bout.waiting, rolled(bout, "Carla")) == ({"Carla": ["go_ahead", "forgo"]}, {})
    if bout.do("Carla", reply).state.round == 1:
        bout.do("Bruno", "take")
    assert (len(bout.attacks), bout.state.sealed) == (attacks, [])


def test_shooters_are_asked_before_the_missiles_are_rolled_together():
    bout = declare(fight(BOW | rolls(attack=[10]), BOW), "attack", attack(ask_first=True))
    assert bout.summary["rolled"] == {"Ada": {}, "Bruno": {}}
    assert results(bout.do("Bruno", "forgo").do("Bruno", "take")) == [(40, 30, True)]


@pytest.mark.parametrize("reply", ["cover", "shield"])
def test_one_may_forgo_from_behind_a_shield(reply):
    bout = fight(BOW | rolls(attack=[10], damage=[1]), {"weapon": "throwing_knife"} | SHIELD)
    declare(bout, "attack", attack(cede=True)).do("Bruno", reply, forgo=True)
    assert (len(bout.attacks), bout.state.round) == (1, 2)
