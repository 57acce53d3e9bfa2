"""A Fato's controls, with their arguments as typed in a command or a form."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from bot.duels import curtain, steps
from bot.duels.fato import chair, repeating, undo
from bot.duels.fato.history import History
from bot.duels.play import understanding
from bot.duels.setup import joining
from bot.duels.steps import Grounds
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.beats import Narration
from bot.model.changeable import DAMAGE, HEALING, changeable
from bot.model.order import Order
from bot.model.snapshot import LoadedDuel
from bot.sheets.naming import clean_name
from bot.store import posts
from bot.text import LABEL_GAP
from rules.core import rulings
from rules.core.fields import Field, number
from rules.core.names import fold
from rules.core.phrases import Phrase, say
from rules.core.reading import match, shown, suggest
from rules.core.state import Ending, Modifier, Scope
from rules.core.typed_effects import EffectReader

MOST = 999
_BETWEEN_NAMES = re.compile(r"[,;]| (?:e|ed|and) ")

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


def fighters_named(loaded: LoadedDuel, typed: str | None) -> list[str]:
    """One fighter, several with commas between them, or a group: everyone, the players or the NPCs."""
    typed = (typed or "").strip() or refuse("ruling-needs-a-fighter")
    names = {fold(seat.name): [seat.id] for seat in loaded.duel.seats.values()}
    groups = {"everyone": (True, False), "players": (False,), "npcs": (True,)}
    members = {key: [seat.id for seat in loaded.in_fight() if seat.npc in kinds] for key, kinds in groups.items()}
    known = {name: ids for key, ids in members.items() for name in loaded.reader.spellings("group", key)} | names
    pieces = [typed] if fold(typed) in names else filter(str.strip, _BETWEEN_NAMES.split(typed))
    found = (known[fold(each)] if fold(each) in known else [_fighter(loaded, each.strip())] for each in pieces)
    return list(dict.fromkeys(chain.from_iterable(found))) or refuse("nothing-to-choose")


def _for_each(tx: Transaction, made: Iterable[rulings.Personal], grounds: Grounds) -> None:
    several = tuple(made)
    steps.rule(tx, several[0] if len(several) == 1 else rulings.Several(several), grounds)


async def modifier(tx: Transaction, fighter: str, amount: object, scope: Scope, lasting: bool, reason: str) -> None:
    """Gives fighters a bonus or a penalty. An amount of 0 lifts all the Fato's modifiers on them."""
    grounds = await begin(tx, reason)
    who, value = fighters_named(tx, fighter), whole(tx, "amount", amount, -100, 100)
    # It is known by its entry's number, from which an audit finds who gave it and why.
    given = (Modifier(tx.duel.entries + 1, each, scope, value, lasting, part) for part, each in enumerate(who))
    _for_each(tx, (rulings.Modify(each) if value else rulings.Lift(each.fighter) for each in given), grounds)


async def afflict(tx: Transaction, fighter: str, name: str, rounds: str, effects: str, reason: str) -> None:
    """Gives fighters a condition that the Fato names and defines, or with 0 rounds lifts it."""
    grounds = await begin(tx, reason)
    duel, who, name = tx.duel, fighters_named(tx, fighter), clean_name(name)
    turns = whole(tx, "rounds", rounds, 0, 100) if rounds.strip() else None
    if match(name, {each: tx.reader.spellings("condition", each) for each in tx.referee.ruleset.conditions}):
        refuse("condition-is-the-rules", name=name)
    reader = EffectReader(tx.referee, tx.state, tx.reader, who[0])
    read = tuple(replace(each, fighter="") for each in reader.read_for(who[0], effects))
    key = next((each for each, known in duel.conditions.items() if fold(known) == fold(name)), None)
    if key is None:
        key = f"c{len(duel.conditions) + 1}"
        duel.conditions[key] = tx.names[key] = name
    _for_each(tx, (rulings.Afflict(each, key, turns, read, duel.entries + 1) for each in who), grounds)


def thing_named(loaded: LoadedDuel, what: str) -> str:
    known = {key: loaded.reader.spellings(scope, key) for key, scope in changeable(loaded.referee).items()}
    known[HEALING] |= {"healing", "heal", "guarigione", "cura", "cure"}
    return match(what, known) or refuse("unknown-condition", text=shown(what), near=suggest(what, known))


def field_of(loaded: LoadedDuel, key: str) -> Field:
    """What values the thing takes."""
    scope = changeable(loaded.referee)[key]
    if scope == "option":
        return next(each for each in loaded.referee.option_fields if each.key == key)
    if scope == "pool":
        return Field(key, "number", 0, low=-MOST, high=MOST, scope="pool")
    if scope == "name":
        return Field(key, "number", 0, low=1, high=MOST, scope="name")
    highest = loaded.referee.ruleset.conditions[key]
    return Field(key, "flag" if highest == 1 else "number", 0, high=highest, scope="condition")


async def condition(tx: Transaction, what: str, fighter: str | None, typed: str | None, reason: str) -> None:
    grounds = await begin(tx, reason)
    key = thing_named(tx, what)
    field = field_of(tx, key)
    value = tx.reader.value(field, typed or ("1" if field.scope == "condition" else ""))
    if field.scope == "option":
        moved: Sequence[str | None] = fighters_named(tx, fighter) if fighter else [None]
        _for_each(tx, (rulings.Circumstance(key, value, each) for each in moved), grounds)
        return
    assert isinstance(value, int)
    who = fighters_named(tx, fighter)
    if field.scope == "pool":
        if not (typed or "").strip().startswith(("+", "-", "−")):
            refuse("pool-needs-a-sign", pool=key)
        _for_each(tx, (rulings.Damage(each, -value, key) for each in who), grounds)
    elif field.scope == "name":
        _for_each(tx, (rulings.Damage(each, value if key == DAMAGE else -value) for each in who), grounds)
    else:
        _for_each(tx, (rulings.Condition(each, key, int(value)) for each in who), grounds)


async def trial(tx: Transaction, fighter: str, score: str, difficulty: object, reason: str) -> None:
    grounds = await begin(tx, reason, say("verdict-test"))
    key = tx.reader.key(score, "sheet", tx.referee.ruleset.testable)
    needed = None if difficulty in (None, "") else whole(tx, "difficulty", difficulty)
    _for_each(tx, (rulings.Trial(each, key, needed) for each in fighters_named(tx, fighter)), grounds)


def tell(tx: Transaction, text: str) -> None:
    if text := text.strip():
        entry = tx.note("narration", texts={"prose": text})
        tx.story.append(Narration(tx.caller.name, text, entry))


async def narrate(tx: Transaction, text: str) -> None:
    await chair.sit(tx)
    tell(tx, text.strip() or refuse("prose-is-empty"))


async def publish(tx: Transaction, text: str = "", seen: int = 0) -> None:
    """Lets the held outcome stand as it is, after those of its round that waited for it. `seen` is the entry at which
    the Fato read it.
    """
    await chair.sit(tx)
    must_be_as_seen(tx, seen)
    if tx.held is None:
        refuse("no-outcome-waits")
    tell(tx, text)
    if changed := tx.duel.changed:
        changed.decided[changed.place] = changed.as_shown
        await repeating.finish(tx)
    else:
        curtain.lift(tx)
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
    place: int | None = None,
    seen: int = 0,
) -> None:
    """Changes the held outcome or, if none waits, one that was already published."""
    must_be_as_seen(tx, seen)
    await chair.sit(tx)
    amount = None if damage in (None, "") else whole(tx, "damage", damage, 0)
    if change == "damage" and amount is None:
        refuse("overrule-needs-damage")
    ruling = rulings.Publish(change != "miss", amount)
    announce = say("verdict-overrule", change=change) if amount is None else say("verdict-set-damage", amount=amount)
    grounds = grounds_for(reason, announce, saw_dice=True)
    held = tx.held if await _means_held(tx, entry, blow or place) else None
    if held and tx.duel.changed:
        await undo.overrule_changed(tx, tx.duel.changed, ruling, undo.as_for(held, ruling, grounds))
    elif held:
        curtain.lift(tx)
        steps.rule(tx, ruling, undo.as_for(held, ruling, grounds))
    else:
        await undo.overrule(tx, ruling, grounds, entry, blow, place)
    tell(tx, text)


async def _means_held(tx: Transaction, entry: int | None, blow: int | None) -> bool:
    """No number means the held outcome, and so does that of a card since the last outcome that was told."""
    if entry is None or tx.held is None:
        return entry is None
    history = await History.of(tx)
    card = await posts.entries_on_card(tx.db, tx.duel.id, entry)
    told = (each.entry.number for each in history.live if each.strikes and not curtain.hides(tx.duel, each))
    return not blow and max(told, default=0) < card[0] <= tx.duel.entries and not history[entry].strikes


async def end(tx: Transaction, result: Literal["winner", "draw", "annulled"], winner: str | None, reason: str) -> None:
    chair.may_sit(tx)
    if tx.duel.status == "ended":
        refuse("undo-before-ending")
    grounds = await begin(tx, reason, say("verdict-end"))
    if (result == "winner") != bool(winner):
        refuse("ending-needs-a-winner")
    await repeating.give_up(tx)
    side = tx.duel.seats[_fighter(tx, winner)].side if winner else None
    steps.rule(tx, rulings.End(Ending(side, "annulled" if result == "annulled" else "ruling")), grounds)


async def act(tx: Transaction, order: Order, reason: str) -> None:
    """Moves for an absent player, even while the duel is frozen. With no action, it is their safe move."""
    fighter = _fighter(tx, order.fighter) if tx.settings.is_fato(tx.caller) else ""
    grounds = await begin(tx, reason, say("verdict-act", who=fighter))
    await repeating.give_up(tx)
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


async def admit(
    tx: Transaction, user: int, name: str, character: str | None, side: str | None, reason: str
) -> list[Phrase]:
    """Returns what the Fato is told of the newcomer's side."""
    await chair.sit(tx)
    grounds = grounds_for(reason)
    tx.duel.requests = [each for each in tx.duel.requests if each.seat.user != user]
    seat = await joining.newcomer(tx, user, character, side)
    tx.duel.person(user, name)
    await joining.enter(tx, seat, grounds)
    return tx.outbox.for_fato
