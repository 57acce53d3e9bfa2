"""A rulebook, checked and compiled: all that the interpreter goes by."""

from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from rules.book.formulas.glossary import Slot
from rules.book.formulas.moment import Formula
from rules.book.formulas.nodes import ACTOR, Node
from rules.book.formulas.numbers import Rounding
from rules.book.pools import Pool
from rules.core.lexicon import Said

#: The move and the defence that are always open.
PASS: Final = "pass"
TAKE: Final = "take"
#: The Fato's two verdicts on a blow.
LANDS: Final = "lands"
MISSES: Final = "misses"

#: The targets of a move that its player picks, and those that are its enemies.
PICKED: Final = ("enemy", "ally", "other_ally", "anyone")
HOSTILE: Final = ("enemy", "enemies", "others")


def value_fact(key: str) -> str:
    """The key under which one of a move's values is kept among the facts."""
    return f"value {key}"


def value_label(move: str, key: str) -> str:
    return f"value_{move}__{key}"


@dataclass(frozen=True, kw_only=True)
class Effect:
    when: str
    on: str
    #: Which of the exchange's fighters it belongs to, and the name of what it belongs to, with its scope.
    owner: int = ACTOR
    cause: str
    test: Formula | None = None
    damage: Formula | None = None
    healing: Formula | None = None
    pool: Pool
    pierces: bool = True
    conditions: tuple[str, ...] = ()
    duration: Formula | None = None
    intensity: Formula | None = None
    removes: tuple[str, ...] = ()
    out: bool = False
    move: str = ""
    #: Here and below, a sentence is the key of its phrase, or empty.
    says: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Use:
    """What moves and defences share: when they may be made, at what cost, and their side of the test."""

    key: str
    line: int
    requires: Formula | None
    cost: dict[Pool, Formula]
    uses: Formula | None
    uses_per_round: Formula | None
    cooldown: Formula | None
    options: tuple[Slot, ...]
    says: str
    roll: Formula | None
    against: Formula | None
    wins: str
    tie: str
    critical: Formula | None
    fumble: Formula | None
    damage: Formula | None
    effects: tuple[Effect, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Defence(Use):
    stops_if: Formula | None
    label: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Action(Use):
    #: The list on a sheet that must hold it, if any: `spells` or `techniques`.
    listed_in: str
    hidden: bool
    target: str
    #: It names no target, and nothing else in it says that it is meant for an enemy.
    may_be_misaimed: bool
    targets: Formula | None
    blows: Formula | None
    actions: int
    values: dict[str, Formula]
    roll_first: bool
    hits_if: Formula | None
    verdict: bool
    defences: tuple[Defence, ...]
    critical_damage: Formula | None
    soak: Formula | None
    pierces: Formula | None
    pool: Pool
    hit_says: str
    miss_says: str

    @property
    def is_attack(self) -> bool:
        """Whether it ends in an outcome that a Fato may hold and overrule."""
        return self.target in HOSTILE or self.damage is not None


@dataclass(frozen=True, kw_only=True)
class Condition:
    key: str
    highest: int
    stacks: bool
    duration: Formula | None
    expires: str
    ends_if: Formula | None
    #: For one that holds by itself, while this is true.
    automatic: Formula | None


@dataclass(frozen=True, kw_only=True)
class Trait:
    """What a condition or a row forbids and does. What it modifies is compiled into the formulas themselves."""

    cause: str
    #: Whether a fighter has it, for each of the exchange's two.
    borne: tuple[Node, Node]
    forbids: frozenset[str]
    effects: tuple[Effect, ...]


class Test(NamedTuple):
    """One that is no attack."""

    roll: Formula
    against: Formula
    wins: str
    difficulty: int = 0


class Turns(NamedTuple):
    #: `alternating`, `by_side`, or a formula.
    order: str | Formula
    ties: tuple[Formula, ...]
    each_round: bool
    actions: Formula


class Bonuses(NamedTuple):
    """What conditions and rows add to each kind of roll."""

    attack_roll: Node
    defence_roll: Node
    damage_dealt: Node
    damage_taken: Node
    order_roll: Node
    turn_actions: Node


class SheetRule(NamedTuple):
    """A player's sheet is refused if `applies` is true of it and `requires` is not."""

    requires: Formula
    says: str = ""
    applies: Formula | None = None
    #: The name of the row that asks for it, with its scope.
    cause: str = ""


class Budget(NamedTuple):
    points: Formula
    #: What each number costs by the point, and each row outright.
    prices: dict[str, Formula]
    row_prices: dict[tuple[str, str], int]


@dataclass(frozen=True, kw_only=True, eq=False)
class Book:
    rounding: Rounding
    pools: dict[str, Pool]
    #: The numbers that a Fato may test, and the derived scores that a sheet alone gives.
    scores: dict[str, Formula]
    derived: dict[str, Formula]
    sheet: tuple[Slot, ...]
    terms: tuple[Slot, ...]
    budget: Budget | None
    sheet_rules: tuple[SheetRule, ...]
    most_held: dict[str, Formula]
    turns: Turns
    actions: dict[str, Action]
    defences: dict[str, Defence]
    conditions: dict[str, Condition]
    #: Those that forbid something, and those that do something, by when they do.
    forbidding: tuple[Trait, ...]
    triggers: dict[str, list[tuple[Trait, Effect]]]
    bonuses: Bonuses
    out: Formula | None
    #: Whether the file itself limits the rounds, and the limit.
    has_last_round: bool
    rounds: int
    test: Test
    flight: Test
    turn_says: str
    #: The file's own sentences, by their phrases' keys.
    sentences: dict[str, Said]
    #: What it can take to list the moves on offer.
    steps_to_offer: int
    #: Whether an automatic condition holds, by the name under which formulas read it.
    gates: dict[str, Node]
    #: The fields that no formula reads, each after its line.
    unread: tuple[tuple[int, str], ...]
    #: The odds already worked out.
    forecasts: dict[Any, Any] = field(default_factory=dict)
    #: The steps spent on odds at the stop that was last asked about.
    odds_effort: dict[Any, int] = field(default_factory=dict)

    @property
    def health(self) -> Pool:
        return next(iter(self.pools.values()))
