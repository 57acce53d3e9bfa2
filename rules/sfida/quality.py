"""The chapter's two tables of weapon quality."""

from rules.sfida import gear
from rules.sfida.state import Fight, Fighter
from rules.sfida.values import Quality

#: Bare hands that stand in for a weapon owe nothing to its quality.
_BARE_HANDS = Quality(level=7, challenge=0, damage=0)


def ruin(fight: Fight, fighter: Fighter, key: str) -> str | None:
    """`broken` or `destroyed` for a carried weapon that cannot be used: the tables give it no modifiers."""
    sheet = fighter.sheet
    level = {sheet.spare: sheet.spare_quality, sheet.weapon: sheet.quality}.get(key)
    if level is None or key in gear.usable(fight, fighter):
        return None
    return next((name for name, each in fight.values.unusable.items() if each == level), "broken")


def row(fight: Fight, fighter: Fighter) -> Quality:
    """The modifiers of the weapon that they strike with, from the table for its kind."""
    values, level = fight.values, gear.usable(fight, fighter).get(gear.striking_with(fight, fighter))
    table = values.ranged_quality if gear.weapon(fight, fighter).ranged else values.melee_quality
    return next((each for each in table.values() if each.level == level), _BARE_HANDS)
