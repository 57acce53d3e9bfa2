"""The house procedure is a game. These are seeded, smaller runs of what `balance.py` prints."""

import pytest

from tests.rules.bannoch_tempi import balance


@pytest.mark.parametrize("preset", balance.PRESETS)
def test_between_equals_at_random_the_first_attacker_wins_forty_to_sixty_in_a_hundred(preset):
    challenger, _, _ = balance.between_equals(preset, 300)
    assert 40 <= challenger <= 60


@pytest.mark.parametrize("move", [*balance.ACTIONS, *balance.DEFENCES])
def test_no_policy_of_always_making_one_move_beats_every_other(move):
    """Attacking wears down a dodger, dodging outdoes parrying, and parrying beats all the rest."""
    rival, duels = {"dodge": ("attack", 100), "parry": ("dodge", 400)}.get(move, ("parry", 40))
    assert balance.margin(balance.always(move), balance.always(rival), duels) < 0


@pytest.mark.parametrize("preset", balance.PRESETS)
def test_no_fixed_habit_of_attack_and_defence_beats_every_other(preset):
    habits = balance.habits()
    # Whichever rival held out last is tried first, which keeps the search short.
    rivals = list(habits)
    for name, habit in habits.items():
        match = next(
            (each for each in rivals if each != name and balance.margin(habit, habits[each], 2, preset) <= 0),
            None,
        )
        assert match, f"{name} beats every other"
        rivals.sort(key=lambda each, match=match: each != match)


def test_the_swordsmans_best_habit_loses_to_a_change_of_guard():
    habits = balance.habits()

    def raises_the_guard(fight, decision, random):
        guarded = fight.state.fighters[decision.fighter].guard == "high"
        return habits["cut legs + parry" if guarded else "reposition + parry"](fight, decision, random)

    assert balance.match(raises_the_guard, habits["thrust head + parry"], 2) == (100, 0)


def test_a_counterattack_is_a_true_risk():
    endings = balance.counterattacks(300)
    assert min(endings["held"], endings["together"], endings["beaten"]) > 15
    assert balance.margin(balance.always("counter"), balance.always("parry"), 100) < -20


def test_a_thinking_player_beats_a_random_one():
    wins, _ = balance.match(balance.thinking, balance.at_random, 10)
    assert wins >= 90
