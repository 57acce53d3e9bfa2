"""An attack, from the target's reaction to what its outcome brings."""

from rules.core.contract import plain_outcome
from rules.core.events import Strike
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say
from rules.core.rolls import worth
from rules.runeforged import blows, gear, precise_strikes, reactions, to_hit, turns
from rules.runeforged.sheet import NONE
from rules.runeforged.state import Attack, Fight


def resolve(fight: Fight, attack: Attack, answer: Answer) -> None:
    reaction = attack.reaction = answer.move
    if reaction == "counter":
        riposte = blows.declared(fight, answer, attack.by, counter=True)
        attack.riposte = None if riposte == _plain_riposte(attack) else riposte
    if reaction != "take":
        turns.spend_action(fight, fight.state.fighters[attack.at])
    rolled = fight.roll(to_hit.attack_roll(fight, attack))
    parry = fight.roll(to_hit.parry_roll(fight, attack)) if reaction == "parry" else None
    needed = fight.roll(to_hit.class_roll(fight, attack))
    result = to_hit.verdict(rolled.total, parry.total if parry else None, needed.total)
    attack.critical = to_hit.is_critical(fight, attack, worth(rolled.roll, rolled.faces), result)
    attack.parried = result == "parried"

    working = [rolled, parry] if parry else [rolled]
    if result in ("hit", "miss"):
        working.append(needed)
    reason = _reason(fight, attack, result, rolled.total - needed.total)
    hit = result in to_hit.HITS
    fight.propose(Strike(attack.by, attack.at, rolled.total, working[-1].total, hit, reason, tuple(working)))


def _plain_riposte(attack: Attack) -> Attack:
    return Attack(attack.at, attack.by, counter=True)


def _reason(fight: Fight, attack: Attack, result: to_hit.Verdict, margin: int) -> Phrase:
    """Credits a dodge or a block with a miss only if it made the difference."""
    target, how = fight.state.fighters[attack.at], attack.reaction
    if result == "parried":
        turn = fight.state.turn
        ranged = gear.used(fight, attack).ranged
        how = ("shot" if ranged else "ends_turn") if turn and turn.fighter == attack.by else "off_turn"
    elif result == "miss" and how in to_hit.TAKEN_OFF:
        how = how if margin + target.sheet.score(to_hit.TAKEN_OFF[how]) >= 0 else "take"
    elif how == "take" and not target.actions:
        how = "spent"
    elif how == "resist" and fight.state.options.training:
        how = "take"
    return say(f"reason-{result}", who=attack.by, target=attack.at, how=how)


def outcome(fight: Fight, strike: Strike) -> Phrase:
    attack = fight.state.attack
    assert attack is not None
    who = {"who": strike.by, "target": strike.at}
    if not strike.hit:
        return say("outcome-parried", **who) if attack.parried else plain_outcome(fight, strike)
    if fight.state.options.training:
        return plain_outcome(fight, strike)
    doubled = attack.critical or fight.state.fighters[strike.at].level("mortally_wounded")
    key = "outcome-critical" if doubled and not strike.overruled else "outcome-blow"
    return say(key, **who, aim=attack.aim, damage=strike.damage)


def land(fight: Fight, strike: Strike) -> None:
    """Damage, then a precise strike's effect, then the counterattack of a target who is still standing."""
    attack, fight.state.attack = fight.state.attack, None
    assert attack is not None
    attacker, target = fight.state.fighters[attack.by], fight.state.fighters[attack.at]
    if strike.hit and target.out is None:
        fight.score(target, strike.damage)
        if attack.aim != NONE and target.out is None:
            precise_strikes.take_effect(fight, attack)
    elif attack.parried and not strike.hit:
        turns.cut_short(fight, attacker)
    counters = attack.reaction == "counter" and target.out is None and attacker.out is None
    riposte = attack.riposte or _plain_riposte(attack)
    if counters and not reactions.rule_against_counter(fight, target, attacker, gear.used_key(fight, riposte)):
        fight.tell(say("counters", who=target.id, target=attacker.id))
        fight.state.attack = riposte
