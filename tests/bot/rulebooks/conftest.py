import pytest

from tests.bot.rulebooks.helpers import quick_trials


@pytest.fixture
def quick():
    with quick_trials():
        yield
