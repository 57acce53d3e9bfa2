from tests.rules.runeforged.setups import blow, duel, marks, result


def test_a_higher_parry_stops_the_blow_and_ends_the_attackers_turn():
    bout = blow({"attack": [15]}, {"defence": [16]}, "parry")
    assert result(bout) == (16, 17, False, 0)
    assert list(bout.waiting) == ["Bruno"]


def test_the_parried_attacker_keeps_their_actions_for_reactions():
    assert marks(blow({"attack": [15]}, {"defence": [16]}, "parry"), "Ada") == ["2 actions"]


def test_a_parry_can_stop_a_critical():
    assert result(blow({"attack": [20]}, {"strength": 2, "defence": [20]}, "parry")) == (21, 22, False, 0)


def test_a_lower_parry_makes_a_critical_hit_whatever_the_armour_class():
    bout = blow({"attack": [5], "damage": [3]}, {"armour_class": 30, "defence": [2]}, "parry")
    assert result(bout) == (6, 3, True, 8)


def test_a_lost_parry_against_a_critical_doubles_only_once():
    assert result(blow({"attack": [20], "damage": [3]}, {"defence": [2]}, "parry"))[3] == 8


def test_a_tied_parry_leaves_an_ordinary_hit():
    assert result(blow({"attack": [14], "damage": [3]}, {"defence": [14]}, "parry")) == (15, 12, True, 4)


def test_a_tied_parry_leaves_a_miss_and_the_turn_goes_on():
    bout = blow({"attack": [5]}, {"defence": [5]}, "parry")
    assert result(bout) == (6, 12, False, 0)
    assert list(bout.waiting) == ["Ada"]


def test_the_parry_uses_the_attribute_of_the_attackers_weapon():
    bruno = {"strength": 1, "dexterity": 5, "defence": [10]}
    assert result(blow({"weapon": "rapier", "attack": [2]}, bruno, "parry"))[1] == 15


def test_a_parry_needs_a_melee_weapon():
    for weapon in ("bow", "unarmed"):
        assert "melee weapon" in duel(bruno={"weapon": weapon}).do("Ada", "attack").refusal("Bruno", "parry")


def test_a_melee_weapon_in_the_off_hand_can_parry():
    assert "parry" in duel(bruno={"weapon": "bow", "off_hand": "dagger"}).do("Ada", "attack").waiting["Bruno"]


def test_an_arrow_is_parried_on_precision_and_that_ends_the_archers_turn():
    bruno = {"strength": 9, "precision": 3, "defence": [12]}
    bout = blow({"weapon": "bow", "attack": [13]}, bruno, "parry", distance=20)
    assert (result(bout), list(bout.waiting)) == ((14, 15, False, 0), ["Bruno"])


def test_a_lost_parry_makes_an_arrow_a_critical():
    bout = blow({"weapon": "bow", "attack": [5], "damage": [3]}, {"defence": [2]}, "parry", distance=20)
    assert result(bout) == (6, 3, True, 6)


def test_a_server_can_keep_parries_for_melee():
    bout = duel({"weapon": "bow"}, house={"parry_missiles": False}).do("Ada", "attack")
    assert "only a melee attack" in bout.refusal("Bruno", "parry")
