import pytest


@pytest.fixture
async def duel(table):
    """A Bannoch duel on a server that has a Fato role."""
    await table.roles()
    await table.duel()
    return table


@pytest.fixture
async def any_duel(table, ruleset):
    """The same in each rule set, with the Fato seated and outcomes standing by themselves."""
    await table.roles()
    await table.duel(ruleset)
    await table.do(table.fato, "fato hold", on=False)
    return table
