"""Each blow's outcome: whether it hits, how hard, and what follows."""

from rules.core.contract import plain_outcome
from rules.core.events import Strike
from rules.core.phrases import Phrase, say
from rules.core.rolls import Rolled
from rules.myst import awareness, cover, defence, gear, wounds
from rules.myst.open_ended import fumbles, reaches, throw
from rules.myst.state import Exchange, Fight, Fighter


def _under_way(fight: Fight) -> Exchange:
    assert fight.state.exchange is not None
    return fight.state.exchange


def judge(fight: Fight, exchange: Exchange) -> Strike:
    """The next blow must reach the base difficulty, then beat any defence, then miss any shield."""
    rolled, needed, triples = exchange.blows[0].rolled, exchange.difficulty, fight.values.triples
    target = fight.state.fighters[exchange.at]
    unopposed = say(f"reason-{_why_unopposed(target, exchange.by)}", target=target.id)
    reached = reaches(triples, throw(rolled), needed.total)
    working = (rolled,) if reached and len(needed.roll.terms) == 1 else (rolled, needed)
    strike = Strike(exchange.by, target.id, rolled.total, needed.total, True, unopposed, working)
    if not reached:
        strike.hit, strike.reason = False, say("reason-fumble" if fumbles(triples, throw(rolled)) else "reason-short")
        strike.against = needed.total if exchange.defence is None else exchange.defence.total
    elif exchange.defence is not None:
        _meet_defence(fight, exchange, exchange.defence, strike)
    elif exchange.reply == "shield":
        _meet_passive_cover(fight, strike)
    if strike.hit and exchange.covered:
        _meet_active_cover(fight, exchange, strike)
    return strike


def _why_unopposed(target: Fighter, attacker: str) -> str:
    if awareness.is_unaware(target, attacker):
        return "unaware"
    return "helpless" if "helpless" in target.conditions else "taken"


def _meet_defence(fight: Fight, exchange: Exchange, defended: Rolled, strike: Strike) -> None:
    rolled = exchange.blows[0].rolled
    margin = defence.margin_needed(fight, gear.wielded(fight, fight.state.fighters[strike.by]).weapon.kind)
    verdict = defence.verdict(fight.values.triples, throw(defended), throw(rolled), margin)
    strike.against, strike.hit = defended.total, verdict not in defence.HOLDS
    strike.reason = say(f"reason-{verdict}", reply=exchange.reply, margin=margin)
    strike.working = (rolled, defended)


def _meet_passive_cover(fight: Fight, strike: Strike) -> None:
    roll = cover.passive_roll(fight, fight.state.fighters[strike.at])
    rolled = fight.roll(roll)
    strike.hit = rolled.total > (roll.needs or 0)
    strike.reason = say("reason-past-shield" if strike.hit else "reason-on-shield", other=strike.at)
    strike.working += (rolled,)


def _meet_active_cover(fight: Fight, exchange: Exchange, strike: Strike) -> None:
    _locate(fight, exchange, strike)
    if bearer := exchange.covered.get(exchange.location):
        strike.hit, strike.reason = False, say("reason-covered", other=bearer, at=exchange.location)
    elif exchange.reply == "cover":
        strike.reason = say("reason-uncovered")


def _locate(fight: Fight, exchange: Exchange, strike: Strike) -> None:
    if exchange.location:
        return
    fighter = fight.state.fighters[exchange.by]
    exchange.location = aim = fighter.turn.declared.aim
    if roll := wounds.location_roll(fighter, aim):
        rolled = fight.roll(roll)
        exchange.location = wounds.location(fight, aim, rolled.total)
        strike.working += (rolled,)


def harm(fight: Fight, strike: Strike) -> None:
    exchange, fighter = _under_way(fight), fight.state.fighters[strike.by]
    if not wounds.draws_blood(fighter.turn.declared):
        return
    _locate(fight, exchange, strike)
    second = exchange.blows[0].second
    strength = wounds.strength(fight, fighter, second, strike.attack - strike.against)
    weapon = gear.wielded(fight, fighter, second=second).weapon
    rolled = fight.roll(wounds.damage_roll(fight, fighter, fight.state.fighters[strike.at], weapon, strength))
    strike.damage = rolled.total
    strike.working += (rolled,)


def sentence(fight: Fight, strike: Strike) -> Phrase:
    exchange, declared = _under_way(fight), fight.state.fighters[strike.by].turn.declared
    blow = "second" if exchange.blows[0].second else "main"
    if not strike.hit:
        return say("outcome-misses", who=strike.by, target=strike.at, blow=blow)
    if not (wounds.draws_blood(declared) or strike.damage):
        key = "outcome-item" if declared.aim == "item" else "outcome-touch"
        return say(key, who=strike.by, target=strike.at, blow=blow)
    if fight.state.options.training or exchange.location not in fight.values.locations:
        return plain_outcome(fight, strike)
    return say(
        "outcome-wound",
        who=strike.by,
        target=strike.at,
        blow=blow,
        at=exchange.location,
        damage=strike.damage,
    )


def land(fight: Fight, strike: Strike) -> None:
    """A hit wins priority whatever its damage."""
    state, exchange = fight.state, _under_way(fight)
    target, location = state.fighters[strike.at], exchange.location
    if not strike.hit and _defence_takes_priority(fight, exchange):
        state.bested.append((strike.at, strike.by))
    exchange.location = ""
    exchange.judged.append(exchange.blows.pop(0))
    if not strike.hit or target.out is not None:
        return
    exchange.landed = target.turn.was_hit = True
    state.bested.append((strike.by, strike.at))
    if strike.damage and location in fight.values.locations:
        target.wounds[location] = target.wounds.get(location, 0) + strike.damage
    if strike.damage or wounds.draws_blood(state.fighters[strike.by].turn.declared):
        fight.score(target, strike.damage)


def _defence_takes_priority(fight: Fight, exchange: Exchange) -> bool:
    """The optional rule: a defence that stops the whole attack by a large margin over its highest roll."""
    if not fight.values.margin_takes_priority or exchange.defence is None or len(exchange.blows) > 1:
        return False
    highest = max(blow.rolled.total for blow in (*exchange.judged, *exchange.blows))
    return not exchange.landed and exchange.defence.total - highest >= fight.values.priority_margin
