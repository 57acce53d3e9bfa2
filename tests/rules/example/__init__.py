"""Brawl, the smallest rule set: fighters take turns, and a punch lands on a d6 plus skill of 5 or more."""

from pathlib import Path
from typing import Annotated

from rules.core import attempts, odds
from rules.core.contract import RuleSet
from rules.core.events import Strike
from rules.core.fields import fighter_choice
from rules.core.fight import BaseFight
from rules.core.moves import Decision, Move
from rules.core.phrases import say
from rules.core.rolls import HOUSE, SHEET, Roll, Term, Tested
from rules.core.schema import between, score
from rules.core.state import BaseFighter, BaseOptions, BaseSheet, BaseState, BaseValues
from rules.core.views import Scene


class Sheet(BaseSheet, frozen=True):
    skill: Annotated[int, score(0, 3)] = 1


class Values(BaseValues[Sheet], frozen=True, kw_only=True):
    to_hit: Annotated[int, between(2, 9)]
    health: Annotated[int, between(1, 50)]
    punch: Annotated[int, between(0, 20)]


class Fighter(BaseFighter[Sheet]):
    pass


class State(BaseState[Fighter, BaseOptions], kw_only=True):
    yet_to_act: list[str] = []


Fight = BaseFight[State, Values]


def moves(targets):
    return Move("punch", (fighter_choice("target", targets),)), Move("wait"), *attempts.MOVES


def proceed(fight):
    fight.next_round()
    fight.state.yet_to_act = [fighter.id for fighter in fight.state.standing()]


def decisions(fight):
    if not fight.state.yet_to_act:
        return []
    fighter = fight.state.fighters[fight.state.yet_to_act[0]]
    targets = tuple(enemy.id for enemy in fight.state.enemies_of(fighter))
    return [Decision(fighter.id, "act", say("prompt-act"), moves(targets), safe="wait")]


def attack_roll(fight, fighter):
    terms = (Term("skill", fighter.sheet.skill, SHEET), *fight.modifiers(fighter, "attack"))
    return Roll(fighter.id, "attack", "attack", 1, 6, terms, needs=fight.values.to_hit)


def damage_roll(fight, fighter):
    terms = (Term("punch", fight.values.punch, HOUSE), *fight.modifiers(fighter, "damage"))
    return Roll(fighter.id, "damage", "damage", terms=terms, floor=0)


def answer(fight, answer):
    fighter = fight.state.fighters[fight.state.yet_to_act.pop(0)]
    if answer.move == "wait":
        fight.tell(say("waits", who=fighter.id))
        return
    if answer.move in attempts.KEYS:
        attempts.begin(fight, fighter, answer.move)
        return
    rolled, needed = fight.roll(attack_roll(fight, fighter)), fight.values.to_hit
    hit = rolled.total >= needed
    reason = say("reason-hit" if hit else "reason-miss")
    fight.propose(Strike(fighter.id, answer.choice("target"), rolled.total, needed, hit, reason, (rolled,)))


def harm(fight, strike):
    rolled = fight.roll(damage_roll(fight, fight.state.fighters[strike.by]))
    strike.damage, strike.working = rolled.total, (*strike.working, rolled)


def land(fight, strike):
    if strike.hit:
        fight.score(fight.state.fighters[strike.at], strike.damage)


def withdraw(fight, fighter):
    fight.state.yet_to_act = [each for each in fight.state.yet_to_act if each != fighter.id]


def forecast(fight, answer):
    if answer.move != "punch":
        return None
    fighter = fight.state.fighters[answer.fighter]
    chance = odds.at_least(attack_roll(fight, fighter), fight.values.to_hit)
    damage = 0 if fight.state.options.training else odds.mean(damage_roll(fight, fighter))
    return odds.Forecast(chance, chance * damage, answer.choice("target"))


def trial(fight, fighter, score, difficulty):
    needed = fight.values.to_hit if difficulty is None else difficulty
    terms = (Term(score, fighter.sheet.skill, SHEET),)
    return Tested.of(fight.roll(Roll(fighter.id, "test", "test", 1, 6, terms, needs=needed)))


def health(fight, fighter):
    full = fighter.own_health or fight.values.health
    return full - fighter.damage, full


RULES = RuleSet(
    key="brawl",
    folder=Path(__file__).parent,
    state=State,
    values=Values,
    fighter=Fighter,
    sheet=Sheet,
    options=BaseOptions,
    default_preset="bruiser",
    purposes=("attack", "test"),
    catalogue=lambda values: moves(()),
    topics={"fighting": ("to_hit", "health", "punch", "quiet_rounds", "training_hits"), **attempts.TOPICS},
    begin=proceed,
    decisions=decisions,
    answer=answer,
    proceed=proceed,
    harm=harm,
    land=land,
    attempts={"flee": lambda fight, fighter, attempt: trial(fight, fighter, "skill", None)},
    health=health,
    scene=lambda fight: Scene(tuple(fight.state.fighters), (say("note-round", round=fight.state.round),)),
    forecast=forecast,
    admit=lambda fight, fighter: fight.state.yet_to_act.append(fighter.id),
    withdraw=withdraw,
    testable=("skill",),
    trial=trial,
)
