"""Attack action: what an attacker declares of any blow, a counterattack too."""

from functools import lru_cache

from rules.core.fields import Field, choice
from rules.core.moves import Answer
from rules.runeforged import gear
from rules.runeforged.sheet import NONE, UNARMED
from rules.runeforged.state import Attack, Fight, Fighter
from rules.runeforged.values import Values


@lru_cache(maxsize=512)
def _fields(parts: tuple[str, ...], weapons: tuple[str, ...], usual: str) -> tuple[Field, ...]:
    one_weapon = len(set(weapons) - {UNARMED}) < 2
    return choice("aim", (NONE, *parts)), choice("weapon", weapons, usual, rare=one_weapon)


def catalogue(values: Values) -> tuple[Field, ...]:
    return _fields(tuple(values.body_parts), tuple(values.weapons), "")


def on_offer(fight: Fight, fighter: Fighter, usual: str = "") -> tuple[Field, ...]:
    """The body part and the equipped weapon: the main hand's, unless `usual` names another."""
    return _fields(tuple(fight.values.body_parts), gear.equipped(fight, fighter), usual)


def declared(fight: Fight, answer: Answer, target: str, *, counter: bool = False) -> Attack:
    """The attack that an answer stands for. It names its weapon only if that is not the main hand's."""
    weapon = answer.choice("weapon")
    other_hand = "" if weapon == fight.state.fighters[answer.fighter].wielded else weapon
    return Attack(answer.fighter, target, answer.choice("aim"), other_hand, counter)
