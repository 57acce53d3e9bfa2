"""Every move and its fields."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, get_args

from rules.core.fields import Field, choice, fighter_choice, flag, many, number
from rules.core.moves import Move, Shortcut
from rules.myst.sheet import NONE
from rules.myst.values import Part, Values

PARTS: tuple[str, ...] = get_args(Part)
AIMS = (NONE, "trunk", "legs", *PARTS, "item")
REPLIES = ("parry", "dodge", "cover", "shield", "take")

_FINAL = flag("final")
_CEDE = flag("cede")
_PROTECT = flag("protect")
_ROUNDS = number("rounds", 1, 10, 1, rare=True)

CONFIRM = Move("confirm", instant=True)
SHIELD = Move("shield")
VOID_ROUND = Move("void_round", instant=True)
PLAY_ON = Move("play_on", instant=True)


class Offer(NamedTuple):
    """What a fighter's place and gear let them declare."""

    #: Enemies who can be attacked, and those who can be approached, nearest first.
    targets: tuple[str, ...]
    distant: tuple[str, ...]
    secret_aim: bool
    second_weapon: bool
    disengage: bool
    protect: bool
    #: A long action is under way, so its length is already set.
    busy: bool
    confirm: bool


def _only(offered: bool, field: Field) -> tuple[Field, ...]:
    return (field,) if offered else ()


def _actions(offer: Offer) -> tuple[Move, ...]:
    last = (*_only(offer.protect, _PROTECT), _FINAL)
    attack = (
        fighter_choice("target", offer.targets),
        choice("aim", AIMS, secret=offer.secret_aim),
        *_only(offer.second_weapon, flag("second_weapon")),
        _CEDE,
        flag("touch"),
    )
    return (
        Move("attack", attack + last),
        Move("approach", (fighter_choice("target", offer.distant), *last)),
        Move("guard", _only(offer.disengage, flag("disengage")) + last),
        Move("flee", (_CEDE, _FINAL), rare=True, by_hand=True),
        Move("other", (_CEDE, _FINAL, *_only(not offer.busy, _ROUNDS)), rare=True, by_hand=True),
        Move("wait", last),
    )


def _at_once(move: str, key: str = "", *flags: str) -> Shortcut:
    return Shortcut(f"final_{key or move}", move, tuple((each, True) for each in (*flags, "final")))


@lru_cache(maxsize=1024)
def declarations(offer: Offer) -> tuple[tuple[Move, ...], tuple[Shortcut, ...]]:
    """The moves on offer, and one-tap final declarations for those with no target to choose."""
    possible = {"attack": offer.targets, "approach": offer.distant}
    moves = tuple(move for move in _actions(offer) if possible.get(move.key, True))
    shortcuts = [_at_once(move) for move, targets in possible.items() if len(targets) == 1]
    if offer.second_weapon and len(offer.targets) == 1:
        shortcuts.append(_at_once("attack", "double", "second_weapon"))
    return ((CONFIRM, *moves) if offer.confirm else moves), (*shortcuts, _at_once("guard"))


@lru_cache(maxsize=16)
def defence(key: str, save_best: bool, forgo: bool) -> Move:
    return Move(key, _only(save_best, flag("save_best")) + _only(forgo, flag("forgo")))


def cover(usual: tuple[str, ...]) -> Move:
    return Move("cover", (many("locations", PARTS, usual),))


def catalogue(values: Values) -> Sequence[Move]:
    everything = Offer((), (), True, True, True, True, busy=False, confirm=True)
    return (
        *_actions(everything),
        CONFIRM,
        defence("parry", True, True),
        defence("dodge", True, True),
        cover(()),
        SHIELD,
        defence("take", False, True),
        VOID_ROUND,
        PLAY_ON,
    )
