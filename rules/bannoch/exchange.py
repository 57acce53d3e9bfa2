"""The esito: once everyone has declared, each blow is rolled against its defence and takes effect."""

from rules.bannoch import grapple, mounted, pools, shooting
from rules.bannoch.state import Blow, Fight, Fighter
from rules.core.events import Strike
from rules.core.phrases import Argument, Phrase, say
from rules.core.rolls import Roll, Rolled


def resolve_next(fight: Fight) -> None:
    state = fight.state
    blow = state.blows[0]
    strike = shooting.resolve(fight, blow) if blow.shot else _opposed(fight, blow)
    state.landing, state.joined = state.blows.pop(0), True
    fight.propose(strike)


def _opposed(fight: Fight, blow: Blow) -> Strike:
    attacker, defender = fight.state.fighters[blow.by], fight.state.fighters[blow.at]
    tests = mounted.control_mount(fight, attacker), mounted.control_mount(fight, defender)
    attack, defence = _rolled(fight, pools.attack_roll(fight, blow)), pools.defence_roll(fight, blow)
    met = () if defence is None else (_rolled(fight, defence),)
    against = met[0].total if met else 0
    hit = pools.hits(blow, attack.total, against)
    unsteady = tuple([each.roll.by for each in (attack, *met) if fight.state.unsteady.get(each.roll.by)])
    reason = _reason(fight, blow, attack.total, against, hit, unsteady)
    return Strike(blow.by, blow.at, attack.total, against, hit, reason, (*tests[0], attack, *tests[1], *met))


def _rolled(fight: Fight, roll: Roll) -> Rolled:
    return fight.roll(mounted.after_failed_test(fight, roll) if fight.state.unsteady.get(roll.by) else roll)


def _reason(fight: Fight, blow: Blow, attack: int, against: int, hit: bool, unsteady: tuple[str, ...]) -> Phrase:
    """An NPC's threshold may be hidden, so a reason that involves one gives no numbers."""
    riders: dict[str, Argument] = {"other": unsteady, "riders": len(unsteady)}
    if blow.defence == "threshold":
        return say("reason-threshold-met" if hit else "reason-threshold-missed", **riders)
    if blow.defence == "take":
        return say("reason-undefended" if hit else "reason-no-success", **riders)
    if fight.state.fighters[blow.by].sheet.to_defend:
        return say("reason-defence-short" if hit else "reason-defence-enough", **riders)
    key = "reason-beaten" if hit else "reason-tie" if attack == against else "reason-held"
    return say(key, attack=attack, against=against, defence=blow.defence, **riders)


def outcome(fight: Fight, strike: Strike) -> Phrase:
    blow = fight.state.landing
    assert blow is not None
    if blow.grapple:
        key = "outcome-seized" if strike.hit else "outcome-not-seized"
        return say(key, who=blow.by, target=blow.at, damage=strike.damage)
    if not strike.hit:
        # An attack with no successes misses by itself, and no defence takes the credit.
        stopped_by = blow.defence if strike.attack or strike.against else "take"
        key = "outcome-shot-wide" if blow.shot else "outcome-stopped"
        return say(key, who=blow.by, target=blow.at, wielded=blow.weapon, defence=stopped_by)
    real = "outcome-shot-lands" if blow.shot else "outcome-lands"
    key = "outcome-touches" if fight.state.options.training else real
    return say(
        key,
        who=blow.by,
        target=blow.at,
        wielded=blow.weapon,
        at_mount=int(blow.at_mount),
        damage=strike.damage,
    )


def land(fight: Fight, strike: Strike) -> None:
    state = fight.state
    blow, target, state.landing = state.landing, state.fighters[strike.at], None
    assert blow is not None
    if not strike.hit or target.out is not None:
        return
    if blow.grapple:
        grapple.seize(state.fighters[blow.by], target)
    if blow.at_mount:
        _hit_mount(fight, target, strike.damage)
    elif strike.damage or (state.options.training and not blow.grapple):
        fight.score(target, strike.damage)
        grapple.let_go(fight, target)
    grapple.loosen(fight)


def _hit_mount(fight: Fight, rider: Fighter, damage: int) -> None:
    if damage:
        mounted.wound_mount(fight, rider, damage)
        if mounted.mount_health(fight, rider) <= 0:
            fight.state.blows = [each for each in fight.state.blows if not (each.at_mount and each.at == rider.id)]
