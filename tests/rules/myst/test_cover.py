import pytest

from rules.core import rulings
from tests.rules.myst.table import BOW, ada_attacks, attack, declare, fight, results, rolled, rolls, shown

MEDIUM = {"off_hand": "medium_shield"}


def shot_at(bruno=MEDIUM, face=1, **fields):
    return ada_attacks(BOW | rolls(attack=[26], location=[face]), bruno, fields)


@pytest.mark.parametrize(("face", "hit"), [(1, False), (3, False), (15, False), (4, True), (18, True)])
def test_the_books_medium_shield_stops_what_strikes_arm_head_or_chest(face, hit):
    bout = shot_at(face=face).do("Bruno", "cover", locations=["left_arm", "head", "chest"])
    assert results(bout) == [(56, 30, hit)]
    assert (rolled(bout, "Ada")["location"], "damage" in rolled(bout, "Ada"), rolled(bout, "Bruno")) == (
        1,
        hit,
        {},
    )


@pytest.mark.parametrize(
    ("locations", "why"), [(["left_arm", "head", "right_leg"], "adjacent"), (["head", "chest"], "shield arm")]
)
def test_cover_holds_the_shield_arm_and_adjoining_locations(locations, why):
    assert why in shot_at().refusal("Bruno", "cover", locations=locations)


def test_the_left_handed_hold_the_shield_on_the_right():
    assert "right arm" in shot_at(MEDIUM | {"left_handed": True}).refusal("Bruno", "cover", locations=["left_arm"])


@pytest.mark.parametrize(("size", "count"), [("small", 2), ("medium", 3), ("large", 4), ("huge", 5)])
def test_each_shield_covers_its_number_of_locations(size, count):
    parts = ["left_arm", "chest", "head", "belly", "right_leg", "left_leg"]
    bout = shot_at({"off_hand": f"{size}_shield"}, face=15)
    assert len(bout.decision("Bruno").move("cover").fields[0].default) == count
    assert "Too many locations" in bout.refusal("Bruno", "cover", locations=parts[: count + 1])
    assert not bout.do("Bruno", "cover", locations=parts[:count]).attacks[0]["hit"]


@pytest.mark.parametrize(("size", "chance"), [("small", 20), ("medium", 35), ("large", 50), ("huge", 65)])
@pytest.mark.parametrize("over", [0, 1])
def test_passive_cover_stops_a_shot_at_or_under_the_shields_coefficient(size, chance, over):
    bout = shot_at({"off_hand": f"{size}_shield"} | rolls(shield=[chance + over])).do("Bruno", "shield")
    assert results(bout) == [(56, 30, bool(over))]


def test_someone_unaware_has_passive_cover_alone():
    bout = shot_at(MEDIUM | {"conditions": ["unaware"]} | rolls(shield=[35]))
    assert (results(bout), rolled(bout, "Bruno")) == ([(56, 30, False)], {"shield": 1})


def test_cover_is_only_for_shots():
    assert "only against a shot" in ada_attacks(rolls(attack=[10]), MEDIUM).refusal("Bruno", "shield")


@pytest.mark.parametrize("reply", ["cover", "shield"])
def test_cover_cancels_no_action_and_is_not_a_first_defence(reply):
    bruno = MEDIUM | {"weapon": "throwing_knife"} | rolls(attack=[4], defence=[10], shield=[1])
    bout = fight(BOW | rolls(attack=[26], location=[15]), bruno, BOW | rolls(attack=[20]))
    declare(bout, attack("Bruno"), attack("Ada"), attack("Bruno")).do("Bruno", reply)
    assert bout.state.to_act == ["f2"]
    assert bout.do("Bruno", "dodge").attacks[1]["against"] == 40


@pytest.mark.parametrize(("aim", "hit"), [("head", False), ("right_leg", True)])
def test_an_aimed_shot_is_revealed_once_cover_is_chosen(aim, hit):
    bout = shot_at(aim=aim)
    assert bout.state.sealed == ["f1"]
    assert "aim" not in bout.story()
    bout.do("Bruno", "cover", locations=["left_arm", "head", "chest"])
    assert (results(bout), bout.state.sealed) == ([(36, 30, hit)], [])
    assert "location" not in rolled(bout, "Ada")
    assert "Ada was aiming" in bout.story()


def test_a_shot_is_sealed_even_unaimed_and_its_mark_never_shows_the_aim():
    assert fight(BOW).do("Ada", "attack").state.sealed == ["f1"]
    assert shown(fight(BOW).do("Ada", "attack", aim="head"), "Ada") == ["shoots at Bruno", "confirmed"]


def test_a_change_of_aim_alone_asks_nobody_to_confirm():
    bout = fight(BOW | rolls(attack=[26])).do("Ada", "attack").do("Bruno", "wait").do("Ada", "attack", aim="head")
    assert results(bout.do("Bruno", "take")) == [(36, 30, True)]


def protected(face):
    bout = fight(BOW | rolls(attack=[10], location=[face]), {"side": "blue"}, MEDIUM | {"side": "blue"})
    return declare(bout, attack("Bruno"), "wait", ("wait", {"protect": True}))


@pytest.mark.parametrize(("face", "hit"), [(1, False), (18, True)])
def test_a_shield_may_cover_an_ally(face, hit):
    bout = protected(face)
    assert bout.waiting == {"Carla": ["cover"]}
    bout.do("Carla", "cover", locations=["head", "chest"])
    assert bout.state.sealed == ["f1"]
    assert results(bout.do("Bruno", "take")) == [(40, 30, hit)]


def test_covering_an_ally_still_spends_one_location_on_the_shield_arm():
    assert "Too many" in protected(1).refusal("Carla", "cover", locations=["head", "chest", "belly"])


def test_a_protector_who_leaves_is_no_longer_asked():
    assert list(protected(1).rule(rulings.Remove("f3")).waiting) == ["Bruno"]
