from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import registry
from rules.core import tags
from rules.core.errors import Ambiguous, Malformed, Refusal
from rules.core.random_play import random_value
from rules.core.reading import Reader
from rules.core.referee import Referee
from rules.core.wording import Words


@cache
def referee_of(key):
    return Referee(registry.get(key))


def read(text, fields=None, key="bannoch"):
    referee = referee_of(key)
    fields = referee.catalogue["attack"].fields if fields is None else fields
    found = [tags.read(each, fields, Reader(referee.ruleset.folder)) for each in tags.in_list(text)]
    return tags.gather([each for each in found if each])


def test_a_list_of_tags_needs_no_brackets():
    assert tags.in_list("[finta], distanza 1,5; alta") == ["finta", "distanza 1,5", "alta"]


def test_a_tag_sets_a_field_by_its_value_alone_or_by_name_and_value():
    assert read("[FINTA] [posta: alta] [off hand] [ride]") == {"support": "feint", "posta": "high", "off_hand": True}
    for text in ("[distanza 10]", "[10 distanza]", "[distance=10 m]"):
        assert read(text, referee_of("bannoch").option_fields) == {"distance": 10}


def test_a_conflict_or_a_wrong_value_is_refused():
    with pytest.raises(Ambiguous):
        read("[alta] [bassa]")
    with pytest.raises(Malformed):
        read("[posta: media]")


def all_fields(key):
    referee = referee_of(key)
    return [referee.option_fields, *(move.fields for move in referee.catalogue.values())]


@settings(max_examples=200)
@given(st.sampled_from(registry.available()), st.sampled_from(["en", "it"]), st.randoms(use_true_random=False))
def test_a_written_tag_reads_back_as_its_value(key, language, random):
    fields = random.choice(all_fields(key))
    values = {each: random_value(each, lambda: random.random() % 1) for each in fields if not each.fighters}
    words = Words(language, (referee_of(key).ruleset.folder,))
    text = " ".join(tag for field, value in values.items() for tag in tags.written(words, field, value))
    assert read(text, fields, key) == {field.key: value for field, value in values.items() if value != ()}


PIECES = st.sampled_from([*"[]:=, -\n", "finta", "posta", "distanza", "testa", "metri", "1", "9" * 30, "1,5", "nan"])


@settings(max_examples=400)
@given(st.sampled_from(registry.available()), st.lists(PIECES | st.text(max_size=2)).map("".join), st.data())
def test_any_text_gives_allowed_values_or_a_refusal(key, text, data):
    fields = data.draw(st.sampled_from(all_fields(key)))
    try:
        values = read(text, fields, key)
    except Refusal as refusal:
        assert all(map(Words("it", (referee_of(key).ruleset.folder,)).phrase, refusal.problems))  # noqa: PT017
    else:
        assert all(each.allows(values[each.key]) for each in fields if each.key in values)
