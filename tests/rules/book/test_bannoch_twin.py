"""Bannoch's plain exchange as a file, against the rule set `bannoch` on the same dice."""

from random import Random

from bot import rulebook_files
from rules import registry
from rules.core import engine
from rules.core.moves import Answer
from rules.core.referee import Referee
from rules.core.rulings import Entrant
from rules.lab.lookahead import Tape
from tests.rules.book.books import system


def any_sheet(random):
    scores = {key: random.randint(1, 10) for key in ("mastery", "strength", "dexterity")}
    gear = {
        "weapon": random.choice(["sword", "club", "dagger", "greatsword"]),
        "armour": random.choice(["none", "leather", "cuirass", "plate"]),
    }
    return scores | gear | {"endurance": random.randint(1, 3)}


def played(referee, sheets, dice, random):
    """Every blow, with its dice; and how the duel ended."""
    entrants = [Entrant(side, side, sheet) for side, sheet in zip("ab", sheets, strict=True)]
    fight = referee.fight(referee.start(entrants, {}, dice).state, dice)
    while decisions := engine.run(fight, referee.catalogue):
        move = decisions[0].move(random.choice(["parry", "dodge", "take"]) if decisions[0].defence else "attack")
        support = {} if decisions[0].defence else {"support": random.choice(["none", "feint", "power"])}
        engine.take(
            fight, Answer(decisions[0].fighter, move.key, engine.with_defaults(move, referee.catalogue) | support)
        )
    blows = [
        (blow.by, blow.attack, blow.against, blow.hit, blow.damage, [each.faces for each in blow.working if each.faces])
        for event in fight.events
        if (blow := event.blow)
    ]
    return blows, fight.state.ending


def test_a_thousand_duels_agree_blow_for_blow():
    twins = Referee(registry.get("bannoch")), Referee(rulebook_files.find(system("bannoch")))
    winners, drawn = set(), 0
    for seed in range(1000):
        random = Random(seed)
        sheets, dice, duels = (any_sheet(random), any_sheet(random)), Tape(random.random), []
        for referee in twins:
            dice.rewind()
            duels.append(played(referee, sheets, dice, Random(seed)))
        (blows, ending), (file_blows, file_ending) = duels
        # Bannoch counts a round for each side, so it may call a draw one blow sooner.
        if ending.reason == "stalemate" and len(file_blows) > len(blows):
            drawn, file_blows, file_ending = drawn + 1, file_blows[: len(blows)], ending
        assert (file_blows, file_ending) == (blows, ending), seed
        winners.add(ending.winner)
    assert winners >= {"a", "b"}
    assert drawn < 20
