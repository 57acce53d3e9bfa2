"""The three phases of a round, declaration, priority and action, and fighters who come and go."""

from collections.abc import Sequence

from rules.core.moves import Answer, Decision
from rules.core.phrases import say
from rules.myst import (
    actions,
    awareness,
    declaration,
    distance,
    drawing,
    exchange,
    forgoing,
    guard,
    lapsing,
    movement,
    outcome,
    priority,
)
from rules.myst.state import Fight, Fighter, Turn

_ACTIONS = {
    "attack": exchange.deliver,
    "approach": movement.approach,
    "retreat": movement.retreat,
    "stand": movement.stand,
    "draw": drawing.draw,
    **dict.fromkeys(actions.ROLLED, actions.attempt),
}


def begin(fight: Fight) -> None:
    fight.state.priority = list(fight.state.fighters)
    distance.line_up(fight)
    fight.next_round()


def decisions(fight: Fight) -> Sequence[Decision]:
    state = fight.state
    if state.phase == "declaring":
        return declaration.decisions(fight)
    if state.phase == "stalled":
        return (declaration.ask_fato(fight),)
    if state.exchange is None:
        return forgoing.last_calls(fight)
    if state.exchange.asking and not exchange.is_over(fight, state.exchange):
        return (exchange.decision(fight, state.exchange),)
    return ()


def answer(fight: Fight, given: Answer) -> None:
    if given.move == "forgo":
        forgoing.forgo(fight, fight.state.fighters[given.fighter])
    elif given.move == "go_ahead":
        fight.state.fighters[given.fighter].turn.goes_ahead = True
    elif fight.state.exchange is not None:
        exchange.answer(fight, fight.state.exchange, given)
    elif given.move == "void_round":
        fight.tell(say("round-void", why=declaration.why_stalled(fight)))
        _next_round(fight)
    elif given.move == "play_on":
        _play_on(fight)
    else:
        declaration.answer(fight, given)


def proceed(fight: Fight) -> None:
    state = fight.state
    if state.phase == "declaring":
        if declaration.all_cede(fight):
            state.phase = "stalled"
        else:
            _close_declarations(fight)
    elif state.exchange is None:
        _next_action(fight)
    elif exchange.is_over(fight, state.exchange):
        exchange.close(fight, state.exchange)
    else:
        fight.propose(outcome.judge(fight, state.exchange))


def _play_on(fight: Fight) -> None:
    """The Fato lets a stalled round stand: changes are counted afresh, or the round is fought as declared."""
    fight.state.phase = "declaring"
    for fighter in fight.state.fighters.values():
        fighter.turn.changes = 0
    if not declaration.decisions(fight):
        _close_declarations(fight)


def _close_declarations(fight: Fight) -> None:
    state = fight.state
    state.phase = "acting"
    idle: dict[str, list[str]] = {"guard": [], "wait": []}
    for fighter in state.standing():
        declared = fighter.turn.declared
        if declared.action == "attack":
            in_melee = distance.in_melee(fighter, state.fighters[declared.target])
            state.clashed |= in_melee or not priority.uses_missile(fight, fighter)
            awareness.notice(fight, fighter, declared.target)
        if not declaration.is_shot(fight, fighter):
            fight.reveal(fighter.id)
        idle.get(declared.action, []).append(fighter.id)
        actions.drop_unless_continued(fight, fighter)
    for action, who in idle.items():
        if who:
            fight.tell(say(f"declared-{action}", who=tuple(who), count=len(who)))
    priority.set_order(fight)


def _next_action(fight: Fight) -> None:
    state = fight.state
    if not state.to_act:
        _end_round(fight)
        return
    fighter = state.fighters[state.to_act[0]]
    if state.phase == "acting" and priority.uses_missile(fight, fighter):
        state.phase = "shooting"
        _drop_idle_missiles(fight)
        priority.order_missiles(fight)
    elif not lapsing.lapses(fight, fighter):
        del state.to_act[0]
        _ACTIONS[fighter.turn.declared.action](fight, fighter)


def _drop_idle_missiles(fight: Fight) -> None:
    for each in tuple(fight.state.to_act):
        lapsing.lapses(fight, fight.state.fighters[each])


def _end_round(fight: Fight) -> None:
    fight.state.first_round &= not fight.state.clashed
    guard.break_off(fight)
    priority.carry_over(fight)
    _next_round(fight)


def _next_round(fight: Fight) -> None:
    state = fight.state
    for fighter in tuple(state.sealed):
        fight.reveal(fighter)
    for each in state.fighters.values():
        each.turn = Turn()
    state.phase, state.clashed, state.ceding, state.bested = "declaring", False, [], []
    fight.next_round()


def admit(fight: Fight, fighter: Fighter) -> None:
    """Joining a fight under way: at the lowest priority, and acting from the next declarations on."""
    distance.enter(fight, fighter)
    fight.state.priority.append(fighter.id)
    if fight.state.phase == "stalled":
        fight.state.phase = "declaring"


def withdraw(fight: Fight, fighter: Fighter) -> None:
    state = fight.state
    if fighter.turn.rolled is not None and priority.uses_missile(fight, fighter):
        priority.lose_action(fight, fighter, say("attack-broken-off", who=fighter.id))
    if state.exchange and fighter.id in state.exchange.asking[:-1]:
        state.exchange.asking.remove(fighter.id)
    for order in (state.priority, state.ceding, state.to_act):
        if fighter.id in order:
            order.remove(fighter.id)
    state.upsets = [pair for pair in state.upsets if fighter.id not in pair]
    lapsing.reopen_impossible(fight)


def set_condition(fight: Fight, fighter: Fighter, key: str, level: int) -> None:
    awareness.set_condition(fight, fighter, key, level)
    lapsing.reopen_impossible(fight)


def circumstance_changed(fight: Fight, key: str, fighter: Fighter | None) -> None:
    if key != "distance":
        return
    distance.set_distance(fight, key, fighter)
    for moved in [fighter] if fighter else fight.state.standing():
        moved.clear = False
    # Sides that are parted must come to blows afresh.
    if fighter is None and fight.state.options.distance:
        fight.state.first_round, fight.state.clashed = True, False
    lapsing.reopen_impossible(fight)
