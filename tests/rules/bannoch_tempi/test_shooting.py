import pytest

from rules.core.errors import Refusal
from tests.rules.bannoch_tempi.bouts import duel


def ready(face=1, apart=10, **archer):
    bout = duel({"weapon": "bow", "dice": {"shot": [face]}} | archer, distance=apart)
    for _ in range(2):
        bout.do("Ada", "ready").do("Bruno", "wait")
    return bout


@pytest.mark.parametrize(("weapon", "turns"), [("bow", 2), ("longbow", 3), ("crossbow", 4)])
def test_a_shot_takes_two_to_four_turns_to_ready_every_time(weapon, turns):
    bout = duel({"weapon": weapon}, distance=10)
    for _ in range(turns):
        assert "cannot shoot yet" in bout.refusal("Ada", "shoot")
        bout.do("Ada", "ready").do("Bruno", "wait")
    assert "already ready" in bout.refusal("Ada", "ready")
    bout.do("Ada", "shoot").do("Bruno", "wait")
    assert f"{turns} more turns" in bout.refusal("Ada", "shoot")


@pytest.mark.parametrize(("face", "damage"), [(40, 5 + 4), (41, 0)])
def test_a_shot_is_one_d100_against_aim_and_allows_no_response(face, damage):
    bout = ready(face).do("Ada", "shoot")
    assert bout.attacks == [
        {"by": "Ada", "at": "Bruno", "attack": face, "against": 40, "hit": damage > 0, "damage": damage}
    ]
    assert bout.summary["rolled"] == {"Ada": {"shot": 1}, "Bruno": {}}
    assert "parry" not in bout.waiting["Bruno"]


@pytest.mark.parametrize(
    ("aim", "apart", "chance"),
    [
        ("head", 10, 50),
        ("arms", 10, 60),
        ("legs", 10, 70),
        ("torso", 14.9, 80),
        ("torso", 15, 70),
        ("torso", 30, 60),
    ],
)
def test_a_small_mark_and_distance_make_a_shot_harder(aim, apart, chance):
    assert ready(apart=apart, aim=8).do("Ada", "shoot", aim=aim).attacks[0]["against"] == chance


def test_an_untrained_archer_shoots_badly():
    assert ready(untrained=["weapon"]).do("Ada", "shoot").attacks[0]["against"] == 10


def test_an_archer_who_is_hit_starts_readying_again():
    bout = ready(apart=2).do("Ada", "wait").do("Bruno", "attack").do("Ada", "take")
    assert "2 more turns" in bout.refusal("Ada", "shoot")


def test_in_melee_an_archer_fights_bare_handed():
    assert ready(apart=1).do("Ada", "attack", blow="overhead").do("Bruno", "take").damage["Bruno"] == 4


def test_a_sword_does_not_shoot():
    assert "need a bow" in duel().refusal("Ada", "shoot")


@pytest.mark.parametrize("turns", [1, 5])
def test_a_servers_bow_must_keep_to_the_sites_turns(turns):
    with pytest.raises(Refusal) as caught:
        duel(house={"bows": {"bow": {"turns_to_ready": turns}}})
    assert caught.value.problems[0].key == "bad-turns-to-ready"
