"""A move from its declaration to its last effect: each blow is aimed, met, rolled, and then lands."""

from rules.book.formulas.glossary import NONE
from rules.book.formulas.moment import Facts, Throw, fact
from rules.book.formulas.nodes import ACTOR, TARGET, Constant
from rules.book.formulas.stages import of_both
from rules.book.limits import MAX_BLOWS, MAX_REROLLS
from rules.book.model import LANDS, PASS, TAKE, Action, Defence, Use, value_fact, value_label
from rules.book.play import contest, effects, offers, wounds
from rules.book.play.contest import Ruled
from rules.book.play.state import Act, Blow, Fight, Fighter, Used
from rules.book.play.telling import Play
from rules.core.contract import plain_outcome
from rules.core.events import Strike
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say

#: Stands for the verdict of a Fato who is not there.
UNJUDGED = "unjudged"


def declare(fight: Fight, answer: Answer) -> None:
    move, targets = fight.values.book.actions[answer.move], offers.aimed_at(fight, answer)
    fighter = fight.state.fighters[answer.fighter]
    facts = {"move": move.key} | offers.chosen(move, answer.fields, ACTOR)
    fight.state.acts.append(Act(fighter.id, move.key, [each.id for each in targets], facts))
    with Play(fight, fighter, targets[0], facts) as at:
        aimed = tuple(each.id for each in targets)
        if move.says:
            at.tell(say(move.says, who=fighter.id, target=aimed, amount=0))
        elif move.key == PASS:
            at.tell(say("book-passes", who=fighter.id))
        elif move.cost or move.values or len(aimed) > 1 or not move.is_attack:
            on = "self" if aimed == (fighter.id,) else "other"
            at.tell(say("book-uses", who=fighter.id, move=move.key, target=aimed, on=on))
        _pay(at, fighter, move)


def _pay(at: Play, fighter: Fighter, use: Use) -> None:
    costs = {pool: at.number(formula, 0) for pool, formula in use.cost.items()}
    for pool, cost in costs.items():
        if cost:
            pool.change(fighter, -cost)
            at.tell(wounds.about_pool("book-pays", fighter, pool, cost))
    if use.uses or use.uses_per_round or use.cooldown:
        used, now = fighter.used.get(use.key, Used()), at.state.round
        fighter.used[use.key] = Used(used.times + 1, now, used.in_round * (used.round == now) + 1)


def meet(fight: Fight, blow: Blow, answer: Answer) -> None:
    defence = fight.values.book.defences[answer.move]
    blow.asks, blow.defence = False, defence.key
    blow.facts |= {"defence_used": defence.key} | offers.chosen(defence, answer.fields, TARGET)
    with Play.of(fight, blow) as at:
        if defence.says:
            at.tell(say(defence.says, who=blow.by, target=blow.at, amount=0))
        _pay(at, at.fighters[TARGET], defence)
        effects.carry_out(at, (each for each in defence.effects if each.when == "use"))


def proceed(fight: Fight) -> None:
    state = fight.state
    act = state.acts[0]
    move = fight.values.book.actions[act.move]
    if act.blows:
        _resolve(fight, move, act.blows.pop(0))
    elif act.targets and act.count is None:
        _begin(fight, act, move)
    elif act.targets and act.aimed < (act.count or 0):
        _aim(fight, act, move)
    else:
        state.fighters[state.acts.pop(0).by].last_move = move.key


def _begin(fight: Fight, act: Act, move: Action) -> None:
    targets = [fight.state.fighters[each] for each in act.targets]
    act.facts["targets"] = len(targets)
    with Play(fight, fight.state.fighters[act.by], targets[0], act.facts) as at:
        for key, formula in move.values.items():
            throw, is_given = (
                Throw(formula, ACTOR, "effect", value_label(move.key, key)),
                isinstance(formula.node, Constant),
            )
            act.facts[value_fact(key)] = at.number(formula) if is_given else at.total(throw)
        act.count = at.count(move.blows, "blows", MAX_BLOWS) if move.blows else 1
        if act.count == 1 and fight.events and not fight.events[-1].strike:
            at.add_to_the_last_sentence()
        elif at.lines or not act.count:
            at.tell(say("book-prepares", who=act.by, move=move.key, count=act.count))
        effects.carry_out(at, (each for each in move.effects if each.when == "use"), targets)


def _aim(fight: Fight, act: Act, move: Action) -> None:
    """One blow at each target. They all choose their defences before any is rolled."""
    state = fight.state
    act.aimed, state.serial = act.aimed + 1, state.serial + 1
    facts: Facts = {**act.facts, "blow": act.aimed, "defence_used": NONE}
    if move.roll_first:
        actor, first = state.fighters[act.by], state.fighters[act.targets[0]]
        with Play(fight, actor, first, facts) as at:
            contest.attack(at, at.book, move, Ruled.on(fight, move, actor, first))
            at.tell(say("book-rolls", who=act.by, move=move.key, total=facts[fact("total", ACTOR)]))
    act.blows = [
        Blow(act.by, each, move.key, dict(facts), bool(move.defences) and each != act.by) for each in act.targets
    ]


def _defence(fight: Fight, blow: Blow) -> Defence | None:
    return fight.values.book.defences.get(blow.defence)


def _resolve(fight: Fight, move: Action, blow: Blow) -> None:
    with Play.of(fight, blow) as at:
        hit, why, against = _tested(at, move, blow)
        blow.facts["hit"] = int(hit)
        if not move.is_attack:
            _tell_help(at, move, blow, hit)
            _take_effect(at, move, blow)
            return
        working = at.working()
    met = "met" if blow.defence not in ("", TAKE) else "taken" if blow.defence else "none"
    reason = say("book-reason", why=why, met=met, defence=f"move-{blow.defence or TAKE}")
    fight.state.landing = blow
    fight.propose(Strike(blow.by, blow.at, int(blow.facts.get(fact("total", ACTOR), 0)), against, hit, reason, working))


def _tested(at: Play, move: Action, blow: Blow) -> tuple[bool, str, int]:
    """Whether it lands, why, and the number that it was compared with."""
    defence, ruled = _defence(at.fight, blow), Ruled.on(at.fight, move, *at.fighters)
    if blow.verdict and blow.verdict not in (LANDS, UNJUDGED):
        return False, "judged", 0
    for _ in range(MAX_REROLLS):
        if not move.roll_first:
            contest.attack(at, at.book, move, ruled)
        met = contest.defend(at, at.book, move, defence, ruled)
        hit, why = contest.judge(at, move, defence, met)
        if why != contest.AGAIN:
            verdict = {LANDS: "judged", UNJUDGED: UNJUDGED}.get(blow.verdict if hit else "", why)
            return hit, verdict, met.bar or 0
    return False, "tie_defence", met.bar or 0


def _tell_help(at: Play, move: Action, blow: Blow, hit: bool) -> None:
    """A move that is no attack has no outcome to hold, and a sentence only if it could have failed."""
    if own := move.hit_says if hit else move.miss_says:
        at.tell(say(own, who=blow.by, target=blow.at, amount=0))
    elif move.against or move.hits_if or not hit:
        at.tell(say("book-succeeds" if hit else "book-fails", who=blow.by, move=move.key))
    elif at.lines:
        at.tell(say("book-rolls", who=blow.by, move=move.key, total=int(blow.facts.get(fact("total", ACTOR), 0))))


def _as_ruled(blow: Blow, strike: Strike) -> None:
    """An outcome that a Fato has turned round is neither a critical nor a fumble."""
    if blow.facts["hit"] != strike.hit:
        blow.facts |= dict.fromkeys(of_both("critical", "fumble"), 0) | {"hit": int(strike.hit)}


def _landing(fight: Fight) -> tuple[Blow, Action]:
    blow = fight.state.landing
    assert blow is not None
    return blow, fight.values.book.actions[blow.move]


def harm(fight: Fight, strike: Strike) -> None:
    blow, move = _landing(fight)
    _as_ruled(blow, strike)
    with Play.of(fight, blow) as at:
        ruled = Ruled.on(fight, move, *at.fighters)
        strike.damage = contest.damage(at, at.book, move, _defence(fight, blow), ruled)
        strike.working = (*strike.working, *at.working())


def outcome(fight: Fight, strike: Strike) -> Phrase:
    move, book = _landing(fight)[1], fight.values.book
    does_harm = move.damage is not None or strike.damage > 0
    if strike.hit and does_harm and fight.state.options.training:
        return plain_outcome(fight, strike)
    own = move.miss_says if not strike.hit else move.hit_says if strike.damage or not does_harm else ""
    if own:
        return say(own, who=strike.by, target=strike.at, amount=strike.damage)
    is_the_only_one = sum(each.is_attack and not each.hidden for each in book.actions.values()) == 1
    if is_the_only_one and does_harm and move.pool.is_health and not move.hidden:
        return plain_outcome(fight, strike)
    key = "book-misses" if not strike.hit else "book-hits" if does_harm else "book-lands"
    pool = "" if move.pool.is_health else move.pool.key
    return say(key, who=strike.by, target=strike.at, move=move.key, amount=strike.damage, pool=pool or NONE)


def land(fight: Fight, strike: Strike) -> None:
    blow, move = _landing(fight)
    fight.state.landing = None
    _as_ruled(blow, strike)
    blow.facts["damage"] = strike.damage
    with Play.of(fight, blow) as at:
        target = at.fighters[TARGET]
        if strike.hit and target.out is None and fight.state.options.training and move.damage:
            fight.score(target, 0)
        elif strike.damage and target.out is None:
            if move.hit_says and not _gives_the_damage(fight, move.hit_says):
                cause = f"move-{move.key}"
                at.tell(say("book-suffers", who=target.id, pool=move.pool.key, amount=strike.damage, cause=cause))
            wounds.wound(at, target, move.pool, strike.damage, pierces=at.holds(move.pierces))
        _take_effect(at, move, blow)


def _gives_the_damage(fight: Fight, sentence: str) -> bool:
    return all("{amount}" in each for each in fight.values.book.sentences[sentence].values())


def _take_effect(at: Play, move: Action, blow: Blow) -> None:
    """The move's effects, the defence's, and those of what the two fighters bore when the blow fell."""
    hit, defence = bool(blow.facts["hit"]), _defence(at.fight, blow)
    whens = ("always", "hit" if hit else "miss")
    own = [each for use in (move, defence) if use for each in use.effects if each.when in whens]
    borne = [*effects.due(at, "hitting" if hit else "missing"), *effects.due(at, whens[1])] if move.is_attack else []
    effects.carry_out(at, [*borne, *own])
    if defence:
        at.fighters[TARGET].last_defence = defence.key
