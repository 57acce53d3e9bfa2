"""Declaring the turn's actions to the game master (Azione di Valutazione), which we do in secret.

What a fighter is offered depends only on what everyone can see, never on another's declaration.
"""

from rules.core import crossroads
from rules.core.moves import Answer, Decision, Move
from rules.core.phrases import Phrase, say
from rules.sfida import ground, movement, moves, prone, quality, targets, trample
from rules.sfida.state import WAIT, Declaration, Fight, Fighter


def ask(fight: Fight, fighter: Fighter) -> Decision:
    enemies = ground.enemies(fight, fighter)
    prompt = _prompt(fight, fighter, enemies[0])
    topic = f"declare-{fight.state.round}"
    return Decision(fighter.id, topic, prompt, offers(fight, fighter, enemies), "wait", sealed=True)


def _prompt(fight: Fight, fighter: Fighter, nearest: Fighter) -> Phrase:
    # Whether a hidden sheet's weapon reaches is not for the channel to know.
    obstacle = None if fighter.hidden else targets.obstacle(fight, fighter, nearest)
    return say("prompt-declare", target=nearest.id, gap=crossroads.gap(fighter, nearest), why=obstacle or "none")


def offers(fight: Fight, fighter: Fighter, enemies: list[Fighter]) -> tuple[Move, ...]:
    most = movement.allowance(fight, fighter)
    can_trample = any(trample.obstacle(fight, fighter, enemy, most) is None for enemy in enemies)
    offered = []
    if open_to_attack := attackable(fight, fighter, enemies):
        offered.append(_attack(fight, fighter, open_to_attack, most, can_trample))
    if most or can_trample:
        offered.append(moves.move(tuple([enemy.id for enemy in enemies]), most, can_trample))
    return (*offered, moves.WAIT)


def attackable(fight: Fight, fighter: Fighter, enemies: list[Fighter]) -> list[Fighter]:
    """A line of attack is enough to declare, since the target may yet come near. At the slot it is not."""
    if quality.ruin(fight, fighter):
        return []
    seen = [enemy for enemy in enemies if targets.has_line(fighter, enemy)]
    if fight.state.declaring:
        return seen
    most = movement.allowance(fight, fighter)
    return [enemy for enemy in seen if targets.shortfall(fight, fighter, enemy) <= most]


def _attack(fight: Fight, fighter: Fighter, enemies: list[Fighter], most: float, can_trample: bool) -> Move:
    back = min(most, room_to_back_off(fight, fighter, enemies[0]))
    can_knock_down = any(prone.can_knock_down(fight, fighter, enemy) for enemy in enemies)
    return moves.attack(tuple([enemy.id for enemy in enemies]), back, most, can_trample, can_knock_down)


def room_to_back_off(fight: Fight, fighter: Fighter, target: Fighter) -> float:
    """The step comes before the blow, so an attacker may give only as much ground as the weapon covers."""
    return max(0, -targets.shortfall(fight, fighter, target))


def declare(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    fighter.turn.declared = Declaration.of(answer)
    fight.seal(fighter.id)


def conceal(_: Fight, fighter: Fighter) -> None:
    fighter.turn.declared = WAIT
