"""Making an attack: the challenge is rolled, the outcome told, and the damage dealt."""

from rules.core import crossroads
from rules.core.events import Strike
from rules.core.phrases import Phrase, say
from rules.core.rolls import Rolled
from rules.sfida import challenge, prone
from rules.sfida.state import Blow, Fight, Fighter

#: A success by this much is told as an easy one. It changes nothing but the words.
_EASY = 6


def make(fight: Fight, fighter: Fighter, target: Fighter, blow: Blow) -> None:
    difficulty = fight.roll(challenge.difficulty(fight, fighter, target, blow, crossroads.gap(fighter, target)))
    attack = fight.roll(challenge.attack(fight, fighter, blow, difficulty.total))
    margin = attack.total - difficulty.total
    reason = _reason(fighter, target, margin, difficulty)
    working = (difficulty, attack)
    fight.state.blow = blow
    fight.propose(Strike(fighter.id, target.id, attack.total, difficulty.total, margin >= 0, reason, working))


def _reason(fighter: Fighter, target: Fighter, margin: int, difficulty: Rolled) -> Phrase:
    """With a hidden sheet it says no more than hit or miss, since a margin would give the difficulty away."""
    hidden = fighter.hidden or target.hidden
    if margin >= 0:
        return say("reason-hit", how="plainly" if hidden else _ease(margin))
    return say("reason-miss", cause="roll" if hidden else _cause(-margin, difficulty), target=target.id)


def _ease(margin: int) -> str:
    return "barely" if margin == 0 else "easily" if margin >= _EASY else "plainly"


def _cause(short: int, difficulty: Rolled) -> str:
    """The heaviest of the terms added to normal, if the attack would have landed without it."""
    _normal, *added = difficulty.roll.terms
    heaviest = max(added, key=lambda term: term.value)
    if heaviest.value >= short:
        return heaviest.key.partition("-")[0]
    return "close" if short == 1 else "roll"


def harm(fight: Fight, strike: Strike) -> None:
    rolled = fight.roll(challenge.damage(fight, fight.state.fighters[strike.by], fight.state.blow))
    strike.damage, strike.working = rolled.total, (*strike.working, rolled)


def outcome(fight: Fight, strike: Strike) -> Phrase:
    result = "misses" if not strike.hit else "touches" if fight.state.options.training else "hits"
    return say(result, who=strike.by, target=strike.at, blow=fight.state.blow, damage=strike.damage)


def land(fight: Fight, strike: Strike) -> None:
    target = fight.state.fighters[strike.at]
    if strike.hit:
        fight.score(target, strike.damage)
        if fight.state.blow == "knock_down":
            prone.fall(fight, target)
