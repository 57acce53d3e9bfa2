"""Two terms that any duel may be fought on, both the house's: first blood, and a number of turns."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Final

from rules.core.phrases import Phrase, say
from rules.core.state import BaseFighter, BaseState, Ending

if TYPE_CHECKING:
    from rules.core.fight import AnyFight

#: Their keys among a duel's options.
KEYS: Final = ("first_blood", "rounds")


def look_for_blood(fight: AnyFight) -> None:
    """At first blood, puts out whoever has taken any damage in this fight or, in training, a hit."""
    if not fight.state.options.first_blood:
        return
    for fighter in fight.state.standing():
        fighter.old_damage = min(fighter.old_damage, fighter.damage)
        if fighter.hits or fighter.damage > fighter.old_damage:
            fight.put_out(fighter, "bloodied")


def decide_by_health(fight: AnyFight) -> None:
    """Ends the fight for the side with the greatest share of its health left. Equal shares draw."""
    state = fight.state
    sides: dict[str, list[Any]] = {fighter.side: [] for fighter in state.standing()}
    for fighter in state.fighters.values():
        sides.get(fighter.side, []).append(fighter)
    fight.tell(say("rounds-are-up", count=state.turns))
    shares = {}
    for side, fighters in sides.items():
        left, full = map(sum, zip(*(_health(fight, each) for each in fighters), strict=True))
        shares[side] = Fraction(left, full)
        if not any(each.hidden for each in fighters):
            who = tuple(each.id for each in fighters)
            fight.tell(say("health-left", who=who, left=left, full=full, percent=round(100 * left / full)))
    best = [side for side, share in shares.items() if share == max(shares.values())]
    fight.end(Ending(best[0] if len(best) == 1 else None, "rounds"))


def _health(fight: AnyFight, fighter: BaseFighter[Any]) -> tuple[int, int]:
    """What is left and what there was. Someone who is out brings their side nothing."""
    if fight.state.options.training:
        left, full = fight.values.training_hits - fighter.hits, fight.values.training_hits
    else:
        left, full = (fight.ruleset.health_in_all or fight.ruleset.health)(fight, fighter)
    return left if fighter.out is None else min(0, left), full


def notes(state: BaseState[Any, Any]) -> Iterator[Phrase]:
    """The terms, for the board."""
    if state.options.first_blood:
        yield say("note-first-blood")
    if (agreed := state.options.rounds) and state.ending is None:
        yield say("note-turns-left", count=agreed - state.turns + 1, most=agreed)
