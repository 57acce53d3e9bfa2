"""A Fato's controls, with their arguments as typed in a command or a form."""

from typing import Literal

from bot.duels import chair, joining, orders, steps, undo
from bot.duels.beats import Narration
from bot.duels.orders import LABEL_GAP, Order
from bot.duels.sitting import Sitting
from bot.duels.steps import Grounds
from bot.errors import refuse
from rules.core import rulings
from rules.core.fields import Field, number
from rules.core.phrases import Phrase, say
from rules.core.reading import match, shown, suggest
from rules.core.state import Ending, Modifier, Scope

MOST = 999
#: What `/fato condition` can change besides the rule set's conditions and options.
DAMAGE, HEALING = "damage", "healing"

Change = Literal["hit", "miss", "damage"]


async def begin(sitting: Sitting, reason: str, announce: Phrase | None = None) -> Grounds:
    """Seats the Fato, in a duel that is under way, with the reason that every ruling needs."""
    await chair.sit(sitting)
    sitting.must_be_under_way()
    return grounds_for(reason, announce)


def grounds_for(reason: str, announce: Phrase | None = None, *, saw_dice: bool = False) -> Grounds:
    return Grounds(reason.strip() or refuse("ruling-needs-a-reason"), announce, saw_dice)


def whole(sitting: Sitting, key: str, typed: object, low: int = -MOST, high: int = MOST) -> int:
    return int(str(sitting.reader.value(number(key, low, high, 0), typed)))


def _fighter(sitting: Sitting, typed: str | None) -> str:
    return sitting.seat(typed.partition(LABEL_GAP)[0]).id if typed else refuse("ruling-needs-a-fighter")


async def modifier(sitting: Sitting, fighter: str, amount: object, scope: Scope, lasting: bool, reason: str) -> None:
    """An amount of 0 lifts all the Fato's modifiers on that fighter."""
    grounds = await begin(sitting, reason)
    who, value = _fighter(sitting, fighter), whole(sitting, "amount", amount, -100, 100)
    # It is known by its entry's number, from which an audit finds who gave it and why.
    given = Modifier(sitting.duel.entries + 1, who, scope, value, lasting)
    steps.rule(sitting, rulings.Modify(given) if value else rulings.Lift(who), grounds)


def changeable(sitting: Sitting) -> dict[str, str]:
    """Everything that `condition` can set, each with the scope of its name."""
    ruleset = sitting.referee.ruleset
    scopes = dict.fromkeys((DAMAGE, HEALING), "name") | dict.fromkeys(ruleset.conditions, "condition")
    return scopes | dict.fromkeys(ruleset.circumstances, "option")


def thing_named(sitting: Sitting, what: str) -> str:
    known = {key: sitting.reader.spellings(scope, key) for key, scope in changeable(sitting).items()}
    known[HEALING] |= {"healing", "heal", "guarigione", "cura", "cure"}
    return match(what, known) or refuse("unknown-key", text=shown(what), near=suggest(what, known))


def field_of(sitting: Sitting, key: str) -> Field:
    """What values the thing takes."""
    scope = changeable(sitting)[key]
    if scope == "option":
        return next(each for each in sitting.referee.option_fields if each.key == key)
    if scope == "name":
        return Field(key, "number", 0, low=1, high=MOST, scope="name")
    highest = sitting.referee.ruleset.conditions[key]
    return Field(key, "flag" if highest == 1 else "number", 0, high=highest, scope="condition")


async def condition(sitting: Sitting, what: str, fighter: str | None, typed: str | None, reason: str) -> None:
    grounds = await begin(sitting, reason)
    key = thing_named(sitting, what)
    field = field_of(sitting, key)
    value = sitting.reader.value(field, typed or ("1" if field.scope == "condition" else ""))
    ruling: rulings.Ruling
    if field.scope == "option":
        ruling = rulings.Circumstance(key, value, _fighter(sitting, fighter) if fighter else None)
    else:
        assert isinstance(value, int)
        who = _fighter(sitting, fighter)
        amounts = {DAMAGE: value, HEALING: -value}
        ruling = rulings.Damage(who, amounts[key]) if field.scope == "name" else rulings.Condition(who, key, int(value))
    steps.rule(sitting, ruling, grounds)


async def trial(sitting: Sitting, fighter: str, score: str, difficulty: object, reason: str) -> None:
    grounds = await begin(sitting, reason, say("verdict-test"))
    key = sitting.reader.key(score, "sheet", sitting.referee.ruleset.testable)
    needed = None if difficulty in (None, "") else whole(sitting, "difficulty", difficulty)
    steps.rule(sitting, rulings.Trial(_fighter(sitting, fighter), key, needed), grounds)


def _narrate(sitting: Sitting, text: str) -> None:
    if text := text.strip():
        entry = sitting.note("narration", texts={"prose": text})
        sitting.story.append(Narration(sitting.caller.name, text, entry))


async def narrate(sitting: Sitting, text: str) -> None:
    await chair.sit(sitting)
    _narrate(sitting, text.strip() or refuse("prose-is-empty"))


async def publish(sitting: Sitting, text: str = "", seen: int = 0) -> None:
    """Lets the held outcome stand as it is. `seen` is the entry at which the Fato read it."""
    await chair.sit(sitting)
    must_be_as_seen(sitting, seen)
    if sitting.state.strike is None:
        refuse("no-outcome-waits")
    _narrate(sitting, text)
    steps.rule(sitting, rulings.Publish())


def must_be_as_seen(sitting: Sitting, seen: int) -> None:
    if seen and seen < sitting.duel.last_step:
        refuse("button-is-old")


async def overrule(
    sitting: Sitting,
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
    must_be_as_seen(sitting, seen)
    await chair.sit(sitting)
    amount = None if damage in (None, "") else whole(sitting, "damage", damage, 0)
    if change == "damage" and amount is None:
        refuse("overrule-needs-damage")
    ruling = rulings.Publish(change != "miss", amount)
    grounds = grounds_for(reason, say("verdict-overrule", change=change), saw_dice=True)
    if sitting.state.strike is not None and entry is None:
        steps.rule(sitting, ruling, grounds)
    else:
        await undo.overrule(sitting, ruling, grounds, entry, blow)
    _narrate(sitting, text)


async def end(sitting: Sitting, result: Literal["winner", "draw", "annulled"], winner: str | None, reason: str) -> None:
    chair.may_sit(sitting)
    if sitting.duel.status == "ended":
        refuse("undo-before-ending")
    grounds = await begin(sitting, reason, say("verdict-end"))
    if (result == "winner") != bool(winner):
        refuse("ending-needs-a-winner")
    side = sitting.duel.seats[_fighter(sitting, winner)].side if winner else None
    steps.rule(sitting, rulings.End(Ending(side, "annulled" if result == "annulled" else "ruling")), grounds)


async def act(sitting: Sitting, order: Order, reason: str) -> None:
    """Moves for an absent player, even while the duel is frozen. With no action, it is their safe move."""
    fighter = _fighter(sitting, order.fighter) if sitting.settings.is_fato(sitting.caller) else ""
    grounds = await begin(sitting, reason, say("verdict-act", who=fighter))
    decision = sitting.decision(fighter) or refuse("nothing-to-decide", who=fighter)
    if order.seen and order.seen < sitting.duel.tickets[fighter].opened:
        refuse("button-is-old")
    order.action = order.action or decision.safe
    answer, *more = orders.answers(sitting, order, decision)
    if more:
        refuse("act-one-move")
    steps.answer(sitting, answer, order.text.strip(), grounds=grounds)


async def remove(sitting: Sitting, fighter: str, reason: str) -> None:
    await chair.sit(sitting)
    who, grounds = _fighter(sitting, fighter), grounds_for(reason)
    if sitting.duel.status == "staging":
        del sitting.duel.seats[who]
        sitting.changed = True
        return
    sitting.must_be_under_way()
    steps.rule(sitting, rulings.Remove(who), grounds)


async def admit(sitting: Sitting, user: int, name: str, character: str | None, side: str | None, reason: str) -> None:
    await chair.sit(sitting)
    grounds = grounds_for(reason)
    sitting.duel.requests = [each for each in sitting.duel.requests if each.seat.user != user]
    seat = await joining.newcomer(sitting, user, character, side)
    sitting.duel.person(user, name)
    await joining.enter(sitting, seat, grounds)
