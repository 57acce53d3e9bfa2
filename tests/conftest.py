import logging

import pytest
from hypothesis import HealthCheck, settings

from tests import thrift
from tests.luck import fix_luck

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--luck", type=int, default=0, help="Seeds the dice of duels and the moves that the bot picks.")
    parser.addoption("--thorough", action="store_true", help="Uses every seed of the conformance suite.")


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left alone with them at the end."""
    items.sort(key=lambda item: item.path.name not in ("test_every_feature.py", "test_released_databases.py"))


@pytest.fixture(autouse=True, scope="session")
def thrifty():
    thrift.collect_garbage_seldom()
    with pytest.MonkeyPatch.context() as patch:
        thrift.translate_commands_once(patch)
        thrift.word_commands_once(patch)
        thrift.compile_statements_once(patch)
        yield


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    return thrift.EmptyDatabase(tmp_path_factory.mktemp("empty"))


@pytest.fixture(autouse=True)
def luck(request):
    with pytest.MonkeyPatch.context() as patch:
        fix_luck(patch, request.config.option.luck)
        yield


class LoggedErrors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)

    def take(self):
        """The errors logged so far, for a test that expects some."""
        taken, self.records = self.records, []
        return taken


@pytest.fixture(autouse=True)
def logged_errors():
    """Any test that logs an error fails: missing wording and errors in handlers are only logged."""
    handler = LoggedErrors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.records, "\n".join(dict.fromkeys(map(logging.Formatter().format, handler.records)))
