"""Repositioning: the race in tempi that decides whether an attack may be defended."""

from rules.bannoch_tempi import gear, ground
from rules.bannoch_tempi.state import Exchange, Fight, Fighter, opponents
from rules.core.phrases import Phrase, say
from rules.core.rolls import Roll


def tempi(steps: int) -> int:
    """An action takes one tempo for each step, and at least one."""
    return max(1, steps)


def distance_to_cover(attacker: Fighter, defender: Fighter) -> int:
    """An attack on a reposition is measured from the shorter of the distances before and after it."""
    now = ground.gap(attacker, defender)
    if defender.repositioning is None:
        return now
    return min(now, abs(attacker.position - defender.repositioning.origin))


def denies_defence(fight: Fight, exchange: Exchange) -> bool:
    """The attack wins in fewer tempi, or in as many with the higher dexterity."""
    attacker, defender = opponents(fight, exchange)
    if defender.repositioning is None:
        return False
    if tempi(exchange.steps) != defender.repositioning.tempi:
        return tempi(exchange.steps) < defender.repositioning.tempi
    return _dexterity(fight, attacker) > _dexterity(fight, defender)


def verdict(fight: Fight, exchange: Exchange) -> tuple[Phrase, list[Roll]]:
    """The race in a sentence, with the dexterities compared if it came down to them."""
    attacker, defender = opponents(fight, exchange)
    assert defender.repositioning is not None
    ours, theirs = tempi(exchange.steps), defender.repositioning.tempi
    key = "race-won" if denies_defence(fight, exchange) else "race-lost"
    held = "shield" if defender.sheet.off_hand in fight.values.shields else "guard"
    told = say(
        f"{key}-level" if ours == theirs else key,
        who=attacker.id,
        target=defender.id,
        tempi=ours,
        against=theirs,
        held=held,
    )
    return told, [_tie_break(fight, each) for each in (attacker, defender) if ours == theirs]


def _dexterity(fight: Fight, fighter: Fighter) -> int:
    return gear.score(fight.values, fighter.sheet, "dexterity")


def _tie_break(fight: Fight, fighter: Fighter) -> Roll:
    return Roll(fighter.id, "", "race", terms=gear.score_terms(fight.values, fighter.sheet, "dexterity"))
