"""One suite for every registered rule set, and for the docs' example."""

import pytest

from rules import registry
from rules.core.referee import Referee
from tests.rules import example


@pytest.fixture(params=[*registry.available(), "example"], ids=lambda key: f"rules={key}")
def referee(request):
    return Referee(example.RULES if request.param == "example" else registry.get(request.param))
