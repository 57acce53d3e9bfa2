import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.delivery import courier
from tests.standin.server import StandIn


@pytest.fixture(autouse=True)
def no_quick_retries(monkeypatch):
    """SimCord waits out a short timer in real time, and leaves a long one for `advance_time`."""
    monkeypatch.setattr(courier, "RETRIES", tuple(max(each, 25) for each in courier.RETRIES))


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
