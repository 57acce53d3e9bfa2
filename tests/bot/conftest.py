import pytest
import simcord

from bot.app import create_bot
from bot.demo.stage import config_in
from rules import registry
from tests.bot.simulation import speaking
from tests.bot.table import Table


@pytest.fixture
def config(tmp_path):
    return config_in(tmp_path)


@pytest.fixture
async def table(config):
    locales = {}
    with speaking(locales):
        # SimCord really waits for any timer that is due within this time.
        env = simcord.Env(create_bot(config), settle_timeout=20)
        await env.start()
        yield Table(env, config, locales)
        await env.shutdown()
    env.raise_errors()


@pytest.fixture(params=registry.available())
def ruleset(request):
    return request.param
