import pytest

from rules.core.errors import Refusal
from rules.core.reading import Reader
from rules.core.referee import Referee
from rules.core.wording import LANGUAGES, WAYS
from rules.registry import get
from tests.rules.helpers import random_steps, words_of


@pytest.mark.parametrize(
    ("field", "typed", "italian", "english"),
    [
        ("armour", "cuiras", "corazza", "cuirass"),
        ("weapon", "swrod", "spada", "sword"),
        ("weapon", "spda", "spada", ""),
    ],
)
def test_an_italian_reader_is_offered_an_italian_word(field, typed, italian, english):
    referee = Referee(get("bannoch"))
    with pytest.raises(Refusal) as refusal:
        Reader(referee.ruleset.folder).mapping(referee.sheet_fields, {field: typed})
    problem = refusal.value.problems[0]
    assert f"Intendevi «{italian}»" in words_of(referee, "it").phrase(problem)
    assert english in words_of(referee, "en").phrase(problem)


def test_a_caption_is_no_command():
    words = words_of(Referee(get("bannoch")), "it")
    assert [words.caption(each) for each in ("attack", "parry", "flee")] == ["Attacco", "Parata", "Fuga"]
    assert words.name("move", "parry") == "Para"


@pytest.mark.parametrize("ruleset", ["bannoch", "bannoch-tempi", "myst", "runeforged", "sfida"])
def test_hits_and_misses_are_told_in_several_ways_that_keep_their_figures(ruleset):
    referee = Referee(get(ruleset))
    blows = [
        event
        for seed in range(6)
        for _, events in random_steps(referee, seed, 2, wild=False, most=40)
        for event in events
        if event.blow
    ]
    for language in LANGUAGES:
        words, varied = words_of(referee, language), set()
        for event in blows:
            ways = {words.phrase(event.phrase, way) for way in range(WAYS)}
            assert not event.blow.damage or all(str(event.blow.damage) in each for each in ways)
            varied |= {event.blow.hit} if len(ways) == WAYS else set()
        assert varied == {True, False}
