"""The parts of a duel's state that all rule sets have. Each rule set subclasses these with its own."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Struct

from rules.core.events import Strike
from rules.core.schema import between

MAX_FIGHTERS = 20
MAX_HEALTH = 9999

Scope = Literal["attack", "defence", "damage", "any"]
Exit = Literal["defeated", "surrendered", "fled", "removed", "forfeited", "bloodied"]


class BaseSheet(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Every field has a default, and bounds or choices: see `schema`."""


class BaseOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    #: Blunted weapons: blows do no damage, and a fighter is out after `training_hits` of them.
    training: bool = False
    #: A fighter is out as soon as they are hurt.
    first_blood: bool = False
    #: After this many turns for everyone, the health that is left decides.
    rounds: Annotated[int, between(1, 100)] | None = None
    #: Where wounds last from duel to duel, nobody brings any to this one or takes any from it.
    no_wounds: bool = False


SheetT = TypeVar("SheetT", bound=BaseSheet)
OptionsT = TypeVar("OptionsT", bound=BaseOptions)


class BaseValues(Struct, Generic[SheetT], frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The figures and tables of a rule set, as one server plays it."""

    #: Rounds in a row with no hit that counts, after which the duel is drawn.
    quiet_rounds: Annotated[int, between(3, 200)]
    training_hits: Annotated[int, between(1, 20)]
    presets: dict[str, SheetT]
    #: The names of the rows that a server added to its tables.
    labels: dict[str, str] = {}
    #: The published gear that its world lacks: see `hiding`.
    hidden: tuple[str, ...] = ()


class BaseFighter(Struct, Generic[SheetT], kw_only=True):
    """A subclass gives its own fields defaults, and sets them up in `begin` and `admit`."""

    id: str
    side: str
    sheet: SheetT
    npc: bool = False
    #: Only a Fato may see the sheet.
    hidden: bool = False
    #: An NPC's health when unhurt, in place of what its sheet would give. `RuleSet.health` must honour it.
    own_health: int | None = None
    #: The Fato has them act first as the fight opens, whatever order the rules would give.
    opens: bool = False
    #: All damage taken so far, less what was healed.
    damage: int = 0
    #: The part of it that they came with, which is not first blood.
    old_damage: int = 0
    #: Hits taken in training.
    hits: int = 0
    #: The level of each condition in force; 1 for one that has no levels.
    conditions: dict[str, int] = {}
    out: Exit | None = None


class Modifier(Struct, frozen=True):
    """A Fato's bonus or penalty. `any` covers attack and defence, not damage."""

    id: int
    fighter: str
    scope: Scope
    value: int
    lasting: bool
    #: Tells apart the modifiers that one ruling gave.
    part: int = 0


class Effect(Struct, frozen=True, omit_defaults=True):
    """One thing that a Fato makes an attempt do to one fighter."""

    fighter: str
    kind: Literal["damage", "healing", "condition", "modifier", "distance", "out"]
    #: The damage or healing, the condition's level, the modifier's value, or the metres.
    amount: float = 0
    #: Rolled in place of an amount of damage or healing.
    dice: str = ""
    #: The condition, or the modifier's scope.
    key: str = ""
    lasting: bool = False
    #: It follows if the attempt fails, and not if it succeeds.
    on_failure: bool = False


class Attempt(Struct, omit_defaults=True):
    """A move that succeeds or fails and is no attack, from its declaration until its outcome stands."""

    by: str
    move: str
    #: The score to test and the difficulty, where the rules or the Fato name them.
    score: str = ""
    difficulty: int | None = None
    #: It waits for a Fato in the chair to judge it.
    asks: bool = False
    #: What a Fato who judged it has decided, and the id that its modifiers take.
    judged: bool = False
    effects: tuple[Effect, ...] = ()
    ruling: int = 0


class Affliction(Struct):
    """A condition of a Fato's own making, on one fighter."""

    fighter: str
    #: Stands for its name, as a fighter's id does for theirs.
    key: str
    #: Its modifiers, and the damage or healing that each new turn brings.
    effects: tuple[Effect, ...]
    #: The turns that it has left; none if it lasts until it is lifted.
    left: int | None
    #: The last turn that it was counted for, and the id that its modifiers take.
    turn: int
    ruling: int


class Ending(Struct, frozen=True):
    #: A side, or none for a draw.
    winner: str | None
    reason: Literal["victory", "all_out", "stalemate", "rounds", "truce", "ruling", "annulled", "abandoned"]


FighterT = TypeVar("FighterT", bound=BaseFighter)  # type: ignore[type-arg]


class BaseState(Struct, Generic[FighterT, OptionsT], kw_only=True):
    """Plain data that survives JSON. A subclass gives its own fields defaults."""

    #: In the order they entered: the challenger first.
    fighters: dict[str, FighterT]
    options: OptionsT
    round: int = 0
    #: The turns begun, in each of which everyone acts. Most rule sets have one round to a turn.
    turns: int = 0
    #: The last round in which a hit counted.
    last_hit: int = 0
    modifiers: list[Modifier] = []
    afflictions: list[Affliction] = []
    #: The outcome that has been worked out and has not yet taken effect.
    strike: Strike | None = None
    #: Those declared and not yet settled, the next one first, and how many have been.
    attempts: list[Attempt] = []
    attempts_made: int = 0
    #: Fighters whose choice is still secret.
    sealed: list[str] = []
    #: A human Fato is in the chair, and whether outcomes wait for them.
    chaired: bool = False
    hold: bool = False
    ending: Ending | None = None

    def standing(self) -> list[FighterT]:
        return [fighter for fighter in self.fighters.values() if fighter.out is None]

    def enemies_of(self, fighter: FighterT) -> list[FighterT]:
        return [other for other in self.fighters.values() if other.out is None and other.side != fighter.side]
