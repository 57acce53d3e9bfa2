"""Every action and invariant, gathered from the files in `features/` and `invariants/`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

ACTIONS = {}
INVARIANTS = []


@dataclass(frozen=True)
class Action:
    run: Callable
    when: Callable
    after: tuple[str, ...]
    weight: float
    everywhere: bool

    @property
    def name(self):
        return self.run.__name__

    @property
    def feature(self):
        return self.run.__module__.rpartition(".")[2]


def action(*, when=lambda scene: True, after="", weight=1, everywhere=False):
    """Registers what someone may do. A move weighs about 10. `everywhere` lets it change other servers too."""

    def register(run):
        assert run.__name__ not in ACTIONS, f"two actions are named {run.__name__}"
        ACTIONS[run.__name__] = Action(run, when, tuple(after.split()), weight, everywhere)
        return run

    return register


def invariant(check):
    INVARIANTS.append(check)
    return check


def discover():
    for folder in ("invariants", "features"):
        for path in sorted(Path(__file__).with_name(folder).glob("*.py")):
            import_module(f"tests.stateful.{folder}.{path.stem}")
    unknown = {name for each in ACTIONS.values() for name in each.after} - set(ACTIONS)
    assert not unknown, f"`after` names no action: {unknown}"
