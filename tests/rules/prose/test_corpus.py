from collections import Counter

import pytest

from tests.rules.prose.measure import SETS, verdicts


@pytest.mark.parametrize("posts", SETS)
def test_no_post_is_read_wrongly_in_silence_and_few_are_asked_about_needlessly(posts):
    found = verdicts(posts)
    assert len(found) >= 60
    assert [line for line, verdict in found.items() if verdict == "silently wrong"] == []
    assert Counter(found.values())["needless"] <= 0.05 * len(found)
