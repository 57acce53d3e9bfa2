from rules.core import rulings
from tests.rules.myst.table import as_fato, attack, declare, fight, shown

#: The FAQ's stalemate: each changes twice.
WAVERING = [
    ("Ada", "attack"),
    ("Bruno", "guard"),
    ("Ada", "wait"),
    ("Bruno", "attack"),
    ("Ada", "attack"),
    ("Bruno", "guard"),
]


def played(bout, steps):
    for who, move in steps:
        bout.do(who, move)
    return bout


def test_all_are_asked_at_once_and_no_defence_is_declared_ahead():
    bout = fight()
    assert bout.waiting["Ada"] == bout.waiting["Bruno"] == ["attack", "guard", "wait", "pick_up"]
    assert "not declared ahead" in bout.refusal("Ada", "parry")
    assert "nothing to confirm" in bout.refusal("Ada", "confirm")


def test_the_latest_declaration_counts_as_confirmed_and_earlier_ones_must_be():
    bout = fight().do("Ada", "attack")
    assert list(bout.waiting) == ["Bruno"]
    bout.do("Bruno", "guard")
    assert list(bout.waiting) == ["Ada"]
    assert bout.decision("Ada").safe == "confirm"
    assert shown(bout, "Ada") == ["attacks Bruno", "must confirm"]
    assert shown(bout, "Bruno") == ["guards (+10)", "confirmed"]


def test_a_change_asks_again_all_who_are_not_final():
    bout = fight({}, {}, {}).do("Ada", "wait", final=True).do("Bruno", "wait").do("Carla", "wait")
    assert list(bout.do("Bruno", "guard").waiting) == ["Carla"]
    assert shown(bout, "Ada") == ["waits", "final"]


def test_declaring_the_same_again_only_confirms():
    bout = fight().do("Ada", "wait").do("Bruno", "wait").do("Ada", "wait")
    assert bout.state.round == 2


def test_declaring_changing_and_confirming_tell_nothing_and_keep_each_topic():
    bout = fight({"weapon": "bow"}, {}, {})
    topic = bout.decision("Carla").topic
    played(bout, [("Ada", "attack"), ("Bruno", "wait"), ("Ada", "guard"), ("Bruno", "confirm")])
    assert bout.played.events == []
    assert bout.decision("Carla").topic == topic


def test_a_final_attack_or_guard_is_one_tap():
    shortcuts = {each.move: dict(each.given) for each in fight().decision("Ada").shortcuts}
    assert shortcuts == {"attack": {"final": True}, "guard": {"final": True}}


def test_the_round_is_void_when_everyone_has_changed_twice():
    bout = played(fight(), WAVERING[:-1])
    assert bout.state.round == 1
    bout.do(*WAVERING[-1])
    assert (bout.state.round, bout.attacks, list(bout.waiting)) == (2, [], ["Ada", "Bruno"])
    assert bout.state.first_round


def test_the_round_is_void_when_all_cede():
    bout = declare(fight(), attack(cede=True), attack(cede=True))
    assert (bout.state.round, bout.summary["rolled"]) == (2, {"Ada": {}, "Bruno": {}})


def test_a_fato_in_the_chair_is_asked_first_and_silence_voids_the_round():
    bout = played(fight().rule(rulings.Chair(present=True)), WAVERING)
    (asked,) = bout.referee.pending(bout.state)
    assert (asked.fighter, asked.safe) == ("fato", "void_round")
    assert as_fato(bout, "void_round").state.round == 2


def test_the_fato_may_let_the_declarations_go_on():
    bout = as_fato(played(fight().rule(rulings.Chair(present=True)), WAVERING), "play_on")
    assert (bout.state.round, list(bout.waiting)) == (1, ["Ada"])


def test_the_fato_may_have_a_round_fought_in_which_all_cede():
    bout = fight({}, {"dice": {"attack": [4, 5, 6]}}).rule(rulings.Chair(present=True))
    bout.do("Bruno", "attack", cede=True, final=True).do("Ada", "attack", cede=True, final=True)
    assert "parry" in as_fato(bout, "play_on").waiting["Ada"]


def test_two_cannot_waver_for_ever_behind_a_third_who_is_final():
    bout = fight({}, {}, {}).do("Carla", "wait", final=True)
    played(bout, [(who, move) for move in ("wait", "guard") * 3 for who in ("Ada", "Bruno")])
    assert bout.state.round == 2


def test_a_confirmed_action_cannot_become_a_guard():
    bout = declare(fight({"melee": 60}), "attack", attack(cede=True))
    assert "cannot change" in bout.refusal("Bruno", "guard")


def test_a_declaration_whose_target_leaves_is_asked_for_again():
    bout = fight({}, {}, {}).do("Ada", "attack", target="Carla", final=True).rule(rulings.Remove("f3"))
    assert list(bout.waiting) == ["Ada", "Bruno"]


def test_an_ally_is_no_target():
    bout = fight({"side": "red"}, {}, {"side": "red"})
    assert "must be an enemy" in bout.refusal("Ada", "attack", target="Carla")
