"""Health, wounds and death rolls (site)."""

from rules.core.phrases import say
from rules.core.rolls import SHEET, SITE, Roll, Rolled, Scale, Term
from rules.runeforged import conditions
from rules.runeforged.state import Fight, Fighter


def full_health(fight: Fight, fighter: Fighter) -> int:
    return fighter.own_health or fight.values.base_health + fighter.sheet.constitution


def health(fight: Fight, fighter: Fighter) -> tuple[int, int]:
    full = full_health(fight, fighter)
    return 0 if fighter.out == "defeated" else full - fighter.lost, full


def health_in_all(fight: Fight, fighter: Fighter) -> tuple[int, int]:
    """House: a wound fills health again, so for comparing fighters each one counts as a whole health lost."""
    full = full_health(fight, fighter)
    return full - fighter.lost - full * fighter.level("wounded"), full


def hurt(fight: Fight, fighter: Fighter, amount: int) -> None:
    """Below 0 health, not at 0: a wound, a death roll and full health added, again while it is negative."""
    full = full_health(fight, fighter)
    fighter.damage += amount
    fighter.lost += amount
    if fighter.lost < 0:
        _close_wounds(fight, fighter, -fighter.lost // full)
        fighter.lost = 0
    while fighter.lost > full and fighter.out is None:
        conditions.set_level(fight, fighter, "wounded", fighter.level("wounded") + 1)
        death_roll(fight, fighter, "wound")
        fighter.lost -= full


def _close_wounds(fight: Fight, fighter: Fighter, count: int) -> None:
    """House: healing beyond full health closes one wound for each further full health."""
    conditions.set_level(fight, fighter, "wounded", max(0, fighter.level("wounded") - count))


def _threshold(fight: Fight, fighter: Fighter) -> Rolled:
    pool = (
        Term("constitution", fighter.sheet.constitution, SHEET),
        Term("base", fight.values.threshold_dice, SITE),
    )
    count = max(0, sum(term.value for term in pool))
    return fight.roll(Roll(fighter.id, "death", "threshold", count, fight.values.death_die, pool=pool if count else ()))


def death_roll(fight: Fight, fighter: Fighter, cause: str) -> None:
    """A die for each wound. Over the threshold is a mortal wound, or death for one who has it."""
    threshold, wounds = _threshold(fight, fighter), fighter.level("wounded")
    die = fight.values.death_die
    rolled = fight.roll(Roll(fighter.id, "death", "wounds", wounds, die, needs=threshold.total, under=True))
    worse = "dies" if fighter.level("mortally_wounded") else "mortal"
    fate = "holds" if rolled.total <= threshold.total else worse
    fight.tell(say(f"death-roll-{cause}", who=fighter.id, wounds=wounds, fate=fate), threshold, rolled)
    if fate == "dies":
        fight.put_out(fighter, "defeated")
    elif fate == "mortal":
        set_condition(fight, fighter, "mortally_wounded", 1)


def set_condition(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    """House: a mortal wound taken in the fight ends it for that fighter, unless it is to the death."""
    conditions.set_level(fight, fighter, key, level)
    if key == "mortally_wounded" and level and not fighter.level("wounded"):
        conditions.set_level(fight, fighter, "wounded", 1)
    has_entered = fighter.id in fight.state.order
    if key == "mortally_wounded" and level and has_entered and not fight.state.options.to_the_death:
        fight.put_out(fighter, "defeated")


def cling_to_life(fight: Fight, fighter: Fighter) -> None:
    """The mortally wounded make a death roll as each of their turns ends."""
    if fighter.level("mortally_wounded") and fighter.level("wounded") and not fight.state.options.training:
        death_roll(fight, fighter, "turn")


def doubling(fight: Fight, fighter: Fighter) -> tuple[Scale, ...]:
    """All damage to the mortally wounded is critical."""
    if fighter.level("mortally_wounded"):
        return (Scale("mortally_wounded", fight.values.critical_times, 1, SITE),)
    return ()


def bleed(fight: Fight, fighter: Fighter) -> None:
    """Bleeding deals its level as the sufferer's turn starts."""
    level = fighter.level("bleeding")
    if level and not fight.state.options.training:
        terms = (Term("bleeding", level, SITE),)
        rolled = fight.roll(Roll(fighter.id, "damage", "blood", terms=terms, scales=doubling(fight, fighter)))
        working = (rolled,) if rolled.roll.scales else ()
        fight.tell(say("bleeds", who=fighter.id, damage=rolled.total), *working)
        hurt(fight, fighter, rolled.total)
