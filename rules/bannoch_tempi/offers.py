"""What a fighter may do now, and the rule against whatever they may not."""

from collections.abc import Sequence

from rules.bannoch_tempi import attack, counterattack, ground, moves, shooting
from rules.bannoch_tempi.state import Exchange, Fight, Fighter
from rules.core import attempts
from rules.core.fields import Value
from rules.core.moves import Decision, Move
from rules.core.phrases import Phrase, say


def decisions(fight: Fight) -> Sequence[Decision]:
    state = fight.state
    if state.exchange is not None:
        return (_defence(fight, state.exchange),) if state.exchange.stage == "defence" else ()
    return (_turn(fight, state.fighters[state.yet_to_act[0]]),) if state.yet_to_act else ()


def _turn(fight: Fight, fighter: Fighter) -> Decision:
    enemies, most = ground.enemies_by_distance(fight, fighter), fight.values.most_steps
    everyone = tuple([enemy.id for enemy in enemies])
    in_reach = tuple([enemy.id for enemy in enemies if attack.can_reach(fight, fighter, enemy)])
    ahead = tuple([enemy.id for enemy in enemies if enemy.position != fighter.position])
    escapable = tuple([enemy.id for enemy in enemies if ground.room_behind(fight, fighter, enemy)])
    offered: list[Move] = []
    if (turns := shooting.turns_left(fight, fighter)) is not None:
        offered.append(moves.READY if turns else moves.shoot(everyone))
    if in_reach:
        offered.append(moves.attack(in_reach))
    if ahead:
        offered.append(moves.walk("advance", ahead, most, fighter.guard))
    if escapable:
        offered.append(moves.walk("retreat", escapable, most, fighter.guard))
    offered += moves.reposition(everyone, most, fighter.guard), moves.WAIT, *attempts.MOVES
    facing = fight.state.fighters[(in_reach or everyone)[0]]
    prompt = _turn_prompt(fight, fighter, facing)
    unlisted = (moves.COUNTER_WITHOUT_RETREAT,) if attack.caught_repositioning(fight, fighter) else ()
    return Decision(fighter.id, "turn", prompt, tuple(offered), safe="wait", unlisted=unlisted)


def _turn_prompt(fight: Fight, fighter: Fighter, enemy: Fighter) -> Phrase:
    steps = attack.steps_needed(fight, fighter, enemy)
    if shooting.turns_left(fight, fighter) == 0:
        return say("prompt-shot-ready")
    if steps > fight.values.most_steps:
        return say("prompt-far", target=enemy.id)
    if enemy.repositioning is not None:
        return say("prompt-race", target=enemy.id, steps=steps, tempi=enemy.repositioning.tempi)
    covered = fight.values.guards[enemy.guard].covers
    return say("prompt-turn", target=enemy.id, steps=steps, guard=enemy.guard, aim=covered or ("nothing",))


def _defence(fight: Fight, exchange: Exchange) -> Decision:
    counters: tuple[Move, ...] = ()
    if counterattack.can_reach(fight, exchange):
        may_retreat = counterattack.can_retreat(fight, exchange)
        counters = *moves.IN_ONE_MOTION, moves.COUNTER if may_retreat else moves.COUNTER_WITHOUT_RETREAT
    covered = exchange.part in fight.values.guards[fight.state.fighters[exchange.at].guard].covers
    key = "prompt-defend-covered" if covered else "prompt-defend-open"
    prompt = say(key, who=exchange.by, blow=exchange.blow, part=exchange.part)
    offered = moves.PARRY, moves.DODGE, *counters, moves.TAKE
    return Decision(exchange.at, "defence", prompt, offered, safe="parry", defence=True)


def why_not(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    exchange = fight.state.exchange
    if exchange is not None:
        return _why_not_in_defence(fight, exchange, move, field)
    if field and move == "counter":
        return None
    if move in moves.DEFENCES:
        return say("counter-needs-an-attack" if move in counterattack.MOVES else "nothing-to-defend")
    if field == "steps" and move in ("advance", "retreat", "reposition"):
        return say("bad-steps", move=move, most=fight.values.most_steps)
    enemies = ground.enemies_by_distance(fight, fighter)
    if move in ("shoot", "ready"):
        return None if field else _why_not_shoot(fight, fighter)
    named = [enemy for enemy in enemies if not field or (field == "target" and enemy.id == value)]
    return _why_not_against(fight, fighter, move, named[0]) if named else None


def why_not_together(first: str, then: str) -> Phrase | None:
    """The outcome comes between a defence and the next action, so declaring both is a consequential action."""
    return say("no-action-with-defence") if first in moves.DEFENCES else None


def _why_not_in_defence(fight: Fight, exchange: Exchange, move: str, field: str) -> Phrase | None:
    if move not in moves.DEFENCES:
        return say("defend-first")
    if move == "counter" and field == "retreating":
        too_far = counterattack.steps_needed(fight, exchange) > 0
        return say("retreating-out-of-reach" if too_far else "no-room-behind")
    return None if field else say("counter-out-of-reach", target=exchange.by)


def _why_not_shoot(fight: Fight, fighter: Fighter) -> Phrase:
    turns = shooting.turns_left(fight, fighter)
    if turns is None:
        return say("nothing-to-shoot")
    return say("shot-not-ready", turns=turns) if turns else say("shot-is-ready")


def _why_not_against(fight: Fight, fighter: Fighter, move: str, enemy: Fighter) -> Phrase | None:
    if move == "attack":
        steps = attack.steps_needed(fight, fighter, enemy)
        return say("out-of-reach", target=enemy.id, steps=steps, most=fight.values.most_steps)
    if move == "advance":
        return say("already-close", target=enemy.id)
    return say("no-room-behind") if move == "retreat" else None
