"""Runs the stateful test for as long as is wanted, seed after seed."""

import argparse
import sys
import time
import traceback
from itertools import count

from rules import registry
from tests.stateful.machine import QUICK_STEPS, Tally, play


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.stateful", description=__doc__)
    parser.add_argument("--minutes", type=float, default=0, help="go on with further seeds for this long")
    parser.add_argument("--ruleset", action="append", choices=registry.available(), help="by default, all")
    parser.add_argument("--seed", type=int, default=0, help="the first seed; the quick run's is 0")
    parser.add_argument("--examples", type=int, default=2, help="for each seed and rule set, the tour included")
    parser.add_argument("--steps", type=int, default=QUICK_STEPS, help="in each example but the tour")
    parser.add_argument("--favour", action="append", default=[], help="an action, or a file in features/")
    parser.add_argument("--shrink", action="store_true", help="look for a shorter story of a failure")
    return parser.parse_args()


def main():
    given, tally, failed = arguments(), Tally(), []
    options = {"examples": given.examples, "steps": given.steps, "favoured": given.favour, "shrink": given.shrink}
    until = time.monotonic() + 60 * given.minutes
    for seed in count(given.seed):
        for ruleset in given.ruleset or registry.available():
            try:
                play(ruleset, seed, tally, **options)
            except Exception:
                traceback.print_exc(limit=-3)
                failed.append(f"--ruleset {ruleset} --seed {seed}")
        if time.monotonic() >= until:
            break
    print(tally, *(f"FAILED: {each}" for each in failed), sep="\n")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
