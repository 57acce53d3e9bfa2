"""Conditions (site): what they do to a fighter's actions and attacks, and when they wear off."""

from rules.core.contract import plain_condition
from rules.runeforged.state import Fight, Fighter, Turn

#: Each condition's highest level.
HIGHEST = {
    "wounded": 200,
    "mortally_wounded": 1,
    "bleeding": 30,
    "stunned": 30,
    "weakened": 30,
    "immobilised": 1,
    "prone": 1,
}
WOUNDS = ("wounded", "mortally_wounded")
ONE_TURN = ("stunned", "weakened", "immobilised")


def actions_per_turn(fight: Fight, fighter: Fighter) -> int:
    values = fight.values
    actions = values.mortal_actions if fighter.level("mortally_wounded") else values.actions
    return max(0, actions - fighter.level("stunned") // values.stun_per_action)


def has_disadvantage(fighter: Fighter, *, ranged: bool) -> bool:
    return fighter.level("stunned" if ranged else "weakened") > 0


def set_level(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    """A timed condition always gets one whole turn of its sufferer, wherever they are in the order.

    On their own turn, that is this turn if they have not acted yet, and otherwise the next. Bleeding
    works as a turn starts, so it always waits for the next.
    """
    had = fighter.level(key)
    plain_condition(fight, fighter, key, min(level, HIGHEST[key]))
    turn = fight.state.turn
    if turn is not None and turn.fighter == fighter.id:
        if turn.stage == "fresh":
            fighter.actions = actions_per_turn(fight, fighter)
        too_late = had == 0 if key == "bleeding" else turn.stage != "fresh"
        if level > had and too_late:
            turn.carried_over.append(key)
    if fighter.level("mortally_wounded"):
        fighter.actions = min(fighter.actions, fight.values.mortal_actions)


def inflict(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    had = fighter.level(key)
    set_level(fight, fighter, key, had + level if fight.values.effects_stack else max(had, level))


def wear_off(fight: Fight, fighter: Fighter, turn: Turn) -> None:
    """As the sufferer's turn ends, bleeding drops by one and the one-turn conditions clear."""
    for key, level in tuple(fighter.conditions.items()):
        if key in turn.carried_over:
            continue
        if key == "bleeding":
            plain_condition(fight, fighter, key, level - 1)
        elif key in ONE_TURN:
            plain_condition(fight, fighter, key, 0)
