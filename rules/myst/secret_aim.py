"""A shot's aim is declared in secret, before its target chooses what to cover.

Every shot is sealed, aimed or not, and its roll stays out of sight since the aim's penalty is in it.
"""

from msgspec.structs import replace

from rules.core.rolls import Rolled
from rules.myst.sheet import NONE
from rules.myst.state import Blow, Fight, Fighter


def unaimed(rolled: Rolled) -> Rolled:
    """The same dice, had the shot not been aimed."""
    kept = tuple(term for term in rolled.roll.terms if term.key != "aim")
    total = sum(rolled.faces) + sum(term.value for term in kept)
    return Rolled(replace(rolled.roll, terms=kept), rolled.faces, total)


def conceal(fight: Fight, fighter: Fighter) -> None:
    turn, exchange = fighter.turn, fight.state.exchange
    if turn.declared.action != "attack":
        return
    turn.declared = replace(turn.declared, aim=NONE)
    if turn.rolled is not None:
        turn.rolled = unaimed(turn.rolled)
    if exchange is not None and exchange.by == fighter.id:
        exchange.blows = [Blow(unaimed(blow.rolled)) for blow in exchange.blows]
