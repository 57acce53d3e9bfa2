"""What onlookers see. Of a declaration they see only that it has been made."""

from collections.abc import Iterator

from rules.core import crossroads
from rules.core.phrases import Phrase, say
from rules.core.views import Scene
from rules.sfida import gear, ground
from rules.sfida.state import Fight, Fighter


def health(_: Fight, fighter: Fighter) -> tuple[int, int]:
    full = fighter.own_health or fighter.sheet.health
    return full - fighter.damage, full


def scene(fight: Fight) -> Scene:
    """Those with a slot still to run are listed first, in its order."""
    state, standing = fight.state, fight.state.standing()
    return Scene(
        tuple(dict.fromkeys((*state.slots, *state.fighters))),
        tuple(_notes(fight, standing)),
        {each.id: tuple(_marks(fight, each, crowd=len(standing) > 2)) for each in standing},
        {each.id: _details(fight, each) for each in state.fighters.values()},
    )


def _notes(fight: Fight, standing: list[Fighter]) -> Iterator[Phrase]:
    options = fight.state.options
    yield say("note-turn", round=fight.state.round)
    if len(standing) == 2 and standing[0].side != standing[1].side:
        yield say("note-gap", gap=crossroads.gap(*standing))
    if options.wind:
        yield say("note-wind", wind=options.wind)
    if options.rain:
        yield say("note-rain")
    if options.visibility != "normal":
        yield say("note-visibility", sight=options.visibility)
    if options.aiming:
        yield say("note-aiming", aiming=options.aiming)


def _marks(fight: Fight, fighter: Fighter, crowd: bool) -> Iterator[Phrase]:
    if fighter.id in fight.state.sealed:
        yield say("mark-declared")
    for condition in fighter.conditions:
        yield say("mark-condition", condition=condition)
    if fighter.moved:
        yield say("mark-moved", metres=fighter.moved)
    if crowd and (enemies := ground.enemies(fight, fighter)):
        yield say("mark-nearest", gap=crossroads.gap(fighter, enemies[0]))


def _details(fight: Fight, fighter: Fighter) -> tuple[Phrase, ...]:
    sheet, armour, held = fighter.sheet, gear.armour(fight, fighter), gear.in_hand(fight, fighter)
    return (
        *(_weapon(fight, fighter, key) for key in dict.fromkeys((held, *gear.usable(fight, fighter)))),
        say(
            "detail-defence",
            armour=sheet.armour,
            melee=sheet.melee_defence + armour.melee_defence,
            ranged=sheet.ranged_defence + armour.ranged_defence,
        ),
        say("detail-speed", speed=gear.speed(fight, fighter)),
    )


def _weapon(fight: Fight, fighter: Fighter, key: str) -> Phrase:
    weapon, level = fight.values.weapons[key], gear.usable(fight, fighter).get(key)
    return say(
        "detail-weapon" if level else "detail-bare-hands",
        weapon=key,
        text=weapon.damage,
        kind="ranged" if weapon.ranged else "melee",
        reach=weapon.range or weapon.reach,
        quality=level or 0,
        skill=fighter.sheet.ranged if weapon.ranged else fighter.sheet.melee,
    )
