"""The exact odds of an attack or a defence, from the same rolls and verdicts that resolve them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from rules.core import odds
from rules.core.moves import Answer
from rules.core.odds import Forecast
from rules.core.rolls import Roll
from rules.myst import attack, chances, cover, declaration, defence, gear, wounds
from rules.myst.chances import Chances
from rules.myst.moves import REPLIES
from rules.myst.open_ended import Throw, reaches, throw
from rules.myst.secret_aim import unaimed
from rules.myst.state import Declaration, Exchange, Fight, Fighter
from rules.myst.values import Kind, Triples
from rules.myst.wounds import Might

#: A blow's result is the strength bonus that it hits with, or this, which is lower than any.
_MISS = -100


def forecast(fight: Fight, given: Answer) -> Forecast | None:
    if fight.state.exchange is not None and given.move in REPLIES:
        return _of_reply(fight, fight.state.exchange, given)
    return _of_attack(fight, given) if given.move in ("attack", "throw") else None


def _of_attack(fight: Fight, given: Answer) -> Forecast:
    declared, triples = declaration.read(fight, given), fight.values.triples
    fighter, target = fight.state.fighters[given.fighter], fight.state.fighters[declared.target]
    blows = [chances.of(triples, attack.roll(fight, fighter, declared))]
    if declared.second_weapon:
        blows.append(chances.of(triples, _again(fight, attack.roll(fight, fighter, declared, second=True))))
    clash = _Clash(fight, fighter, target, declared, attack.difficulty(fight, fighter, declared).total, blows)
    lands, damage = clash.met_with(defence.safest(fight, target, fighter.id, clash.kind))
    return Forecast(lands, damage, target.id)


def _of_reply(fight: Fight, exchange: Exchange, given: Answer) -> Forecast:
    """A shot is taken to be unaimed, with dice that are unknown but enough for the base difficulty."""
    fighter, target = fight.state.fighters[exchange.by], fight.state.fighters[exchange.at]
    triples, needed, threatens = fight.values.triples, exchange.difficulty.total, 1.0
    if declaration.is_shot(fight, fighter):
        blows = [chances.of(triples, unaimed(exchange.blows[0].rolled).roll)]
        results = chances.by_result(blows[0], lambda thrown: reaches(triples, thrown, needed))
        threatens = sum(chance for reached, chance in results if reached)
    else:
        # The stand-in for a hidden sheet may lack the weapon of a second blow.
        struck = exchange.blows if gear.has_second_weapon(fight, fighter) else exchange.blows[:1]
        blows = [chances.certain(throw(blow.rolled)) for blow in struck]
    clash = _Clash(fight, fighter, target, declaration.public(fight, fighter), needed, blows)
    covered = {*exchange.covered, *(given.many("locations") if given.move == "cover" else ())}
    reply = given.move if given.fighter == target.id else defence.safest(fight, target, fighter.id, "shot")
    lands, damage = clash.met_with(reply, given.fields.get("save_best") is True)
    share = _uncovered(fight, clash.declared, covered) / threatens
    return Forecast(1 - lands * share, damage * share, fighter.id)


def _uncovered(fight: Fight, declared: Declaration, covered: Collection[str]) -> float:
    if not covered:
        return 1.0
    return sum(wounds.location(fight, declared.aim, face) not in covered for face in range(1, 21)) / 20


def _again(fight: Fight, roll: Roll) -> Roll:
    """A roll without the Fato's one-roll modifiers, which the one before it has used up."""
    spent = {each.id for each in fight.state.modifiers if not each.lasting}
    return replace(roll, terms=tuple(term for term in roll.terms if not term.ruling or term.ruling not in spent))


@dataclass
class _Clash:
    fight: Fight
    fighter: Fighter
    target: Fighter
    declared: Declaration
    difficulty: int
    #: The main blow's chances, and the second weapon's if it strikes.
    blows: Sequence[Chances]
    _harms: dict[tuple[bool, int, bool], tuple[float, float]] = field(default_factory=dict)

    @property
    def kind(self) -> Kind:
        return gear.wielded(self.fight, self.fighter, self.declared).weapon.kind

    def met_with(self, reply: str, save_best: bool = False) -> tuple[float, float]:
        """The chance that some blow lands, and the mean damage."""
        if reply not in defence.MANOEUVRES:
            lands, damage = self._against(None)
            if reply != "shield":
                return lands, damage
            roll = cover.passive_roll(self.fight, self.target)
            past = odds.at_least(roll, (roll.needs or 0) + 1)
            return lands * past, damage * past
        roll = defence.roll(self.fight, self.target, reply, self.kind, save_best)
        return self._against(chances.of(self.fight.values.triples, roll))

    def _against(self, defences: Chances | None) -> tuple[float, float]:
        """The second blow is not struck at a fallen target."""
        fight, fighter = self.fight, self.fighter
        blows = tuple((blow, wounds.might(fight, fighter, bool(place))) for place, blow in enumerate(self.blows))
        margin = defence.margin_needed(fight, self.kind)
        lands = damage = 0.0
        for (first, second), chance in _results(fight.values.triples, blows, defences, self.difficulty, margin):
            dealt, stands = (0.0, 1.0) if first == _MISS else self._harm(False, first)
            if second != _MISS:
                dealt += stands * self._harm(True, second, after_a_hit=first != _MISS)[0]
            lands, damage = lands + chance, damage + chance * dealt
        return lands, damage

    def _harm(self, second: bool, strength: int, after_a_hit: bool = False) -> tuple[float, float]:
        """A hit's mean damage, and the chance that the target still stands."""
        if self.fight.state.options.training or not wounds.draws_blood(self.declared):
            return 0.0, 1.0
        key = (second, strength, after_a_hit)
        if key not in self._harms:
            weapon = gear.wielded(self.fight, self.fighter, self.declared, second).weapon
            roll = wounds.damage_roll(self.fight, self.fighter, self.target, weapon, strength)
            roll = _again(self.fight, roll) if after_a_hit else roll
            left, _ = wounds.health(self.fight, self.target)
            self._harms[key] = odds.mean(roll), 1 - odds.at_least(roll, left)
        return self._harms[key]


@lru_cache(maxsize=4096)
def _results(
    triples: Triples, blows: tuple[tuple[Chances, Might], ...], defences: Chances | None, difficulty: int, margin: int
) -> tuple[tuple[tuple[int, int], float], ...]:
    """The chance of each pair of results in which some blow lands. Given the defence, the blows are independent."""
    pairs: defaultdict[tuple[int, int], float] = defaultdict(float)
    for defended, weight in ((None, 1.0),) if defences is None else chances.each(defences):
        firsts, *more = (_hits(triples, *blow, defended, difficulty, margin) for blow in blows)
        for first, one in firsts.items():
            for second, other in more[0].items() if more else ((_MISS, 1.0),):
                pairs[first, second] += weight * one * other
    pairs.pop((_MISS, _MISS), None)
    return tuple(pairs.items())


def _hits(
    triples: Triples, blow: Chances, might: Might, defended: Throw | None, difficulty: int, margin: int
) -> dict[int, float]:
    against = difficulty if defended is None else defended.total

    def result(thrown: Throw) -> int:
        if defended is not None and defence.verdict(triples, defended, thrown, margin) in defence.HOLDS:
            return _MISS
        return might.at(thrown.total - against) if reaches(triples, thrown, difficulty) else _MISS

    results: defaultdict[int, float] = defaultdict(float)
    for found, chance in chances.by_result(blow, result):
        results[found] += chance
    return results
