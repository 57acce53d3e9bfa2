"""The site's ranged combat: a shot is unopposed, and hits on a d10 at or under Mira.

That die is worth one success, so that what the book adds to an attack's successes or takes from them reaches a shot.
"""

from rules.bannoch import grapple, hands, mounted, movement, sudden, trials
from rules.bannoch.state import HANDS, Blow, Fight, Fighter, Hand
from rules.core.events import Strike
from rules.core.phrases import Phrase, say
from rules.core.rolls import HOUSE, SHEET, SITE, Roll, Term


def ready_hands(fight: Fight, fighter: Fighter) -> list[Hand]:
    return [hand for hand in HANDS if hands.is_ranged(fight, hands.ready(fight, fighter, hand))]


def shot_trial(fight: Fight, shot: Blow) -> trials.Trial:
    shooter, target, table = fight.state.fighters[shot.by], fight.state.fighters[shot.at], fight.values.shot
    beyond = max(0, movement.gap(shooter, target) - fight.values.weapons[shot.weapon].range)
    steps_begun = -(-beyond // table.range_step)
    penalties = (
        Term("beyond_range", table.beyond_range * steps_begun, SITE),
        Term("moving", table.moving * shot.moving, SITE),
        Term("unaimed", table.unaimed * (not shot.aimed), SITE),
        Term("mounted", table.mounted * mounted.is_riding(shooter), SITE),
        Term("in_melee", table.in_melee * movement.in_melee(fight, target), SITE),
        Term("cover", -target.conditions.get("cover", 0), "fato"),
        Term(shooter.posta, fight.values.poste[shooter.posta].attack_dice, HOUSE),
        *grapple.hindrance(fight, shot),
    )
    terms = (Term("aim", shooter.sheet.aim, SHEET), *(each for each in penalties if each.value))
    return trials.trial(shooter, "shot", "shot", (*terms, *fight.modifiers(shooter, "attack")))


def successes(fight: Fight, shot: Blow, *, on_the_mark: bool, unsteady: bool) -> Roll:
    terms = Term("on_the_mark", int(on_the_mark), SITE), *sudden.free_successes(fight, shot)
    roll = Roll(shot.by, "shot", "successes", terms=terms, floor=0)
    return mounted.after_failed_test(fight, roll) if unsteady else roll


def resolve(fight: Fight, shot: Blow) -> Strike:
    """Like any blow that meets no defence, a shot needs one success."""
    tests = mounted.control_mount(fight, fight.state.fighters[shot.by])
    on_the_mark, working = trials.attempt(fight, shot_trial(fight, shot))
    counted = fight.roll(
        successes(fight, shot, on_the_mark=on_the_mark, unsteady=fight.state.unsteady.get(shot.by, False))
    )
    hit = counted.total > 0
    reason = _reason(shot, working[-1].total, on_the_mark=on_the_mark, hit=hit)
    changed = (counted,) if len(counted.roll.terms) > 1 else ()
    return Strike(shot.by, shot.at, counted.total, 0, hit, reason, (*tests, *working, *changed))


def _reason(shot: Blow, face: int, *, on_the_mark: bool, hit: bool) -> Phrase:
    if hit == on_the_mark:
        return say("reason-shot-hit" if hit else "reason-shot-miss", face=face)
    return say("reason-shot-sudden" if hit else "reason-shot-unsteady", who=shot.by, target=shot.at)
