"""What the fight will ask once its held outcome stands."""

from random import Random

from bot.model.snapshot import LoadedDuel
from rules.core.dice import ChanceDice
from rules.core.moves import FATO, Decision
from rules.core.referee import State
from rules.core.rulings import Publish


def after_publishing(loaded: LoadedDuel) -> State | None:
    """A guess, made with dice that are not the duel's. None unless an outcome is held in the ordinary way."""
    if loaded.held is None or loaded.duel.to_repeat:
        return None
    return loaded.referee.rule(loaded.state, Publish(), ChanceDice(Random(0).random)).state


def answers_itself(loaded: LoadedDuel, decision: Decision) -> bool:
    seat = loaded.duel.seats.get(decision.fighter)
    return seat is not None and seat.defends and not seat.autopilot and (decision.defence or decision.follow_up)


def npcs_due(loaded: LoadedDuel) -> list[Decision]:
    """What the Fato must decide for NPCs: now, or as soon as they publish the held outcome."""
    if loaded.duel.status != "running":
        return []
    after, seats = after_publishing(loaded), loaded.duel.seats
    asked = (each for each in (loaded.referee.pending(after) if after else loaded.pending) if each.fighter != FATO)
    by_hand = (each for each in asked if seats[each.fighter].npc and not seats[each.fighter].autopilot)
    return [each for each in by_hand if not answers_itself(loaded, each)]
