"""A shield against a shot: active cover of chosen locations, one's own or an ally's, or passive cover.

Neither is a defence manoeuvre, so neither cancels an action or counts towards the further-defence penalty.
"""

from collections.abc import Collection, Iterator

from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll
from rules.myst import awareness, distance, gear
from rules.myst.state import Fight, Fighter
from rules.myst.values import Shield

#: What a shield covers unless its bearer says otherwise, as far as its size allows.
_USUAL = ("chest", "head", "belly", "left_leg", "right_leg", "right_arm", "left_arm")


def _shield(fight: Fight, bearer: Fighter) -> Shield:
    return fight.values.shields[gear.held(bearer, "off")]


def shield_arm(bearer: Fighter) -> str:
    return "right_arm" if bearer.sheet.left_handed else "left_arm"


def passive_roll(fight: Fight, bearer: Fighter) -> Roll:
    """A percentile die: at or under the shield's coefficient, the shot strikes the shield."""
    return Roll(bearer.id, "shield", "shield", 1, 100, needs=_shield(fight, bearer).passive, under=True)


def usual_locations(fight: Fight, bearer: Fighter, own: bool) -> tuple[str, ...]:
    arm = (shield_arm(bearer),) if own else ()
    chosen: list[str] = []
    for part in _USUAL:
        room = len(chosen) < _shield(fight, bearer).covers - 1
        if room and part not in arm and _adjoining(fight, [*chosen, part]):
            chosen.append(part)
    return (*arm, *chosen)


def check(fight: Fight, bearer: Fighter, locations: tuple[str, ...], own: bool) -> Iterator[Phrase]:
    """One location is always the bearer's shield arm, and the others must border on one another."""
    arm = shield_arm(bearer)
    others = [part for part in locations if part != arm or not own]
    if own and arm not in locations:
        yield say("cover-needs-shield-arm", locations=arm)
    most = _shield(fight, bearer).covers - 1
    if len(others) > most:
        yield say("cover-too-wide", off_hand=gear.held(bearer, "off"), most=most)
    if not _adjoining(fight, others):
        yield say("cover-not-adjoining", locations=tuple(others))


def _adjoining(fight: Fight, parts: Collection[str]) -> bool:
    table, apart = fight.values.locations, list(parts)
    joined = [apart.pop()] if apart else []
    for part in joined:
        beside = [each for each in apart if each in table[part].borders or part in table[each].borders]
        apart = [each for each in apart if each not in beside]
        joined += beside
    return not apart


def could_protect(fight: Fight, fighter: Fighter) -> bool:
    """Whether the fighter has a shield and an ally to cover with it."""
    if len(fight.state.fighters) < 3 or gear.shield(fight, fighter) is None:
        return False
    return any(each.side == fighter.side and each is not fighter for each in fight.state.standing())


def protector(fight: Fight, target: Fighter, shooter: str) -> Fighter | None:
    """The first ally, by priority, who declared they would cover others and stands beside the target."""
    for ally in map(fight.state.fighters.__getitem__, fight.state.priority):
        ready = ally.turn.declared.protect and not awareness.is_defenceless(ally, shooter)
        if ready and ally.side == target.side and ally is not target and not distance.gap(ally, target):
            return ally
    return None
