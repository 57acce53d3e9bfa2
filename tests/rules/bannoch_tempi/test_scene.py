from tests.rules.bannoch_tempi.bouts import KEY, duel
from tests.rules.helpers import Bout


def marks(bout):
    words = bout.played.words("en")
    return [[words.phrase(mark) for mark in each.marks] for each in bout.referee.view(bout.state).fighters]


def test_the_diagram_draws_distance_and_reach_at_four_columns_to_the_metre():
    bout = duel(bruno={"weapon": "spear"}, distance=4)
    assert bout.referee.view(bout.state).diagram == (
        "1------->",
        "    <-----------2",
        "|...............|",
    )


def test_twenty_fighters_far_apart_still_fit():
    bout = Bout(KEY, *({"name": f"N{each}"} for each in range(20)), options={"distance": 100})
    diagram = bout.referee.view(bout.state).diagram
    assert len(diagram) == 21
    assert max(map(len, diagram)) <= 32


def test_marks_give_each_guard_and_reach_and_show_a_reposition_under_way():
    bout = duel(bruno={"weapon": "greatsword"}).do("Ada", "reposition", guard="low")
    assert marks(bout) == [["going to low guard", "reach 2 m"], ["middle guard", "reach 2.5 m"]]


def test_the_defender_is_told_what_is_coming_and_whether_the_guard_covers_it():
    bout = duel().do("Ada", "attack", blow="thrust", aim="legs")
    prompt = bout.played.words("it").phrase(bout.decision("Bruno").prompt)
    assert prompt == "Ada ti sferra un affondo alle gambe, dove la guardia non ti copre. Come rispondi?"
