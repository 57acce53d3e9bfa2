"""The state machine that Hypothesis drives, and the tally of what its runs reached."""

from collections import Counter
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from inspect import isawaitable
from random import Random

import hypothesis
import pytest
from hypothesis import HealthCheck, Phase, settings, stateful
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from tests.stateful.catalogue import ACTIONS, INVARIANTS, discover
from tests.stateful.choosing import CHOICES, Chooser
from tests.stateful.closing import close_every_duel
from tests.stateful.one_task import OneTask
from tests.stateful.world import world_of

discover()

QUICK_STEPS = 30


@dataclass
class Tally:
    done: Counter = field(default_factory=Counter)
    refused: Counter = field(default_factory=Counter)
    #: By rule set, the actions that were carried out where it is played.
    reached: dict = field(default_factory=dict)
    met: Counter = field(default_factory=Counter)

    def __str__(self):
        lines = [f"{self.done.total() + self.refused.total()} steps, of which {self.refused.total()} were refused"]
        for name, each in ACTIONS.items():
            lacking = ", ".join(ruleset for ruleset, reached in self.reached.items() if name not in reached)
            counts = f"{self.done[name]:5} done {self.refused[name]:4} refused"
            lines.append(f"{each.feature:12} {name:28} {counts}" + (f"   never in {lacking}" if lacking else ""))
        return "\n".join([*lines, *(f"met {count} times: {what}" for what, count in sorted(self.met.items()))])


class Play(stateful.RuleBasedStateMachine):
    """One example. A tour is over once its errands are, and any other after `steps` steps."""

    def __init__(self, ruleset, seed, steps, tally, favoured):
        super().__init__()
        self.name, self.steps, self.tally = f"{ruleset} {seed}", steps, tally
        self.taken, self.drawn, self.over = 0, 0, False
        self.task, self.stack = OneTask(), AsyncExitStack()
        self.world = self.task.run(self.stack.enter_async_context(world_of(ruleset, seed)))
        self.chooser = Chooser(self.world, favoured)

    @stateful.rule(choice=st.integers(0, CHOICES - 1), luck=st.integers(0, 2**16))
    def step(self, choice, luck):
        if self.over:
            return
        self.taken, self.drawn = self.taken + 1, self.drawn + bool(choice)
        chosen = self.chooser.choose(choice, Random(f"{self.name} {luck or -self.taken}"))
        if chosen and self.drawn <= self.steps:
            self._take(*chosen)
        else:
            self._play("In the end", close_every_duel(self.world), None)
            self.every_invariant_holds()
            self.over = True

    @stateful.invariant()
    def every_invariant_holds(self):
        if not self.over:
            self._run(self._check())

    def _take(self, action, scene):
        heading = f"{self.taken}. {action.name}: {scene.server.name}, #{scene.channel.name}, {scene.status}"
        self._play(heading, action.run(scene), None if action.everywhere else scene.server)
        (self.tally.refused if self.world.refusals else self.tally.done)[action.name] += 1
        self.chooser.note(action, scene, self.world.refusals)
        if not self.world.refusals:
            self.tally.reached.setdefault(scene.server.ruleset, set()).add(action.name)

    def _play(self, heading, doing, server):
        self.world.story.append(heading)
        self.world.begin_step(server)
        self._run(doing)
        self._run(self.world.end_step())

    async def _check(self):
        for check in INVARIANTS:
            if isawaitable(checked := check(self.world)):
                await checked

    def _run(self, work):
        try:
            self.task.run(work)
        except Exception as error:
            error.add_note("\n".join([f"The story of {self.name}:", *self.world.story, *self.world.warnings]))
            raise

    def teardown(self):
        self.tally.met.update(self.world.met)
        with closing(self.task):
            self.task.run(self.stack.aclose())


def play(ruleset, seed, tally, *, examples=2, steps=QUICK_STEPS, favoured=(), shrink=False):
    """Runs a tour of every action, and then examples in any order. Shrinking a failure takes up to five minutes."""
    chosen = settings(
        max_examples=examples,
        stateful_step_count=steps + 3 * len(ACTIONS),
        phases=[Phase.generate, *([Phase.shrink] if shrink else [])],
        derandomize=False,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    machine = hypothesis.seed(f"{ruleset} {seed}")(lambda: Play(ruleset, seed, steps, tally, favoured))
    with pytest.MonkeyPatch.context() as patch:
        # Hypothesis also draws constants from whichever modules are loaded, so a seed would mean one run alone
        # and another within the suite.
        patch.setattr(providers, "_get_local_constants", providers.Constants)
        stateful.run_state_machine_as_test(machine, settings=chosen)
