"""The book's attack round: a posta, a support, the main hand and perhaps the off hand, all at one target."""

from rules.bannoch import grapple, hands, mounted, movement, moves, shooting, sudden
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Blow, Fight, Fighter, Hand
from rules.core import attempts
from rules.core.moves import Answer
from rules.core.phrases import say
from rules.core.state import Attempt


def act(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    """The posta is the fighter's, whatever the round is spent on, and so reaches both hands."""
    fighter.posta = str(answer.fields.get("posta", fighter.posta))
    if answer.move in moves.HOSTILE:
        sudden.raise_the_alarm(fight, fighter)
    _carry_out(fight, fighter, answer)
    if not grapple.keeps_hold(fight, fighter, answer.move):
        grapple.let_go(fight, fighter)
    fighter.moved = answer.move in ("move", "flee")
    fighter.aiming_at = answer.choice("target") if answer.move == "aim" else ""
    if answer.move != "stand" or fighter.points_spent >= fight.values.movement_points:
        fight.state.to_act.remove(fighter.id)


def _carry_out(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    match answer.move:
        case "attack" | "punch" | "grapple" | "shoot":
            _queue(fight, _declare(fight, fighter, answer))
        case "aim":
            fight.tell(say("aims", who=fighter.id, target=answer.choice("target")))
        case "draw":
            hands.draw(fight, fighter, main_only=answer.flag("main_only"))
        case "stand":
            mounted.stand(fight, fighter)
        case "remount":
            mounted.remount(fight, fighter)
        case "dismount":
            mounted.dismount(fight, fighter)
        case "move":
            movement.move(fight, fighter, answer)
        case "flee" | "other" | "notice" | "break_free":
            attempts.begin(fight, fighter, answer.move)
        case "pass":
            fight.tell(say("passes", who=fighter.id))


def attempted(fight: Fight, fighter: Fighter, attempt: Attempt, succeeded: bool) -> None:
    if succeeded and attempt.move == "notice":
        fighter.conditions.pop("unaware", None)
    elif succeeded and attempt.move == "break_free":
        grapple.release(fighter)
    else:
        sudden.after_test(fight, fighter, attempt.score, succeeded)


def _declare(fight: Fight, attacker: Fighter, answer: Answer) -> list[Blow]:
    """The support goes with the main hand alone."""
    target = fight.state.fighters[answer.choice("target")]
    blows = [_blow(fight, attacker, target, *used) for used in _hands_used(fight, attacker, answer)]
    blows[0].support, blows[0].grapple = str(answer.fields.get("support", NONE)), answer.move == "grapple"
    on_unarmed = sudden.catches_unarmed(fight, blows, target)
    for blow in blows:
        blow.at_mount, blow.on_unarmed = answer.fields.get("at_mount") is True, on_unarmed
        hands.draw_instantly(fight, attacker, blow.hand, blow.weapon)
    return blows


def _hands_used(fight: Fight, attacker: Fighter, answer: Answer) -> list[tuple[Hand, str]]:
    """Each hand that acts, with its weapon. The off hand strikes or shoots according to what it holds."""
    off: tuple[Hand, str] = "off", hands.ready(fight, attacker, "off")
    if answer.move in ("punch", "grapple"):
        return [("main", NONE)]
    if answer.move == "attack":
        main = hands.strikes_with(fight, attacker)
    elif answer.flag("off_hand_only") or "main" not in shooting.ready_hands(fight, attacker):
        return [off]
    else:
        main = hands.ready(fight, attacker, "main")
    return [("main", main), off] if answer.flag("off_hand") else [("main", main)]


def _blow(fight: Fight, attacker: Fighter, target: Fighter, hand: Hand, weapon: str) -> Blow:
    blow = Blow(attacker.id, target.id, hand, weapon, held=grapple.is_held(attacker))
    if hands.is_ranged(fight, weapon):
        blow.shot, blow.defence = True, "take"
        blow.aimed, blow.moving = attacker.aiming_at == target.id, attacker.moved or target.moved
    elif target.sheet.to_hit:
        blow.defence = "threshold"
    return blow


def _queue(fight: Fight, blows: list[Blow]) -> None:
    """Allies declare in any order, and their blows are met in the order that the fighters are listed."""
    listed = list(fight.state.fighters)
    fight.state.blows = sorted([*fight.state.blows, *blows], key=lambda blow: listed.index(blow.by))
