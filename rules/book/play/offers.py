"""What a fighter may do now, and the rule against whatever they may not."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rules.book.formulas import lookups
from rules.book.formulas.glossary import NONE, Slot
from rules.book.formulas.moment import Facts, Moment
from rules.book.formulas.nodes import ACTOR, FIGHTERS, TARGET
from rules.book.model import LANDS, MISSES, PASS, PICKED, TAKE, Action, Book, Defence, Use
from rules.book.play import conditions
from rules.book.play.state import Blow, Fight, Fighter, State, Used
from rules.book.play.telling import looking
from rules.core import attempts
from rules.core.fields import Field, Value, fighter_choice
from rules.core.moves import FATO, Answer, Move
from rules.core.phrases import Phrase, say
from rules.core.state import MAX_FIGHTERS

VERDICTS = (Move(LANDS, instant=True), Move(MISSES, instant=True))
_UNUSED = Used()


def catalogue(book: Book) -> list[Move]:
    actions = [
        Move(each.key, (*_aim(each, (), 0), *(slot.field for slot in each.options)))
        for each in book.actions.values()
        if not each.hidden
    ]
    has_defences = any(each.defences for each in book.actions.values())
    defences = [Move(key, tuple(slot.field for slot in each.options)) for key, each in book.defences.items()]
    verdicts = VERDICTS if any(each.verdict for each in book.actions.values()) else ()
    return [*actions, *(defences if has_defences else ()), *verdicts, *attempts.MOVES]


def _aim(move: Action, fighters: tuple[str, ...], most: int) -> tuple[Field, ...]:
    if move.target not in PICKED:
        return ()
    if move.targets is None:
        return (fighter_choice("target", fighters),)
    return (Field("targets", "many", fighters[:most], fighters, fighters=True),)


def within_reach(state: State, fighter: Fighter, target: str) -> list[Fighter]:
    """The likeliest target first."""
    enemies = state.enemies_of(fighter)
    if target in ("enemy", "enemies"):
        return enemies
    allies = [each for each in state.standing() if each.side == fighter.side and each is not fighter]
    reach = {
        "self": [fighter],
        "other_ally": allies,
        "anyone": [*enemies, fighter, *allies],
        "others": enemies + allies,
    }
    return reach.get(target, [fighter, *allies])


def _option(slot: Slot, fighter: Fighter) -> Field | None:
    """As this fighter may set it; or nothing, if it picks from a list in which they hold nothing."""
    if not slot.picks_from:
        return slot.field
    held = (*((NONE,) if slot.part.get("optional") else ()), *getattr(fighter.sheet, slot.picks_from))
    return replace(slot.field, default=held[0], choices=held) if held else None


def chosen(use: Use, values: Mapping[str, Value], role: int) -> Facts:
    """Its options as facts."""
    found = {lookups.option(slot.key, role): values[slot.key] for slot in use.options}
    return {key: value if isinstance(value, str) else int(value) for key, value in found.items()}  # type: ignore[arg-type]


def _rule_against(at: Moment, use: Use, role: int, forbidden: Mapping[str, str]) -> Phrase | None:
    """All but its requirement, which may depend on the target."""
    fighter: Fighter = at.fighters[role]
    used, now = fighter.used.get(use.key, _UNUSED), at.state.round
    if use.key in forbidden:
        return say("book-forbidden", move=use.key, cause=forbidden[use.key])
    if use.uses and used.times >= (most := at.number(use.uses, 0)):
        return say("book-used-up", move=use.key, count=most)
    if use.uses_per_round and used.in_round * (used.round == now) >= (most := at.number(use.uses_per_round, 0)):
        return say("book-used-up-this-round", move=use.key, count=most)
    if use.cooldown and used.times and now <= (last := used.round + at.number(use.cooldown, 0)):
        return say("book-cooling", move=use.key, round=last + 1)
    for pool, formula in use.cost.items():
        cost, left = at.number(formula, 0), pool.left(fighter)
        if cost and cost > left - pool.vital:
            return say("book-cannot-pay", move=use.key, pool=pool.key, amount=cost, left=left)
    return None


def _unmet(use: Use) -> Phrase:
    assert use.requires is not None
    return say("book-requires", move=use.key, text=use.requires.text)


def _not_theirs(fight: Fight, fighter: Fighter, move: Action) -> Phrase | None:
    state = fight.state
    if move.listed_in and move.key not in getattr(fighter.sheet, move.listed_in):
        return say("book-not-known", who=fighter.id, move=move.key)
    if move.actions > state.actions_left:
        return say("book-too-few-actions", move=move.key, count=move.actions, left=state.actions_left)
    return say("book-used-up-this-round", move=move.key, count=1) if move.key in state.free_moves else None


def targets(at: Moment, move: Action, among: list[Fighter]) -> list[Fighter]:
    """Those for whom its requirement holds."""
    if move.requires is None or FIGHTERS[TARGET] not in move.requires.node.reads:
        return among if at.holds(move.requires, True) else []
    found = []
    for at.fighters[TARGET] in among:
        if at.holds(move.requires):
            found.append(at.fighters[TARGET])
    return found


def action(fight: Fight, fighter: Fighter, move: Action, forbidden: Mapping[str, str]) -> Move | Phrase:
    """The move as it is on offer, or the rule against it. Its options count as left at their defaults."""
    if move.key == PASS:
        return Move(PASS)
    options = [field for slot in move.options if (field := _option(slot, fighter))]
    if problem := _not_theirs(fight, fighter, move):
        return problem
    if len(options) < len(move.options):
        return say("book-nothing-to-pick", move=move.key)
    at = looking(
        fight, fighter, None, {"move": move.key} | chosen(move, {each.key: each.default for each in options}, ACTOR)
    )
    if problem := _rule_against(at, move, ACTOR, forbidden):
        return problem
    reach = within_reach(fight.state, fighter, move.target)
    most = at.number(move.targets, 1, MAX_FIGHTERS) if move.targets else 1
    if not (found := targets(at, move, reach)):
        return _unmet(move) if reach else say("book-no-target", move=move.key)
    return Move(move.key, (*_aim(move, tuple([each.id for each in found]), most), *options))


def actions(fight: Fight, fighter: Fighter) -> tuple[Move, ...]:
    """A character's own attacks first, since the first is what a beginner or the bot reaches for."""
    forbidden = conditions.forbidden(fight, fighter)
    known = [each for each in fight.values.book.actions.values() if not each.hidden]
    known.sort(key=lambda each: (not each.is_attack, each.is_attack and not each.listed_in))
    offered = (action(fight, fighter, each, forbidden) for each in known)
    shared = (each for each in attempts.MOVES if each.key not in forbidden and "moves" not in forbidden)
    return (*(each for each in offered if isinstance(each, Move)), *shared)


def _defending(fight: Fight, blow: Blow, defence: Defence, values: Mapping[str, Value]) -> Moment:
    facts = blow.facts | {"defence_used": defence.key} | chosen(defence, values, TARGET)
    return looking(fight, fight.state.fighters[blow.by], fight.state.fighters[blow.at], facts)


def defence(fight: Fight, blow: Blow, use: Defence, forbidden: Mapping[str, str]) -> Move | Phrase:
    if use.key == TAKE:
        return Move(TAKE)
    options = [field for slot in use.options if (field := _option(slot, fight.state.fighters[blow.at]))]
    if len(options) < len(use.options):
        return say("book-nothing-to-pick", move=use.key)
    at = _defending(fight, blow, use, {each.key: each.default for each in options})
    problem = _rule_against(at, use, TARGET, forbidden) or (None if at.holds(use.requires, True) else _unmet(use))
    return problem or Move(use.key, tuple(options))


def defences(fight: Fight, blow: Blow) -> tuple[Move, ...]:
    forbidden = conditions.forbidden(fight, fight.state.fighters[blow.at])
    offered = (defence(fight, blow, each, forbidden) for each in fight.values.book.actions[blow.move].defences)
    return tuple([each for each in offered if isinstance(each, Move)])


def safest(book: Book, offered: tuple[Move, ...]) -> str:
    """The first that costs nothing and cannot run out, or else the first."""
    uses = (book.defences[each.key] for each in offered if each.key != TAKE)
    return next((each.key for each in uses if not (each.cost or each.uses)), offered[0].key)


def blow_at(state: State, fighter: str) -> Blow | None:
    """The one that a fighter is asked to meet."""
    return next((blow for act in state.acts[:1] for blow in act.blows if blow.asks and blow.at == fighter), None)


def why_not(fight: Fight, fighter: Fighter, key: str, field: str, value: Value) -> Phrase | None:
    book, forbidden, blow = fight.values.book, conditions.forbidden(fight, fighter), blow_at(fight.state, fighter.id)
    found: Move | Phrase | None = None
    if blow and key in book.defences:
        is_allowed = book.defences[key] in book.actions[blow.move].defences
        no_use = say("book-cannot-meet", move=key, attack=f"move-{blow.move}")
        found = defence(fight, blow, book.defences[key], forbidden) if is_allowed else no_use
    elif not blow and key in book.actions:
        found = action(fight, fighter, book.actions[key], forbidden)
    elif not blow and key in forbidden:
        found = say("book-forbidden", move=key, cause=forbidden[key])
    return found if isinstance(found, Phrase) and not field else None


def aimed_at(fight: Fight, answer: Answer) -> list[Fighter]:
    state, move = fight.state, fight.values.book.actions[answer.move]
    if move.target in PICKED:
        return [
            state.fighters[each] for each in (answer.many("targets") if move.targets else [answer.choice("target")])
        ]
    fighter = state.fighters[answer.fighter]
    return targets(_acting(fight, answer), move, within_reach(state, fighter, move.target))


def _acting(fight: Fight, answer: Answer) -> Moment:
    facts = {"move": answer.move} | chosen(fight.values.book.actions[answer.move], answer.fields, ACTOR)
    return looking(fight, fight.state.fighters[answer.fighter], None, facts)


def check_answer(fight: Fight, answer: Answer) -> Iterator[Phrase]:
    """Options may raise the cost or break the requirement, and several targets may be too many."""
    book, problem = fight.values.book, None
    if answer.fighter == FATO or not answer.fields:
        return
    if blow := blow_at(fight.state, answer.fighter):
        use = book.defences[answer.move]
        at = _defending(fight, blow, use, answer.fields)
        problem = _rule_against(at, use, TARGET, {}) or (None if at.holds(use.requires, True) else _unmet(use))
    elif (move := book.actions[answer.move]).options or move.targets:
        at, picked = _acting(fight, answer), aimed_at(fight, answer)
        most = at.number(move.targets, 1, MAX_FIGHTERS) if move.targets else MAX_FIGHTERS
        if move.targets and not 1 <= len(picked) <= most:
            yield say("book-how-many-targets", move=move.key, count=most)
        elif not picked or len(targets(at, move, picked)) < len(picked):
            yield _unmet(move)
        problem = _rule_against(at, move, ACTOR, {})
    if problem:
        yield problem
