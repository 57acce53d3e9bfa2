import pytest

from tests.rules.myst.table import ada_attacks, attack, declare, fight, results, rolls


def total(reply, bruno, **options):
    bout = ada_attacks(rolls(attack=[20]), bruno | rolls(defence=[10]), **options)
    return bout.do("Bruno", reply).attacks[0]["against"]


@pytest.mark.parametrize(("reply", "expected"), [("parry", 12 + 31 + 10), ("dodge", 17 + 5 + 10)])
def test_a_parry_is_dexterity_and_weapon_and_a_dodge_agility_and_dodge(reply, expected):
    assert total(reply, {"dexterity": 12, "melee": 31, "agility": 17, "dodge": 5}) == expected


@pytest.mark.parametrize("reply", ["parry", "dodge"])
class TestEitherManoeuvre:
    @pytest.mark.parametrize(("defence", "hit"), [(14, True), (15, False)])
    def test_a_tie_goes_to_the_defence(self, reply, defence, hit):
        bout = ada_attacks(rolls(attack=[15]), rolls(defence=[defence])).do("Bruno", reply)
        assert results(bout) == [(45, 30 + defence, hit)]

    @pytest.mark.parametrize(("size", "bonus"), [("small", 5), ("medium", 10), ("large", 15), ("huge", 20)])
    def test_a_shield_adds_its_bonus_for_those_with_the_skill(self, reply, size, bonus):
        assert total(reply, {"off_hand": f"{size}_shield", "skills": ["shields"]}) == 40 + bonus
        assert total(reply, {"off_hand": f"{size}_shield"}) == 40

    def test_a_halberd_adds_ten(self, reply):
        assert total(reply, {"weapon": "halberd"}) == 50

    def test_armour_encumbers(self, reply):
        assert total(reply, {"armour": "chainmail"}) == 35


@pytest.mark.parametrize(
    ("reply", "bruno", "expected"),
    [
        ("parry", {}, 40 - 5),
        ("dodge", {}, 40),
        ("parry", {"weapon": "halberd"}, 50 - 8),
        ("dodge", {"weapon": "halberd"}, 50 - 8),
        ("dodge", {"off_hand": "dagger"}, 45 - 1),
    ],
)
def test_in_a_cramped_place_reach_hinders_each_roll_that_a_weapon_makes_or_helps(reply, bruno, expected):
    assert total(reply, bruno, cramped=True) == expected


@pytest.mark.parametrize(
    ("own", "incoming", "parries"),
    [
        ("bow", "sword", False),
        ("throwing_knife", "sword", False),
        ("none", "sword", False),
        ("none", "none", True),
        ("dagger", "none", True),
    ],
)
def test_only_melee_weapons_parry_and_bare_hands_against_bare_hands(own, incoming, parries):
    bout = ada_attacks({"weapon": incoming} | rolls(attack=[10]), {"weapon": own})
    assert ("parry" in bout.waiting["Bruno"]) == parries
    assert parries or "only melee weapons parry" in bout.refusal("Bruno", "parry")


def surrounded():
    bout = fight({"melee": 70} | rolls(defence=[10] * 4), *(rolls(attack=[each, 4]) for each in (12, 11, 10)))
    return declare(bout, "wait", *[attack("Ada")] * 3)


@pytest.mark.parametrize(
    ("saving", "totals"),
    [((False, False), [90, 70, 70]), ((True, False), [70, 90, 70]), ((True, True), [70, 70, 90])],
)
def test_all_defences_but_one_have_a_flat_twenty_off_and_the_defender_picks_which(saving, totals):
    bout = surrounded()
    for save_best in (*saving, False):
        bout.do("Ada", "parry", save_best=save_best)
    assert [each["against"] for each in bout.attacks] == totals


def test_the_best_defence_cannot_be_saved_once_it_is_made():
    assert "cannot save best" in surrounded().do("Ada", "parry").refusal("Ada", "parry", save_best=True)


def test_the_penalty_ends_with_the_round():
    bout = surrounded().do("Ada", "parry").do("Ada", "parry").do("Ada", "parry")
    declare(bout, "wait", attack("Ada"), "wait", "wait").do("Ada", "parry")
    assert bout.attacks[-1]["against"] == 90


def test_taking_a_blow_is_not_a_defence():
    bout = surrounded().do("Ada", "take")
    assert bout.do("Ada", "parry").attacks[1]["against"] == 90 - bout.damage["Ada"] // 2


@pytest.mark.parametrize(("bruno", "safe"), [({"melee": 21}, "parry"), ({"dodge": 21}, "dodge")])
def test_a_silent_player_makes_their_better_defence(bruno, safe):
    assert ada_attacks(rolls(attack=[10]), bruno).decision("Bruno").safe == safe
