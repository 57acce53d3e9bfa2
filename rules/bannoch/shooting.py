"""The site's ranged combat: a shot is unopposed, and hits on a d10 at or under Mira."""

from rules.bannoch import hands, mounted, movement, trials
from rules.bannoch.state import HANDS, Blow, Fight, Fighter, Hand
from rules.core.events import Strike
from rules.core.moves import Answer
from rules.core.phrases import say
from rules.core.rolls import SHEET, SITE, Term


def ready_hands(fight: Fight, fighter: Fighter) -> list[Hand]:
    return [hand for hand in HANDS if hands.is_ranged(fight, hands.ready(fight, fighter, hand))]


def declare(fight: Fight, shooter: Fighter, answer: Answer) -> list[Blow]:
    hand = "off" if answer.flag("off_hand") else ready_hands(fight, shooter)[0]
    target, weapon = fight.state.fighters[answer.choice("target")], hands.ready(fight, shooter, hand)
    hands.draw_instantly(fight, shooter, hand, weapon)
    shot = Blow(shooter.id, target.id, hand, weapon, at_mount=answer.flag("at_mount"), shot=True, defence="take")
    shot.aimed, shot.moving = shooter.aiming_at == target.id, shooter.moved or target.moved
    return [shot]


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
    )
    terms = (Term("aim", shooter.sheet.aim, SHEET), *(each for each in penalties if each.value))
    return trials.trial(shooter, "shot", "shot", (*terms, *fight.modifiers(shooter, "attack")))


def resolve(fight: Fight, shot: Blow) -> Strike:
    """A shot that hits counts as one success against none."""
    hit, working = trials.attempt(fight, shot_trial(fight, shot))
    reason = say("reason-shot-hit" if hit else "reason-shot-miss", face=working[-1].total)
    return Strike(shot.by, shot.at, int(hit), 0, hit, reason, working)
