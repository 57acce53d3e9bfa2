"""Phase 3: an attack is delivered and its target replies. `outcome` then judges each blow."""

from rules.core.moves import Answer, Decision, Move
from rules.core.phrases import Phrase, say
from rules.core.rolls import Rolled
from rules.myst import (
    attack,
    awareness,
    cover,
    declaration,
    defence,
    drawing,
    forgoing,
    gear,
    moves,
    priority,
    two_weapons,
)
from rules.myst.open_ended import point_out_triple, reaches, strain_weapon, throw
from rules.myst.sheet import NONE
from rules.myst.state import Blow, Exchange, Fight, Fighter
from rules.myst.values import Kind


def deliver(fight: Fight, fighter: Fighter) -> None:
    """An attack that reaches no base difficulty misses, and nobody is asked to defend."""
    declared, rolled, fighter.turn.rolled = fighter.turn.declared, fighter.turn.rolled, None
    target = fight.state.fighters[declared.target]
    blows = [Blow(rolled or fight.roll(attack.roll(fight, fighter, declared)))]
    if two_weapons.keeps_second_blow(fighter):
        blows.append(Blow(fight.roll(attack.roll(fight, fighter, declared, second=True)), second=True))
    elif declared.second_weapon:
        fight.tell(say("second-blow-lost", who=fighter.id))
    needed = attack.difficulty(fight, fighter, declared)
    exchange = fight.state.exchange = Exchange(fighter.id, target.id, blows, needed)
    if threats(fight, exchange):
        ally = cover.protector(fight, target, fighter.id) if declaration.is_shot(fight, fighter) else None
        exchange.asking = [ally.id, target.id] if ally else [target.id]
    _announce(fight, exchange, seen=rolled is not None and not priority.uses_missile(fight, fighter))
    if fighter.id not in fight.state.sealed or not exchange.asking:
        _show_blows(fight, exchange)


def threats(fight: Fight, exchange: Exchange) -> list[Blow]:
    """The blows that reach the base difficulty, each on its own."""
    triples, needed = fight.values.triples, exchange.difficulty.total
    return [blow for blow in exchange.blows if reaches(triples, throw(blow.rolled), needed)]


def _announce(fight: Fight, exchange: Exchange, seen: bool) -> None:
    """A lone blow that nobody can answer needs no telling ahead of its outcome."""
    fighter, double = fight.state.fighters[exchange.by], len(exchange.blows) > 1
    answerable = exchange.asking and not awareness.is_defenceless(fight.state.fighters[exchange.at], exchange.by)
    if not (double or answerable):
        return
    declared, arm = declaration.public(fight, fighter), gear.wielded(fight, fighter)
    told = say(
        "attacks",
        who=fighter.id,
        target=exchange.at,
        kind="double" if double else arm.weapon.kind,
        weapon=arm.key,
        off_hand=gear.held(fighter, "off"),
        at=declared.aim,
        manner="touch" if declared.touch else "blow",
    )
    unseen = [] if fighter.id in fight.state.sealed else exchange.blows[seen:]
    fight.tell(told, *[blow.rolled for blow in unseen])


def _show_blows(fight: Fight, exchange: Exchange) -> None:
    fighter = fight.state.fighters[exchange.by]
    if fighter.id in fight.state.sealed:
        fight.reveal(fighter.id)
        if fighter.turn.declared.aim != NONE:
            fight.tell(say("aim-revealed", who=fighter.id, at=fighter.turn.declared.aim))
    for blow in exchange.blows:
        point_out_triple(fight, blow.rolled)
        strain_weapon(fight, fighter, blow.rolled, gear.wielded(fight, fighter, second=blow.second))


def is_over(fight: Fight, exchange: Exchange) -> bool:
    fighters = fight.state.fighters
    return not exchange.blows or bool(fighters[exchange.by].out or fighters[exchange.at].out)


def close(fight: Fight, exchange: Exchange) -> None:
    if exchange.asking:
        fight.reveal(exchange.by)
        fight.tell(say("attack-broken-off", who=exchange.by), *[blow.rolled for blow in exchange.blows])
    fighter, target = fight.state.fighters[exchange.by], fight.state.fighters[exchange.at]
    if fighter.turn.declared.thrown:
        drawing.let_fly(fight, fighter, target)
    awareness.notice(fight, target, fighter.id)
    fight.state.exchange = None


def _kind(fight: Fight, exchange: Exchange) -> Kind:
    return gear.wielded(fight, fight.state.fighters[exchange.by]).weapon.kind


def decision(fight: Fight, exchange: Exchange) -> Decision:
    fighter = fight.state.fighters[exchange.asking[0]]
    topic = f"defend-{fight.state.round}-{exchange.by}"
    if fighter.id != exchange.at:
        prompt = say("prompt-protect", other=exchange.by, target=exchange.at)
        only = moves.cover(cover.usual_locations(fight, fighter, own=False), forgoing.may_forgo(fight, fighter))
        return Decision(fighter.id, topic, prompt, (only,), "cover", defence=True)
    safe = defence.safest(fight, fighter, exchange.by, _kind(fight, exchange))
    replies = _replies(fight, exchange, fighter, safe)
    return Decision(fighter.id, topic, _prompt(fight, exchange, safe), replies, safe, defence=True)


def _replies(fight: Fight, exchange: Exchange, fighter: Fighter, safe: str) -> tuple[Move, ...]:
    """Someone unaware of the attack has no choice: a shield may be in the way, and that is all."""
    if awareness.is_defenceless(fighter, exchange.by):
        return (Move(safe),)
    forgo, save_best = forgoing.may_forgo(fight, fighter), not fighter.turn.best_spent
    manoeuvres = defence.manoeuvres(fight, fighter, _kind(fight, exchange))
    replies = [moves.defence(key, save_best, forgo) for key in manoeuvres]
    if safe == "shield":
        active = moves.cover(cover.usual_locations(fight, fighter, own=True), forgo)
        replies = [moves.defence("shield", False, forgo), active, *replies]
    return (*replies, moves.defence("take", False, forgo))


def _prompt(fight: Fight, exchange: Exchange, safe: str) -> Phrase:
    attacker, kind = fight.state.fighters[exchange.by], _kind(fight, exchange)
    margin = defence.margin_needed(fight, kind)
    cost = "action" if priority.defending_cancels(fight, fight.state.fighters[exchange.at], attacker) else "nothing"
    if kind == "shot":
        return say("prompt-shot", other=exchange.by, margin=margin, safe=safe, cost=cost)
    blows = threats(fight, exchange)
    if any(throw(blow.rolled).triple == fight.values.triples.succeeds for blow in blows):
        return say("prompt-unstoppable", other=exchange.by, cost=cost)
    needs = max(blow.rolled.total for blow in blows) + margin
    return say("prompt-defend", other=exchange.by, needs=needs, blows=len(blows), cost=cost)


def answer(fight: Fight, exchange: Exchange, given: Answer) -> None:
    fighter = fight.state.fighters[exchange.asking.pop(0)]
    if given.move == "cover":
        exchange.covered |= dict.fromkeys(given.many("locations"), fighter.id)
    if exchange.asking:
        fight.tell(say("covers-ally", who=fighter.id, target=exchange.at))
    else:
        exchange.reply = given.move
        if exchange.by in fight.state.sealed:
            _show_blows(fight, exchange)
    if given.flag("forgo"):
        forgoing.forgo(fight, fighter)
    if given.move in defence.MANOEUVRES:
        if priority.defending_cancels(fight, fighter, fight.state.fighters[exchange.by]):
            priority.lose_action(fight, fighter, say("action-cancelled", who=fighter.id))
        exchange.defence = _defend(fight, fighter, given.move, _kind(fight, exchange), given.flag("save_best"))


def _defend(fight: Fight, fighter: Fighter, manoeuvre: str, against: Kind, save_best: bool) -> Rolled:
    """One roll answers both blows of a double attack."""
    turn = fighter.turn
    rolled = fight.roll(defence.roll(fight, fighter, manoeuvre, against, save_best))
    turn.defended, turn.best_spent = True, turn.best_spent or not save_best
    point_out_triple(fight, rolled)
    if manoeuvre == "parry" and (arm := defence.parrying_arm(fight, fighter, against)):
        strain_weapon(fight, fighter, rolled, arm)
    return rolled
