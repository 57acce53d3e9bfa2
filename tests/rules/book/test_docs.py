"""The guides' examples play, and the reference and the schema are those of the format."""

import re
import tomllib
from pathlib import Path
from random import Random

import jsonschema
import pytest

from bot import rulebook_files
from rules.book.reading.vocabulary import published
from rules.book.review import review
from rules.book.schema import json_schema
from rules.core import scenario
from tests.rules.book import publish
from tests.rules.book.books import SYSTEMS

GUIDES = {
    "rulebooks.md": ("title", "pools", "health", "scores", ("strength", "agility", "magic", "level")),
    "it/regolamenti.md": ("titolo", "riserve", "vita", "punteggi", ("forza", "destrezza", "magia", "livello")),
}
SCHEMA = jsonschema.Draft7Validator(json_schema())


def blocks(guide, kind=""):
    return re.findall(rf"```toml{kind}\n(.*?)```", (publish.DOCS / guide).read_text(encoding="utf-8"), re.DOTALL)


def sound(text):
    SCHEMA.validate(tomllib.loads(text))
    ruleset = rulebook_files.read(text)
    return ruleset, review(ruleset, Random(0).random, duels=2)


@pytest.mark.parametrize("guide", GUIDES)
def test_the_guides_file_plays_after_every_step_and_gives_its_scenario(guide):
    steps = blocks(guide)
    ruleset, found = [sound("\n".join(steps[: count + 1])) for count in range(len(steps))][-1]
    assert not found.notes
    [fight] = blocks(guide, " scenario")
    [blow] = scenario.play(tomllib.loads(fight), lambda _: ruleset, lambda seed: Random(seed).random).summary()[
        "attacks"
    ]
    assert (blow["attack"], blow["against"], blow["damage"]) == (16, 11, 9)


@pytest.mark.parametrize("guide", GUIDES)
def test_every_recipe_plays(guide):
    title, pools, health, scores, names = GUIDES[guide]
    base = f'{title} = "Recipe"\n[{pools}]\n{health} = 20\n[{scores}]\n' + "".join(f"{each} = 4\n" for each in names)
    recipes = blocks(guide, " recipe")
    assert len(recipes) == 11
    assert [sound(base + each)[1].notes for each in recipes] == [[]] * 11


def test_the_published_reference_and_schema_are_current():
    for path, text in publish.files():
        assert path.read_text(encoding="utf-8") == text, "run: python -m tests.rules.book.publish"


@pytest.mark.parametrize("path", publish.REFERENCES.values(), ids=lambda path: path.name)
def test_the_reference_lists_every_key(path):
    listed = {name for kind, name in publish.MARK.findall(path.read_text(encoding="utf-8")) if kind == "keys"}
    assert listed == {name for name, shape in published()["shapes"].items() if shape["keys"]}


def test_the_schema_accepts_real_files_and_refuses_a_misspelt_key():
    shipped = [*map(rulebook_files.example, rulebook_files.EXAMPLES), *map(rulebook_files.starter, ("en", "it"))]
    for text in (*shipped, *(Path(each).read_text(encoding="utf-8") for each in SYSTEMS.iterdir())):
        SCHEMA.validate(tomllib.loads(text))
    assert not SCHEMA.is_valid({"moves": {"attack": {"damge": 1}}})
