from tests.rules.book import fuzz


def test_any_file_is_played_or_refused_in_words():
    played = [fuzz.tried(*fuzz.case(seed)) for seed in range(60)]
    assert 15 < sum(played) < 55
