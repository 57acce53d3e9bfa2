"""Random play with the moves and fields that only people make, which the shared suite leaves out."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from rules.core import rulings
from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.moves import FATO, Move
from rules.core.random_play import random_answer
from rules.core.referee import Referee
from rules.myst import RULES, gear
from tests.rules.conformance.test_rulings import any_ruling
from tests.rules.helpers import random_sheet, told, words_of

REFEREE = Referee(RULES)


def any_move(state, random):
    decision = random.choice([*REFEREE.pending(state), *REFEREE.out_of_turn(state)[:1]])
    moves = (Move(move.key, tuple(replace(each, by_hand=False) for each in move.fields)) for move in decision.moves)
    decision = replace(decision, moves=tuple(moves))
    answer = random_answer(REFEREE.fight(state), decision, REFEREE.catalogue, random.random)
    if decision.fighter != FATO:
        REFEREE.forecast(state, answer)
    return answer


def forged_things(state):
    """Every weapon and shield in the fight, but for those that are found anywhere."""
    held = [(gear.held(each), gear.held(each, "off"), *gear.carried(each)) for each in state.fighters.values()]
    things = Counter(key for keys in (*held, [each.item.key for each in state.ground]) for key in keys)
    return {key: count for key, count in things.items() if key not in ("none", "stone", "improvised")}


def test_every_move_at_every_stop_has_words_and_no_weapon_is_lost_or_doubled():
    made = set()
    for seed in range(12):
        random = Random(seed)
        dice, words = ChanceDice(random.random), words_of(REFEREE, ("en", "it")[seed % 2])
        spare = {"carried": ["hatchet", "bow", "small_shield"], "constitution": 20}
        entrants = [rulings.Entrant(f"f{n}", f"s{n % 2}", random_sheet(REFEREE, random) | spare) for n in (1, 2, 3)]
        state = REFEREE.start(entrants, {"distance": seed % 3 * 4}, dice).state
        state = REFEREE.rule(state, rulings.Damage("f1", 4), dice).state
        things = forged_things(state)
        while not state.ending and state.round < 12:
            ruling = any_ruling(REFEREE, state, random) if random.random() < 0.1 else None
            if state.strike or isinstance(ruling, rulings.Condition | rulings.Circumstance | rulings.Chair):
                try:
                    state, events = REFEREE.rule(state, rulings.Publish() if state.strike else ruling, dice)
                except Refusal:
                    continue
            else:
                answer = any_move(state, random)
                made.add(answer.move)
                state, events = REFEREE.apply(state, answer, dice)
            view = REFEREE.view(state)
            seen = (*view.notes, *(each for fighter in view.fighters for each in (*fighter.marks, *fighter.details)))
            prompts = (each.prompt for each in REFEREE.pending(state))
            assert "_" not in " ".join((*told(words, events), *map(words.phrase, (*seen, *prompts))))
            assert forged_things(state) == things
    assert made >= {"throw", "draw", "pick_up", "bandage", "retreat", "forgo", "go_ahead"}
