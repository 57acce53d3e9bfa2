import pytest

from tests.rules.myst.table import BOW, ada_attacks, attack, declare, fight, results, rolled, rolls


@pytest.mark.parametrize(
    ("weapon", "visibility", "difficulty"),
    [
        ("bow", "good", 35),
        ("bow", "impaired", 41),
        ("bow", "poor", 52),
        ("throwing_knife", "good", 52),
        ("throwing_knife", "impaired", 63),
        ("throwing_knife", "poor", 74),
    ],
)
def test_the_base_difficulty_at_eleven_metres(weapon, visibility, difficulty):
    ada = {"weapon": weapon, "shooting": 0, "throwing": 0} | rolls(attack=[4])
    assert results(ada_attacks(ada, distance=11, visibility=visibility)) == [(14, difficulty, False)]


@pytest.mark.parametrize(("weapon", "metres"), [("bow", 100), ("throwing_knife", 15), ("sword", 0)])
def test_a_weapon_attacks_up_to_its_range_and_no_further(weapon, metres):
    assert "attack" in fight({"weapon": weapon}, distance=metres).waiting["Ada"]
    assert "is out of r" in fight({"weapon": weapon}, distance=metres + 1).refusal("Ada", "attack")


def test_a_missile_has_no_reach():
    bout = declare(fight(BOW | rolls(attack=[10])), "attack", "wait").do("Bruno", "take")
    assert results(bout) == [(40, 30, True)]


@pytest.mark.parametrize(
    ("weapon", "reply", "margin"),
    [("throwing_knife", "parry", 20), ("throwing_knife", "dodge", 20), ("bow", "dodge", 40)],
)
@pytest.mark.parametrize("short", [0, 1])
def test_a_defence_must_beat_a_throw_by_twenty_and_a_shot_by_forty(weapon, reply, margin, short):
    bruno = {"melee": 20 + margin, "dodge": 20 + margin} | rolls(defence=[10 - short])
    bout = ada_attacks({"weapon": weapon} | rolls(attack=[10]), bruno).do("Bruno", reply)
    assert results(bout) == [(40, 40 + margin - short, bool(short))]


def test_a_shields_bonus_counts_towards_the_margin():
    bruno = {"off_hand": "huge_shield", "skills": ["shields"]} | rolls(defence=[10])
    bout = ada_attacks({"weapon": "throwing_knife"} | rolls(attack=[10]), bruno)
    assert bout.waiting["Bruno"] == ["parry", "dodge", "take"]
    assert results(bout.do("Bruno", "parry")) == [(40, 60, False)]


def test_a_shot_cannot_be_parried():
    bout = ada_attacks(BOW | rolls(attack=[10]))
    assert bout.waiting["Bruno"] == ["dodge", "take"]
    assert "Nobody can parry a shot" in bout.refusal("Bruno", "parry")
    assert "need a shield" in bout.refusal("Bruno", "cover")


def test_an_archer_who_dodges_a_sword_still_shoots():
    bout = declare(fight(BOW | rolls(attack=[10], defence=[26]), rolls(attack=[10])), "attack", "attack")
    assert results(bout.do("Ada", "dodge").do("Bruno", "take")) == [(45, 56, False), (40, 30, True)]


def volley():
    return declare(fight(BOW | rolls(attack=[10]), BOW | rolls(attack=[20], damage=[8])), "attack", "attack")


def test_several_missiles_are_rolled_together_and_fly_from_the_highest():
    assert results(volley().do("Ada", "take").do("Bruno", "take")) == [(50, 30, True), (40, 30, True)]


def test_dodging_cancels_a_shot_that_was_rolled_for_priority():
    bout = volley().do("Ada", "dodge")
    assert (len(bout.attacks), bout.state.round, bout.state.sealed) == (1, 2, [])


def test_a_shooter_may_cede_to_another_missile():
    bout = declare(fight(BOW | rolls(attack=[26]), BOW | rolls(attack=[4])), attack(cede=True), "attack")
    assert (list(bout.waiting), rolled(bout, "Ada")) == (["Ada"], {})


def test_breaking_off_does_not_escape_a_missile():
    bout = declare(fight(BOW | rolls(attack=[10])), "attack", ("guard", {"disengage": True}))
    assert results(bout.do("Bruno", "take")) == [(40, 30, True)]
