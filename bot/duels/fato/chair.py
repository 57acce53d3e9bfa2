"""Who sits in a duel's chair, and what sitting there means."""

from bot.duels import lifecycle, pauses, steps
from bot.duels.setup import challenges
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.duel import UNDER_WAY
from bot.model.snapshot import LoadedDuel
from rules.core.phrases import say
from rules.core.rulings import Chair


def must_be_impartial(loaded: LoadedDuel, user: int) -> None:
    if loaded.duel.seats_of(user):
        refuse("own-character-fights")


def may_sit(loaded: LoadedDuel) -> None:
    """Refuses anyone who may not rule on this duel now."""
    duel, caller = loaded.duel, loaded.caller
    if not loaded.settings.is_fato(caller):
        refuse("not-a-fato")
    must_be_impartial(loaded, caller.user)
    if duel.fato not in (None, caller.user) and duel.status != "ended":
        refuse("chair-is-taken", name=duel.people[duel.fato].name)
    if duel.status in ("unready", "challenge", "cancelled"):
        refuse("duel-not-started")


async def sit(tx: Transaction) -> None:
    """Puts the caller in the chair. Every control begins here, so a Fato need not take it first."""
    may_sit(tx)
    duel, caller = tx.duel, tx.caller
    if duel.fato == caller.user:
        return
    _install(tx, caller.user, caller.name)
    if duel.freeze and duel.freeze.cause == "needs_fato" and not duel.freeze.shelved:
        await pauses.thaw(tx)


def _install(tx: Transaction, user: int, name: str) -> None:
    duel = tx.duel
    if duel.fato is None:
        duel.hold = tx.referee.ruleset.holds_by_default
    duel.fato = user
    duel.person(user, name).fato = True
    duel.requests = [each for each in duel.requests if each.seat.user != user]
    if duel.freeze is not None:
        duel.freeze.overdue = False
    if duel.status in UNDER_WAY:
        tx.story.append(say("fato-sits", name=name))
        steps.rule(tx, Chair(present=True, hold=duel.hold))


async def set_hold(tx: Transaction, on: bool, *, by_round: bool = False) -> None:
    await sit(tx)
    tx.duel.hold, tx.duel.by_round = on, on and by_round
    if tx.duel.status != "staging":
        tx.must_be_under_way()
        tx.story.append(say("hold-round" if tx.duel.by_round else "hold-on" if on else "hold-off"))
        steps.rule(tx, Chair(present=True, hold=on))


def _must_be_seated(tx: Transaction) -> None:
    if tx.duel.fato != tx.caller.user:
        refuse("not-in-the-chair" if tx.settings.is_fato(tx.caller) else "not-a-fato")


def hand_over(tx: Transaction, heir: Caller, *, is_bot: bool) -> None:
    _must_be_seated(tx)
    if is_bot or not tx.settings.is_fato(heir) or heir.user == tx.caller.user:
        refuse("heir-is-not-a-fato", name=heir.name)
    must_be_impartial(tx, heir.user)
    _install(tx, heir.user, heir.name)


def leave(tx: Transaction) -> None:
    _must_be_seated(tx)
    tx.story.append(say("fato-leaves", name=tx.caller.name))
    if tx.duel.status == "staging":
        lifecycle.cancel(tx.duel)
        tx.story.append(say("staging-called-off", number=str(tx.duel.number)))
    else:
        tx.must_be_under_way()
        vacate(tx)


def vacate(tx: Transaction) -> None:
    """Empties the chair. A held outcome then stands as it is, and a frozen duel waits for another Fato."""
    duel = tx.duel
    duel.fato, duel.hold, duel.by_round = None, False, False
    steps.rule(tx, Chair(present=False))


async def freeze(tx: Transaction, reason: str) -> None:
    """Freezes the duel for one of its players, or for a Fato, who is seated by it."""
    if tx.settings.is_fato(tx.caller) and not tx.duel.seats_of(tx.caller.user):
        await sit(tx)
    pauses.ask_to_freeze(tx, reason)


async def resume(tx: Transaction) -> None:
    """Starts a staged fight, or lets a frozen one go on."""
    was_frozen = tx.duel.status == "frozen"
    await sit(tx)
    if tx.duel.status == "staging":
        await challenges.begin(tx)
        return
    tx.must_be_under_way()
    if tx.duel.status == "frozen":
        await pauses.thaw(tx)
    elif not was_frozen and not tx.records:
        refuse("not-frozen")
