from rules import registry
from tests.stateful.catalogue import ACTIONS
from tests.stateful.machine import Tally, play


def test_every_invariant_holds_as_every_feature_is_mixed_over_every_rule_set(pytestconfig):
    tally = Tally()
    for ruleset in registry.available():
        play(ruleset, pytestconfig.option.luck, tally)
    print(tally)
    assert [name for name in ACTIONS if not tally.done[name]] == [], "these actions were never carried out"
    assert tally.refused.total() < tally.done.total() / 5
    assert [what for what, count in tally.met.items() if not count] == [], "an invariant had nothing to check"
