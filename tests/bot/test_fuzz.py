import pytest

from tests.bot import fuzz


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_any_input_is_read_or_refused_in_words(reader):
    assert {fuzz.tried(reader, seed)[0] for seed in range(80)} == {True, False}
