"""Who sits in a duel's chair, and what sitting there means."""

from bot.duels import challenges, pauses, steps
from bot.duels.model import BEFORE
from bot.duels.sitting import Sitting
from bot.errors import refuse
from rules.core.phrases import say
from rules.core.rulings import Chair


def must_be_impartial(sitting: Sitting, user: int) -> None:
    if sitting.duel.seats_of(user):
        refuse("own-character-fights")


def may_sit(sitting: Sitting) -> None:
    """Refuses anyone who may not rule on this duel now."""
    duel, caller = sitting.duel, sitting.caller
    if not sitting.settings.is_fato(caller):
        refuse("not-a-fato")
    must_be_impartial(sitting, caller.user)
    if duel.fato not in (None, caller.user) and duel.status != "ended":
        refuse("chair-is-taken", name=duel.people[duel.fato].name)
    if duel.status in ("unready", "challenge", "cancelled"):
        refuse("duel-not-started")


async def sit(sitting: Sitting) -> None:
    """Every control begins here, so a Fato need not take the chair first."""
    may_sit(sitting)
    duel, caller = sitting.duel, sitting.caller
    if duel.freeze is not None or pauses.waits_for_fato(sitting):
        # A Fato who is at work is not absent.
        sitting.rewinds_clock = True
    if duel.fato == caller.user:
        return
    seat(sitting, caller.user, caller.name)
    if duel.freeze and duel.freeze.cause == "needs_fato" and not duel.freeze.shelved:
        await pauses.thaw(sitting)


def seat(sitting: Sitting, user: int, name: str) -> None:
    duel = sitting.duel
    if duel.fato is None:
        duel.hold = sitting.referee.ruleset.holds_by_default
    duel.fato = user
    duel.person(user, name).fato = True
    duel.requests = [each for each in duel.requests if each.seat.user != user]
    if duel.freeze is not None:
        duel.freeze.overdue = False
    if duel.status in BEFORE:
        sitting.changed = sitting.rewinds_clock = True
    elif duel.status != "ended":
        sitting.story.append(say("fato-sits", name=name))
        steps.rule(sitting, Chair(present=True, hold=duel.hold))


async def set_hold(sitting: Sitting, on: bool) -> None:
    await sit(sitting)
    sitting.duel.hold = on
    if sitting.duel.status != "staging":
        sitting.must_be_under_way()
        sitting.story.append(say("hold-on" if on else "hold-off"))
        steps.rule(sitting, Chair(present=True, hold=on))


def _must_be_seated(sitting: Sitting) -> None:
    if sitting.duel.fato != sitting.caller.user:
        refuse("not-in-the-chair" if sitting.settings.is_fato(sitting.caller) else "not-a-fato")


def hand_over(sitting: Sitting, user: int, name: str, *, is_fato: bool) -> None:
    _must_be_seated(sitting)
    if not is_fato or user == sitting.caller.user:
        refuse("heir-is-not-a-fato", name=name)
    must_be_impartial(sitting, user)
    seat(sitting, user, name)
    sitting.changed = sitting.rewinds_clock = True


def leave(sitting: Sitting) -> None:
    _must_be_seated(sitting)
    sitting.story.append(say("fato-leaves", name=sitting.caller.name))
    if sitting.duel.status == "staging":
        sitting.duel.status = "cancelled"
        sitting.story.append(say("staging-called-off", number=str(sitting.duel.number)))
    else:
        sitting.must_be_under_way()
        vacate(sitting)


def vacate(sitting: Sitting) -> None:
    """A held outcome then stands as it is, and a frozen duel goes back to waiting for a Fato."""
    duel = sitting.duel
    duel.fato, duel.hold = None, False
    steps.rule(sitting, Chair(present=False))
    sitting.rewinds_clock = True


async def resume(sitting: Sitting) -> None:
    """Starts a staged fight, or lets a frozen one go on."""
    was_frozen = sitting.duel.status == "frozen"
    await sit(sitting)
    if sitting.duel.status == "staging":
        await challenges.begin(sitting)
        return
    sitting.must_be_under_way()
    if sitting.duel.status == "frozen":
        await pauses.thaw(sitting)
    elif not was_frozen and not sitting.records:
        refuse("not-frozen")
