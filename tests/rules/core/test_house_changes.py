import pytest

from rules import registry
from rules.core import house
from rules.core.errors import Refusal
from rules.core.reading import Key, Reader
from rules.core.wording import Words

BANNOCH = registry.get("bannoch")


def problems(ruleset, typed):
    with pytest.raises(Refusal) as refusal:
        house.read_changes(ruleset, typed)
    return [(each.key, each.args.get("line")) for each in refusal.value.problems]


def test_a_preset_may_use_gear_that_the_same_changes_add_later():
    changes = house.read_changes(
        BANNOCH, {"Modelli": {"Ronin": {"arma": "KATANA"}}, "armi": {"Katana": {"danno": "5"}}}
    )
    values = house.changed_values(BANNOCH, changes)
    assert (values.presets["ronin"].weapon, values.weapons["katana"].damage) == ("katana", 5)


def test_a_row_named_like_a_move_leaves_that_moves_names_alone():
    labels = house.read_changes(BANNOCH, {"supports": {"Parry": {}}})["labels"]
    assert Words("it", (BANNOCH.folder,), labels=labels).name("move", "parry") == "Para"
    assert Reader(BANNOCH.folder, labels).key("parata", "move", ["parry"]) == "parry"


@pytest.mark.parametrize("name", ["9 code", "a" * 41, "a, b", "[a]", "剣", "nessuna", "Pugnale"])
def test_a_row_needs_a_name_that_can_be_typed_and_means_nothing_else(name):
    assert problems(BANNOCH, {"armours": {name: {}}})[0][0] in ("bad-row-name", "row-name-taken")


@pytest.mark.parametrize(("name", "near"), [("swrod", "sword"), ("Spadda", "spada"), ("dager", "dagger")])
def test_a_slip_in_a_rows_name_adds_no_row(name, near):
    with pytest.raises(Refusal) as refusal:
        house.read_changes(BANNOCH, {"weapons": {Key(name, 4): {"damage": 5}}})
    (problem,) = refusal.value.problems
    assert (problem.key, problem.args) == ("row-name-is-near", {"line": 4, "text": name, "near": near})


def test_rows_that_differ_by_a_number_or_come_together_are_no_slip():
    earlier = house.read_changes(BANNOCH, {"poste": {"Boar 1": {}, "Bear 1": {}}})
    assert set(house.read_changes(BANNOCH, {"poste": {"Boar 2": {}}}, earlier)["poste"]) == {
        "boar_1",
        "bear_1",
        "boar_2",
    }


def test_a_table_has_a_limit():
    assert problems(BANNOCH, {"poste": {f"p{each}": {} for each in range(98)}}) == [("too-many-rows", None)]


def test_a_figure_from_the_book_may_be_repeated_but_not_changed():
    assert house.read_changes(BANNOCH, {"covered_arms": 1}) == {}
    assert problems(BANNOCH, {Key("covered_arms", 3): 2}) == [("not-a-house-value", 3)]


def test_a_problem_between_figures_has_the_line_of_the_one_that_causes_it():
    typed = {Key("knock_down", 1): 3, Key("zones", 2): {Key("very_near", 3): 900}}
    assert problems(registry.get("sfida"), typed) == [("zones-out-of-order", 3)]
    typed = {Key("presets", 1): {Key("guard", 2): {Key("weapon", 3): "greatsword"}}}
    assert problems(BANNOCH, typed)[0] == ("preset-would-break", 2)


def test_taking_back_a_row_takes_its_name_too():
    changes = house.read_changes(BANNOCH, {"base_health": 20, "weapons": {"Katana": {}}})
    assert house.pruned(house.without(changes, ("weapons", "katana")), house.default_tree(BANNOCH)) == {
        "base_health": 20
    }
