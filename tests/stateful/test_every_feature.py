import pytest

from rules import registry
from tests.stateful.catalogue import ACTIONS
from tests.stateful.machine import Tally, play

#: What a rule set has no use for: Sfida has no defences, and only it and Myst seal a choice.
NEVER = {
    "bannoch": {"sealed prose"},
    "bannoch-tempi": {"sealed prose"},
    "runeforged": {"sealed prose"},
    "sfida": {"standing_defence"},
}


@pytest.mark.parametrize("ruleset", registry.available())
def test_every_invariant_holds_as_every_feature_is_mixed(ruleset, pytestconfig):
    tally, never = Tally(), NEVER.get(ruleset, set())
    play(ruleset, pytestconfig.option.luck, tally)
    print(tally)
    assert {name for name in ACTIONS if not tally.done[name]} <= never, "these actions were never carried out"
    assert tally.refused.total() < tally.done.total() / 5
    assert {what for what, count in tally.met.items() if not count} <= never, "an invariant had nothing to check"
