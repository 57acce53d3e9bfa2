"""What a duel remembers between two moves. Lengths are whole centimetres, so that they compare exactly."""

from typing import Final, Literal

from msgspec import Struct

from rules.bannoch_tempi.values import Options, Sheet, Values
from rules.core.fight import BaseFight
from rules.core.state import BaseFighter, BaseState

#: Each condition with its highest level.
CONDITIONS: Final = {"fatigue": 5, "off_balance": 1, "wounded_arm": 1, "wounded_leg": 1}


class Repositioning(Struct, frozen=True):
    """A change of guard that an attack may still catch unfinished."""

    origin: int
    tempi: int


class Fighter(BaseFighter[Sheet], kw_only=True):
    #: Everyone stands on one line, and faces up it (1) or down it (-1).
    position: int = 0
    facing: int = 1
    guard: str = "middle"
    repositioning: Repositioning | None = None
    #: Spent on blows and defences; it turns into fatigue.
    effort: int = 0
    #: Turns spent readying a shot.
    readied: int = 0


class Exchange(Struct, kw_only=True):
    """One attack, from its declaration until it and any counterattack have their outcomes."""

    by: str
    at: str
    #: A blow of the table, or `shot`.
    blow: str
    part: str
    #: The distance that the attack sets out from, and the steps that it takes.
    gap: int = 0
    steps: int = 0
    #: What is awaited: the defender's answer, the attack's outcome, or the counterattack's.
    stage: Literal["defence", "attack", "counter"] = "defence"
    #: The defender's move, or `none` when no defence is allowed.
    defence: str = "none"
    retreating: bool = False
    #: The counterattack's own blow and mark.
    counter_blow: str = "cut"
    counter_part: str = "torso"
    attack_speed: int = 0
    defence_speed: int = 0
    #: How the attack came out in the end, which a Fato may have changed.
    landed: bool = False


class State(BaseState[Fighter, Options], kw_only=True):
    yet_to_act: list[str] = []
    #: In a crowd: an entry for each extra turn of this round, whoever's footwork gave the present turn away, and
    #: whoever opens the next round if not the first to have entered.
    extra_turns: list[str] = []
    gave_way: str = ""
    opens_round: str = ""
    exchange: Exchange | None = None
    #: The two ends of the ground.
    ends: tuple[int, int] = (0, 0)


Fight = BaseFight[State, Values]


def opponents(fight: Fight, exchange: Exchange) -> tuple[Fighter, Fighter]:
    """The attacker and the defender."""
    return fight.state.fighters[exchange.by], fight.state.fighters[exchange.at]


def current_exchange(fight: Fight) -> Exchange:
    assert fight.state.exchange is not None
    return fight.state.exchange
