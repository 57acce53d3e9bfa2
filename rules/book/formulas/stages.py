"""What a formula may read, by the point at which it is worked out."""

from typing import NamedTuple

from rules.book.formulas.moment import fact
from rules.book.formulas.nodes import ACTOR, DICE, PLAY, TARGET

#: The facts of which each fighter has their own.
FACES = ("high_die", "low_die", "ones", "tops")
ROLLED = ("natural", "total", *FACES)
PERSONAL = (*ROLLED, "margin", "critical", "fumble")
SHARED = ("hit", "damage", "targets", "blow", "move", "defence_used", "score", "difficulty")
#: The other fighter of an exchange.
OTHER = "other"


class Stage(NamedTuple):
    known: frozenset[str]
    #: Whether scores are read with their modifiers.
    modified: bool = True

    def also(self, *known: str) -> "Stage":
        return self._replace(known=self.known.union(known))

    def without(self, *known: str) -> "Stage":
        return self._replace(known=self.known.difference(known))


def of_both(*names: str) -> list[str]:
    return [fact(name, role) for name in names for role in (ACTOR, TARGET)]


ATTACK_FACTS = tuple(fact(name, ACTOR) for name in ROLLED)

SHEET = Stage(frozenset())
#: A sheet as its player wrote it.
BARE_SHEET = Stage(frozenset(), modified=False)
STANDING = SHEET.also(PLAY)
ALONE = STANDING.also(DICE)
CHOOSING = STANDING.also("move")
AIMING = CHOOSING.also(OTHER)
DECLARED = AIMING.also(DICE, "targets")
CHOOSING_A_DEFENCE = AIMING.also("targets", "blow", "defence_used")
ATTACKING = DECLARED.also("blow", "defence_used")
DEFENDING = ATTACKING.also(*ATTACK_FACTS)
COMPARED = DEFENDING.also(*of_both(*ROLLED, "margin"))
JUDGING = COMPARED.also(*of_both("critical", "fumble"))
HARMING = JUDGING.also("hit")
DONE = HARMING.also("damage")
TESTING = ALONE.also("score", "difficulty")
FLEEING = ALONE.also(OTHER)
ANYWHERE = DONE.also("score", "difficulty")
