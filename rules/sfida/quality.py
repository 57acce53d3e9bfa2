"""The chapter's two tables of weapon quality."""

from rules.sfida import gear
from rules.sfida.state import Fight, Fighter
from rules.sfida.values import Quality


def ruin(fight: Fight, fighter: Fighter) -> str | None:
    """`broken` or `destroyed` for a weapon that the tables give no modifiers: it cannot be used."""
    for key, level in fight.values.unusable.items():
        if level == fighter.sheet.quality:
            return key
    return None


def row(fight: Fight, fighter: Fighter) -> Quality:
    """The modifiers of a usable weapon, from the table for its kind."""
    values = fight.values
    table = values.ranged_quality if gear.weapon(fight, fighter).ranged else values.melee_quality
    return next(each for each in table.values() if each.level == fighter.sheet.quality)
