from tests.rules.runeforged.setups import blow, duel, marks, result

SKILLED = {"skills": ["counterattack"]}


def test_the_blow_is_resolved_and_then_the_target_strikes_back():
    bruno = SKILLED | {"attack": [13], "damage": [6]}
    bout = blow({"attack": [12], "damage": [2]}, bruno, "counter").do("Ada", "take")
    assert [(each["by"], each["attack"], each["damage"]) for each in bout.attacks] == [
        ("Ada", 13, 3),
        ("Bruno", 14, 7),
    ]
    assert list(bout.waiting) == ["Ada"]
    assert marks(bout, "Bruno") == ["2 actions"]


def test_a_counterattack_must_be_learned():
    assert "learned skill" in duel().do("Ada", "attack").refusal("Bruno", "counter")


def test_a_counterattack_reaches_a_metre_and_a_half():
    near, far = (duel({"weapon": "bow"}, SKILLED, distance=each).do("Ada", "attack") for each in (1.5, 2))
    assert "counter" in near.waiting["Bruno"]
    assert "1.5 m" in far.refusal("Bruno", "counter")


def test_a_fighter_felled_by_the_blow_does_not_strike_back():
    bout = blow({"attack": [20], "damage": [8]}, SKILLED | {"death": [1, 1, 6]}, "counter")
    assert (len(bout.attacks), bout.summary["winner"]) == (1, "Ada")


def test_parrying_a_counterattack_does_not_end_ones_own_turn():
    bout = blow({"attack": [2], "defence": [19]}, SKILLED | {"attack": [12]}, "counter").do("Ada", "parry")
    assert result(bout) == (13, 20, False, 0)
    assert list(bout.waiting) == ["Ada"]
    assert marks(bout, "Ada") == ["1 action"]


def test_a_server_can_forbid_reactions_to_a_counterattack():
    bout = blow({"attack": [2]}, SKILLED | {"attack": [2]}, "counter", house={"react_to_counters": False})
    assert len(bout.attacks) == 2


def test_a_counterattack_can_be_a_precise_strike():
    bruno = SKILLED | {"attack": [16], "damage": [2]}
    bout = duel({"attack": [2], "save": [1]}, bruno).do("Ada", "attack").do("Bruno", "counter", aim="head")
    assert "aiming at your head" in bout.played.words("en").phrase(bout.decision("Ada").prompt)
    assert result(bout.do("Ada", "take")) == (17, 12 + 1 + 4, True, 3)
    assert "stunned 3" in marks(bout, "Ada")


def test_a_counterattack_can_be_made_with_the_off_hand():
    bruno = SKILLED | {"off_hand": "dagger", "dexterity": 4, "attack": [10], "damage": [2]}
    bout = duel({"attack": [2]}, bruno).do("Ada", "attack")
    assert "not carrying" in bout.refusal("Bruno", "counter", weapon="axe")
    assert result(bout.do("Bruno", "counter", weapon="dagger").do("Ada", "take")) == (14, 12, True, 2)


def test_a_server_can_let_anyone_counterattack():
    assert "counter" in duel(house={"counter_needs_skill": False}).do("Ada", "attack").waiting["Bruno"]
