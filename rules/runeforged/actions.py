"""What a fighter may do on their own turn. Each move but `end_turn` costs an action and allows movement."""

from collections.abc import Iterator
from functools import lru_cache

from rules.core import attempts, crossroads
from rules.core.fields import Field, choice, fighter_choice
from rules.core.moves import Answer, Decision, Move
from rules.core.phrases import say
from rules.runeforged import blows, conditions, gear, ground, movement, turns
from rules.runeforged.sheet import MOST_MOVEMENT
from rules.runeforged.state import Fight, Fighter
from rules.runeforged.values import Values

ATTACKS = ("attack", "charge")
END_TURN = Move("end_turn")

Keys = tuple[str, ...]


def _metres(most: float, usual: float | None = 0, *, rare: bool = False) -> tuple[Field, ...]:
    return (Field("metres", "number", usual, low=-most, high=most, whole=False, rare=rare),) if most else ()


@lru_cache(maxsize=512)
def _blow(key: str, targets: Keys, how: tuple[Field, ...], most: float = 0) -> Move:
    return Move(key, (fighter_choice("target", targets), *how, *_metres(most, rare=True)))


@lru_cache(maxsize=512)
def _on_the_move(key: str, enemies: Keys, most: float, weapons: Keys = ()) -> Move:
    """Its `metres` go towards `target`, who is the nearest enemy unless named. A run given none works them out."""
    metres = _metres(most, None if key == "run" else 0)
    weapon = (choice("weapon", weapons),) if weapons else ()
    return Move(key, (*weapon, *metres, *((fighter_choice("target", enemies),) if most else ())))


def _approach(targets: Keys) -> Move:
    return Move("approach", (fighter_choice("target", targets),))


def catalogue(values: Values) -> tuple[Move, ...]:
    return (
        _blow("attack", (), blows.catalogue(values), MOST_MOVEMENT),
        _blow("charge", (), blows.catalogue(values)),
        _approach(()),
        _on_the_move("run", (), MOST_MOVEMENT),
        _on_the_move("stand", (), MOST_MOVEMENT),
        _on_the_move("equip", (), MOST_MOVEMENT, tuple(values.weapons)),
        END_TURN,
        *attempts.MOVES,
    )


def decision(fight: Fight, fighter: Fighter) -> Decision:
    """`charge` is an attack, and `approach` a run, that works out its own metres."""
    gaps, most = ground.enemies_by_gap(fight, fighter), movement.allowance(fight, fighter)
    reach = gear.weapon(fight, fighter).reach
    enemies = tuple(enemy for _, enemy in gaps)
    near = sum(gap <= reach for gap, _ in gaps)
    within_a_move = sum(crossroads.exact(gap - reach) <= most for gap, _ in gaps)

    reaches = {key: fight.values.weapons[key].reach for key in gear.equipped(fight, fighter)}
    longest = max(reaches, key=reaches.__getitem__)
    targets = tuple(enemy for gap, enemy in gaps if crossroads.exact(gap - reaches[longest]) <= most)
    # Where the main hand cannot get there at all, a plain attack is made with the weapon that does.
    stand_in = longest if not within_a_move and gaps[0][0] <= reaches[longest] else ""
    at_once = bool(near or stand_in)

    attack = (_blow("attack", targets, blows.on_offer(fight, fighter, stand_in), most),) if targets else ()
    moves = list(attack) if at_once else []
    if within_a_move > near:
        moves.append(_blow("charge", enemies[near:within_a_move], blows.on_offer(fight, fighter)))
    if most and within_a_move < len(enemies):
        moves.append(_approach(enemies[within_a_move:]))
    moves += _other_moves(fight, fighter, enemies, most)

    footing = "near" if at_once else "charge" if within_a_move else "far"
    prompt = say("prompt-act", actions=fighter.actions, footing=footing, other=enemies[0], gap=gaps[0][0])
    topic = f"act-{fight.state.answers}"
    return Decision(fighter.id, topic, prompt, tuple(moves), END_TURN.key, unlisted=() if at_once else attack)


def _other_moves(fight: Fight, fighter: Fighter, enemies: Keys, most: float) -> Iterator[Move]:
    if most:
        yield _on_the_move("run", enemies, most)
    if fighter.level("prone"):
        yield _on_the_move("stand", enemies, movement.on_foot(fight, fighter))
    if weapons := gear.other_weapons(fight, fighter):
        yield _on_the_move("equip", enemies, most, weapons)
    yield END_TURN
    yield from attempts.MOVES if most else (attempts.OTHER,)


def act(fight: Fight, fighter: Fighter, answer: Answer) -> None:
    """A fighter stands up or changes weapon first, then moves, then attacks."""
    if answer.move == END_TURN.key:
        turns.cut_short(fight, fighter)
        fight.tell(say("ends-turn", who=fighter.id, actions=fighter.actions))
        return
    turns.spend_action(fight, fighter)
    if answer.move in attempts.KEYS:
        fighter.actions = 0 if answer.move == "flee" else fighter.actions
        attempts.begin(fight, fighter, answer.move)
        return
    if answer.move == "stand":
        conditions.set_level(fight, fighter, "prone", 0)
        fight.tell(say("stands-up", who=fighter.id))
    elif answer.move == "equip":
        fighter.drawn = answer.choice("weapon")
        fight.tell(say("changes-weapon", who=fighter.id, weapon=fighter.drawn))
    metres = _metres_of(fight, fighter, answer)
    if metres or answer.move == "run":
        movement.move(fight, fighter, fight.state.fighters[answer.choice("target")], metres)
    if answer.move in ATTACKS:
        fight.state.attack = blows.declared(fight, answer, answer.choice("target"))


def _metres_of(fight: Fight, fighter: Fighter, answer: Answer) -> float:
    match answer.move:
        case "charge":
            target = fight.state.fighters[answer.choice("target")]
            return movement.charge_metres(fight, fighter, target, answer.choice("weapon"))
        case "approach":
            return movement.allowance(fight, fighter)
        case "run" if answer.fields["metres"] is None:
            return movement.plain_run(fight, fighter, fight.state.fighters[answer.choice("target")])
    return answer.number("metres")
