from random import Random

import pytest

from rules.core import rulings
from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.moves import Answer
from rules.core.overruling import resolve
from rules.core.state import Effect
from rules.core.wording import LANGUAGES
from rules.core.working import veiled
from tests.rules.helpers import any_answer, told, words_of

POISON = (Effect("", "damage", 2), Effect("", "modifier", -1, key="attack"))


def start(referee, dice, **npc):
    sheet = referee.preset()
    boss = rulings.Entrant("f2", "s2", **{"sheet": sheet, "npc": True, "own_health": 900} | npc)
    return referee.start([rulings.Entrant("f1", "s1", sheet, npc=True, own_health=900), boss], {}, dice)


def play(referee, step, random, until):
    state, events = step
    for _ in range(200):
        if state.ending or until(state, events):
            break
        answer = any_answer(referee, state, random)
        if answer.move != "flee":
            state, more = referee.apply(referee.copy(state), answer, ChanceDice(random.random))
            events = events + more
    for language in LANGUAGES:
        told(words_of(referee, language), events)
    return state, events


def blows(events):
    return [each for each in events if each.blow]


def test_an_npc_fights_with_its_own_health_and_scores_that_no_player_may_have(referee):
    beyond = {each.key: each.npc_high for each in referee.sheet_fields if each.npc_high}
    assert beyond or all(each.kind != "number" for each in referee.sheet_fields)
    for key, value in beyond.items():
        with pytest.raises(Refusal):
            referee.sheet(referee.preset() | {key: value})
    random = Random(0)
    step = start(referee, ChanceDice(random.random), sheet=referee.preset() | beyond, own_health=321)
    assert {each.id: each.full for each in referee.view(step.state).fighters} == {"f1": 900, "f2": 321}
    assert any(each.blow.by == "f2" for each in blows(play(referee, step, random, lambda _, told: blows(told)[5:])[1]))


def test_a_fatos_own_condition_bites_once_a_turn_and_then_ends(referee):
    random = Random(1)
    dice = ChanceDice(random.random)
    step = referee.rule(start(referee, dice).state, rulings.Afflict("f1", "c1", 3, POISON, 7), dice)
    (term,) = referee.fight(step.state).modifiers(step.state.fighters["f1"], "attack")
    assert (term.value, term.ruling) == (-1, 7)
    assert not referee.fight(step.state).modifiers(step.state.fighters["f1"], "defence")
    state, events = play(referee, step, random, lambda state, _: state.turns >= step.state.turns + 5)
    bites = [each.phrase.args["amount"] for each in events if each.phrase.key == "affliction-deals-damage"]
    assert (bites, state.afflictions) == ([2, 2, 2], [])


def test_a_condition_can_end_the_fight(referee):
    random = Random(2)
    dice = ChanceDice(random.random)
    deadly = rulings.Afflict("f2", "c1", None, (Effect("", "damage", 999),))
    step = referee.rule(start(referee, dice, own_health=5).state, deadly, dice)
    assert play(referee, step, random, lambda *_: False)[0].ending.winner == "s1"


def test_damage_to_several_falls_in_one_instant(referee):
    dice = ChanceDice(Random(0).random)
    fire = rulings.Several((rulings.Damage("f1", 99999), rulings.Damage("f2", 99999)))
    assert referee.rule(start(referee, dice).state, fire, dice).state.ending.reason == "all_out"


def test_the_side_that_the_fato_chooses_strikes_first(referee):
    firsts = set()
    for seed in range(8):
        dice = ChanceDice(Random(seed).random)
        state, events = start(referee, dice, opens=True)
        while not blows(events):
            decision = referee.pending(state)[0]
            wanted = [each for each in ("confirm", "attack") if decision.move(each)]
            move = decision.safe if decision.defence else [*wanted, decision.moves[0].key][0]
            state, events = resolve(referee, state, dice, Answer(decision.fighter, move), {})
        firsts.add(blows(events)[0].blow.by)
    assert firsts == {"f2"}


def test_no_outcome_gives_away_the_damage_done_to_a_hidden_fighter(referee):
    random = Random(3)

    def hits(events):
        return [each for each in blows(events) if each.blow.at == "f2" and each.blow.damage]

    step = start(referee, ChanceDice(random.random), hidden=True)
    found = hits(play(referee, step, random, lambda _, events: hits(events)[2:])[1])
    assert found
    for event in found:
        assert "damage" not in veiled(event, ["f2"]).phrase.args
        assert veiled(event, []) == event
