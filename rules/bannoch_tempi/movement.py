"""Advancing, retreating and repositioning. Each gives up the attack; only a reposition risks the defence."""

from rules.bannoch_tempi import ground, race
from rules.bannoch_tempi.state import Fight, Fighter, Repositioning
from rules.core.moves import Answer
from rules.core.phrases import say


def advance(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    _walk(fight, fighter, answer, int(answer.number("steps")), "advances")


def retreat(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    _walk(fight, fighter, answer, -int(answer.number("steps")), "retreats")


def reposition(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    steps = int(answer.number("steps"))
    fighter.guard = answer.choice("guard")
    fighter.repositioning = Repositioning(fighter.position, race.tempi(steps))
    _walk(fight, fighter, answer, steps, "repositions")


def _walk(fight: Fight, fighter: Fighter, answer: Answer, steps: int, sentence: str) -> None:
    enemy, origin = fight.state.fighters[answer.choice("target")], fighter.position
    ground.move(fight, fighter, enemy, ground.length_of(fight, steps))
    way = "still" if fighter.position == origin else "forward" if steps > 0 else "back"
    fight.tell(
        say(
            sentence,
            who=fighter.id,
            target=enemy.id,
            way=way,
            steps=abs(steps),
            tempi=race.tempi(steps),
            guard=fighter.guard,
            metres=ground.metres(ground.gap(fighter, enemy)),
        )
    )
