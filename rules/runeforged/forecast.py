"""Exact odds, from the rolls and the verdict that resolve an attack."""

from msgspec.structs import replace

from rules.core import odds
from rules.core.moves import Answer
from rules.core.rolls import total_of
from rules.runeforged import actions, blows, damage, reactions, to_hit
from rules.runeforged.state import Attack, Fight


def forecast(fight: Fight, answer: Answer) -> odds.Forecast | None:
    if fight.state.attack is not None:
        chance, mean = _expected(fight, replace(fight.state.attack, reaction=answer.move))
        return odds.Forecast(max(0, 1 - chance), mean, fight.state.attack.by)
    if answer.move not in actions.ATTACKS:
        return None
    attack = blows.declared(fight, answer, answer.choice("target"))
    attack.reaction = reactions.safe(fight, attack)
    return odds.Forecast(*_expected(fight, attack), attack.at)


def _expected(fight: Fight, attack: Attack) -> tuple[float, float]:
    """The chance that the blow lands, and its mean damage."""
    hits = _hits(fight, attack)
    if fight.state.options.training:
        return sum(hits.values()), 0
    return sum(hits.values()), sum(
        chance * odds.mean(damage.damage_roll(fight, attack, critical=critical)) for critical, chance in hits.items()
    )


def _hits(fight: Fight, attack: Attack) -> dict[bool, float]:
    """The chances of a hit, by whether it is a critical."""
    roll, needed = to_hit.attack_roll(fight, attack), total_of(to_hit.class_roll(fight, attack), 0)
    parries = odds.spread(to_hit.parry_roll(fight, attack)) if attack.reaction == "parry" else ((None, 1.0),)
    hits = {False: 0.0, True: 0.0}
    for natural, chance in odds.spread(replace(roll, terms=())):
        total = total_of(roll, natural)
        for parry, parry_chance in parries:
            result = to_hit.verdict(total, parry, needed)
            if result in to_hit.HITS:
                hits[to_hit.is_critical(fight, attack, natural, result)] += chance * parry_chance
    return hits
