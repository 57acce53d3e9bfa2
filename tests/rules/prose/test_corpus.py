from collections import Counter

import pytest

from tests.rules.prose.measure import verdicts


@pytest.mark.parametrize("half", ["tuning", "held_out"])
def test_no_post_is_read_wrongly_in_silence_and_few_are_asked_about_needlessly(half):
    found = verdicts(half)
    assert len(found) >= 100
    assert [line for line, verdict in found.items() if verdict == "silently wrong"] == []
    assert Counter(found.values())["needless"] <= 0.05 * len(found)
