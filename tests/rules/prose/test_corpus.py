from collections import Counter

import pytest

from tests.rules.prose.measure import SETS, verdicts

#: Posts whose target can only be inferred, which the reader is known to miss.
MISSED = ("Bruno si ritroverebbe con la mascella in frantumi", "Nobody guards their ankles")


@pytest.mark.parametrize("posts", SETS)
def test_no_other_post_is_read_wrongly_in_silence_and_few_are_asked_about_needlessly(posts):
    found = verdicts(posts)
    assert len(found) >= 60
    wrong = [line for line, verdict in found.items() if verdict == "silently wrong"]
    assert wrong == [line for line in found if any(each in line for each in MISSED)]
    assert Counter(found.values())["needless"] <= 0.05 * len(found)
