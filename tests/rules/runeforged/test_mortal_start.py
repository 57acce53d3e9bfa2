from tests.rules.helpers import Bout


def test_someone_who_starts_mortally_wounded_makes_a_death_roll_as_their_turn_ends():
    ada = {"name": "Ada", "conditions": ["mortally_wounded"], "dice": {"initiative": [20], "death": [6, 6, 1]}}
    bout = Bout("runeforged", ada, {"name": "Bruno", "dice": {"initiative": [1]}}, options={"to_the_death": True})
    bout.do("Ada", "end_turn")
    # Constitution 1 gives a threshold of two dice, and the wound one more.
    assert bout.summary["rolled"]["Ada"]["death"] == 3
