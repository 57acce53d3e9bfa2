import pytest
import simcord
from typer.testing import CliRunner

from bot.app import create_bot
from bot.cli import app
from bot.demo.stage import config_in
from bot.store import characters
from bot.workers import courier
from rules import registry
from tests.bot.simulation import speaking
from tests.bot.table import Table
from tests.standin.server import StandIn


@pytest.fixture
def config(tmp_path):
    return config_in(tmp_path)


@pytest.fixture
async def table(config, empty_database):
    empty_database.copy_to(config.with_name("fato.db"))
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


@pytest.fixture
async def stand_in():
    async with StandIn() as server:
        yield server


@pytest.fixture
def fato(config):
    """Runs `fato backup` or `fato restore` on the test's database, and returns the exit code and the output."""

    def invoke(*arguments):
        result = CliRunner().invoke(app, [*map(str, arguments), "--config", str(config)], catch_exceptions=False)
        return result.exit_code, result.output

    return invoke


@pytest.fixture
def stored(table):
    """A player's latest character, as it is saved."""

    async def latest(who):
        async with table.services.database.reading() as db:
            return (await characters.of_player(db, table.guild.id, who.id))[0]

    return latest


@pytest.fixture
def no_quick_retries(monkeypatch):
    """SimCord waits out a short timer in real time, and leaves a long one for `advance_time`."""
    monkeypatch.setattr(courier, "RETRIES", tuple(max(each, 25) for each in courier.RETRIES))
