import pytest

from rules.core import rulings
from rules.core.events import REVEALED
from tests.rules.sfida.duels import DECLARING, duel, seen, three_way

SECRETS = [("attack", {}), ("attack", {"metres": 3, "knock_down": True}), ("move", {"metres": -6})]


def outside(bout):
    """All that Ada and the channel are given."""
    referee, state = bout.referee, bout.state
    return bout.played.events, referee.pending(state), referee.view(state), referee.concealed(state, ["f1"])


def test_everyone_declares_at_once_and_in_secret():
    bout = duel()
    assert bout.waiting == DECLARING
    assert bout.decision("Ada").sealed


def test_declaring_tells_nothing_rolls_nothing_and_marks_only_who_has_declared():
    bout = duel().do("Bruno", "attack")
    assert bout.played.events == []
    assert bout.summary["rolled"] == {"Ada": {}, "Bruno": {}}
    assert seen(bout)[1] == {"Ada": [], "Bruno": ["has declared"]}


def test_one_declaration_leaves_the_others_question_as_it_was():
    assert duel().do("Bruno", "move").decision("Ada") == duel().decision("Ada")


def test_a_declaration_cannot_be_changed():
    assert "nothing to decide" in duel().do("Bruno", "attack").refusal("Bruno", "wait")


@pytest.mark.parametrize(("move", "given"), SECRETS)
def test_a_declaration_stays_secret_while_an_earlier_slot_is_being_decided(move, given):
    def stopped_at_adas_slot(move, given):
        return duel(distance=5).do("Bruno", move, **given).do("Ada", "attack")

    bout = stopped_at_adas_slot(move, given)
    assert bout.state.sealed == ["f2"]
    assert outside(bout) == outside(stopped_at_adas_slot("wait", {}))


@pytest.mark.parametrize(("move", "given"), SECRETS)
def test_a_declaration_stays_secret_while_an_earlier_outcome_is_held(move, given):
    def held(move, given):
        return duel().rule(rulings.Chair(True, hold=True)).do("Bruno", move, **given).do("Ada", "attack")

    assert outside(held(move, given)) == outside(held("wait", {}))


def test_each_declaration_is_revealed_just_before_its_own_slot():
    events = duel({"attack": [1]}, first="Bruno").do("Ada", "attack").do("Bruno", "wait").played.events
    assert [(each.phrase.key, each.phrase.args["who"]) for each in events[1:]] == [
        (REVEALED, "f2"),
        ("waits", "f2"),
        (REVEALED, "f1"),
        ("misses", "f1"),
    ]


def test_nothing_is_asked_at_a_slot_that_is_still_valid():
    bout = duel().do("Ada", "attack").do("Bruno", "attack")
    assert (len(bout.attacks), bout.waiting) == (2, DECLARING)


@pytest.mark.parametrize("move", ["close_in", "redeclare", "forgo"])
def test_a_remedy_cannot_be_declared(move):
    assert "only for a slot" in duel().refusal("Ada", move)


def test_an_ally_is_no_target():
    bout = three_way({"side": "red"}, {"side": "red"})
    assert "on your side" in bout.refusal("Ada", "attack", target="Bruno")
