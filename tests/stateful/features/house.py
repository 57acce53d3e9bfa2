"""Changing a server's house rules while its duels go on."""

from rules import registry
from rules.core import house
from tests.stateful.catalogue import action, invariant


@action(weight=0.7)
async def change_a_house_rule(scene):
    ruleset = registry.get(scene.server.ruleset)
    figures = house.settings(ruleset, house.default_values(ruleset))
    setting = scene.random.choice(
        [each for each in figures if each.source == "house" and each.field.kind == "number" and len(each.path) == 1]
    )
    value = min(setting.field.high, max(setting.field.low, setting.value + scene.random.choice([-1, 1, 2])))
    options = {"ruleset": ruleset.key, "setting": setting.path[0], "value": f"{value:g}"}
    await scene.do(scene.table.admin, "setup house", may_refuse=True, **options)


@action(weight=0.2)
async def reset_the_house_rules(scene):
    await scene.do(scene.table.admin, "setup house", ruleset=scene.server.ruleset, action="reset")


@invariant
def a_duel_keeps_the_values_that_it_began_with(world):
    for _, before, after in world.changes:
        assert not before or before.seen.referee.values == after.seen.referee.values
