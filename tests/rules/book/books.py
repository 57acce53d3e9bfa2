"""Rulebook files for tests, and ways to play them."""

from pathlib import Path
from random import Random

import pytest

from bot import rulebook_files
from rules.book.review import review
from rules.core import scenario
from rules.core.errors import Refusal
from rules.core.wording import Words
from rules.core.working import problem
from tests.rules.helpers import Bout

SYSTEMS = Path(__file__).parent / "systems"
SEVEN = ("london-nightfall", "runeterra", "telegraph", "garthi", "crystal-tokyo", "raja-dunia", "kengard")

#: A whole game but for its moves. What a test adds begins at line 7.
BASE = """title = "Test"
[scores]
strength = { min = 0, max = 200, default = 5 }
agility = { min = 0, max = 200, default = 3 }
[pools]
health = 30
"""
ATTACK = "[moves.attack]\ndamage = 1\n"


def system(name):
    return str(SYSTEMS / f"{name}.toml")


class Duel(Bout):
    """Ada and Bruno, and any others, under BASE and some more text."""

    def __init__(self, text, ada=None, bruno=None, *others, **options):
        fighters = [{"name": "Ada", "side": "a"} | (ada or {}), {"name": "Bruno", "side": "b"} | (bruno or {}), *others]
        ruleset = rulebook_files.from_text(text if "title" in text[:6] else BASE + text)
        data = {"ruleset": "test", "fighters": fighters, "options": options}
        self.played = scenario.play(data, lambda _: ruleset, lambda seed: Random(seed).random)
        self.referee = self.played.referee
        self.ids = {name: fighter for fighter, name in self.played.names.items()}


def pool(bout, name, key):
    return bout.referee.values.book.pools[key].left(bout.fighter(name))


def problems(text):
    """What is wrong with a file, in English. It is worded in Italian too, so that missing wording fails the test."""
    with pytest.raises(Refusal) as caught:
        review(rulebook_files.read(text), Random(0).random, duels=4)
    assert all(problem(Words("it"), each) for each in caught.value.problems)
    return [problem(Words("en"), each) for each in caught.value.problems]
