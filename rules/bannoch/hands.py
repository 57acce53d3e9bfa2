"""What each hand holds: the book's "Fighting with two weapons" and "bare hands", and the site's drawing."""

from rules.bannoch.sheet import NONE
from rules.bannoch.state import HANDS, Fight, Fighter, Hand
from rules.core.house import source_of
from rules.core.phrases import say
from rules.core.rolls import Term


def carried(fighter: Fighter, hand: Hand) -> str:
    """The weapon for this hand, drawn or not."""
    if "disarmed" in fighter.conditions:
        return NONE
    return fighter.sheet.weapon if hand == "main" else fighter.sheet.off_hand


def held(fighter: Fighter, hand: Hand) -> str:
    return NONE if hand in fighter.sheathed else carried(fighter, hand)


def ready(fight: Fight, fighter: Fighter, hand: Hand) -> str:
    """The weapon that this hand can attack with now: one that it holds, or an instant one."""
    weapon = carried(fighter, hand)
    if weapon != NONE and hand in fighter.sheathed and not fight.values.weapons[weapon].instant:
        return NONE
    return weapon


def is_ranged(fight: Fight, weapon: str) -> bool:
    return weapon != NONE and fight.values.weapons[weapon].range > 0


def is_hidden(fight: Fight, fighter: Fighter, hand: Hand) -> bool:
    """Whether this hand has an instant weapon that is still to be drawn."""
    return hand in fighter.sheathed and ready(fight, fighter, hand) != NONE


def strikes_with(fight: Fight, fighter: Fighter) -> str:
    """The main hand's weapon in a melee. With none, it strikes bare."""
    weapon = ready(fight, fighter, "main")
    return NONE if is_ranged(fight, weapon) else weapon


def can_parry_a_weapon(fight: Fight, fighter: Fighter, hand: Hand) -> bool:
    weapon = held(fighter, hand)
    return weapon != NONE and not is_ranged(fight, weapon)


def is_armed(fighter: Fighter) -> bool:
    return held(fighter, "main") != NONE or held(fighter, "off") != NONE


def off_hand_penalty(fight: Fight, weapon: str) -> Term:
    """The Maestria that the off hand loses by its weapon's category, in attack and in a parry."""
    category = fight.values.weapons[weapon].category
    source = source_of(fight.ruleset, ("off_hands", category, "mastery"))
    return Term("off_hand", fight.values.off_hands[category].mastery, source)


def sheathe_as_on_sheet(fighter: Fighter) -> None:
    if not fighter.sheet.drawn:
        weapons = fighter.sheet.weapon, fighter.sheet.off_hand
        fighter.sheathed = tuple(hand for hand, weapon in zip(HANDS, weapons, strict=True) if weapon != NONE)


def can_draw(fighter: Fighter) -> bool:
    return bool(fighter.sheathed) and "disarmed" not in fighter.conditions


def draw(fight: Fight, fighter: Fighter, *, main_only: bool) -> None:
    """Takes the round, and fills both hands unless an instant weapon is kept back in the off hand."""
    drawn = fighter.sheathed[:1] if main_only else fighter.sheathed
    first, last = (carried(fighter, drawn[index]) for index in (0, -1))
    fight.tell(say("draws", who=fighter.id, wielded=first, second=f"wielded-{last}", count=len(drawn)))
    fighter.sheathed = fighter.sheathed[len(drawn) :]


def draw_instantly(fight: Fight, fighter: Fighter, hand: Hand, weapon: str) -> None:
    """An instant weapon comes out with the attack that uses it."""
    if weapon != NONE and hand in fighter.sheathed:
        fighter.sheathed = tuple(each for each in fighter.sheathed if each != hand)
        fight.tell(say("draws-instantly", who=fighter.id, wielded=weapon))
