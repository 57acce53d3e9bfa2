"""Measures the odds, the players and the lab, and prints the tables of docs/balance.md.

    python -m tests.benchmarks.lab [odds] [speed] [thinking] [presets] [levels]

`odds` and `thinking` are in processor time, `speed` in both that and wall time. The rest is seeded.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from random import Random
from types import SimpleNamespace

from bot.cards import buttons
from rules import registry
from rules.core.referee import Referee
from rules.lab.players import choose
from tests.rules.helpers import random_steps

PROMPTS = 2000
LEVEL_DUELS = 100


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def simulate(ruleset, *arguments):
    command = [sys.executable, "-m", "bot", "simulate", "--json", "--ruleset", ruleset, *map(str, arguments)]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def rank(times, share):
    return sorted(times)[min(len(times) - 1, int(share * len(times)))]


def states(referee, first_seed, count, fighters=2, most=60):
    """Open prompts from random fights between presets."""
    found, seed = [], first_seed
    while len(found) < count:
        found += [state for state, _ in random_steps(referee, seed, fighters, most=most) if referee.pending(state)]
        seed += 1
    return found[:count]


def labelling(referee, state):
    """What the odds add to labelling every move of a prompt's first decision."""
    decision, times = referee.pending(state)[0], []

    def label(sitting):
        return [buttons.move_label(sitting, "it", decision, move.key) for move in decision.moves]

    for odds in (False, False, True):
        sitting = SimpleNamespace(referee=referee, state=state, settings=SimpleNamespace(odds=odds))
        times.append(milliseconds(label, sitting))
    return times[2] - times[1]


def first_prompt(ruleset):
    """Run in a process of its own, so that nothing is imported or remembered yet."""
    referee = Referee(registry.get(ruleset))
    print(max(labelling(referee, each) for each in states(referee, 0, 30)))


def odds():
    heading("Rule set", "Median, ms", "99th percentile, ms", "20 fighters, 99th, ms", "First after a start, ms")
    for key in registry.available():
        referee = Referee(registry.get(key))
        for state in states(referee, 10_000, 200):
            labelling(referee, state)
        duels = [labelling(referee, each) for each in states(referee, 0, PROMPTS)]
        melees = [labelling(referee, each) for each in states(referee, 0, PROMPTS // 4, 20, 250)]
        code = f"from tests.benchmarks.lab import first_prompt; first_prompt({key!r})"
        cold = float(subprocess.run([sys.executable, "-c", code], check=True, capture_output=True).stdout)
        row(key, *(f"{each:.1f}" for each in (rank(duels, 0.5), rank(duels, 0.99), rank(melees, 0.99))), f"{cold:.0f}")


def speed():
    heading("Rule set", "10,000 random duels, s", "Processor time, s")
    for key in registry.available():
        before, start = os.times(), time.perf_counter()
        simulate(key, "--duels", 10_000)
        after, took = os.times(), time.perf_counter() - start
        used = after.children_user + after.children_system - before.children_user - before.children_system
        row(key, f"{took:.1f}", f"{used:.1f}")


def thinking():
    heading("Rule set", "Duel: median, ms", "Duel: longest, ms", "20 fighters: median, ms", "20 fighters: longest, ms")
    for key in registry.available():
        referee, chance, cells = Referee(registry.get(key)), Random(0).random, []
        for fighters, most in ((2, 60), (20, 250)):
            times = [
                milliseconds(choose, "hard", referee, state, referee.pending(state)[0].fighter, chance)
                for state in states(referee, 0, 500, fighters, most)[::5]
            ]
            cells += [f"{rank(times, 0.5):.0f}", f"{max(times):.0f}"]
        row(key, *cells)


def presets():
    lengths = []
    heading("Rule set", "Preset", "Random", "Easy")
    for key in registry.available():
        runs = [simulate(key, "--matrix", "--duels", 400, "--level", level) for level in ("random", "easy")]
        fields = [each["houses"][0]["field"] for each in runs]
        for place, preset in enumerate(fields[0]):
            row("" if place else key, f"`{preset}`", *(f"{100 * each[preset]['rate']:.0f}" for each in fields))
        spans = ("{median} ({p10}–{p90})".format(**each["exchanges"]) for each in runs)
        lengths.append((key, *spans))
    heading("Rule set", "Random", "Easy")
    for each in lengths:
        row(*each)


def levels():
    heading("Rule set", "Easy against random", "Hard against random", "Hard against easy")
    for key in registry.available():
        cells = []
        for level, rival in (("easy", "random"), ("hard", "random"), ("hard", "easy")):
            run = simulate(key, "--level", level, "--against", rival, "--duels", LEVEL_DUELS)
            low, high = run["intervals"]["a"]
            cells.append(f"{100 * run['wins']['a'] / run['duels']:.0f} ({100 * low:.0f}–{100 * high:.0f})")
        row(key, *cells)


if __name__ == "__main__":
    parts = {each.__name__: each for each in (odds, speed, thinking, presets, levels)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of: {', '.join(parts)}")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in chosen:
        parts[name]()
