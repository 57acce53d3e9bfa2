"""The exact odds of one blow: a move's first, at its first target, or the one that a defence answers."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any, TypeVar

import msgspec

from rules.book.formulas.glossary import NONE
from rules.book.formulas.moment import Facts, Formula, Throw, fact
from rules.book.formulas.nodes import ACTOR, CHANGING, TARGET, Node
from rules.book.formulas.stages import FACES, of_both
from rules.book.limits import MAX_ODDS_AT_A_STOP, MAX_REROLLS
from rules.book.model import TAKE, Action, Book, Defence, Use, value_fact
from rules.book.play import contest, offers
from rules.book.play.contest import Met, Ruled
from rules.book.play.imagining import Imagined
from rules.book.play.state import Blow, Fight
from rules.core.moves import FATO, Answer
from rules.core.odds import Forecast, TooCostly

ResultT = TypeVar("ResultT", bound=Hashable)

_REMEMBERED = 2048
_FACES = frozenset(of_both(*FACES))
_NATURAL, _TOTAL = (tuple(of_both(name)) for name in ("natural", "total"))


def forecast(fight: Fight, answer: Answer) -> Forecast | None:
    state, book = fight.state, fight.values.book
    if answer.fighter == FATO:
        return None
    if blow := offers.blow_at(state, answer.fighter):
        is_first = blow is state.acts[0].blows[0]
        if not is_first and any(each.fighter == blow.by and not each.lasting for each in state.modifiers):
            return None
        defence = book.defences[answer.move]
        odds = _odds(fight, blow, defence, offers.chosen(defence, answer.fields, TARGET), declared=True)
        return odds and Forecast(1 - odds[0], odds[1], blow.by)
    move = book.actions.get(answer.move)
    if move is None or not move.is_attack or not (targets := offers.aimed_at(fight, answer)):
        return None
    facts: Facts = {"move": move.key, "targets": len(targets), "blow": 1, "defence_used": NONE}
    blow = Blow(answer.fighter, targets[0].id, move.key, facts | offers.chosen(move, answer.fields, ACTOR))
    odds = _odds(fight, blow, *_safe_defence(fight, move, blow), declared=False)
    return odds and Forecast(*odds, blow.at)


def _safe_defence(fight: Fight, move: Action, blow: Blow) -> tuple[Defence | None, Facts]:
    if not move.defences or blow.at == blow.by:
        return None, {}
    book, offered = fight.values.book, offers.defences(fight, blow)
    safe = next(each for each in offered if each.key == offers.safest(book, offered))
    defence = book.defences[safe.key]
    return defence, offers.chosen(defence, {field.key: field.default for field in safe.fields}, TARGET)


def _reads(*parts: Formula | Node | None) -> frozenset[str]:
    return frozenset().union(*(each.reads if isinstance(each, Node) else each.node.reads for each in parts if each))


class _Needs:
    """What each stage of an exchange reads, so that it is worked out again only for facts that matter to it."""

    def __init__(self, book: Book, move: Action, defence: Defence | None) -> None:
        bonuses, its = book.bonuses, defence or book.defences[TAKE]
        self.attack = _reads(move.roll, bonuses.attack_roll)
        self.defence = _reads(move.against, its.roll, its.against, bonuses.defence_roll)
        self.damage = _reads(move.damage, move.critical_damage, move.soak, its.damage, bonuses.damage_dealt)
        self.damage |= _reads(bonuses.damage_taken) | {fact("critical", ACTOR)}
        self.later = self.damage | _reads(
            move.critical, move.fumble, move.hits_if, its.critical, its.fumble, its.stops_if
        )
        self.all = self.attack | self.defence | self.later | _reads(*move.values.values())
        self.gates = [book.gates[each] for each in sorted(self.all & book.gates.keys())]


def _odds(
    fight: Fight, blow: Blow, defence: Defence | None, options: Facts, *, declared: bool
) -> tuple[float, float] | None:
    """The chance that it lands, and its mean damage."""
    state, book = fight.state, fight.values.book
    move, fighters = book.actions[blow.move], [state.fighters[blow.by], state.fighters[blow.at]]
    needs = book.forecasts.get((move, defence)) or book.forecasts.setdefault(
        (move, defence), _Needs(book, move, defence)
    )
    unpaid: list[Use | None] = [None if declared else move, defence]
    if move.verdict or needs.all & _FACES or any(each.when == "use" for use in unpaid if use for each in use.effects):
        return None
    facts = blow.facts | options | {"defence_used": defence.key if defence else NONE}
    ruled = Ruled.on(fight, move, *fighters)
    at = Imagined(book.rounding, state, fighters[ACTOR], fighters[TARGET], facts)
    _pay(at, unpaid)
    key = move, defence, declared, ruled, state.options, *facts.items(), *_circumstances(at, needs)
    if key not in book.forecasts:
        stop = state.serial, *((each.sheet, each.damage) for each in state.fighters.values())
        if (spent := book.odds_effort.get(stop, 0)) > MAX_ODDS_AT_A_STOP:
            return None
        if len(book.forecasts) > _REMEMBERED:
            book.forecasts.clear()
        try:
            book.forecasts[key] = found = _Exchange(at, book, move, defence, ruled, needs).odds(declared=declared)
        except TooCostly:
            book.forecasts[key] = found = None
        book.odds_effort.clear()
        book.odds_effort[stop] = spent + at.effort
        return found
    remembered: tuple[float, float] | None = book.forecasts.get(key)
    return remembered


def _circumstances(at: Imagined, needs: _Needs) -> Iterator[Hashable]:
    """All that the odds depend on once the costs are paid, and as little else as can be."""
    fighters, state = at.fighters, at.state
    yield tuple(each.value(at) for each in needs.gates)
    for fighter in fighters:
        yield fighter.sheet, *fighter.conditions.items()
        if CHANGING in needs.all:
            yield fighter.damage, fighter.last_move, fighter.last_defence, fighter.side, *fighter.spent.items()
    if CHANGING in needs.all:
        yield state.round, fighters[0] is fighters[1], *(each.side for each in state.standing())


def _pay(at: Imagined, uses: list[Use | None]) -> None:
    """On copies of the fighters, since a formula may read a pool that its own move has just drawn on."""
    for role, use in enumerate(uses):
        if use and use.cost:
            costs = {pool: at.number(formula, 0) for pool, formula in use.cost.items()}
            fighter = at.fighters[role]
            copy = msgspec.structs.replace(fighter, spent=dict(fighter.spent))
            at.fighters = [copy if each is fighter else each for each in at.fighters]
            for pool, cost in costs.items():
                pool.change(copy, -cost)


class _Exchange:
    def __init__(self, at: Imagined, book: Book, move: Action, defence: Defence | None, ruled: Ruled, needs: _Needs):
        self.at = at
        self.book = book
        self.move = move
        self.defence = defence
        self.ruled = ruled
        self.needs = needs
        self._known: dict[Hashable, Any] = {}

    def odds(self, *, declared: bool) -> tuple[float, float]:
        chance = damage = 0.0
        for values, weight in [((), 1.0)] if declared else self.at.ways(self._values):
            self.at.facts.update(values)
            lands, harm = self._given_values(rolled=declared and self.move.roll_first)
            chance, damage = chance + weight * lands, damage + weight * harm
        return chance, damage

    def _values(self) -> tuple[tuple[str, int], ...]:
        found = []
        for key, formula in self.move.values.items():
            if (name := value_fact(key)) in self.needs.all:
                self.at.facts[name] = value = self.at.total(Throw(formula, ACTOR, "effect", key))
                found.append((name, value))
        return tuple(found)

    def _ways(self, work: Callable[[], ResultT], reads: frozenset[str]) -> list[tuple[ResultT, float]]:
        key = work.__name__, *(each for each in self.at.facts.items() if each[0] in reads and each[0] != "damage")
        if key not in self._known:
            self._known[key] = self.at.ways(work)
        ways: list[tuple[ResultT, float]] = self._known[key]
        return ways

    def _rolled(self, role: int) -> tuple[int, int]:
        return int(self.at.facts.get(_NATURAL[role], 0)), int(self.at.facts.get(_TOTAL[role], 0))

    def _attack(self) -> tuple[int, int]:
        contest.attack(self.at, self.book, self.move, self.ruled)
        return self._rolled(ACTOR)

    def _defend(self) -> tuple[Met, tuple[int, int]]:
        return contest.defend(self.at, self.book, self.move, self.defence, self.ruled), self._rolled(TARGET)

    def _judge(self, met: Met) -> tuple[bool, str, tuple[tuple[str, int | str], ...]]:
        verdict = contest.judge(self.at, self.move, self.defence, met)
        return *verdict, tuple((key, self.at.facts[key]) for key in of_both("critical", "fumble"))

    def _damage(self) -> int:
        return contest.damage(self.at, self.book, self.move, self.defence, self.ruled)

    def _set(self, role: int, rolled: tuple[int, int]) -> None:
        self.at.facts[_NATURAL[role]], self.at.facts[_TOTAL[role]] = rolled

    def _pairs(self, *, rolled: bool) -> Iterator[tuple[tuple[int, int], tuple[int, int], Met, float]]:
        """One attack and defence for each kind of pair that the later formulas can tell apart, with their chance."""
        later, is_exact = self.needs.later, not self.needs.later.isdisjoint(of_both("margin"))
        told = [[key[role] in later for key in (_NATURAL, _TOTAL)] for role in (ACTOR, TARGET)]
        examples: dict[Hashable, tuple[tuple[int, int], tuple[int, int], Met]] = {}
        chances: defaultdict[Hashable, float] = defaultdict(float)
        for attack, one in [(self._rolled(ACTOR), 1.0)] if rolled else self._ways(self._attack, self.needs.attack):
            self._set(ACTOR, attack)
            seen, defences = _seen(attack, told[ACTOR]), self._ways(self._defend, self.needs.defence)
            self.at.spend(2 * len(defences))
            for (met, defence), other in defences:
                by, own = contest.margin(self.move, attack[1], met), met.own_margin or 0
                margins = (by, own) if is_exact else (by > 0, by < 0, own > 0, own < 0)
                kind = seen, _seen(defence, told[TARGET]), margins
                examples.setdefault(kind, (attack, defence, met))
                chances[kind] += one * other
        return ((*examples[kind], chance) for kind, chance in chances.items())

    def _given_values(self, *, rolled: bool) -> tuple[float, float]:
        at, lands, harm, again = self.at, 0.0, 0.0, 0.0
        for attack, defence, met, weight in self._pairs(rolled=rolled):
            self._set(ACTOR, attack)
            self._set(TARGET, defence)
            at.spend(15)
            for (hit, why, flags), chance in at.ways(partial(self._judge, met)):
                again += weight * chance * (why == contest.AGAIN)
                lands += weight * chance * hit
                if hit and not at.state.options.training:
                    at.facts.update((*flags, ("hit", 1)))
                    mean = sum(amount * each for amount, each in self._ways(self._damage, self.needs.damage))
                    harm += weight * chance * mean
        tries = sum(again**count for count in range(MAX_REROLLS))
        return lands * tries, harm * tries


def _seen(rolled: tuple[int, int], told: list[bool]) -> tuple[int, int]:
    return rolled[0] * told[0], rolled[1] * told[1]
