"""The book's "Sudden attacks": for one round the attacker has free successes and the defender fewer dice."""

from rules.bannoch import hands, trials
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Blow, Fight, Fighter
from rules.core.phrases import say
from rules.core.rolls import BOOK, Term, Tested
from rules.core.state import Attempt


def lay_ambush(fight: Fight, ambushers: str) -> None:
    for fighter in fight.state.fighters.values():
        if fighter.side != ambushers:
            fighter.conditions["unaware"] = 1


def suspects_nothing(fight: Fight, fighter: Fighter) -> bool:
    """Unaware, in a fight that has not seen its first blow."""
    return "unaware" in fighter.conditions and not fight.state.joined


def look_around(fight: Fight, fighter: Fighter, _: Attempt) -> Tested:
    return trials.called_by_fato(fight, fighter, "perception", None)


def after_test(fight: Fight, fighter: Fighter, score: str, passed: bool) -> None:
    """A test of perception that is passed gives an ambush away to that fighter."""
    if passed and score == "perception" and "unaware" in fighter.conditions:
        del fighter.conditions["unaware"]
        fight.tell(say("notice-succeeds", who=fighter.id))


def raise_the_alarm(fight: Fight, attacker: Fighter) -> None:
    """A side that opens the fight itself expects to be attacked."""
    for fighter in fight.state.standing():
        if fighter.side == attacker.side and suspects_nothing(fight, fighter):
            del fighter.conditions["unaware"]
            fight.tell(say("on-guard", who=fighter.id))


def catches_unarmed(fight: Fight, blows: list[Blow], target: Fighter) -> bool:
    """Any weapon does in the fight's first attack, and later an instant one as it is drawn."""
    sheathed = fight.state.fighters[blows[0].by].sheathed
    unexpected = any(blow.weapon != NONE and (blow.hand in sheathed or not fight.state.joined) for blow in blows)
    return unexpected and not hands.is_armed(target)


def is_sudden(fight: Fight, blow: Blow) -> bool:
    return blow.on_unarmed or "unaware" in fight.state.fighters[blow.at].conditions


def free_successes(fight: Fight, blow: Blow) -> tuple[Term, ...]:
    return (Term("sudden", fight.values.sudden.successes, BOOK),) if is_sudden(fight, blow) else ()


def wear_off(fight: Fight) -> None:
    """An ambush waits for the first blow. From then on surprise lasts one enemy round, used or not."""
    for fighter in fight.state.fighters.values():
        if fight.state.joined and fighter.side != fight.state.attacking:
            fighter.conditions.pop("unaware", None)
