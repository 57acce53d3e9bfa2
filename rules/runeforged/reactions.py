"""Reactions to an attack: chosen before the roll to hit, and each paid for with an action."""

from rules.core import crossroads
from rules.core.moves import Decision, Move
from rules.core.phrases import Phrase, say
from rules.runeforged import blows, gear, movement
from rules.runeforged.state import Attack, Fight, Fighter
from rules.runeforged.values import Values

MOVES = {key: Move(key) for key in ("dodge", "block", "resist", "parry", "counter", "take")}


def catalogue(values: Values) -> tuple[Move, ...]:
    return tuple((MOVES | {"counter": Move("counter", blows.catalogue(values))}).values())


def rule_against(fight: Fight, attack: Attack, reaction: str) -> Phrase | None:
    """Why the target cannot react in this way. Taking the blow is free, and always allowed."""
    attacker, target = fight.state.fighters[attack.by], fight.state.fighters[attack.at]
    if reaction == "take":
        return None
    if not target.actions:
        return say("no-action-to-react")
    if attack.counter and not fight.values.react_to_counters:
        return say("no-reaction-to-counter")
    match reaction:
        case "dodge" if not movement.allowance(fight, target):
            return say("dodge-needs-movement")
        case "block" if not gear.has_shield(fight, target):
            return say("block-needs-shield")
        case "parry" if gear.used(fight, attack).ranged and not fight.values.parry_missiles:
            return say("parry-only-melee")
        case "parry" if not gear.has_melee_weapon(fight, target):
            return say("parry-needs-weapon")
        case "counter":
            return rule_against_counter(fight, target, attacker, target.wielded)
    return None


def rule_against_counter(fight: Fight, fighter: Fighter, attacker: Fighter, weapon: str) -> Phrase | None:
    """The counterattack (site) is a learned skill, and strikes an attacker who is close."""
    if fight.values.counter_needs_skill and "counterattack" not in fighter.sheet.skills:
        return say("counter-needs-skill")
    reach = min(fight.values.counter_reach, fight.values.weapons[weapon].reach)
    if crossroads.gap(fighter, attacker) > reach:
        return say("counter-too-far", target=attacker.id, reach=reach)
    return None


def safe(fight: Fight, attack: Attack) -> str:
    """Resisting can never make a blow worse."""
    return "take" if rule_against(fight, attack, "resist") else "resist"


def decision(fight: Fight, attack: Attack) -> Decision:
    attacker, target = fight.state.fighters[attack.by], fight.state.fighters[attack.at]
    moves = tuple(
        Move(key, blows.on_offer(fight, target)) if key == "counter" else move
        for key, move in MOVES.items()
        if not rule_against(fight, attack, key)
    )
    prompt = say(
        "prompt-react-counter" if attack.counter else "prompt-react",
        other=attacker.id,
        weapon=gear.used_key(fight, attack),
        aim=attack.aim,
        actions=target.actions,
    )
    topic = f"react-{fight.state.answers}"
    return Decision(target.id, topic, prompt, moves, safe(fight, attack), defence=True)
