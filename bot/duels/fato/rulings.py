"""A Fato's controls, with their arguments as typed in a command or a form."""

from typing import Literal

from bot.duels import steps
from bot.duels.fato import chair, undo
from bot.duels.play import understanding
from bot.duels.setup import joining
from bot.duels.steps import Grounds
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.beats import Narration
from bot.model.changeable import DAMAGE, HEALING, changeable
from bot.model.order import Order
from bot.model.snapshot import LoadedDuel
from bot.text import LABEL_GAP
from rules.core import rulings
from rules.core.fields import Field, number
from rules.core.phrases import Phrase, say
from rules.core.reading import match, shown, suggest
from rules.core.state import Ending, Modifier, Scope

MOST = 999

Change = Literal["hit", "miss", "damage"]


async def begin(tx: Transaction, reason: str, announce: Phrase | None = None) -> Grounds:
    """Seats the Fato, in a duel that is under way, with the reason that every ruling needs."""
    await chair.sit(tx)
    tx.must_be_under_way()
    return grounds_for(reason, announce)


def grounds_for(reason: str, announce: Phrase | None = None, *, saw_dice: bool = False) -> Grounds:
    return Grounds(reason.strip() or refuse("ruling-needs-a-reason"), announce, saw_dice)


def whole(loaded: LoadedDuel, key: str, typed: object, low: int = -MOST, high: int = MOST) -> int:
    return int(str(loaded.reader.value(number(key, low, high, 0), typed)))


def _fighter(loaded: LoadedDuel, typed: str | None) -> str:
    return loaded.seat_named(typed.partition(LABEL_GAP)[0]).id if typed else refuse("ruling-needs-a-fighter")


async def modifier(tx: Transaction, fighter: str, amount: object, scope: Scope, lasting: bool, reason: str) -> None:
    """Gives a fighter a bonus or a penalty. An amount of 0 lifts all the Fato's modifiers on them."""
    grounds = await begin(tx, reason)
    who, value = _fighter(tx, fighter), whole(tx, "amount", amount, -100, 100)
    # It is known by its entry's number, from which an audit finds who gave it and why.
    given = Modifier(tx.duel.entries + 1, who, scope, value, lasting)
    steps.rule(tx, rulings.Modify(given) if value else rulings.Lift(who), grounds)


def thing_named(loaded: LoadedDuel, what: str) -> str:
    known = {key: loaded.reader.spellings(scope, key) for key, scope in changeable(loaded.referee).items()}
    known[HEALING] |= {"healing", "heal", "guarigione", "cura", "cure"}
    return match(what, known) or refuse("unknown-key", text=shown(what), near=suggest(what, known))


def field_of(loaded: LoadedDuel, key: str) -> Field:
    """What values the thing takes."""
    scope = changeable(loaded.referee)[key]
    if scope == "option":
        return next(each for each in loaded.referee.option_fields if each.key == key)
    if scope == "name":
        return Field(key, "number", 0, low=1, high=MOST, scope="name")
    highest = loaded.referee.ruleset.conditions[key]
    return Field(key, "flag" if highest == 1 else "number", 0, high=highest, scope="condition")


async def condition(tx: Transaction, what: str, fighter: str | None, typed: str | None, reason: str) -> None:
    grounds = await begin(tx, reason)
    key = thing_named(tx, what)
    field = field_of(tx, key)
    value = tx.reader.value(field, typed or ("1" if field.scope == "condition" else ""))
    ruling: rulings.Ruling
    if field.scope == "option":
        ruling = rulings.Circumstance(key, value, _fighter(tx, fighter) if fighter else None)
    else:
        assert isinstance(value, int)
        who = _fighter(tx, fighter)
        amounts = {DAMAGE: value, HEALING: -value}
        ruling = rulings.Damage(who, amounts[key]) if field.scope == "name" else rulings.Condition(who, key, int(value))
    steps.rule(tx, ruling, grounds)


async def trial(tx: Transaction, fighter: str, score: str, difficulty: object, reason: str) -> None:
    grounds = await begin(tx, reason, say("verdict-test"))
    key = tx.reader.key(score, "sheet", tx.referee.ruleset.testable)
    needed = None if difficulty in (None, "") else whole(tx, "difficulty", difficulty)
    steps.rule(tx, rulings.Trial(_fighter(tx, fighter), key, needed), grounds)


def _narrate(tx: Transaction, text: str) -> None:
    if text := text.strip():
        entry = tx.note("narration", texts={"prose": text})
        tx.story.append(Narration(tx.caller.name, text, entry))


async def narrate(tx: Transaction, text: str) -> None:
    await chair.sit(tx)
    _narrate(tx, text.strip() or refuse("prose-is-empty"))


async def publish(tx: Transaction, text: str = "", seen: int = 0) -> None:
    """Lets the held outcome stand as it is. `seen` is the entry at which the Fato read it."""
    await chair.sit(tx)
    must_be_as_seen(tx, seen)
    if tx.state.strike is None:
        refuse("no-outcome-waits")
    _narrate(tx, text)
    steps.rule(tx, rulings.Publish())


def must_be_as_seen(loaded: LoadedDuel, seen: int) -> None:
    if seen and seen < loaded.duel.last_step:
        refuse("button-is-old")


async def overrule(
    tx: Transaction,
    change: Change,
    damage: object,
    reason: str,
    text: str = "",
    *,
    entry: int | None = None,
    blow: int | None = None,
    seen: int = 0,
) -> None:
    """Changes the held outcome or, if none waits, one that was already published."""
    must_be_as_seen(tx, seen)
    await chair.sit(tx)
    amount = None if damage in (None, "") else whole(tx, "damage", damage, 0)
    if change == "damage" and amount is None:
        refuse("overrule-needs-damage")
    ruling = rulings.Publish(change != "miss", amount)
    grounds = grounds_for(reason, say("verdict-overrule", change=change), saw_dice=True)
    if tx.state.strike is not None and entry is None:
        steps.rule(tx, ruling, undo.as_for(tx.state.strike, ruling, grounds))
    else:
        await undo.overrule(tx, ruling, grounds, entry, blow)
    _narrate(tx, text)


async def end(tx: Transaction, result: Literal["winner", "draw", "annulled"], winner: str | None, reason: str) -> None:
    chair.may_sit(tx)
    if tx.duel.status == "ended":
        refuse("undo-before-ending")
    grounds = await begin(tx, reason, say("verdict-end"))
    if (result == "winner") != bool(winner):
        refuse("ending-needs-a-winner")
    side = tx.duel.seats[_fighter(tx, winner)].side if winner else None
    steps.rule(tx, rulings.End(Ending(side, "annulled" if result == "annulled" else "ruling")), grounds)


async def act(tx: Transaction, order: Order, reason: str) -> None:
    """Moves for an absent player, even while the duel is frozen. With no action, it is their safe move."""
    fighter = _fighter(tx, order.fighter) if tx.settings.is_fato(tx.caller) else ""
    grounds = await begin(tx, reason, say("verdict-act", who=fighter))
    decision = tx.decision(fighter) or refuse("nothing-to-decide", who=fighter)
    if order.seen and order.seen < tx.duel.tickets[fighter].opened:
        refuse("button-is-old")
    order.action = order.action or decision.safe
    answer, *more = understanding.answers(tx, order, decision)
    if more:
        refuse("act-one-move")
    steps.answer(tx, answer, order.text.strip(), grounds=grounds)


async def remove(tx: Transaction, fighter: str, reason: str) -> None:
    await chair.sit(tx)
    who, grounds = _fighter(tx, fighter), grounds_for(reason)
    if tx.duel.status == "staging":
        del tx.duel.seats[who]
        return
    tx.must_be_under_way()
    steps.rule(tx, rulings.Remove(who), grounds)


async def admit(tx: Transaction, user: int, name: str, character: str | None, side: str | None, reason: str) -> None:
    await chair.sit(tx)
    grounds = grounds_for(reason)
    tx.duel.requests = [each for each in tx.duel.requests if each.seat.user != user]
    seat = await joining.newcomer(tx, user, character, side)
    tx.duel.person(user, name)
    await joining.enter(tx, seat, grounds)
