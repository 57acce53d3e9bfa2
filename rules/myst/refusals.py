"""The rule that forbids a move or a field, for when someone tries it."""

from collections.abc import Iterable

from rules.core.fields import Value
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say
from rules.myst import cover, distance, gear
from rules.myst.moves import REPLIES
from rules.myst.state import Exchange, Fight, Fighter


def check_answer(fight: Fight, given: Answer) -> Iterable[Phrase]:
    exchange = fight.state.exchange
    if given.move != "cover" or exchange is None:
        return ()
    bearer = fight.state.fighters[given.fighter]
    return cover.check(fight, bearer, given.many("locations"), own=bearer.id == exchange.at)


def why_not(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    exchange = fight.state.exchange
    if move in ("void_round", "play_on"):
        return say("only-the-fato")
    if exchange is None:
        return say("nothing-to-answer", move=move) if move in REPLIES else _action(fight, fighter, move, field, value)
    if move not in REPLIES:
        return say("declarations-are-closed")
    return _reply_field(fighter, field) if field else _reply(fight, exchange, fighter, move)


def _action(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    if move == "confirm":
        return say("nothing-to-confirm")
    if field in ("", "target"):
        target = fight.state.fighters.get(str(value)) if field else distance.nearest_enemy(fight, fighter)
        return None if target is None else _target(fight, fighter, move, target)
    if value is not True:
        return say("task-under-way") if field == "rounds" and fighter.task else None
    if field == "disengage":
        return say("no-room-to-disengage" if "cornered" in fighter.conditions else "no-melee-to-leave")
    return {"second_weapon": say("no-second-weapon"), "protect": say("cannot-protect")}.get(field)


def _target(fight: Fight, fighter: Fighter, move: str, target: Fighter) -> Phrase:
    if target.out is not None or target.side == fighter.side:
        return say("not-an-enemy", target=target.id)
    if move == "approach":
        return say("already-in-melee" if distance.in_melee(fighter, target) else "a-step-away", target=target.id)
    weapon, metres = gear.weapon(fight, fighter), distance.gap(fighter, target)
    if not weapon.missile:
        return say("out-of-reach", target=target.id, metres=metres)
    span = {"low": weapon.min_range, "high": weapon.max_range}
    return say("out-of-range", target=target.id, metres=metres, weapon=fighter.sheet.weapon, **span)


def _reply(fight: Fight, exchange: Exchange, fighter: Fighter, move: str) -> Phrase:
    shot = gear.weapon(fight, fight.state.fighters[exchange.by]).kind == "shot"
    if fighter.id != exchange.at:
        return say("only-cover-an-ally")
    if move == "parry":
        return say("cannot-parry-a-shot" if shot else "cannot-parry", weapon=fighter.sheet.weapon)
    return say("cover-needs-a-shield" if shot else "cover-needs-a-shot")


def _reply_field(fighter: Fighter, field: str) -> Phrase | None:
    if field == "forgo":
        return say("nothing-to-forgo" if fighter.turn.rolled is None else "cannot-forgo-a-roll")
    return say("best-already-spent") if field == "save_best" and fighter.turn.best_spent else None
