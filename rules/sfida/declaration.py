"""Declaring the turn's actions to the game master (Azione di Valutazione), which we do in secret.

What a fighter is offered depends only on what everyone can see, never on another's declaration.
"""

from msgspec.structs import replace

from rules.core import attempts, crossroads
from rules.core.moves import Answer, Decision, Move
from rules.core.phrases import Phrase, say
from rules.sfida import flight, gear, ground, movement, moves, prone, targets, trample
from rules.sfida.state import WAIT, Declaration, Fight, Fighter


def ask(fight: Fight, fighter: Fighter) -> Decision:
    enemies = ground.enemies(fight, fighter)
    prompt = _prompt(fight, fighter, enemies[0])
    topic = f"declare-{fight.state.round}"
    return Decision(fighter.id, topic, prompt, offers(fight, fighter, enemies), "wait", sealed=True)


def _prompt(fight: Fight, fighter: Fighter, nearest: Fighter) -> Phrase:
    # Whether a hidden sheet's weapon reaches is not for the channel to know.
    armed = gear.supposing(fighter, gear.at_hand(fight, fighter)[0])
    obstacle = None if fighter.hidden else targets.obstacle(fight, armed, nearest)
    return say("prompt-declare", target=nearest.id, gap=crossroads.gap(fighter, nearest), why=obstacle or "none")


def offers(fight: Fight, fighter: Fighter, enemies: list[Fighter]) -> tuple[Move, ...]:
    most = movement.allowance(fight, fighter)
    can_trample = any(trample.obstacle(fight, fighter, enemy, most) is None for enemy in enemies)
    offered = []
    if attack := _attack(fight, fighter, enemies, most, can_trample):
        offered.append(attack)
    if most or can_trample:
        offered.append(moves.move(tuple([enemy.id for enemy in enemies]), most, can_trample))
    return (*offered, moves.WAIT, *(attempts.MOVES if flight.is_possible(fight, fighter) else (attempts.OTHER,)))


def attackable(fight: Fight, fighter: Fighter, enemies: list[Fighter]) -> list[Fighter]:
    """A line of attack is enough to declare, since the target may yet come near. At the slot it is not."""
    seen = [enemy for enemy in enemies if targets.has_line(fighter, enemy)]
    if fight.state.declaring:
        return seen
    most = movement.furthest(fight, fighter)
    return [enemy for enemy in seen if targets.shortfall(fight, fighter, enemy) <= most]


def _attack(fight: Fight, fighter: Fighter, enemies: list[Fighter], most: float, can_trample: bool) -> Move | None:
    """It offers each weapon that could strike someone, and whatever the best of them allows."""
    armed = [gear.supposing(fighter, key) for key in gear.at_hand(fight, fighter)]
    armed = [each for each in armed if attackable(fight, each, enemies)]
    if not armed:
        return None
    longest = max(armed, key=lambda each: gear.reach(fight, each))
    open_to_attack = attackable(fight, longest, enemies)
    return moves.attack(
        tuple([enemy.id for enemy in open_to_attack]),
        tuple([each.turn.declared.weapon for each in armed]),
        min(most, room_to_back_off(fight, longest, open_to_attack[0])),
        most,
        can_trample,
        any(prone.can_knock_down(fight, each, enemy) for each in armed for enemy in open_to_attack),
    )


def room_to_back_off(fight: Fight, fighter: Fighter, target: Fighter) -> float:
    """The step comes before the blow, so an attacker may give only as much ground as the weapon covers."""
    return max(0, -targets.shortfall(fight, fighter, target))


def meant(fight: Fight, fighter: Fighter, answer: Answer) -> Declaration:
    """The declaration that an answer stands for, with its weapon and its trample's victim where they are unusual."""
    declared = Declaration.of(answer)
    if answer.move == "attack" and answer.choice("weapon") != gear.in_hand(fight, fighter):
        declared = replace(declared, weapon=answer.choice("weapon"))
    if declared.trample:
        victim = trample.victim(fight, fighter, fight.state.fighters[declared.target], declared.metres)
        declared = replace(declared, underfoot="" if victim.id == declared.target else victim.id)
    return declared


def declare(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    fighter.turn.declared = meant(fight, fighter, answer)
    fight.seal(fighter.id)


def conceal(_: Fight, fighter: Fighter) -> None:
    fighter.turn.declared = WAIT
