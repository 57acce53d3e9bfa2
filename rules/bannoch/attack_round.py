"""The book's attack round: a posta, a support, the main hand and perhaps the off hand, all at one target."""

from rules.bannoch import hands, mounted, movement, moves, shooting, sudden
from rules.bannoch.sheet import NONE
from rules.bannoch.state import HANDS, Blow, Fight, Fighter
from rules.core import attempts
from rules.core.moves import Answer, Decision, Move
from rules.core.phrases import Phrase, say


def decision(fight: Fight, fighter: Fighter) -> Decision:
    topic = f"act-{fight.state.round}"
    if "prone" in fighter.conditions:
        from_the_ground = moves.STAND, moves.PASS, attempts.OTHER
        return Decision(fighter.id, f"{topic}-prone", say("prompt-prone"), from_the_ground, "stand")
    enemies = fight.state.enemies_of(fighter)
    in_reach = [enemy for enemy in enemies if enemy.position == fighter.position]
    offered = [_attack(fight, fighter, in_reach)] if in_reach else []
    if ranged := shooting.ready_hands(fight, fighter):
        offered += _shots(fighter, enemies, off_hand=len(ranged) > 1)
    if hands.can_draw(fighter):
        offered.append(moves.DRAW)
    if not in_reach or fight.values.break_away:
        offered.append(movement.offer(fight, fighter, enemies))
    offered += moves.PASS, *attempts.MOVES
    return Decision(fighter.id, topic, _prompt(fight, fighter, in_reach), tuple(offered), "pass")


def _attack(fight: Fight, fighter: Fighter, targets: list[Fighter]) -> Move:
    return moves.attack(
        tuple([target.id for target in targets]),
        tuple(fight.values.poste),
        mounted.supports_open_to(fight, fighter),
        off_hand=hands.strikes_with(fight, fighter, "off") != NONE,
        at_mount=any(map(mounted.is_riding, targets)),
    )


def _shots(fighter: Fighter, enemies: list[Fighter], *, off_hand: bool) -> list[Move]:
    """Whoever is being aimed at comes first, and so is the default target."""
    targets = tuple(sorted((enemy.id for enemy in enemies), key=lambda each: each != fighter.aiming_at))
    at_mount = any(map(mounted.is_riding, enemies))
    return [moves.shoot(targets, off_hand=off_hand, at_mount=at_mount), moves.aim(targets)]


def _prompt(fight: Fight, fighter: Fighter, in_reach: list[Fighter]) -> Phrase:
    if fighter.aiming_at and shooting.ready_hands(fight, fighter):
        return say("prompt-aimed", target=fighter.aiming_at)
    if not in_reach:
        enemy = movement.nearest_enemy(fight, fighter)
        assert enemy is not None
        return say("prompt-far", target=enemy.id, metres=movement.gap(fighter, enemy))
    if hands.can_draw(fighter) and hands.ready(fight, fighter, "main") != fighter.sheet.weapon:
        return say("prompt-sheathed")
    if hands.is_ranged(fight, hands.ready(fight, fighter, "main")):
        return say("prompt-shooter", target=in_reach[0].id)
    if "unaware" in in_reach[0].conditions:
        return say("prompt-ambush", target=in_reach[0].id)
    return say("prompt-attack", target=in_reach[0].id, count=len(in_reach))


def act(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    match answer.move:
        case "attack":
            _queue(fight, _declare_attack(fight, fighter, answer))
        case "shoot":
            _queue(fight, shooting.declare(fight, fighter, answer))
        case "aim":
            fight.tell(say("aims", who=fighter.id, target=answer.choice("target")))
        case "draw":
            hands.draw(fight, fighter)
        case "stand":
            mounted.stand(fight, fighter)
        case "move":
            movement.move(fight, fighter, answer)
        case "flee" | "other":
            attempts.begin(fight, fighter, answer.move)
        case "pass":
            fight.tell(say("passes", who=fighter.id))
    fighter.moved = answer.move in ("move", "flee")
    fighter.aiming_at = answer.choice("target") if answer.move == "aim" else ""
    if answer.move != "stand" or fighter.points_spent >= fight.values.movement_points:
        fight.state.to_act.remove(fighter.id)


def _declare_attack(fight: Fight, attacker: Fighter, answer: Answer) -> list[Blow]:
    """The support goes with the main hand alone; the posta is the fighter's, and so reaches both."""
    target, attacker.posta = fight.state.fighters[answer.choice("target")], answer.choice("posta")
    blows = [
        Blow(attacker.id, target.id, hand, hands.strikes_with(fight, attacker, hand))
        for hand in (HANDS if answer.flag("off_hand") else HANDS[:1])
    ]
    blows[0].support = answer.choice("support")
    for blow in blows:
        hands.draw_instantly(fight, attacker, blow.hand, blow.weapon)
    on_unarmed = sudden.catches_unarmed(fight, blows, target)
    for blow in blows:
        blow.at_mount, blow.on_unarmed = answer.flag("at_mount"), on_unarmed
        blow.defence = "threshold" if target.sheet.to_hit else ""
    return blows


def _queue(fight: Fight, blows: list[Blow]) -> None:
    """Allies declare in any order, and their blows are met in the order that the fighters are listed."""
    listed = list(fight.state.fighters)
    fight.state.blows = sorted([*fight.state.blows, *blows], key=lambda blow: listed.index(blow.by))
