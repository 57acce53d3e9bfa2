"""Fuzzes the file and formula readers, and plays what they accept: `python -m tests.rules.book.fuzz RUNS [SEED]`."""

import logging
import re
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from time import process_time

from bot import rulebook_files
from bot.wording import words_for
from rules.book.reading.vocabulary import published, shape, words
from rules.core import rolls
from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.moves import Answer
from rules.core.referee import Referee
from rules.core.working import problem
from tests.rules.book.books import BASE, SYSTEMS
from tests.rules.conformance.test_rulings import any_ruling
from tests.rules.helpers import any_answer, random_start, told, words_of

SEEDS = [*map(rulebook_files.example, rulebook_files.EXAMPLES)]
SEEDS += [Path(each).read_text(encoding="utf-8") for each in sorted(SYSTEMS.glob("*.toml"))]
KEYS = sorted({key for name in published()["shapes"] for key in shape(name).keys})
WORDS = sorted({key for name in published()["words"] for key in words(name)})
NAMES = ["strength", "target.agility", "health", "target.health.percent", "round", "natural", "margin", "blow", "half"]
NOISE = [
    *"()[]{}\"'=,.#\n\\-+*/!<>% d",
    "kh",
    "se ",
    "[[",
    '"""',
    "\0",
    "é",
    "“",
    "𝟡",
    "1e9",
    "nan",
    "@everyone",
    "9" * 30,
]
VALUES = ["0", "-1", "1000000", "1.5", "true", '""', "[]", "{}", '["none"]', "[1, 2]", "{ a = 1 }", "1979-05-27", "inf"]


def formula(random, depth=3):
    if not depth or random.random() < 0.2:
        return random.choice([*NAMES, "0", "1", "2", "7", "0.5", "1000000", "1d6", "2d4!", "3d6kh2", "4dF"])
    a, b, c = (formula(random, depth - 1) for _ in range(3))
    forms = [f"{a} {random.choice('+-*/')} {b}"] * 6 + [f"({a})", f"-({a})", f"({a})d({b})", f"(({a})d6>=({b}))"]
    forms += [f"(if ({a}) > ({b}) then {c} else 1)", f"max(1, {a})", f"min({a}, {b})", f"up({a})", f"t({a})"]
    return random.choice([*forms, f"remainder({a}, {b})", f"({a})d8!kl({b})"])


def with_formulas(random):
    roll, damage, soak, defence, bonus = (formula(random) for _ in range(5))
    roll, defence, bonus = (re.sub("natural|margin", "agility", each) for each in (roll, defence, bonus))
    text = f"""{BASE}[derived]
half = {{ formula = "strength / 2", rounding = "never" }}
[tables.t]
"<1" = "1d4"
"1+" = "half"
[everyone]
modifies = {{ {random.choice(["attack_roll", "defence_roll", "damage_taken"])} = "{bonus}" }}
[moves.attack]
roll = "{roll}"
damage = "{damage}"
soak = "{soak}"
[defences.parry]
roll = "{defence}"
"""
    return text if random.random() < 0.8 else noisy(random, text)


def noisy(random, text):
    at = random.randrange(len(text))
    return text[:at] + "".join(random.choices(NOISE, k=random.randrange(3))) + text[at + random.randrange(3) :]


def mutated(random):
    text = random.choice(SEEDS)
    for _ in range(random.choice([1, 1, 2, 4])):
        lines, names = text.split("\n"), re.findall(r"[a-z_]{3,}", text)
        at = random.randrange(len(lines))
        value = random.choice([random.choice(VALUES), f'"{random.choice(WORDS)}"', f'"{random.choice(names)}"'])
        match random.randrange(6):
            case 0:
                del lines[at]
            case 1:
                lines.insert(at, random.choice(random.choice(SEEDS).split("\n")))
            case 2:
                lines.insert(at, f"{random.choice(KEYS)} = {value}")
            case 3:
                lines[at] = re.sub(r'= ("[^"]*"|\d+)', f"= {value}", lines[at], count=1)
            case 4:
                lines[at] = re.sub(r"[a-z_]{3,}", random.choice([*names, *KEYS, *WORDS]), lines[at], count=1)
            case _:
                lines[at] = noisy(random, f"{lines[at]} ")
        text = "\n".join(lines)
    return text


def tried(text, random):
    """Whether the file was played. Either way nothing but a refusal in words may come of it."""
    language = random.choice(["it", "en"])
    try:
        referee = Referee(rulebook_files.read(text))
    except Refusal as refusal:
        for each in refusal.problems:
            problem(words_for(language), each)
        return False
    dice, reader = ChanceDice(random.random), words_of(referee, language)
    state, events = random_start(referee, random, random.choice([2, 3]), wild=True)
    for step in range(8):
        told(reader, events)
        for rolled in (each for event in events for each in event.rolls):
            assert rolled.total == rolls.total_of(rolled.roll, rolls.worth(rolled.roll, rolled.faces))
        assert referee.copy(state) == state
        referee.view(state)
        if state.ending:
            break
        answer = any_answer(referee, state, random)
        forecast = referee.forecast(state, Answer(answer.fighter, answer.move)) if step < 2 else None
        assert forecast is None or -1e-6 < forecast.chance < 1 + 1e-6
        state, events = referee.apply(state, answer, dice)
        with suppress(Refusal):
            state = referee.rule(state, any_ruling(referee, state, random), dice).state if step == 3 else state
            state.hold = False
    return True


def case(seed):
    random = Random(seed)
    return (mutated if seed % 2 else with_formulas)(random), random


def main(runs, first=0):
    tally, slowest = Counter(), 0.0
    logging.lastResort.emit = lambda record: tally.update([record.getMessage()])
    for seed in range(first, first + runs):
        started = process_time()
        try:
            tally["played" if tried(*case(seed)) else "refused"] += 1
        except Exception as error:
            tally["crashed"] += 1
            print(seed, repr(error)[:200])
        slowest = max(slowest, (process_time() - started) * (seed > first + 3))
    print(dict(tally), f"slowest {slowest:.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
