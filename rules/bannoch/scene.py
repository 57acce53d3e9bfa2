"""What anyone watching can tell, and each sheet in brief."""

from collections.abc import Iterator

from rules.bannoch import hands, mounted, movement
from rules.bannoch.sheet import NONE
from rules.bannoch.state import NEUTRAL, Fight, Fighter
from rules.bannoch.trials import SCORES
from rules.core.phrases import Phrase, say
from rules.core.views import Scene


def scene(fight: Fight) -> Scene:
    state = fight.state
    marked = state.standing() if state.ending is None else []
    return Scene(
        tuple(state.fighters),
        tuple(_notes(fight)),
        {fighter.id: (*_stance(fight, fighter), *_intent(fight, fighter)) for fighter in marked},
        {fighter.id: tuple(_details(fight, fighter)) for fighter in state.fighters.values()},
    )


def _notes(fight: Fight) -> Iterator[Phrase]:
    yield say("note-round", round=fight.state.round)
    standing = fight.state.standing()
    if len(standing) == 2 and (metres := movement.gap(*standing)):
        yield say("note-apart", metres=metres)


def _stance(fight: Fight, fighter: Fighter) -> Iterator[Phrase]:
    if fighter.posta != NEUTRAL:
        yield say("mark-posta", term=fighter.posta)
    if mounted.is_riding(fighter):
        yield say("mark-riding", damage=fighter.mount_damage)
    if hands.can_draw(fighter):
        yield say("mark-sheathed")
    for condition, level in fighter.conditions.items():
        if condition != "unhorsed":
            yield say("mark-condition", condition=condition, level=level)
    enemy = movement.nearest_enemy(fight, fighter)
    if enemy and len(fight.state.standing()) > 2 and (metres := movement.gap(fighter, enemy)):
        yield say("mark-far", metres=metres)


def _intent(fight: Fight, fighter: Fighter) -> Iterator[Phrase]:
    """Every declared blow is on show while the defences are chosen."""
    if fighter.aiming_at:
        yield say("mark-aiming", target=fighter.aiming_at)
    if blows := [blow for blow in fight.state.blows if blow.by == fighter.id]:
        weapons = tuple(blow.weapon for blow in blows)
        key = "mark-grappling" if blows[0].grapple else "mark-attacking"
        yield say(key, target=blows[0].at, weapon=weapons, support=blows[0].support)


def _details(fight: Fight, fighter: Fighter) -> Iterator[Phrase]:
    sheet = fighter.sheet
    yield say("detail-scores", **{score: getattr(sheet, score) for score in SCORES})
    gear = (sheet.weapon, *(item for item in (sheet.off_hand, sheet.armour) if item != NONE))
    yield say("detail-gear", weapon=gear)
    if sheet.mount != NONE:
        left, full = max(0, mounted.mount_health(fight, fighter)), fight.values.mounts[sheet.mount].health
        yield say("detail-mount", mount=sheet.mount, left=left, full=full)
    if sheet.skills:
        yield say("detail-skills", skills=sheet.skills)
    for key, needed in (("detail-to-hit", sheet.to_hit), ("detail-to-defend", sheet.to_defend)):
        if needed:
            yield say(key, count=needed)
