"""One suite for every registered rule set, for the docs' example, and for rulebook files."""

import pytest

from bot import rulebook_files
from rules import registry
from rules.core.referee import Referee
from tests.rules import example
from tests.rules.book.books import SEVEN, system
from tests.rules.conformance import effort


@pytest.fixture(params=[*registry.available(), "example", *SEVEN, "fantasy"], ids=lambda key: f"rules={key}")
def referee(request):
    if request.config.option.thorough:
        effort.SHARE.update(of_files=1, of_built_ins=1)
    key = request.param
    return Referee(example.RULES if key == "example" else rulebook_files.find(system(key) if key in SEVEN else key))
