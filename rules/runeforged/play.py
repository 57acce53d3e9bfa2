"""Who is asked next, and where their answer goes."""

from rules.core.moves import Answer, Decision, Move
from rules.runeforged import actions, attacks, reactions, turns
from rules.runeforged.state import Fight
from rules.runeforged.values import Values


def catalogue(values: Values) -> tuple[Move, ...]:
    return (*actions.catalogue(values), *reactions.catalogue(values))


def decisions(fight: Fight) -> list[Decision]:
    if fight.state.attack is not None:
        return [reactions.decision(fight, fight.state.attack)]
    fighter = turns.acting(fight)
    return [] if fighter is None else [actions.decision(fight, fighter)]


def answer(fight: Fight, given: Answer) -> None:
    fight.state.answers += 1
    if fight.state.attack is not None:
        attacks.resolve(fight, fight.state.attack, given)
    else:
        actions.act(fight, fight.state.fighters[given.fighter], given)
