"""The fight as onlookers see it: priority, declarations, wounds and the modifiers in force."""

from collections.abc import Iterator

from rules.core.phrases import Argument, Phrase, say
from rules.core.rolls import Term
from rules.core.views import Scene
from rules.myst import declaration, defence, distance, gear, modifiers, two_weapons
from rules.myst.sheet import NONE
from rules.myst.state import Fight, Fighter

_FLAGS = ("second_weapon", "touch", "cede", "disengage", "protect")


def scene(fight: Fight) -> Scene:
    state = fight.state
    standing = state.standing()
    gaps = {each.id: _gap_to_enemy(fight, each) for each in standing}
    shared = len(set(gaps.values())) == 1
    marks = {each.id: tuple(_marks(fight, each, 0 if shared else gaps[each.id])) for each in standing}
    details = {each.id: tuple(_details(fight, each)) for each in state.fighters.values()}
    order = (*state.priority, *(each.id for each in state.fighters.values() if each.out is not None))
    return Scene(order, tuple(_notes(fight, max(gaps.values()) if shared else 0)), marks, details)


def _gap_to_enemy(fight: Fight, fighter: Fighter) -> int:
    enemy = distance.nearest_enemy(fight, fighter)
    return distance.gap(fighter, enemy) if enemy else 0


def _declaring(fight: Fight) -> bool:
    return fight.state.phase in ("declaring", "stalled")


def _notes(fight: Fight, metres: int) -> Iterator[Phrase]:
    state, options = fight.state, fight.state.options
    yield say("note-round", round=state.round)
    if state.ending is None:
        unsettled = _declaring(fight) and (state.first_round or options.crowd)
        yield say("note-priority-open" if unsettled else "note-priority-order")
    if metres:
        yield say("note-distance", metres=metres)
    if options.cramped:
        yield say("note-cramped")
    if state.ground:
        yield say("note-ground", weapon=tuple(dict.fromkeys(each.item.key for each in state.ground)))
    if options.visibility != "good":
        yield say("note-visibility", visibility=options.visibility)


def _marks(fight: Fight, fighter: Fighter, metres: int) -> Iterator[Phrase]:
    if fight.state.ending is None:
        if _declaring(fight) or fighter.id in fight.state.to_act or fighter.turn.declared.action == "guard":
            yield from _declared(fight, fighter)
        if _declaring(fight):
            yield say(f"mark-{fighter.turn.status}")
    if metres:
        yield say("mark-distance", metres=metres)
    if fighter.kit:
        yield say("mark-holds", weapon=_in_hands(fighter))
    if fighter.clear:
        yield say("mark-clear")
    for term in modifiers.wounds(fight, fighter):
        yield say("mark-term", term=term.key, amount=_signed(term))
    for key in fighter.conditions:
        yield say("mark-condition", condition=key)
    if fighter.noticed:
        yield say("mark-noticed", other=tuple(fighter.noticed))


def _declared(fight: Fight, fighter: Fighter) -> Iterator[Phrase]:
    declared = declaration.public(fight, fighter)
    if not declared.action:
        return
    action = "shot" if declaration.is_shot(fight, fighter) else declared.action
    figures: dict[str, Argument] = {"rounds": fighter.task or declared.rounds, "weapon": declared.item or NONE}
    yield say(f"mark-{action}", target=declared.target, at=declared.aim, **figures)
    if declared.weapon:
        thrown = gear.wielded(fight, fighter).weapon.missile
        yield say("mark-throws" if thrown else "mark-with", weapon=declared.weapon)
    if declared.ability != "dexterity":
        yield say("mark-ability", term=declared.ability)
    for flag in _FLAGS:
        if getattr(declared, flag):
            yield say(f"mark-{flag}")


def _in_hands(fighter: Fighter) -> tuple[str, ...]:
    main, other = gear.held(fighter), gear.held(fighter, "off")
    return (main,) if other == NONE else (main, other)


def _details(fight: Fight, fighter: Fighter) -> Iterator[Phrase]:
    worn = () if fighter.sheet.armour == NONE else (fighter.sheet.armour,)
    for each in (*(() if fighter.kit else _in_hands(fighter)), *worn):
        yield say("detail-gear", weapon=each)
    if carried := gear.carried(fighter):
        yield say("detail-carried", weapon=carried)
    for part, damage in fighter.wounds.items():
        yield say("detail-wound", at=part, damage=damage)
    if elsewhere := fighter.damage - sum(fighter.wounds.values()):
        yield say("detail-other-wounds", damage=elsewhere)
    if fighter.out is None:
        for scope, terms in _in_force(fight, fighter).items():
            for term in terms:
                yield say("detail-modifier", term=term.key, amount=_signed(term), rolls=scope)


def _in_force(fight: Fight, fighter: Fighter) -> dict[str, list[Term]]:
    """Each modifier, by the rolls that it bears on."""
    opening = (fight.state.first_round or fighter.clear) and not fighter.turn.declared.cede
    main, *others = gear.in_hands(fight, fighter)
    attack = modifiers.reach(fight, main) if opening else []
    second = []
    if others:
        second = two_weapons.second_attack(fight, fighter) + modifiers.damaged(fight, fighter, others[0])
    return {
        "all": modifiers.global_modifiers(fight, fighter),
        "attack": attack,
        "weapon": modifiers.cramped(fight, main) + modifiers.damaged(fight, fighter, main),
        "second": second,
        "defence": defence.equipment(fight, fighter) + defence.stance(fight, fighter),
    }


def _signed(term: Term) -> str:
    return f"{term.value:+}".replace("-", "−")
