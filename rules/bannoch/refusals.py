"""The rule that forbids a sheet, a move or a field."""

from collections.abc import Iterator

from rules.bannoch import defence_round, grapple, hands, mounted, movement, moves, shooting
from rules.bannoch.sheet import NONE, Sheet
from rules.bannoch.state import HANDS, Fight, Fighter
from rules.bannoch.values import Values
from rules.core.fields import Value
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say

#: Why each move is not on offer, where there is only one reason.
_AGAINST = {
    "attack": "out-of-reach",
    "punch": "out-of-reach",
    "grapple": "out-of-reach",
    "break_free": "not-held",
    "draw": "nothing-to-draw",
    "stand": "not-prone",
    "remount": "nothing-to-remount",
    "dismount": "not-riding",
    "move": "locked-in-melee",
    "notice": "nothing-to-notice",
}


def check_sheet(sheet: Sheet, values: Values) -> Iterator[Phrase]:
    if sheet.off_hand != NONE:
        if values.weapons[sheet.off_hand].category not in values.off_hands:
            yield say("not-for-the-off-hand", weapon=sheet.off_hand)
        if sheet.weapon != NONE and values.weapons[sheet.weapon].category == "two_handed":
            yield say("no-hand-to-spare", weapon=sheet.weapon, off_hand=sheet.off_hand)
    if sheet.mount != NONE and "mounted_combat" not in sheet.skills:
        yield say("rider-needs-the-skill", mount=sheet.mount)


def check_answer(fight: Fight, answer: Answer) -> Iterator[Phrase]:
    if answer.move not in moves.ATTACKS:
        return
    fighter, target = fight.state.fighters[answer.fighter], fight.state.fighters[answer.choice("target")]
    if answer.fields.get("at_mount") and not mounted.is_riding(target):
        yield say("no-mount-to-strike")
    strikes = answer.fields.get("off_hand") and "off" not in shooting.ready_hands(fight, fighter)
    if strikes and target.position != fighter.position:
        yield say("out-of-reach")


def why_not(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    if field:
        return _against_field(fight, fighter, move, field, value)
    if fighter.id in fight.state.to_act:
        return say("nothing-to-defend") if move in moves.DEFENCES else _against_action(fight, fighter, move)
    if move not in moves.DEFENCES:
        return say("defend-first")
    rule = defence_round.rule_against(fight, defence_round.unanswered(fight, fighter)[0], move)
    return say(rule) if rule else None


def _against_action(fight: Fight, fighter: Fighter, move: str) -> Phrase:
    if "prone" in fighter.conditions:
        return say("stand-first")
    if grapple.is_held(fighter) and move in grapple.BARRED:
        return say("break-free-first")
    if move in ("shoot", "aim"):
        carries_one = any(hands.is_ranged(fight, hands.carried(fighter, hand)) for hand in HANDS)
        return say("draw-first" if carries_one else "nothing-to-shoot")
    if move == "grapple" and movement.in_melee(fight, fighter):
        return say("already-holding" if grapple.has_a_hand_for_it(fight, fighter) else "no-hand-to-grapple")
    return say(_AGAINST[move])


def _against_field(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    match move, field:
        case "attack" | "punch" | "grapple", "target":
            enemy = next((each for each in fight.state.enemies_of(fighter) if each.id == value), None)
            return say("already-holding" if enemy.held_by == fighter.id else "out-of-reach") if enemy else None
        case "attack" | "punch", "support" if value in fight.values.supports:
            rule = "no-common-support" if mounted.is_riding(fighter) else "no-saddle-support"
            return say(rule, support=str(value))
        case "attack" | "shoot", "off_hand" if hands.ready(fight, fighter, "off") == NONE:
            sheathed = hands.can_draw(fighter) and "off" in fighter.sheathed
            return say("draw-first" if sheathed else "no-off-hand-attack")
        case "shoot", "off_hand":
            return say("out-of-reach")
        case "shoot", "off_hand_only" if "off" not in shooting.ready_hands(fight, fighter):
            return say("no-off-hand-shot")
        case _, "at_mount":
            return say("no-mount-to-strike")
        case "pass", "posta" if "prone" in fighter.conditions:
            return say("stand-first")
    return None
