"""Changing weapons. The book makes drawing one an action, and taking an object a test; the rest is the house's."""

from rules.core import crossroads
from rules.core.phrases import say
from rules.myst import gear
from rules.myst.sheet import NONE
from rules.myst.state import Fight, Fighter, Hand, Item, Kit, Lying


def within_grasp(fight: Fight, fighter: Fighter) -> tuple[str, ...]:
    """What could be picked up: a thrown weapon that lies here, or the makeshift ones that lie everywhere."""
    makeshift = (key for key, each in fight.values.weapons.items() if each.improvised and key != gear.held(fighter))
    return tuple(dict.fromkeys((*(each.item.key for each in underfoot(fight, fighter)), *makeshift)))


def underfoot(fight: Fight, fighter: Fighter) -> list[Lying]:
    return [each for each in fight.state.ground if crossroads.gap(fighter, each) < 1]


def draw(fight: Fight, fighter: Fighter) -> None:
    carried = _kit(fighter).carried
    item = next(each for each in carried if each.key == fighter.turn.declared.item)
    carried.remove(item)
    _ready(fight, fighter, item)


def pick_up(fight: Fight, fighter: Fighter) -> None:
    """Nothing comes of it if the Fato's judgement has meanwhile moved the fighter away."""
    key = fighter.turn.declared.item
    if lying := next((each for each in underfoot(fight, fighter) if each.item.key == key), None):
        fight.state.ground.remove(lying)
        _ready(fight, fighter, lying.item)
    elif key in within_grasp(fight, fighter):
        _ready(fight, fighter, Item(key))
    else:
        fight.tell(say("action-is-void", who=fighter.id))


def let_fly(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    """A melee weapon that was thrown lies where its target stands. A second weapon takes the main one's place."""
    hand = gear.wielded(fight, fighter).hand
    assert hand is not None
    item = _release(fighter, hand)
    fight.state.ground.append(Lying(item, fighter.side, target.spot))
    fight.tell(say("weapon-falls", who=fighter.id, target=target.id, weapon=item.key))
    if hand == "main" and gear.has_second_weapon(fight, fighter):
        _grip(fighter, "main", _release(fighter, "off"))


def _ready(fight: Fight, fighter: Fighter, item: Item) -> None:
    """Whatever is in the way is put away in the same action."""
    weapons, main = fight.values.weapons, gear.in_hand(fight, fighter).weapon
    as_second = fighter.turn.declared.off_hand and main.kind != "unarmed" and not main.two_handed
    hand: Hand = "off" if as_second or item.key not in weapons else "main"
    both = main.two_handed if hand == "off" else weapons[item.key].two_handed
    freed: tuple[Hand, ...] = ("main", "off") if both else (hand,)
    gone = [each for each in (_release(fighter, each) for each in freed) if each.key != NONE]
    _kit(fighter).carried += [each for each in gone if not (each.key in weapons and weapons[each.key].improvised)]
    _grip(fighter, hand, item)
    fighter.turn.drawn = hand
    told = say("readies", who=fighter.id, weapon=item.key, hand=hand, gone=tuple(each.key for each in gone) or NONE)
    fight.tell(told)


def _kit(fighter: Fighter) -> Kit:
    sheet = fighter.sheet
    fighter.kit = fighter.kit or Kit(sheet.weapon, sheet.off_hand, [Item(each) for each in sheet.carried])
    return fighter.kit


def _release(fighter: Fighter, hand: Hand) -> Item:
    """A weapon's damage goes with it."""
    item = Item(gear.held(fighter, hand), gear.DAMAGED[hand] in fighter.conditions)
    _grip(fighter, hand, Item(NONE))
    return item


def _grip(fighter: Fighter, hand: Hand, item: Item) -> None:
    if hand == "main":
        _kit(fighter).weapon = item.key
    else:
        _kit(fighter).off_hand = item.key
    fighter.conditions.pop(gear.DAMAGED[hand], None)
    if item.damaged:
        fighter.conditions[gear.DAMAGED[hand]] = 1
