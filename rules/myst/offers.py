"""What a fighter's place, gear and state let them declare."""

from rules.myst import bandaging, cover, distance, drawing, gear, movement, two_weapons, weapon_choice
from rules.myst.gear import Arm
from rules.myst.moves import Offer
from rules.myst.state import Declaration, Fight, Fighter


def offer(fight: Fight, fighter: Fighter) -> Offer:
    enemies = distance.enemies(fight, fighter)
    distant = tuple(each.id for each in enemies if distance.gap(fighter, each))
    attack = weapon_choice.ways(fight, fighter, "attack", enemies)
    main, first = gear.in_hand(fight, fighter), None
    if attack.targets:
        first = weapon_choice.chosen(fight, fighter, "attack", fight.state.fighters[attack.targets[0]])
    manner = _manner(first)
    carried = _melee_first(fight, gear.carried(fighter)) if len(distant) < len(enemies) else gear.carried(fighter)
    return Offer(
        attack=attack,
        throw=weapon_choice.ways(fight, fighter, "throw", enemies),
        manner=manner,
        distant=distant,
        carried=tuple(dict.fromkeys(carried)),
        should_draw=manner == "bare" and bool(carried) and _is_for_melee(fight, carried[0]),
        within_grasp=drawing.within_grasp(fight, fighter),
        patients=bandaging.patients(fight, fighter),
        secret_aim=main.weapon.kind == "shot",
        second_weapon=two_weapons.can_strike_twice(fight, fighter) and len(distant) < len(enemies),
        off_hand=main.weapon.kind != "unarmed" and not main.weapon.two_handed,
        disengage=len(distant) < len(enemies) and "cornered" not in fighter.conditions,
        retreat=movement.can_retreat(fight, fighter),
        stand="prone" in fighter.conditions,
        protect=cover.could_protect(fight, fighter),
        busy=fighter.task > 0,
        ability=fighter.task_ability if fighter.task else Declaration().ability,
        helpless="helpless" in fighter.conditions,
        confirm=fighter.turn.status == "unconfirmed",
    )


def _manner(arm: Arm | None) -> str:
    """What a plain attack would be, where a player might not expect it."""
    if arm is None:
        return "none"
    if arm.thrown:
        return "throw"
    if arm.weapon.missile:
        return "missile"
    return "bare" if arm.weapon.kind == "unarmed" else "melee"


def _is_for_melee(fight: Fight, key: str) -> bool:
    return key in fight.values.weapons and fight.values.weapons[key].kind == "melee"


def _melee_first(fight: Fight, keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(keys, key=lambda key: not _is_for_melee(fight, key)))
