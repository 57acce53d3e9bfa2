"""The rule that forbids a move or a field, for when someone tries it."""

from collections.abc import Iterable, Iterator

from rules.core.fields import Value
from rules.core.moves import Answer
from rules.core.phrases import Phrase, say
from rules.myst import cover, distance, gear, weapon_choice
from rules.myst.moves import REPLIES, WHILE_HELPLESS
from rules.myst.state import Exchange, Fight, Fighter


def check_answer(fight: Fight, given: Answer) -> Iterable[Phrase]:
    fighter, exchange = fight.state.fighters.get(given.fighter), fight.state.exchange
    if fighter is None:
        return ()
    if given.move in ("attack", "throw"):
        return _check_blow(fight, fighter, given)
    if given.fields.get("off_hand") and given.fields["weapon"] in fight.values.weapons:
        return gear.check_second_weapon(fight.values, given.choice("weapon"))
    if given.move == "cover" and exchange is not None:
        return cover.check(fight, fighter, given.many("locations"), own=fighter.id == exchange.at)
    return ()


def _check_blow(fight: Fight, fighter: Fighter, given: Answer) -> Iterator[Phrase]:
    target, key = fight.state.fighters[given.choice("target")], given.fields["weapon"]
    arm = weapon_choice.chosen(fight, fighter, given.move, target, key)
    if arm is None:
        yield _too_far(fight, fighter, given.move, target, key)
    elif given.fields.get("second_weapon") and (arm.hand != "main" or arm.thrown):
        yield say("second-blow-follows-the-main")


def why_not(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    state = fight.state
    if move in ("void_round", "play_on"):
        return say("only-the-fato")
    if "forgo" in (move, field):
        return say("nothing-to-forgo" if fighter.turn.rolled is None else "cannot-forgo-a-roll")
    if move in REPLIES:
        if state.exchange is None:
            return say("nothing-to-answer", move=move)
        return _reply_field(fighter, field) if field else _reply(fight, state.exchange, fighter, move)
    if state.phase != "declaring":
        return say("declarations-are-closed" if state.exchange else "action-cannot-change")
    if move in ("confirm", "go_ahead"):
        return say("nothing-to-confirm") if move == "confirm" else None
    if "helpless" in fighter.conditions and move not in WHILE_HELPLESS:
        return say("helpless-cannot-act")
    return _field(fight, fighter, move, field, value) if field else _action(fight, fighter, move)


def _action(fight: Fight, fighter: Fighter, move: str) -> Phrase | None:
    if move == "stand":
        return say("bound-cannot-stand" if "bound" in fighter.conditions else "already-standing")
    if move == "retreat":
        return say("no-room-to-retreat" if "cornered" in fighter.conditions else "break-off-to-retreat")
    if move in ("draw", "pick_up", "bandage"):
        return say(f"nothing-to-{move}")
    enemy = distance.nearest_enemy(fight, fighter)
    return None if enemy is None else _target(fight, fighter, move, enemy)


def _field(fight: Fight, fighter: Fighter, move: str, field: str, value: Value) -> Phrase | None:
    if field == "target" and move == "bandage":
        return say("cannot-bandage", target=str(value))
    if field == "target":
        target = fight.state.fighters.get(str(value))
        return None if target is None else _target(fight, fighter, move, target)
    if field == "weapon":
        return _weapon(fight, fighter, move, value) if isinstance(value, str) else None
    if value is not True:
        return say("task-under-way") if field == "rounds" and fighter.task else None
    if field == "disengage":
        return say("no-room-to-disengage" if "cornered" in fighter.conditions else "no-melee-to-leave")
    rules = {"second_weapon": "no-second-weapon", "protect": "cannot-protect", "off_hand": "no-room-for-a-second"}
    return say(rules[field]) if field in rules else None


def _weapon(fight: Fight, fighter: Fighter, move: str, key: str) -> Phrase | None:
    held = key in (gear.held(fighter), gear.held(fighter, "off"))
    if move == "draw":
        return say("already-in-hand" if held else "not-carried", weapon=key)
    if move == "pick_up":
        return say("already-in-hand" if held else "not-lying-here", weapon=key)
    enemy, weapon = distance.nearest_enemy(fight, fighter), fight.values.weapons.get(key)
    if enemy is None or weapon is None:
        return None
    if any(each.key == key for each in weapon_choice.arms(fight, fighter, move)):
        return _too_far(fight, fighter, move, enemy, key)
    if held:
        return say("not-for-throwing", weapon=key)
    if key in gear.carried(fighter):
        return say("draw-it-first", weapon=key)
    if weapon.improvised:
        at_once = weapon.kind == "thrown" and not distance.is_engaged(fight, fighter)
        return say("choose-throw" if at_once else "pick-it-up-first", weapon=key)
    return say("not-carried", weapon=key)


def _target(fight: Fight, fighter: Fighter, move: str, target: Fighter) -> Phrase:
    if target.out is not None or target.side == fighter.side:
        return say("not-an-enemy", target=target.id)
    if move == "approach":
        return say("already-in-melee" if distance.in_melee(fighter, target) else "a-step-away", target=target.id)
    return _too_far(fight, fighter, move, target)


def _too_far(fight: Fight, fighter: Fighter, move: str, target: Fighter, key: Value = None) -> Phrase:
    """Names the range of the weapon meant or, if none was named, of whichever carries furthest."""
    named = [each for each in weapon_choice.arms(fight, fighter, move) if key in (None, each.key)]
    missiles, metres = [each for each in named if each.weapon.missile], distance.gap(fighter, target)
    if not missiles:
        return say("nothing-to-throw") if move == "throw" else say("out-of-reach", target=target.id, metres=metres)
    arm = max(missiles, key=lambda each: each.weapon.max_range)
    if arm.thrown and move == "attack":
        return say("out-of-reach-and-range", target=target.id, metres=metres, high=arm.weapon.max_range)
    span = {"low": arm.weapon.min_range, "high": arm.weapon.max_range}
    return say("out-of-range", target=target.id, metres=metres, weapon=arm.key, **span)


def _reply(fight: Fight, exchange: Exchange, fighter: Fighter, move: str) -> Phrase:
    shot = gear.wielded(fight, fight.state.fighters[exchange.by]).weapon.kind == "shot"
    if fighter.id != exchange.at:
        return say("only-cover-an-ally")
    if move != "parry":
        return say("cover-needs-a-shield" if shot else "cover-needs-a-shot")
    if shot:
        return say("cannot-parry-a-shot")
    just_drawn = fighter.turn.drawn == "main" and gear.in_hand(fight, fighter).weapon.kind == "melee"
    return say("drawn-too-late" if just_drawn else "cannot-parry", weapon=gear.held(fighter))


def _reply_field(fighter: Fighter, field: str) -> Phrase | None:
    return say("best-already-spent") if field == "save_best" and fighter.turn.best_spent else None
