"""One of the bot's simulation processes: a share of a plan comes in as JSON, and its tallies go out."""

import os
import sys
from time import monotonic

import msgspec
from msgspec import Struct

from bot.lab.plan import Plan
from rules.lab.bouts import Tally


class Share(Struct):
    plan: Plan
    #: This worker's place among them all.
    place: int
    workers: int
    seconds: float
    niceness: int = 0


def play(share: Share) -> list[Tally]:
    """Two duels of each match in turn, so that if time runs out all have about as many, challenged evenly."""
    plan, deadline = share.plan, monotonic() + share.seconds
    tallies = [Tally() for _ in plan.matches]
    for start in range(2 * share.place, plan.duels, 2 * share.workers):
        for match, tally in zip(plan.matches, tallies, strict=True):
            if monotonic() >= deadline:
                return tallies
            tally.add(plan.play(match, range(start, min(start + 2, plan.duels))))
    return tallies


if __name__ == "__main__":
    given = msgspec.json.decode(sys.stdin.buffer.read(), type=Share)
    if hasattr(os, "nice"):
        os.nice(given.niceness)
    sys.stdout.buffer.write(msgspec.json.encode(play(given)))
