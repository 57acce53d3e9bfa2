import pytest

from tests.rules.runeforged.setups import blow, duel, marks, result, rolled


def test_a_dodge_takes_dexterity_off_the_roll():
    bout = blow({"attack": [15]}, {"dexterity": 3}, "dodge")
    assert result(bout) == (13, 14, False, 0)
    assert "dodges just in time" in bout.story()


def test_a_dodge_gets_no_credit_for_a_blow_that_would_have_missed():
    assert "dodges" not in blow({"attack": [2]}, reaction="dodge").story()


@pytest.mark.parametrize(
    "bruno",
    [{"movement": 0}, *({"conditions": each} for each in (["immobilised"], ["prone"], {"weakened": 6}))],
)
def test_nobody_dodges_at_movement_zero(bruno):
    assert "cannot dodge" in duel(bruno=bruno).do("Ada", "attack").refusal("Bruno", "dodge")


def test_a_block_takes_constitution_off_the_roll():
    bruno = {"constitution": 4, "off_hand": "shield"}
    assert result(blow({"attack": [17]}, bruno, "block")) == (14, 15, False, 0)


def test_a_block_needs_a_shield():
    assert "shield" in duel().do("Ada", "attack").refusal("Bruno", "block")


def test_every_reaction_meets_an_arrow():
    bout = duel({"weapon": "bow"}, {"off_hand": "shield"}).do("Ada", "attack")
    assert bout.waiting == {"Bruno": ["dodge", "block", "resist", "parry", "take"]}


def test_resisting_halves_damage_rounding_down():
    assert result(blow({"attack": [15], "damage": [4]}, reaction="resist")) == (16, 12, True, 2)


def test_a_critical_is_doubled_before_it_is_halved():
    assert result(blow({"attack": [20], "damage": [4]}, reaction="resist"))[3] == 5


@pytest.mark.parametrize("reaction", ["dodge", "block", "resist", "parry", "counter"])
def test_a_reaction_costs_an_action(reaction):
    bruno = {"off_hand": "shield", "skills": ["counterattack"], "defence": [2]}
    assert marks(blow({"attack": [2]}, bruno, reaction), "Bruno") == ["2 actions"]


def test_taking_the_blow_is_free():
    assert marks(blow({"attack": [2]}), "Bruno") == ["3 actions"]


def test_a_fighter_with_no_action_left_is_not_asked():
    bout = duel(bruno={"attack": [2]}).do("Ada", "run").do("Ada", "run").do("Ada", "run")
    assert result(bout.do("Bruno", "attack")) == (3, 12, False, 0)
    assert list(bout.waiting) == ["Bruno"]


def test_only_a_parry_rolls_a_defence_die():
    assert rolled(blow(reaction="dodge"), "Bruno", "defence") == 0


def test_reactions_and_actions_each_have_their_moment():
    bout = duel()
    assert "nobody is attacking you" in bout.refusal("Ada", "dodge")
    assert "choose a reaction first" in bout.do("Ada", "attack").refusal("Bruno", "attack")
