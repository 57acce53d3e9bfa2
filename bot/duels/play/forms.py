"""Prepares the form that a button, a command or a draft opens."""

from contextlib import suppress

from msgspec.structs import replace

from bot import drafting
from bot.cards import move_form, next_move
from bot.cards.form import Box, Form, Pick
from bot.duels.play import orders, understanding
from bot.duels.play.moves import DRAFT
from bot.duels.play.orders import WhichFighter
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.duel import UNDER_WAY
from bot.model.order import Order
from bot.model.snapshot import Snapshot
from bot.store import duels
from bot.store.database import Db
from bot.store.duels import Found
from bot.text import LABEL_GAP
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.moves import FATO, Answer, Decision, Move
from rules.core.prose import Reading


async def for_move(db: Db, snapshot: Snapshot, order: Order) -> Form | None:
    """The form of a legal move, filled in from any draft of that kind of move. None for a move that needs no form."""
    decision = orders.decision_for(snapshot, order)
    reading = understanding.understood(snapshot, order, decision)
    first, *more = reading.answers
    move = decision.move(first.move)
    if move is None and not any(each.key == first.move for each in decision.unlisted):
        snapshot.referee.check(snapshot.state, Answer(first.fighter, first.move))
    if first.fields and move:
        snapshot.referee.check(snapshot.state, first)
    if more or reading.kept_back or (move and move.instant):
        return None
    if text := remembered_prose(snapshot):
        return _form(snapshot, replace(order, text=text), decision, reading)
    kept = await _draft_for(db, snapshot, decision, first.move)
    if kept is None:
        return _form(snapshot, order, decision, reading)
    if _move_of(snapshot, kept, decision) == first.move and not first.fields:
        return _filled(snapshot, kept, decision, first.move)
    return _form(snapshot, replace(order, text=kept.text, draft=kept.draft, prefilled=True), decision, reading)


def remembered_prose(snapshot: Snapshot) -> str:
    """The caller's post in the channel that waits for its move, if there is one."""
    post = snapshot.duel.remembered(snapshot.caller.user)
    return post.text if post else ""


def drop_untouched(snapshot: Snapshot, order: Order, shown: str) -> None:
    """Another move was picked than the one whose fields the form showed. Those left as they were say nothing."""
    offered = (each.move(shown) for each in orders.due_for(snapshot, snapshot.caller.user))
    for field in next(filter(None, offered), snapshot.referee.catalogue[shown]).fields:
        if field.key in order.fields and snapshot.reader.value(field, order.fields[field.key]) == field.default:
            del order.fields[field.key]


async def _draft_for(db: Db, snapshot: Snapshot, decision: Decision, move: str) -> Order | None:
    """The latest draft of this very move, or else of its kind."""
    here = (0, snapshot.caller.channel)
    waiting = [
        replace(order, draft=kept.id, prefilled=True)
        for kept, order in await drafting.offered(db, snapshot.caller, DRAFT, Order)
        if (order.duel == snapshot.duel.number or (order.duel, kept.channel) == here)
        and _fighter_of(snapshot, order) in ("", decision.fighter)
    ]
    meant = [(each, _move_of(snapshot, each, decision)) for each in waiting]
    alike = (each for each, key in meant if each.text and _is_same_kind(snapshot, decision, key, move))
    return next((each for each, key in meant if key == move), None) or next(alike, None)


def _fighter_of(snapshot: Snapshot, order: Order) -> str:
    with suppress(Refusal):
        return order.fighter if order.fighter in ("", FATO) else snapshot.seat_named(order.fighter).id
    return ""


def _move_of(snapshot: Snapshot, order: Order, decision: Decision | None) -> str:
    """The first move that a draft names, by its action or else by its tags. Nothing, if it names none."""
    with suppress(Refusal):
        return orders.move_named(snapshot, order.action.partition(",")[0], decision)
    if decision is not None:
        anything = replace(decision, moves=tuple(snapshot.referee.catalogue.values()))
        for among in (decision, anything):
            with suppress(Refusal):
                if answers := understanding.read(snapshot, order, among).answers:
                    return answers[0].move
    return ""


def _is_same_kind(snapshot: Snapshot, decision: Decision, drafted: str, move: str) -> bool:
    """Any defence's prose will do for another, and an attack's for whatever has taken the attack's place."""
    turn = understanding.turn_of(snapshot, decision)
    if not drafted or turn.is_defence(drafted) or turn.is_defence(move):
        return not drafted or turn.is_defence(drafted) == turn.is_defence(move)
    if turn.attack is None or drafted != turn.attack.key or decision.move(drafted) or not decision.move(move):
        return False
    return snapshot.referee.forecast(snapshot.state, Answer(decision.fighter, move), snapshot.duel.seats) is not None


async def duel_for(caller: Caller, order: Order, db: Db) -> Found:
    """The duel that a draft was written for while that goes on, and afterwards the channel's."""
    found = await duels.by_number(db, caller.guild, order.duel)
    if found and found.duel.status in UNDER_WAY:
        return found
    order.fighter = ""
    return await duels.current_or_last(db, caller.channel) or refuse("no-duel-here")


def for_draft(snapshot: Snapshot, order: Order) -> Form:
    """The form of a draft. It opens whatever has happened since, and holds all that the draft does."""
    decision = None
    try:
        decision = orders.decision_for(snapshot, replace(order, seen=0))
    except WhichFighter:
        raise
    except Refusal:
        pass
    move = _move_of(snapshot, order, decision)
    if decision and decision.defence and move and move not in snapshot.referee.ruleset.defences:
        # It was written too early, and is not to become the defence.
        decision = None
    return _filled(snapshot, order, decision, move)


def _filled(snapshot: Snapshot, order: Order, decision: Decision | None, move: str) -> Form:
    """Doubts are asked again when it is sent. What cannot be shown in the move's own controls is given as tags."""
    with suppress(Refusal):
        if decision and understanding.turn_of(snapshot, decision).offered(move):
            return _form(snapshot, order, decision, understanding.read(snapshot, order, decision))
    words = words_for(snapshot.caller.language, snapshot.referee, snapshot.names)
    more: next_move.Later = [(each.strip(), {}) for each in order.action.partition(LABEL_GAP)[0].split(",")[1:]]
    tags = next_move.field_tags(snapshot, words, move, order.fields)
    tags += [f"[{words.name('name', 'target')}: {order.target.partition(LABEL_GAP)[0]}]"] if order.target else []
    tags += [order.tags, *next_move.later_tags(snapshot, words, [*more, *order.later])]
    return move_form.form(snapshot, order, decision, move, {}, next_move.tags_box(words, tags))


def _form(snapshot: Snapshot, order: Order, decision: Decision, reading: Reading) -> Form:
    words = words_for(snapshot.caller.language, snapshot.referee, snapshot.names)
    first, *more = reading.answers
    later = [(each.move, each.fields) for each in (*more, *reading.kept_back)]
    attack = _next_attack(snapshot, decision, first.move)
    extra: list[Pick | Box] = next_move.attack_lists(words, attack, later) if attack else []
    extra = extra or next_move.tags_box(words, next_move.later_tags(snapshot, words, later))
    # A pick that is the default says nothing to the reader, but a list that must be answered should keep it.
    asked = snapshot.referee.catalogue[first.move].asks
    values = {key: value for key, value in order.fields.items() if key in asked} | first.fields
    return move_form.form(snapshot, order, decision, first.move, values, extra)


def _next_attack(snapshot: Snapshot, decision: Decision, move: str) -> Move | None:
    """The attack that a defender may make straight afterwards, if the rules let it share the defence's post."""
    turn = understanding.turn_of(snapshot, decision)
    if not decision.defence or turn.attack is None or snapshot.referee.ruleset.why_not_together(move, turn.attack.key):
        return None
    following = turn.next_after(move)
    return following.move(turn.attack.key) if following else None
