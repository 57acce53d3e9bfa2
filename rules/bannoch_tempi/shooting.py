"""The site's rule for shots: turns to ready, a named part of the body, aim against a d100, no response."""

from collections.abc import Iterator

from rules.bannoch_tempi import ground, speed
from rules.bannoch_tempi.state import Exchange, Fight, Fighter, opponents
from rules.bannoch_tempi.values import Values
from rules.core.events import Strike
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say
from rules.core.rolls import HOUSE, SHEET, Roll, Scale, Term


def turns_left(fight: Fight, fighter: Fighter) -> int | None:
    """Turns still to spend before they can shoot; none for a fighter with nothing to shoot with."""
    bow = fight.values.bows.get(fighter.sheet.weapon)
    return None if bow is None else bow.turns_to_ready - fighter.readied


def ready(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    fighter.readied += 1
    fight.tell(say("readies", who=fighter.id, turns=turns_left(fight, fighter) or 0))


def spoil(fight: Fight, fighter: Fighter) -> None:
    """Whoever is hit must start readying again."""
    if fighter.readied and fighter.out is None:
        fighter.readied = 0
        fight.tell(say("shot-spoiled", who=fighter.id))


def planned(fight: Fight, answer: Answer) -> Exchange:
    shooter, target = fight.state.fighters[answer.fighter], fight.state.fighters[answer.choice("target")]
    gap = ground.gap(shooter, target)
    return Exchange(by=shooter.id, at=target.id, blow="shot", part=answer.choice("aim"), gap=gap, stage="attack")


def chance(fight: Fight, exchange: Exchange) -> Roll:
    """The highest face that hits. Every term, a Fato's too, is in points of aim."""
    values, (shooter, _) = fight.values, opponents(fight, exchange)
    stretches = exchange.gap // ground.centimetres(values.bows[shooter.sheet.weapon].range)
    terms = (
        Term("aim", shooter.sheet.aim, SHEET),
        Term(exchange.part, values.parts[exchange.part].shot, HOUSE),
        Term("distance", -stretches, HOUSE),
        *speed.hindrances(fight, shooter, armed=True),
        *fight.modifiers(shooter, "attack"),
    )
    scale = Scale("per_point", values.chance_per_aim, 1, HOUSE)
    return Roll(shooter.id, "", "chance", terms=terms, scales=(scale,), floor=0)


def die(fight: Fight, exchange: Exchange, needs: int) -> Roll:
    return Roll(exchange.by, "shot", "shot", 1, fight.values.shot_die, needs=needs, under=True)


def hits(face: int, needs: int) -> bool:
    return face <= needs


def shoot(fight: Fight, shooter: Fighter, answer: Answer) -> None:
    exchange = fight.state.exchange = planned(fight, answer)
    shooter.readied, shooter.facing = 0, ground.towards(shooter, fight.state.fighters[exchange.at])
    needs = fight.roll(chance(fight, exchange))
    shot = fight.roll(die(fight, exchange, needs.total))
    hit = hits(shot.total, needs.total)
    reason = say("reason-shot-true" if hit else "reason-shot-wide")
    fight.propose(Strike(exchange.by, exchange.at, shot.total, needs.total, hit, reason, (needs, shot)))


def check_values(values: Values) -> Iterator[Phrase]:
    low, high = values.fewest_turns_to_ready, values.most_turns_to_ready
    for key, bow in values.bows.items():
        if not low <= bow.turns_to_ready <= high:
            yield say("bad-turns-to-ready", weapon=key, low=low, high=high)
