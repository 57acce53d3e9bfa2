from random import Random

import pytest

from bot.model.bracket import FEWEST, MOST, Verdict, drawn_up

SIZES = [(kind, size) for kind, most in MOST.items() for size in range(FEWEST, most + 1)]


def settle(bracket, match, random):
    pair = bracket.pair(match)
    drawn = random.random() < 0.15
    bracket.record(match, bracket.undecided(match, "draw") if drawn else Verdict(random.choice(pair), "fight"))


@pytest.mark.parametrize(("kind", "size"), SIZES)
def test_every_bracket_ends_with_one_champion_and_no_match_played_twice(kind, size):
    random, bracket, undos, duels = Random(size), drawn_up(kind, size), size, 0
    while bracket.champion is None:
        ready, live, done = bracket.ready(), bracket.live(), [each for each in bracket.matches if each.verdict]
        assert ready or live, "the tournament has stalled"
        chance = random.random()
        if chance < 0.03:
            bracket.withdraw(random.randint(1, size))
        elif chance < 0.15 and done and undos:
            undos -= 1
            bracket.record(random.choice(done), None)
        elif live and (chance < 0.6 or not ready):
            settle(bracket, random.choice(live), random)
        else:
            match = random.choice(ready)
            assert match.duel is None
            assert not set(bracket.pair(match)) & set(bracket.left)
            match.duel = duels = duels + 1
        for each in bracket.matches:
            assert not each.duel or len(bracket.pair(each)) == 2, "a match is fought by someone who did not get there"
            assert not each.verdict or each.verdict.winner in (*bracket.pair(each), None)
    pairs = [frozenset(bracket.pair(each)) for each in bracket.matches]
    assert len(set(pairs)) == len(pairs) == (size - 1 if kind == "elimination" else size * (size - 1) // 2)
    if kind == "elimination":
        losers = [sum(bracket.pair(each)) - bracket.winner(each) for each in bracket.matches]
        assert sorted([*losers, bracket.champion]) == list(range(1, size + 1))


def test_the_best_seeds_have_the_byes():
    assert [each.corners for each in drawn_up("elimination", 5).matches] == [(4, 5), (1, -1), (2, 3), (-2, -3)]


def test_a_tie_in_a_round_robin_goes_by_the_match_between_those_tied():
    bracket, beats = drawn_up("round_robin", 4), {(2, 1), (1, 3), (1, 4), (2, 4), (3, 2), (4, 3)}
    for match in bracket.matches:
        bracket.record(match, Verdict(match.corners[match.corners not in beats], "fight"))
    assert [(each.seed, each.points) for each in bracket.table()] == [(2, 6), (1, 6), (4, 3), (3, 3)]
