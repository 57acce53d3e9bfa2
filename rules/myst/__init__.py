"""Myst: open declarations, priority won by hitting, and 3d10 open-ended."""

from pathlib import Path

from rules.core.contract import RuleSet
from rules.myst import (
    actions,
    contests,
    forecast,
    gear,
    moves,
    outcome,
    refusals,
    rounds,
    scene,
    secret_aim,
    wounds,
)
from rules.myst.sheet import PRIMARIES, PRIMARY_OF, Options, Sheet
from rules.myst.state import Fighter, State
from rules.myst.values import Values

RULES = RuleSet(
    key="myst",
    folder=Path(__file__).parent,
    state=State,
    values=Values,
    fighter=Fighter,
    sheet=Sheet,
    options=Options,
    default_preset="swordsman",
    purposes=("attack", "defence", "location", "damage", "shield", "action"),
    catalogue=moves.catalogue,
    defences=moves.REPLIES,
    topics={
        "rolls": ("extra_dice", "triples", "damaged_penalty"),
        "declaring": ("changes_to_void", "changes_to_final", "guard_bonus"),
        "priority": ("margin_takes_priority", "priority_margin"),
        "attacking": ("base_difficulty", "aims", "touch_bonus", "conditions"),
        "defending": ("further_defence",),
        "two_weapons": ("off_hand_defence", "second_attack"),
        "missiles": ("per_metre", "missile_margins"),
        "shields": ("shields",),
        "actions": ("approach_metres", "flee_in_melee", "flee_when_clear", "other_difficulty"),
        "wounds": ("locations", "damage_per_penalty", "strength_by_margin", "margin_per_strength"),
        "ending": ("health_per_constitution", "quiet_rounds", "training_hits"),
        "contests": ("contest_carry", "narrow_margin", "wide_margin"),
        "weapons": ("weapons",),
        "armour": ("armours",),
    },
    begin=rounds.begin,
    decisions=rounds.decisions,
    answer=rounds.answer,
    proceed=rounds.proceed,
    harm=outcome.harm,
    land=outcome.land,
    outcome=outcome.sentence,
    check_sheet=gear.check_sheet,
    check_answer=refusals.check_answer,
    why_not=refusals.why_not,
    health=wounds.health,
    scene=scene.scene,
    forecast=forecast.forecast,
    conceal=secret_aim.conceal,
    admit=rounds.admit,
    withdraw=rounds.withdraw,
    hurt=wounds.hurt,
    conditions=dict.fromkeys(
        ("prone", "higher_ground", "invisible", "unaware", "cornered", "damaged_weapon", "damaged_off_hand"),
        1,
    ),
    circumstances=("distance", "cramped", "visibility", "crowd"),
    circumstance_changed=rounds.circumstance_changed,
    testable=(*PRIMARIES, *PRIMARY_OF),
    trial=actions.trial,
    contest=contests.contest,
)
