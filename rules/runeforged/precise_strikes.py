"""Attack action: a precise strike that hits also brings its body part's effect, unless the target saves."""

from rules.core.phrases import say
from rules.core.rolls import SHEET, Roll, Term
from rules.runeforged import conditions
from rules.runeforged.state import Attack, Fight, Fighter


def save_roll(fight: Fight, fighter: Fighter, *, advantage: bool) -> Roll:
    """House: a d20 plus constitution. Advantage keeps the better of two."""
    return Roll(
        fighter.id,
        "save",
        "save",
        count=2 if advantage else 1,
        sides=fight.values.die,
        terms=(Term("constitution", fighter.sheet.constitution, SHEET),),
        keep="best" if advantage else "all",
        needs=fight.values.save_difficulty,
    )


def take_effect(fight: Fight, attack: Attack) -> None:
    """Resisting gives advantage on the save. Blunted weapons draw no blood."""
    target, part = fight.state.fighters[attack.at], fight.values.body_parts[attack.aim]
    if part.effect == "bleeding" and fight.state.options.training:
        return
    rolled = fight.roll(save_roll(fight, target, advantage=attack.reaction == "resist"))
    saved = rolled.total >= fight.values.save_difficulty
    fight.tell(say("effect-saved" if saved else "effect-suffered", who=target.id, effect=part.effect), rolled)
    if not saved:
        conditions.inflict(fight, target, part.effect, part.level)
