"""Every move and its fields."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, get_args

from rules.core.fields import Field, choice, fighter_choice, flag, many, number
from rules.core.moves import Move, Shortcut
from rules.myst.sheet import ABILITIES, NONE
from rules.myst.values import Part, Values
from rules.myst.weapon_choice import Ways

PARTS: tuple[str, ...] = get_args(Part)
AIMS = (NONE, "trunk", "legs", *PARTS, "item")
REPLIES = ("parry", "dodge", "cover", "shield", "take")
#: All that someone immobilised can declare.
WHILE_HELPLESS = ("other", "wait")

_ASK_FIRST = Field("ask_first", "flag", False, by_hand=True)
_CEDE = flag("cede")
_FINAL = flag("final")
_FORGO = flag("forgo")
_PROTECT = flag("protect")
_TOUCH = Field("touch", "flag", False, by_hand=True)
_ROUNDS = number("rounds", 1, 10, 1, rare=True)

CONFIRM = Move("confirm", instant=True)
GO_AHEAD = Move("go_ahead", instant=True)
FORGO = Move("forgo")
VOID_ROUND = Move("void_round", instant=True)
PLAY_ON = Move("play_on", instant=True)


class Offer(NamedTuple):
    """What a fighter may declare. The defaults are a catalogue's, which has every move and field."""

    attack: Ways
    throw: Ways
    #: What can be drawn, and what can be picked up.
    carried: tuple[str, ...]
    within_grasp: tuple[str, ...]
    #: What a plain attack would be: `melee`, `bare`, `missile`, `throw` if it parts with the weapon, or `none`.
    manner: str = "melee"
    #: Enemies who can be approached, nearest first, and friends who can be bandaged.
    distant: tuple[str, ...] = ()
    patients: tuple[str, ...] = ()
    #: The fighter has only fists for the melee, and carries something better.
    should_draw: bool = False
    secret_aim: bool = True
    second_weapon: bool = True
    #: The main weapon leaves room for a second one.
    off_hand: bool = True
    disengage: bool = True
    retreat: bool = True
    stand: bool = True
    protect: bool = True
    #: A long action is under way, so its length is already set, and it goes on with the same ability.
    busy: bool = False
    ability: str = "dexterity"
    helpless: bool = False
    confirm: bool = True


def _only(offered: bool, field: Field) -> tuple[Field, ...]:
    return (field,) if offered else ()


def _weapon(keys: tuple[str, ...], default: str | None) -> Field:
    return Field("weapon", "choice", default, keys, by_hand=True)


def _blow(ways: Ways, secret_aim: bool) -> tuple[Field, ...]:
    aim = choice("aim", AIMS, secret=secret_aim)
    return fighter_choice("target", ways.targets), aim, _weapon(ways.weapons, ways.usual)


def _taking(keys: tuple[str, ...], offer: Offer) -> tuple[Field, ...]:
    return _weapon(keys, next(iter(keys), None)), *_only(offer.off_hand, flag("off_hand"))


def _seldom(key: str, *fields: Field) -> Move:
    return Move(key, fields, rare=True, by_hand=True)


def _actions(offer: Offer) -> tuple[Move, ...]:
    """The most direct first. Throwing away one's weapon is less so than walking up with it."""
    last = (*_only(offer.protect, _PROTECT), _FINAL)
    timing = (_CEDE, _ASK_FIRST, *last)
    twice = _only(offer.second_weapon, flag("second_weapon"))
    attack = Move("attack", (*_blow(offer.attack, offer.secret_aim), *twice, _TOUCH, *timing))
    approach = Move("approach", (fighter_choice("target", offer.distant), *timing))
    draw = (*_taking(offer.carried, offer), *timing)
    return (
        Move("stand", timing),
        *([Move("draw", draw)] if offer.should_draw else []),
        *((approach, attack) if offer.manner == "throw" else (attack, approach)),
        Move("guard", _only(offer.disengage, flag("disengage")) + last),
        _seldom("flee", *timing),
        _seldom("other", choice("ability", ABILITIES, offer.ability), *timing, *_only(not offer.busy, _ROUNDS)),
        Move("wait", last),
        _seldom("throw", *_blow(offer.throw, False), _TOUCH, *timing),
        *([] if offer.should_draw else [_seldom("draw", *draw)]),
        _seldom("pick_up", *_taking(offer.within_grasp, offer), *timing),
        _seldom("bandage", fighter_choice("target", offer.patients), *timing),
        _seldom("retreat", *timing),
    )


def _is_possible(offer: Offer, move: str) -> bool:
    if offer.helpless:
        return move in WHILE_HELPLESS
    needs = {
        "attack": offer.attack.targets,
        "throw": offer.throw.targets,
        "approach": offer.distant,
        "draw": offer.carried,
        "pick_up": offer.within_grasp,
        "bandage": offer.patients,
        "retreat": offer.retreat,
        "stand": offer.stand,
    }
    return bool(needs.get(move, True))


def _at_once(move: str, key: str = "", *flags: str) -> Shortcut:
    place = ("guard", "attack", "approach").index(move) + 2 * bool(flags)
    return Shortcut(f"final_{key or move}", move, tuple((each, True) for each in (*flags, "final")), place)


def _shortcuts(offer: Offer) -> list[Shortcut]:
    """One-tap final declarations, for the moves with no target to choose."""
    lone = len(offer.attack.targets) == 1
    shortcuts = [_at_once("attack", offer.manner if offer.manner in ("throw", "bare") else "")] if lone else []
    if len(offer.distant) == 1:
        shortcuts.append(_at_once("approach"))
    if lone and offer.second_weapon:
        shortcuts.append(_at_once("attack", "double", "second_weapon"))
    return [*shortcuts, _at_once("guard")]


@lru_cache(maxsize=1024)
def declarations(offer: Offer) -> tuple[tuple[Move, ...], tuple[Shortcut, ...]]:
    moves = tuple(move for move in _actions(offer) if _is_possible(offer, move.key))
    shortcuts = tuple(each for each in _shortcuts(offer) if _is_possible(offer, each.move))
    return ((CONFIRM, *moves) if offer.confirm else moves), shortcuts


@lru_cache(maxsize=16)
def defence(key: str, save_best: bool, forgo: bool) -> Move:
    return Move(key, _only(save_best, flag("save_best")) + _only(forgo, _FORGO))


def cover(usual: tuple[str, ...], forgo: bool) -> Move:
    return Move("cover", (many("locations", PARTS, usual), *_only(forgo, _FORGO)))


def catalogue(values: Values) -> Sequence[Move]:
    weapons = tuple(values.weapons)
    missiles = tuple(key for key, each in values.weapons.items() if each.throwable or each.kind == "thrown")
    things = (*(key for key in weapons if key != NONE), *values.shields)
    lying = tuple(key for key, each in values.weapons.items() if each.throwable or each.improvised)
    return (
        *_actions(Offer(Ways(weapons=weapons), Ways(weapons=missiles), things, lying)),
        CONFIRM,
        GO_AHEAD,
        FORGO,
        defence("parry", True, True),
        defence("dodge", True, True),
        cover((), True),
        defence("shield", False, True),
        defence("take", False, True),
        VOID_ROUND,
        PLAY_ON,
    )
