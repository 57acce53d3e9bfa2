import pytest

from rules.core import house
from rules.core.errors import Illegal
from rules.core.wording import LANGUAGES
from rules.sfida import RULES
from tests.rules.helpers import Bout, sheet_refusal
from tests.rules.sfida.duels import duel, seen


def test_the_credit_says_that_the_game_is_unidentified_and_what_is_ours():
    credit = duel().played.words("en")("ruleset-credit")
    assert "could not be identified" in credit
    assert "name Sfida, the die and the difficulty scale are ours" in credit


@pytest.mark.parametrize(
    ("path", "source"),
    [(("die",), "house"), (("normal",), "house"), (("paces", "running", "far"), "house")],
)
def test_our_figures_are_not_passed_off_as_the_books(path, source):
    assert house.source_of(RULES, path) == source


def test_no_figure_in_the_books_tables_can_be_changed():
    tables = {"melee_quality", "ranged_quality", "unusable", "point_blank", "bands", "weather", "visibility"}
    settings = house.settings(RULES, house.default_values(RULES))
    assert {each.source for each in settings if each.path[0] in {*tables, "aiming"}} == {"book"}


def test_aiming_zones_must_stay_in_order():
    with pytest.raises(Illegal):
        house.read_changes(RULES, {"zones": {"near": 50}})


@pytest.mark.parametrize("quality", [-2, 11])
def test_a_quality_outside_the_tables_is_refused(quality):
    assert "quality must be a whole number from -1 to 10" in sheet_refusal("sfida", quality=quality)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_row_that_a_difficulty_can_show_has_a_name(language):
    bout = duel()
    words, values = bout.played.words(language), bout.referee.values
    tables = {
        "bands": values.bands,
        "weather": values.weather,
        "sight": values.visibility,
        "aim": values.aiming,
    }
    assert all(words.has(scope, row) for scope, rows in tables.items() for row in rows)


def test_a_sheet_and_terms_can_be_written_in_italian():
    ada = {"name": "Ada", "arma": "arco", "qualità": 9, "PF": 12, "MDM": 2, "tiro": 7}
    terms = {"distanza": "45 m", "vento": "60 km/h", "visibilità": "buio", "puntamento": "nessun movimento"}
    bout = Bout("sfida", ada, {"name": "Bruno"}, options=terms)
    assert bout.fighter("Ada").sheet.melee_defence == 2
    assert seen(bout, "it")[0] == ["Turno 1", "distanza 45 m", "vento a 60 km/h", "buio", "puntamento: fermo"]


@pytest.mark.parametrize(
    ("face", "reason"), [(10, "The weather carries the shot wide."), (2, "falls short of the difficulty")]
)
def test_a_miss_blames_a_term_only_if_it_made_the_difference(face, reason):
    bout = duel({"weapon": "bow", "attack": [face]}, distance=40, wind=100)
    assert reason in bout.do("Ada", "attack").do("Bruno", "wait").story()


@pytest.mark.parametrize(("face", "reason"), [(13, "The challenge is won."), (12, "falls short")])
def test_a_reason_does_not_measure_a_hidden_sheet(face, reason):
    bout = duel({"attack": [face]}, {"melee_defence": 3})
    bout.fighter("Bruno").hidden = True
    assert reason in bout.do("Ada", "attack").do("Bruno", "wait").story()
