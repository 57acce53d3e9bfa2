import pytest

from rules import registry
from rules.core.referee import Referee


@pytest.fixture(params=registry.available())
def referee(request):
    return Referee(registry.get(request.param))
