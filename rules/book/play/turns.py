"""The turn structure of every rulebook file: in each round, each fighter in order spends their actions."""

from rules.book.formulas.nodes import DICE
from rules.book.limits import MAX_ACTIONS, MAX_EFFORT, SENTENCE_EFFORT
from rules.book.model import LANDS, PASS, TAKE
from rules.book.play import conditions, effects, exchange, offers, order, wounds
from rules.book.play.state import Blow, Fight, Fighter
from rules.book.play.telling import Play
from rules.core import attempts, terms
from rules.core.moves import FATO, Answer, Decision
from rules.core.phrases import say
from rules.core.state import Ending


def begin(fight: Fight) -> None:
    for fighter in fight.state.standing():
        _enter(fight, fighter)


def _enter(fight: Fight, fighter: Fighter) -> None:
    with Play(fight, fighter) as at:
        effects.carry_out(at, effects.due(at, "entry"))


def decisions(fight: Fight) -> list[Decision]:
    state, book = fight.state, fight.values.book
    if state.effort > MAX_EFFORT:
        return []
    if state.acts:
        blows = state.acts[0].blows
        if asked := [_defend(fight, blow) for blow in blows if blow.asks]:
            return asked
        return (
            [_judge(fight, blows[0])] if blows and book.actions[blows[0].move].verdict and not blows[0].verdict else []
        )
    if not (state.turn and state.actions_left):
        return []
    prompt = say(book.turn_says, who=state.turn, target=state.turn, amount=0) if book.turn_says else None
    prompt = say("book-prompt-actions", count=state.actions_left) if state.actions_left > 1 or state.acted else prompt
    moves = offers.actions(fight, state.fighters[state.turn])
    return [Decision(state.turn, f"turn-{state.serial}", prompt or say("book-prompt-turn"), moves, PASS)]


def _defend(fight: Fight, blow: Blow) -> Decision:
    moves, count = offers.defences(fight, blow), fight.state.acts[0].count or 1
    prompt = say("book-prompt-defend", other=blow.by, move=blow.move, blow=blow.facts["blow"], count=count)
    safe = offers.safest(fight.values.book, moves)
    return Decision(blow.at, f"defend-{fight.state.serial}", prompt, moves, safe, defence=True)


def _judge(fight: Fight, blow: Blow) -> Decision:
    prompt = say("book-prompt-verdict", other=blow.by, target=blow.at, move=blow.move)
    return Decision(FATO, f"verdict-{fight.state.serial}-{blow.at}", prompt, offers.VERDICTS, LANDS)


def answer(fight: Fight, answer: Answer) -> None:
    state = fight.state
    if answer.fighter == FATO:
        state.acts[0].blows[0].verdict = answer.move if state.chaired else exchange.UNJUDGED
        state.effort *= not state.chaired
    elif blow := offers.blow_at(state, answer.fighter):
        _count_effort(fight, is_a_choice=answer.move != TAKE or len(offers.defences(fight, blow)) > 1)
        exchange.meet(fight, blow, answer)
    else:
        _act(fight, state.fighters[answer.fighter], answer)


def _count_effort(fight: Fight, *, is_a_choice: bool) -> None:
    """Only a real choice starts the count afresh: an answer that the engine gave for someone does not."""
    fight.state.effort = 0 if is_a_choice else fight.state.effort + SENTENCE_EFFORT + fight.values.book.steps_to_offer


def _act(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    state, book = fight.state, fight.values.book
    is_a_choice = answer.move != PASS or sum(not each.by_hand for each in offers.actions(fight, fighter)) > 1
    _count_effort(fight, is_a_choice=is_a_choice)
    has_acted, state.acted, state.serial = state.acted, True, state.serial + 1
    if answer.move in attempts.KEYS:
        state.actions_left = 0 if answer.move == attempts.FLEE.key else state.actions_left - 1
        attempts.begin(fight, fighter, answer.move)
    elif answer.move != PASS:
        state.actions_left -= book.actions[answer.move].actions
        state.free_moves += [] if book.actions[answer.move].actions else [answer.move]
        exchange.declare(fight, answer)
    else:
        state.actions_left = 0
        if cause := conditions.forbidden(fight, fighter).get("moves"):
            fight.tell(say("book-cannot-act", who=fighter.id, cause=cause))
        elif not has_acted:
            exchange.declare(fight, answer)


def proceed(fight: Fight) -> None:
    state = fight.state
    state.effort += 1
    if state.effort > MAX_EFFORT:
        fight.tell(say("book-runs-on", most=MAX_EFFORT))
        fight.end(Ending(None, "annulled"))
    elif state.acts:
        exchange.proceed(fight)
    elif state.turn:
        _close_turn(fight, state.fighters[state.turn])
    elif state.to_act:
        _open_turn(fight, state.fighters[state.to_act.pop(0)])
    else:
        _open_round(fight)


def _open_round(fight: Fight) -> None:
    state = fight.state
    if state.round >= fight.values.book.rounds and state.options.rounds is None:
        terms.decide_by_health(fight)
        return
    fight.next_round()
    if state.ending is None:
        order.settle(fight)
        state.to_act = [each for each in state.order if state.fighters[each].out is None]


def _open_turn(fight: Fight, fighter: Fighter) -> None:
    """Pools are regained, effects take place, and conditions that expire at the start are counted down."""
    state, book = fight.state, fight.values.book
    state.turn, state.acted, state.serial = fighter.id, False, state.serial + 1
    state.free_moves, state.fresh, state.follow_ups = [], [], 0
    with Play(fight, fighter) as at:
        wounds.regain(at, fighter)
        wounds.look_at(fight, fighter)
        effects.carry_out(at, effects.due(at, "turn"))
        if fighter.out is not None:
            return
        conditions.count_down(at, fighter, "start")
        actions, bonus = book.turns.actions, book.bonuses.turn_actions
        state.actions_left = min(MAX_ACTIONS, max(0, at.number(actions) + at.whole(bonus.value(at))))
        at.effort += bonus.steps
        if DICE in actions.node.reads | bonus.reads or not state.actions_left:
            at.tell(say("book-has-actions", who=fighter.id, count=state.actions_left))


def _close_turn(fight: Fight, fighter: Fighter) -> None:
    with Play(fight, fighter) as at:
        effects.carry_out(at, effects.due(at, "turn_end"))
        if fighter.out is None:
            conditions.count_down(at, fighter, "end")
    fight.state.turn, fight.state.actions_left = "", 0
    for each in fight.state.standing() if fight.values.book.out else ():
        wounds.look_at(fight, each)


def needs_fato(fight: Fight) -> bool:
    return any(each.verdict for each in fight.values.book.actions.values())


def admit(fight: Fight, fighter: Fighter) -> None:
    """A newcomer acts last in this round."""
    if fighter.out is None:
        fight.state.order.append(fighter.id)
        fight.state.to_act.append(fighter.id)
        _enter(fight, fighter)


def withdraw(fight: Fight, fighter: Fighter) -> None:
    """Blows by or at someone who is out are never rolled."""
    state = fight.state
    state.to_act = [each for each in state.to_act if each != fighter.id]
    if state.turn == fighter.id:
        state.turn, state.actions_left = "", 0
    for act in state.acts:
        act.targets = [each for each in act.targets if fighter.id not in (each, act.by)]
        act.blows = [blow for blow in act.blows if fighter.id not in (blow.by, blow.at)]
