"""The states of a duel and the ways between them. Nothing else sets a duel's status."""

from bot.model.duel import BEFORE, UNDER_WAY, Duel, Freeze, Status
from rules.core.state import Ending

#: Each transition, with the states that it may leave and the one that it reaches.
TRANSITIONS: dict[str, tuple[tuple[Status, ...], Status]] = {
    "offer": (("unready", "challenge"), "challenge"),
    "start": (BEFORE, "running"),
    "cancel": (BEFORE, "cancelled"),
    "freeze": (("running",), "frozen"),
    "thaw": (("frozen",), "running"),
    "end": (UNDER_WAY, "ended"),
    "reopen": (("ended",), "running"),
}


class BrokenLifecycle(Exception):
    """A fault in the bot, never a person's mistake. It undoes the transaction."""


def _go(duel: Duel, transition: str) -> None:
    sources, target = TRANSITIONS[transition]
    if duel.status not in sources:
        raise BrokenLifecycle(f"duel {duel.id} is {duel.status}, and cannot {transition}")
    duel.status = target


def offer(duel: Duel, to: int | None) -> None:
    """Puts the challenge, as it now stands, to the player who must say yes."""
    _go(duel, "offer")
    duel.awaits = to


def start(duel: Duel, at: float, secret: str) -> None:
    """Begins the fight, under the secret that will fix its dice."""
    _go(duel, "start")
    duel.secrets, duel.started_at, duel.awaits = [secret], at, None


def cancel(duel: Duel) -> None:
    """Calls off a fight that never began."""
    _go(duel, "cancel")


def freeze(duel: Duel, why: Freeze) -> None:
    _go(duel, "freeze")
    duel.freeze = why


def thaw(duel: Duel) -> None:
    _go(duel, "thaw")
    duel.freeze = None


def end(duel: Duel, ending: Ending, at: float) -> None:
    """Ends the fight, and lets go of whatever was waiting in it."""
    _go(duel, "end")
    duel.ending, duel.ended_at = ending, at
    duel.freeze, duel.requests, duel.truce, duel.to_repeat = None, [], [], []
    duel.changed = None


def reopen(duel: Duel, secret: str) -> None:
    """Takes an ending back. The old secrets are public by now, so new steps need another."""
    _go(duel, "reopen")
    duel.ending, duel.ended_at = None, None
    duel.secrets.append(secret)


def check(duel: Duel) -> None:
    """Raises unless the duel is one that may be saved."""
    status = duel.status
    begun, ended = status in (*UNDER_WAY, "ended"), status == "ended"
    invariants = {
        "it has a freeze exactly while it is frozen": (duel.freeze is not None) == (status == "frozen"),
        "it has an ending exactly while it is ended": (duel.ending is not None) == (duel.ended_at is not None) == ended,
        "it has a start, a state, a secret and a journal exactly once it has begun": (
            {duel.started_at is not None, bool(duel.state_version), bool(duel.secrets), bool(duel.entries)} == {begun}
        ),
        "a challenge awaits someone": status != "challenge" or duel.awaits is not None,
        "only a fight under way has decisions or a truce open": status in UNDER_WAY or not (duel.tickets or duel.truce),
        "steps wait to be resolved again only while a fight waits for a Fato": (
            not duel.to_repeat or status == "frozen" or (status == "running" and duel.hold and not duel.tickets)
        ),
        "nobody waits to join a fight that has ended": not (ended and duel.requests),
    }
    if broken := [rule for rule, holds in invariants.items() if not holds]:
        raise BrokenLifecycle(f"duel {duel.id} is {status}, and breaks these rules: {'; '.join(broken)}")
