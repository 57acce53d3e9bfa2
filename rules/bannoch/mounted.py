"""The book's "Fighting from the saddle"."""

from msgspec.structs import replace

from rules.bannoch import trials
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Fight, Fighter
from rules.core.phrases import say
from rules.core.rolls import BOOK, Roll, Rolled, Term


def is_riding(fighter: Fighter) -> bool:
    return fighter.sheet.mount != NONE and "unhorsed" not in fighter.conditions


def mount_health(fight: Fight, rider: Fighter) -> int:
    return fight.values.mounts[rider.sheet.mount].health - rider.mount_damage


def supports_open_to(fight: Fight, fighter: Fighter) -> tuple[str, ...]:
    """A rider has only the saddle's supports, unless psionic; nobody on foot has them."""
    riding, supports = is_riding(fighter), fight.values.supports
    if riding and "psionic" in fighter.sheet.skills:
        return tuple(supports)
    return tuple([key for key, support in supports.items() if support.in_saddle == riding])


def tests_due(fight: Fight, fighter: Fighter) -> int:
    """One for each blow, shot or defence that a rider rolls this round, and none for a master of the joust."""
    if not is_riding(fighter) or "joust_master" in fighter.sheet.skills:
        return 0
    attacks = not fighter.sheet.to_defend
    return sum(
        (blow.by == fighter.id and (attacks or blow.shot))
        or (blow.at == fighter.id and blow.defence not in ("", "take", "threshold"))
        for blow in fight.state.blows
    )


def saddle_test(fight: Fight, rider: Fighter, *penalties: Term) -> trials.Trial:
    """A test of dexterity. The Fato's say in it is two conditions."""
    terms = (*trials.dexterity(fight, rider), *penalties)
    if ruled := rider.conditions.get("steady_mount", 0) - rider.conditions.get("rough_ground", 0):
        terms += (Term("fato", ruled, "fato"),)
    return trials.trial(rider, "test", "saddle_test", terms)


def control_mount(fight: Fight, fighter: Fighter) -> tuple[Rolled, ...]:
    """Rolls all of a rider's tests for the round at once, since any failure tells on every action."""
    if fighter.id in fight.state.unsteady or not (due := tests_due(fight, fighter)):
        return ()
    test = saddle_test(fight, fighter)
    results = [trials.attempt(fight, test) for _ in range(due)]
    fight.state.unsteady[fighter.id] = not all(passed for passed, _ in results)
    # The tests share one score, so its sum is shown once.
    return (*results[0][1], *(working[-1] for _, working in results[1:]))


def after_failed_test(fight: Fight, roll: Roll) -> Roll:
    return replace(roll, terms=(*roll.terms, Term("unsteady", -fight.values.saddle.lost_successes, BOOK)))


def wound_mount(fight: Fight, rider: Fighter, damage: int) -> None:
    """Each wound calls for a test, less its damage, to stay in the saddle. A mount that drops allows none."""
    rider.mount_damage += damage
    fight.state.last_hit = fight.state.round
    if not is_riding(rider):
        return
    if mount_health(fight, rider) <= 0:
        fight.tell(say("mount-falls", who=rider.id))
        unhorse(rider)
        return
    passed, working = trials.attempt(fight, saddle_test(fight, rider, Term("mount_wound", -damage, BOOK)))
    fight.tell(say("keeps-saddle" if passed else "loses-saddle", who=rider.id), *working)
    if not passed:
        unhorse(rider)


def unhorse(rider: Fighter) -> None:
    rider.conditions |= {"unhorsed": 1, "prone": 1}


def stand(fight: Fight, fighter: Fighter) -> None:
    del fighter.conditions["prone"]
    fighter.points_spent += fight.values.saddle.points_to_stand
    fight.tell(say("stands", who=fighter.id))


def can_remount(fight: Fight, fighter: Fighter) -> bool:
    return fighter.sheet.mount != NONE and not is_riding(fighter) and mount_health(fight, fighter) > 0


def remount(fight: Fight, rider: Fighter) -> None:
    del rider.conditions["unhorsed"]
    fight.tell(say("remounts", who=rider.id))


def dismount(fight: Fight, rider: Fighter) -> None:
    rider.conditions["unhorsed"] = 1
    fight.tell(say("dismounts", who=rider.id))
