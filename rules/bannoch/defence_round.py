"""The book's defence round: one defence for each armed hand and one dodge, each against a different blow."""

from rules.bannoch import grapple, hands, mounted, moves, pools, sudden
from rules.bannoch.sheet import NONE
from rules.bannoch.state import Blow, Fight, Fighter
from rules.core.moves import Decision
from rules.core.phrases import Phrase, say


def unanswered(fight: Fight, defender: Fighter) -> list[Blow]:
    return [blow for blow in fight.state.blows if blow.at == defender.id and not blow.defence]


def rule_against(fight: Fight, blow: Blow, defence: str) -> str:
    """The message that says why this defence cannot meet this blow; empty if it can."""
    defender = fight.state.fighters[blow.at]
    if defence == "take":
        return ""
    for other in fight.state.blows:
        if other.defence == defence and other.at == blow.at:
            return "no-second-dodge" if defence == "dodge" else "no-second-parry"
    if defence == "dodge":
        return (
            "no-dodge-in-saddle"
            if mounted.is_riding(defender)
            else "no-dodge-held"
            if grapple.is_held(defender)
            else ""
        )
    if defence == "parry_off":
        return "" if hands.can_parry_a_weapon(fight, defender, "off") else "no-off-hand-parry"
    if hands.can_parry_a_weapon(fight, defender, "main"):
        return ""
    if sudden.is_sudden(fight, blow):
        return "no-sudden-parry"
    return "" if blow.weapon == NONE else "no-bare-parry"


def open_against(fight: Fight, blow: Blow) -> list[str]:
    return [defence for defence in moves.DEFENCES if not rule_against(fight, blow, defence)]


def safest(fight: Fight, defender: Fighter, defences: list[str]) -> str:
    """The one with the most dice, and the first of equals."""
    return max(
        (defence for defence in defences if defence != "take"),
        key=lambda defence: sum([term.value for term in pools.own_dice(fight, defender, defence)]),
        default="take",
    )


def decision(fight: Fight, defender: Fighter) -> Decision:
    blow, *later = unanswered(fight, defender)
    defences = open_against(fight, blow)
    return Decision(
        defender.id,
        f"defend-{fight.state.round}-{blow.by}-{blow.hand}",
        _prompt(fight, blow, len(later)),
        tuple([moves.DEFENCES[defence] for defence in defences]),
        safest(fight, defender, defences),
        defence=True,
    )


def _prompt(fight: Fight, blow: Blow, later: int) -> Phrase:
    return say(
        "prompt-defend-grapple" if blow.grapple else "prompt-defend",
        other=blow.by,
        wielded=blow.weapon,
        hand=blow.hand,
        support=blow.support,
        at_mount=int(blow.at_mount),
        sudden=int(sudden.is_sudden(fight, blow)),
        later=later,
    )
