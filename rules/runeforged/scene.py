"""What everyone sees of the fight: actions left, wounds, conditions and distances."""

from collections.abc import Iterator

from rules.core import crossroads
from rules.core.phrases import Phrase, say
from rules.core.views import Scene
from rules.runeforged import armour_class, conditions, gear, ground, movement
from rules.runeforged.state import Fight, Fighter


def scene(fight: Fight) -> Scene:
    state, standing = fight.state, fight.state.standing()
    notes = [say("note-round", round=state.round)]
    if len(standing) == 2:
        notes.append(say("note-gap", gap=crossroads.gap(*standing)))
    if state.options.to_the_death and not state.options.training:
        notes.append(say("note-to-the-death"))
    marks = {each.id: tuple(_marks(fight, each, crowded=len(standing) > 2)) for each in state.fighters.values()}
    details = {each.id: _details(fight, each) for each in standing}
    return Scene(tuple(state.order), tuple(notes), marks, details)


def _marks(fight: Fight, fighter: Fighter, *, crowded: bool) -> Iterator[Phrase]:
    standing = fighter.out is None
    if standing:
        yield say("mark-actions", actions=fighter.actions)
    for key in conditions.HIGHEST:
        if fighter.level(key) and (standing or key in conditions.WOUNDS):
            yield say(f"mark-{key}", level=fighter.level(key))
    if standing and crowded and (enemies := ground.enemies_by_gap(fight, fighter)):
        yield say("mark-gap", gap=enemies[0][0])


def _details(fight: Fight, fighter: Fighter) -> tuple[Phrase, ...]:
    weapon = gear.weapon(fight, fighter)
    return (
        say("detail-weapon", weapon=fighter.wielded, text=weapon.damage, reach=weapon.reach),
        say("detail-armour-class", total=sum(term.value for term in armour_class.terms(fight, fighter))),
        say("detail-movement", metres=movement.allowance(fight, fighter)),
        say("detail-initiative", total=fighter.initiative),
    )
