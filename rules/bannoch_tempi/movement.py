"""Advancing, retreating and repositioning. Each gives up the attack; only a reposition risks the defence."""

from rules.bannoch_tempi import ground, race
from rules.bannoch_tempi.state import Fight, Fighter, Repositioning
from rules.core.moves import Answer
from rules.core.phrases import say


def advance(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    _step(fight, fighter, answer, int(answer.number("steps")), "advances")


def retreat(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    _step(fight, fighter, answer, -int(answer.number("steps")), "retreats")


def reposition(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    _change_guard(fight, fighter, answer, int(answer.number("steps")))


def _step(fight: Fight, fighter: Fighter, answer: Answer, steps: int, sentence: str) -> None:
    """An advance or a retreat that ends in another guard is what the book calls a reposition."""
    if answer.choice("guard") == fighter.guard:
        _walk(fight, fighter, answer, steps, sentence)
    else:
        _change_guard(fight, fighter, answer, steps)


def _change_guard(fight: Fight, fighter: Fighter, answer: Answer, steps: int) -> None:
    origin, fighter.guard = fighter.position, answer.choice("guard")
    taken = _walk(fight, fighter, answer, steps, "repositions")
    fighter.repositioning = Repositioning(origin, race.tempi(taken))


def _walk(fight: Fight, fighter: Fighter, answer: Answer, steps: int, sentence: str) -> int:
    """Takes as many of the steps as there is room for, tells of it, and returns how many those were."""
    enemy, origin = fight.state.fighters[answer.choice("target")], fighter.position
    ground.move(fight, fighter, enemy, ground.length_of(fight, steps))
    taken = ground.steps_in(fight, abs(fighter.position - origin))
    fight.tell(
        say(
            sentence,
            who=fighter.id,
            target=enemy.id,
            way="still" if not taken else "forward" if steps > 0 else "back",
            steps=taken,
            tempi=race.tempi(taken),
            guard=fighter.guard,
            metres=ground.metres(ground.gap(fighter, enemy)),
        )
    )
    return taken
