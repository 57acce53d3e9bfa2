"""Dexterity is speed. The book says no more, so every other term here is the house's."""

from rules.bannoch_tempi import gear, ground
from rules.bannoch_tempi.state import Exchange, Fight, Fighter, opponents
from rules.core.rolls import HOUSE, Roll, Term, total_of
from rules.core.state import Scope


def of_attack(fight: Fight, exchange: Exchange) -> Roll:
    attacker = fight.state.fighters[exchange.by]
    terms = (
        Term("initiative", fight.values.initiative, HOUSE),
        *aiming(fight, attacker, exchange.blow, exchange.part),
        *striking(fight, attacker, exchange.gap, exchange.steps),
    )
    return speed(fight, attacker, "attack_speed", "attack", terms)


def of_parry(fight: Fight, exchange: Exchange) -> Roll:
    defender = fight.state.fighters[exchange.at]
    return speed(fight, defender, "parry_speed", "defence", parrying(fight, exchange))


def of_dodge(fight: Fight, exchange: Exchange) -> Roll:
    defender = fight.state.fighters[exchange.at]
    return speed(fight, defender, "dodge_speed", "defence", dodging(fight, exchange), armed=False)


def aiming(fight: Fight, fighter: Fighter, blow: str, part: str) -> tuple[Term, ...]:
    """What the kind of blow, its mark and the guard that it leaves from add to an attack or a counterattack."""
    values = fight.values
    return (
        Term("blow", values.blows[blow].speed, HOUSE),
        Term("part", values.parts[part].speed, HOUSE),
        Term("from_guard", values.guard_bonus * (values.guards[fighter.guard].favours == blow), HOUSE),
    )


def striking(fight: Fight, fighter: Fighter, distance: int, steps: int) -> tuple[Term, ...]:
    """What counts for any blow, attack or counterattack, that sets out from this distance."""
    weapon = gear.weapon(fight.values, fighter.sheet)
    cramped = distance < ground.centimetres(weapon.cramped_under)
    return (
        Term("weapon_speed", weapon.speed, HOUSE),
        Term("cramped", -fight.values.cramped_penalty * cramped, HOUSE),
        _wound(fight, fighter, "wounded_arm"),
        *stepping(fight, fighter, steps),
    )


def stepping(fight: Fight, fighter: Fighter, steps: int) -> tuple[Term, ...]:
    if not steps:
        return ()
    return Term("steps", -fight.values.step_penalty * steps, HOUSE), _wound(fight, fighter, "wounded_leg")


def parrying(fight: Fight, exchange: Exchange) -> tuple[Term, ...]:
    values, (_, defender) = fight.values, opponents(fight, exchange)
    covered = exchange.part in values.guards[defender.guard].covers
    return (
        Term("covered", values.covered_bonus, HOUSE)
        if covered
        else Term("uncovered", -values.uncovered_penalty, HOUSE),
        Term("weapon_parry", gear.weapon(values, defender.sheet).parry, HOUSE),
        Term("off_hand", gear.off_hand(values, defender.sheet).parry, HOUSE),
        Term("parry_blow", values.blows[exchange.blow].parry, HOUSE),
        _wound(fight, defender, "wounded_arm"),
    )


def dodging(fight: Fight, exchange: Exchange) -> tuple[Term, ...]:
    _, defender = opponents(fight, exchange)
    return Term("dodge_blow", fight.values.blows[exchange.blow].dodge, HOUSE), _wound(fight, defender, "wounded_leg")


def speed(
    fight: Fight, fighter: Fighter, label: str, scope: Scope, terms: tuple[Term, ...], *, armed: bool = True
) -> Roll:
    """Dexterity, the action's own terms, and whatever slows all that this fighter does."""
    everything = (
        *gear.score_terms(fight.values, fighter.sheet, "dexterity"),
        *terms,
        *hindrances(fight, fighter, armed=armed),
        *fight.modifiers(fighter, scope),
    )
    return Roll(fighter.id, "", label, terms=tuple([term for term in everything if term.value]))


def hindrances(fight: Fight, fighter: Fighter, *, armed: bool) -> tuple[Term, ...]:
    values, conditions = fight.values, fighter.conditions
    return (
        Term("fatigue", -conditions.get("fatigue", 0), HOUSE),
        Term("off_balance", -values.off_balance_penalty * ("off_balance" in conditions), HOUSE),
        gear.untrained_term(values, fighter.sheet, armed=armed),
    )


def total(roll: Roll) -> int:
    """What a roll with no dice comes to."""
    return total_of(roll, 0)


def _wound(fight: Fight, fighter: Fighter, wound: str) -> Term:
    return Term(wound, -fight.values.wound_penalty * (wound in fighter.conditions), HOUSE)
