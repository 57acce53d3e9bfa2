import logging

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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
