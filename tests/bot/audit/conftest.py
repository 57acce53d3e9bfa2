import asyncio
import json

import pytest
import simcord

from bot.app import create_bot
from bot.demo.stage import config_in
from rules import registry
from tests.bot.audit.helpers import exported, ruled_duel, short_duel
from tests.bot.table import Table
from tests.luck import fix_luck


@pytest.fixture(scope="session")
def honest_bytes(tmp_path_factory, pytestconfig):
    """The JSON export of a duel full of rulings, played once for all the tests that only read it."""

    async def play():
        config = config_in(tmp_path_factory.mktemp("honest"))
        async with simcord.run(create_bot(config), settle_timeout=60) as env:
            table = Table(env, config, {})
            await ruled_duel(table)
            return await exported(table)

    with pytest.MonkeyPatch.context() as patch:
        fix_luck(patch, pytestconfig.option.luck)
        return asyncio.run(play())


@pytest.fixture
def honest(honest_bytes):
    return json.loads(honest_bytes)


@pytest.fixture(scope="session")
def real_exports(tmp_path_factory, pytestconfig):
    """A short duel in each rule set, with a modifier, an overruling and an undo. Bannoch's has house rules."""

    async def play():
        config = config_in(tmp_path_factory.mktemp("real"))
        async with simcord.run(create_bot(config), settle_timeout=60) as env:
            table = Table(env, config, {})
            await table.roles()
            await table.do(table.admin, "setup house", ruleset="bannoch", setting="weapons › sword › damage", value="7")
            return {key: await short_duel(table, key) for key in registry.available()}

    with pytest.MonkeyPatch.context() as patch:
        fix_luck(patch, pytestconfig.option.luck)
        return asyncio.run(play())
