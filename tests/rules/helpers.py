"""Ways to set up and play fights in tests of the rules."""

from math import sqrt
from random import Random

import pytest

from bot import rulebook_files
from rules.core import attempts, engine, scenario
from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.moves import Answer
from rules.core.random_play import random_answer, random_value
from rules.core.rulings import Entrant
from rules.core.wording import LANGUAGES, Words
from rules.core.working import problem, sentence, working


class Bout:
    """A scenario played a step at a time.

    Fighters are written as in a scenario file, and everything that happens is worded in both languages.
    """

    def __init__(self, ruleset, *fighters, options=None, house=None, seed=0):
        data = {"ruleset": ruleset, "seed": seed, "fighters": list(fighters)}
        data |= {"options": options or {}, "house": house or {}}
        self.played = scenario.play(data, rulebook_files.find, lambda seed: Random(seed).random)
        self.referee = self.played.referee
        self.ids = {name: fighter for fighter, name in self.played.names.items()}

    @property
    def state(self):
        return self.played.state

    @property
    def summary(self):
        return self.played.summary()

    @property
    def attacks(self):
        return self.summary["attacks"]

    @property
    def waiting(self):
        """Each open decision's moves, but for the two that nearly every turn has."""
        waiting = self.summary["waiting"].items()
        return {name: [move for move in moves if move not in attempts.KEYS] for name, moves in waiting}

    @property
    def damage(self):
        return self.summary["damage"]

    def fighter(self, name):
        return self.state.fighters[self.ids[name]]

    def decision(self, name):
        return next(each for each in self.referee.pending(self.state) if each.fighter == self.ids[name])

    def answer(self, who, move, **fields):
        return Answer(self.ids[who], move, self.played.reader.mapping(self.referee.catalogue[move].fields, fields))

    def do(self, who, move, **fields):
        answer = self.answer(who, move, **fields)
        return self._record(answer, self.referee.apply(self.state, answer, self.played.dice))

    def rule(self, ruling):
        return self._record(None, self.referee.rule(self.state, ruling, self.played.dice))

    def refusal(self, who, move, **fields):
        """Why this move is refused, in English."""
        with pytest.raises(Refusal) as caught:
            self.referee.apply(self.state, self.answer(who, move, **fields), self.played.dice)
        return worded(caught.value, self.played.words)

    def story(self, language="en"):
        return "\n".join(told(self.played.words(language), self.played.events))

    def _record(self, answer, step):
        self.played.state = step.state
        self.played.steps.append((answer, step.events))
        for language in LANGUAGES:
            told(self.played.words(language), step.events)
        return self


def worded(refusal, words):
    texts = {each: " ".join(problem(words(each), phrase) for phrase in refusal.problems) for each in LANGUAGES}
    return texts["en"]


def sheet_refusal(ruleset, **sheet):
    """Why this sheet is refused, in English."""
    with pytest.raises(scenario.ScenarioRefusal) as caught:
        Bout(ruleset, {"name": "Ada", **sheet}, {"name": "Bruno"})
    return worded(caught.value, caught.value.words)


def told(words, events):
    return [
        line
        for event in events
        for line in (sentence(words, event), *(working(words, each, sources=True) for each in event.rolls))
    ]


def words_of(referee, language, count=20):
    names = {f"f{each}": f"Fighter {each}" for each in range(1, count + 1)}
    return Words(language, (referee.ruleset.folder,), names, referee.values.labels)


def random_sheet(referee, random, npc=False):
    """A preset with as many random changes as stay legal."""
    sheet = referee.preset(random.choice(list(referee.values.presets)))
    for field in random.choices(referee.sheet_fields, k=random.randrange(8)):
        try:
            sheet = referee.sheet(sheet | {field.key: random_value(field, random.random)}, npc=npc)
        except Refusal:
            continue
    return sheet


def random_start(referee, random, count=2, *, wild=False, seat=None, dice=None):
    """Presets on default terms or, if `wild`, any sheets, sides and terms."""
    entrants, options = [], {}
    for each in range(1, count + 1):
        npc = wild and random.random() < 0.2
        preset = referee.preset(random.choice(list(referee.values.presets)))
        side = f"s{each % 2}" if each < 3 or not wild else f"s{random.randrange(3)}"
        entrants.append(Entrant(f"f{each}", side, random_sheet(referee, random, npc) if wild else preset, npc))
    if wild:
        chosen = (field for field in referee.option_fields if random.random() < 0.3)
        options = {field.key: random_value(field, random.random) for field in chosen}
        try:
            referee.check_options(options)
        except Refusal:
            options = {}
    return referee.start(entrants, options, dice or ChanceDice(random.random), seat)


def any_answer(referee, state, random):
    decision = random.choice(referee.pending(state))
    return random_answer(referee.fight(state), decision, referee.catalogue, random.random)


def random_steps(referee, seed, count=2, *, wild=False, most=60):
    """The opening and the steps of a random fight, up to `most`."""
    random = Random(seed)
    step = random_start(referee, random, count, wild=wild)
    yield step
    for _ in range(most):
        if step.state.ending:
            return
        step = referee.apply(step.state, any_answer(referee, step.state, random), ChanceDice(random.random))
        yield step


def play_out(referee, state, random):
    """Plays at random to the end, in place."""
    fight = referee.fight(state, ChanceDice(random.random))
    while decisions := engine.run(fight, referee.catalogue):
        engine.take(fight, random_answer(fight, decisions[0], referee.catalogue, random.random))
    return state


def assert_forecast_holds(forecast, trial, runs=2000):
    """`trial(dice)` plays the move and returns (it succeeded, the damage), or None if never delivered."""
    dice = ChanceDice(Random(7).random)
    results = [each for each in (trial(dice) for _ in range(runs)) if each is not None]
    count = len(results)
    assert count > runs / 10
    rate = sum(success for success, _ in results) / count
    mean = sum(damage for _, damage in results) / count
    deviation = sqrt(sum((damage - mean) ** 2 for _, damage in results) / count)
    assert rate == pytest.approx(
        forecast.chance, abs=4 * sqrt(abs(forecast.chance * (1 - forecast.chance)) / count) + 2 / count
    )
    assert mean == pytest.approx(forecast.damage, abs=4 * deviation / sqrt(count) + 20 / count)
