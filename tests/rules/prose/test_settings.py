import pytest

from rules.core.errors import Refusal
from rules.core.prose.settings import read_settings
from tests.rules.prose.posts import turn_for


def terms(text, ruleset="bannoch"):
    turn = turn_for(ruleset, "attack")
    return read_settings(text, turn.referee.option_fields, turn.reader)


@pytest.mark.parametrize("ruleset", ["bannoch", "bannoch-tempi", "myst", "runeforged", "sfida"])
@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("duello di allenamento", {"training": True}),
        ("10 metri", {"distance": 10}),
        ("a dieci metri di distanza", {"distance": 10}),
        ("[distanza 10 m] [allenamento]", {"distance": 10, "training": True}),
        ("Training bout at twenty-five metres", {"training": True, "distance": 25}),
        ("duello al primo sangue e massimo cinque turni", {"first_blood": True, "rounds": 5}),
        ("[primo sangue] [5 turni]", {"first_blood": True, "rounds": 5}),
        ("senza allenamento", {"training": False}),
        ("turni: senza limite", {"rounds": None}),
    ],
)
def test_terms_bind_however_they_are_worded(ruleset, text, values):
    assert terms(text, ruleset) == (values, [])


def test_a_rule_sets_own_terms_are_read_the_same_way():
    assert terms("con la pioggia, vento 20 km/h, al buio", "sfida") == (
        {"rain": True, "wind": 20, "visibility": "dark"},
        [],
    )


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("chi perde paga da bere, buona fortuna", ["chi perde paga da bere", "buona fortuna"]),
        ("first blood buys the wine", ["first blood buys the wine"]),
        ("«come in allenamento»", ["«come in allenamento»"]),
        ("un turno a testa per parlare", ["un turno a testa per parlare"]),
    ],
)
def test_other_words_are_a_note(text, notes):
    assert terms(text, "myst") == ({}, notes)


def test_a_note_may_name_a_term_that_is_set_beside_it():
    assert terms("[allenamento] allenamento tra reclute") == ({"training": True}, ["allenamento tra reclute"])


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("allenamento tra reclute", "term-or-note"),
        ("ci mettiamo a 10 metri dal pozzo", "term-or-note"),
        ("alenamento", "term-is-unknown"),
        ("[buio]", "term-is-unknown"),
        ("5000 metri", "bad-whole"),
        ("distanza: tanta", "bad-whole"),
        ("10 metri, distanza 5", "tags-conflict"),
    ],
)
def test_what_may_or_may_not_be_a_term_is_asked_about(text, key):
    with pytest.raises(Refusal) as refusal:
        terms(text)
    assert refusal.value.problems[0].key == key
