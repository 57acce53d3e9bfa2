import pytest

from rules.core.working import sentence, working
from tests.rules.bannoch.table import column, duel, modify
from tests.rules.helpers import sheet_refusal

BANDIT = {"npc": True, "to_hit": 2, "to_defend": 3}


@pytest.mark.parametrize(("attack", "hit"), [([7, 1, 1, 1], False), ([7, 7, 1, 1], True)])
def test_equalling_the_threshold_hits_and_the_npc_neither_chooses_nor_rolls(attack, hit):
    bout = duel({"attack": attack}, BANDIT).do("Ada", "attack")
    assert (column(bout, "against"), column(bout, "hit"), bout.summary["rolled"]["Bruno"]) == ([2], [hit], {})


@pytest.mark.parametrize(("defence", "hit"), [([7, 7, 1, 1], True), ([7, 7, 7, 1], False)])
def test_equalling_the_threshold_defends(defence, hit):
    bout = duel(BANDIT, {"defence": defence}).do("Ada", "attack").do("Bruno", "parry")
    assert (column(bout, "attack"), column(bout, "hit"), bout.summary["rolled"]["Ada"]) == ([3], [hit], {})


def test_surprise_and_the_fato_move_a_threshold():
    assert column(duel(BANDIT, ambush=True).do("Ada", "attack").do("Bruno", "take"), "attack") == [5]
    assert column(modify(duel({}, BANDIT), "Bruno", "defence", 1).do("Ada", "attack"), "against") == [3]


def test_an_npc_with_no_threshold_fights_like_anyone():
    assert duel({}, {"npc": True}).do("Ada", "attack").waiting == {"Bruno": ["parry", "dodge", "take"]}


def test_a_player_has_no_threshold():
    assert "Only a Fato's NPC" in sheet_refusal("bannoch", to_hit=2)


def test_a_hidden_threshold_is_in_no_sentence_or_working():
    bout = duel({}, BANDIT | {"to_hit": 9}).do("Ada", "attack")
    words, event = bout.played.words("en"), bout.played.events[-1]
    shown = [sentence(words, event), *(working(words, each, [bout.ids["Bruno"]]) for each in event.rolls)]
    assert "9" not in " ".join(shown)
