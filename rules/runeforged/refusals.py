"""The rule behind each refusal of a move or of one of its fields."""

from collections.abc import Iterator

from rules.core import crossroads
from rules.core.fields import Value
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say
from rules.runeforged import gear, ground, movement, reactions
from rules.runeforged.sheet import Options
from rules.runeforged.state import Fight, Fighter


def check_options(options: Options) -> Iterator[Phrase]:
    if options.to_the_death and options.first_blood:
        yield say("death-or-first-blood")


def why_not(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    attack = fight.state.attack
    if field:
        on_own_turn = attack is None and move not in ("end_turn", "flee", "other")
        has_fields = on_own_turn or (move, field) == ("counter", "weapon")
        return _against_field(fight, fighter, move, field, value) if has_fields else None
    if attack is not None:
        if move in reactions.MOVES:
            return reactions.rule_against(fight, attack, move)
        return say("react-first", other=attack.by)
    if move in reactions.MOVES:
        return say("nothing-to-react-to", move=move)
    if move == "stand":
        return say("already-standing")
    if move == "flee":
        return say("no-flight-without-movement")
    if move == "equip":
        return say("no-other-weapon")
    nearest = fight.state.fighters[ground.enemies_by_gap(fight, fighter)[0][1]]
    return _against_target(fight, fighter, move, nearest)


def _against_field(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    if field == "metres" and move not in ("charge", "approach") and isinstance(value, int | float):
        most = (movement.on_foot if move == "stand" else movement.allowance)(fight, fighter)
        if abs(value) > most:
            return say("beyond-movement", most=most) if most else say("no-movement")
    if field == "weapon" and move == "equip" and value in fight.values.weapons:
        return say("already-in-hand" if value == fighter.wielded else "not-carried", weapon=str(value))
    if field == "weapon" and value in fight.values.weapons:
        carried = value in gear.other_weapons(fight, fighter)
        return say("not-equipped" if carried else "not-carried", weapon=str(value))
    if field == "target" and value in fight.state.fighters:
        target = fight.state.fighters[str(value)]
        if target.out is not None:
            return say("not-in-the-fight", who=target.id)
        if target.side == fighter.side:
            return say("not-an-enemy", target=target.id)
        return _against_target(fight, fighter, move, target)
    return None


def _against_target(fight: Fight, fighter: Fighter, move: str, target: Fighter) -> Phrase:
    short, most = movement.charge_metres(fight, fighter, target, fighter.wielded), movement.allowance(fight, fighter)
    if move != "attack" and not most:
        return say("no-movement")
    if move in ("charge", "approach") and short <= most:
        return say("close-enough", target=target.id, move="charge" if short else "attack")
    return _out_of_reach(fight, fighter, target, crossroads.gap(fighter, target), fighter.wielded)


def _out_of_reach(fight: Fight, fighter: Fighter, target: Fighter, gap: float, weapon: str) -> Phrase:
    short, most = movement.charge_metres(fight, fighter, target, weapon), movement.allowance(fight, fighter)
    way = "stay" if not short else "charge" if short <= most else "approach" if most else "stuck"
    if way == "charge" and not movement.charge_metres(fight, fighter, target, fighter.wielded):
        way = "metres"
    reach = fight.values.weapons[weapon].reach
    return say("out-of-reach", target=target.id, gap=gap, weapon=weapon, reach=reach, way=way)


def check_answer(fight: Fight, answer: Answer) -> Iterator[Phrase]:
    """An attack's movement comes first, and must leave the target in reach of the weapon chosen."""
    fighter, attack = fight.state.fighters[answer.fighter], fight.state.attack
    if answer.move == "counter" and attack is not None:
        attacker = fight.state.fighters[attack.by]
        if rule := reactions.rule_against_counter(fight, fighter, attacker, answer.choice("weapon")):
            yield rule
    elif answer.move == "charge":
        target, weapon = fight.state.fighters[answer.choice("target")], answer.choice("weapon")
        if movement.charge_metres(fight, fighter, target, weapon) > movement.allowance(fight, fighter):
            yield _out_of_reach(fight, fighter, target, crossroads.gap(fighter, target), weapon)
    elif answer.move == "attack":
        target, weapon = fight.state.fighters[answer.choice("target")], answer.choice("weapon")
        gap = movement.gap_after(fight, fighter, target, answer.number("metres"))
        if gap > fight.values.weapons[weapon].reach:
            yield _out_of_reach(fight, fighter, target, gap, weapon)
