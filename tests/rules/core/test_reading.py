import pytest

from rules import registry
from rules.core.errors import Ambiguous, Malformed
from rules.core.fields import flag, number
from rules.core.names import fold, nearest
from rules.core.reading import MAX_PROBLEMS, Entry, Reader
from rules.core.referee import Referee

REFEREE = Referee(registry.get("bannoch"))
READER = Reader(REFEREE.ruleset.folder)
FIELDS = {each.key: each for each in (*REFEREE.sheet_fields, number("far", -5000, 5000, 0, whole=False), flag("on"))}


def test_names_match_whatever_their_case_accents_quotes_and_spacing():
    assert fold("  L’ABILITÀ\N{NO-BREAK SPACE}di\N{ZERO WIDTH SPACE}_Ada ") == "l'abilita di ada"
    assert (nearest("forsa", ["mira", "forza"]), nearest("carisma", ["forza"])) == ("forza", None)


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("far", "1,5", 1.5),
        ("far", "−2 m", -2),
        ("far", 1.125, 1.125),
        ("far", "0,125", 0.125),
        ("strength", "５", 5),
        ("strength", "5.", 5),
        ("on", "Sì", True),
        ("on", "FALSO", False),
        ("weapon", " Spada.", "sword"),
        ("armour", "-", "none"),
        ("skills", "psionic; Mounted Combat, psionic", ("psionic", "mounted_combat")),
        ("skills", "nessuna", ()),
    ],
)
def test_a_value_is_read_as_people_type_it(key, typed, value):
    assert READER.value(FIELDS[key], typed) == value


@pytest.mark.parametrize("typed", ["5,5", "11", "", "nan", "1e0", True, None, [5], {"a": 5}])
def test_a_score_is_a_whole_number_in_its_range(typed):
    with pytest.raises(Malformed, match="bad-whole"):
        READER.value(FIELDS["strength"], typed)


def test_a_number_that_could_be_thousands_is_not_guessed():
    with pytest.raises(Ambiguous):
        READER.value(FIELDS["far"], "1.500")


def test_a_flood_of_problems_is_cut_short_and_counted():
    with pytest.raises(Malformed) as refusal:
        READER.entries(REFEREE.sheet_fields, [Entry("x", 1, line) for line in range(1, MAX_PROBLEMS + 8)])
    *listed, rest = refusal.value.problems
    assert [each.args["line"] for each in listed] == list(range(1, MAX_PROBLEMS + 1))
    assert rest.args == {"count": 7}
