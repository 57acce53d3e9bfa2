"""What a fighter may do in their attack round."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.bannoch import grapple, hands, mounted, movement, moves, shooting, sudden
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Fight, Fighter
from rules.core import attempts
from rules.core.moves import Decision, Move
from rules.core.phrases import Phrase, say


def decision(fight: Fight, fighter: Fighter) -> Decision:
    topic = f"act-{fight.state.round}"
    if "prone" in fighter.conditions:
        from_the_ground = moves.STAND, moves.LIE_STILL, attempts.OTHER
        return Decision(fighter.id, f"{topic}-prone", say("prompt-prone"), from_the_ground, "stand")
    enemies = fight.state.enemies_of(fighter)
    in_reach = [enemy for enemy in enemies if enemy.position == fighter.position]
    offered = [*_attacks(fight, fighter, enemies, in_reach), *_other_moves(fight, fighter, enemies, in_reach)]
    if grapple.is_held(fighter):
        offered = [move for move in offered if move.key not in grapple.BARRED]
    if sudden.suspects_nothing(fight, fighter):
        offered = [moves.NOTICE, *(_aside(move) if move.key in moves.HOSTILE else move for move in offered)]
    # A punch has a button only where it differs from the attack and there is a reason to prefer it.
    unlisted = (_punch(fight, fighter, in_reach),) if in_reach and not hands.is_hidden(fight, fighter, "main") else ()
    return Decision(fighter.id, topic, _prompt(fight, fighter, in_reach), tuple(offered), "pass", unlisted=unlisted)


def _aside(move: Move) -> Move:
    return replace(move, rare=True, by_hand=True)


def _attacks(fight: Fight, fighter: Fighter, enemies: list[Fighter], in_reach: list[Fighter]) -> Iterator[Move]:
    if in_reach:
        yield moves.attack(
            _ids(in_reach),
            tuple(fight.values.poste),
            mounted.supports_open_to(fight, fighter),
            off_hand=hands.ready(fight, fighter, "off") != NONE,
            at_mount=any(map(mounted.is_riding, in_reach)),
        )
    if shooting.ready_hands(fight, fighter):
        yield from _shots(fight, fighter, enemies, in_melee=bool(in_reach))
    if in_reach and hands.is_hidden(fight, fighter, "main"):
        yield _aside(_punch(fight, fighter, in_reach))
    if grapple.has_a_hand_for_it(fight, fighter) and (
        free := [each for each in in_reach if each.held_by != fighter.id]
    ):
        move = moves.grapple(_ids(free), tuple(fight.values.poste))
        yield move if hands.carried(fighter, "main") == NONE else _aside(move)


def _punch(fight: Fight, fighter: Fighter, targets: list[Fighter]) -> Move:
    supports, at_mount = mounted.supports_open_to(fight, fighter), any(map(mounted.is_riding, targets))
    return moves.punch(_ids(targets), tuple(fight.values.poste), supports, at_mount=at_mount)


def _shots(fight: Fight, fighter: Fighter, enemies: list[Fighter], *, in_melee: bool) -> tuple[Move, Move]:
    """Whoever is being aimed at comes first, and so is the default target."""
    targets = tuple(sorted(_ids(enemies), key=lambda each: each != fighter.aiming_at))
    poste, ranged = tuple(fight.values.poste), shooting.ready_hands(fight, fighter)
    off_hand: moves.OffHand = "idle"
    if "off" in ranged:
        off_hand = "shoots_too" if "main" in ranged else "shoots_alone"
    elif in_melee and hands.ready(fight, fighter, "off") != NONE:
        off_hand = "strikes"
    at_mount = any(map(mounted.is_riding, enemies))
    return moves.shoot(targets, poste, off_hand=off_hand, at_mount=at_mount), moves.aim(targets, poste)


def _other_moves(fight: Fight, fighter: Fighter, enemies: list[Fighter], in_reach: list[Fighter]) -> Iterator[Move]:
    poste = tuple(fight.values.poste)
    if grapple.is_held(fighter):
        yield moves.BREAK_FREE
    if hands.can_draw(fighter):
        yield moves.draw(poste, main_only="main" in fighter.sheathed and hands.is_hidden(fight, fighter, "off"))
    if not in_reach or fight.values.break_away:
        yield movement.offer(fight, fighter, enemies)
    if mounted.can_remount(fight, fighter):
        yield moves.REMOUNT
    yield moves.hold_back(poste)
    if mounted.is_riding(fighter):
        yield moves.DISMOUNT
    yield from attempts.MOVES


def _ids(fighters: list[Fighter]) -> tuple[str, ...]:
    return tuple([fighter.id for fighter in fighters])


def _prompt(fight: Fight, fighter: Fighter, in_reach: list[Fighter]) -> Phrase:
    if sudden.suspects_nothing(fight, fighter):
        return say("prompt-unaware")
    if grapple.is_held(fighter):
        return say("prompt-held")
    if fighter.aiming_at and shooting.ready_hands(fight, fighter):
        return say("prompt-aimed", target=fighter.aiming_at)
    if not in_reach:
        enemy = movement.nearest_enemy(fight, fighter)
        assert enemy is not None
        key = "prompt-stalking" if "unaware" in enemy.conditions else "prompt-far"
        return say(key, target=enemy.id, metres=movement.gap(fighter, enemy))
    if hands.can_draw(fighter) and hands.ready(fight, fighter, "main") != fighter.sheet.weapon:
        return say("prompt-sheathed")
    if hands.is_ranged(fight, hands.ready(fight, fighter, "main")):
        return say("prompt-shooter", target=in_reach[0].id)
    if "unaware" in in_reach[0].conditions:
        return say("prompt-ambush", target=in_reach[0].id)
    return say("prompt-attack", target=in_reach[0].id, count=len(in_reach))
