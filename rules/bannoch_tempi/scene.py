"""The fight as a card shows it: the distance, and each fighter's guard and reach."""

from collections.abc import Iterator

from rules.bannoch_tempi import diagram, fatigue, gear, ground, shooting
from rules.bannoch_tempi.state import Fight, Fighter, opponents
from rules.core.phrases import Phrase, say
from rules.core.views import Scene


def scene(fight: Fight) -> Scene:
    state, pair = fight.state, _facing_pair(fight)
    notes = [say("note-round", round=state.round)]
    if pair is not None:
        key = "note-distance" if len(state.standing()) <= 2 else "note-distance-between"
        notes.append(say(key, who=pair[0].id, target=pair[1].id, metres=ground.metres(ground.gap(*pair))))
    return Scene(
        order=tuple(state.fighters),
        notes=tuple(notes),
        marks={each.id: tuple(_marks(fight, each)) for each in state.standing()},
        details={each.id: _details(fight, each) for each in state.fighters.values()},
        diagram=() if pair is None else diagram.draw(fight, pair),
    )


def _facing_pair(fight: Fight) -> tuple[Fighter, Fighter] | None:
    """The two in an exchange, or else whoever is due and their nearest enemy."""
    state = fight.state
    if state.ending is not None:
        return None
    if state.exchange is not None:
        return opponents(fight, state.exchange)
    due = state.fighters[state.attempts[0].by if state.attempts else state.yet_to_act[0]]
    return due, ground.enemies_by_distance(fight, due)[0]


def _marks(fight: Fight, fighter: Fighter) -> Iterator[Phrase]:
    key = "mark-guard" if fighter.repositioning is None else "mark-changing-guard"
    yield say(key, guard=fighter.guard)
    yield say("mark-reach", metres=ground.metres(ground.reach(fight, fighter)))
    for condition, level in fighter.conditions.items():
        yield say("mark-condition", condition=condition, level=level)
    if fighter.readied:
        yield say("mark-readying", turns=shooting.turns_left(fight, fighter) or 0)


def _details(fight: Fight, fighter: Fighter) -> tuple[Phrase, ...]:
    values, sheet, stamina = fight.values, fighter.sheet, fatigue.stamina(fight, fighter)
    guard = values.guards[fighter.guard]
    scores = {key: gear.score(values, sheet, key) for key in ("strength", "dexterity", "endurance")}
    return (
        say("detail-gear", weapon=sheet.weapon, off_hand=sheet.off_hand, armour=sheet.armour),
        say("detail-scores", **scores),
        say("detail-guard", guard=fighter.guard, aim=guard.covers or ("nothing",), blow=guard.favours),
        say("detail-effort", effort=fighter.effort % stamina, stamina=stamina),
    )
