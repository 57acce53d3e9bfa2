"""One sentence of a post, and how its words hang on one another."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from rules.core.prose.language import EDGE, Span

Mood = Literal["", "attack", "weapon", "own", "look", "protect", "void"]

ATTACKING = ("strike", "stroke", "attack", "aim", "blow")
BREAKS = ("comma", "and", "then", "but", "colon")
PREPOSITIONS = ("toward", "at", "in", "for", "with", "from", "past", "of")
DETERMINERS = ("definite", "indefinite", "own", "foe")
TELLING = (*ATTACKING, *BREAKS, "stop", "weapon", "point", "part", "hold", "body", "look", "protect", "defend")
#: How many words may stand between a preposition and its noun.
REACH = 6


@dataclass
class Sentence:
    spans: list[Span]
    #: The mood in force at each span.
    moods: list[Mood] = field(default_factory=list)
    #: The blows struck, the body parts aimed at and those covered.
    blows: list[Span] = field(default_factory=list)
    targets: list[Span] = field(default_factory=list)
    covered: list[Span] = field(default_factory=list)
    #: Body parts that are neither plainly aimed at nor plainly not.
    unplaced: list[Span] = field(default_factory=list)
    #: Those of them that nothing shows to be the writer's own, or mere scenery.
    suspects: list[Span] = field(default_factory=list)

    def at(self, index: int) -> Span:
        return self.spans[index] if 0 <= index < len(self.spans) else EDGE

    def lead(self, index: int) -> int:
        """The preposition or telling word that a noun hangs on, past its articles and adjectives."""
        determined = owned = False
        for at in range(index - 1, index - REACH - 1, -1):
            span = self.at(at)
            if span.has("of") and (outer := self._outer_lead(at)) is not None:
                return outer
            if span.has(*PREPOSITIONS, *TELLING, "not", "pretend", "try") and not self._qualifies(at, determined):
                return at
            if determined and not (owned or span.has(*DETERMINERS, "manner")):
                return at
            determined = determined or span.has(*DETERMINERS)
            owned = span.words == ("s",) or (owned and not span.has(*DETERMINERS))
        return index - REACH

    def _outer_lead(self, of: int) -> int | None:
        """The preposition of “at the side of his head”, “alla parte esterna della coscia” or “in direzione del”."""
        if self.at(of - 1).has("toward"):
            return of - 1
        if self.at(of - 1).has("region") or self.at(of - 2).has("region"):
            return next((at for at in range(of - 2, of - 5, -1) if self.at(at).has(*PREPOSITIONS)), None)
        return None

    def _qualifies(self, at: int, determined: bool) -> bool:
        """Whether a noun stands as an adjective, as in “his sword arm”."""
        return not determined and self.at(at).has("weapon", "body") and self.at(at - 1).has("definite", "own")

    def verb(self, index: int) -> Span:
        """The word before a verb or a noun, past “tries to”, “di” and the like."""
        before = (self.at(at) for at in range(index - 1, index - REACH - 1, -1))
        skipped = ("try", "filler", "of", "at", "for", "manner", *DETERMINERS)
        return next((each for each in before if each.has("name", "not") or not each.has(*skipped)), EDGE)

    def clause_before(self, index: int) -> list[Span]:
        near = self.spans[max(0, index - 2 * REACH) : max(0, index)]
        return near[max((at + 1 for at, each in enumerate(near) if each.has(*BREAKS)), default=0) :]

    def clause_after(self, index: int) -> Iterator[Span]:
        for span in self.spans[index + 1 : index + REACH + 2]:
            if span.has(*BREAKS):
                return
            yield span

    def is_foes(self, index: int) -> bool:
        """Whether a noun is said to be an opponent's: “his”, “Bruno's”, “di Bruno”, “nemico”."""
        before = self.spans[max(0, self.lead(index) + 1) : index]
        return any(each.has("foe") and each.words != ("him",) for each in before) or self.is_foes_after(index)

    def is_foes_after(self, index: int) -> bool:
        one = self.at(index + 1)
        if one.has("foe") and not one.has("name") and one.words != ("him",):
            return True
        for at in range(index + 1, index + 4):
            span, owner = self.at(at), self.at(at + 1)
            # “Del cavaliere” is someone else, since the writer is never named so.
            if span.has("of") and (owner.has("foe") or (span.has("whose") and not owner.roles and at == index + 1)):
                return True
            if span.has(*TELLING, *PREPOSITIONS) and not span.has("of"):
                break
        return False

    def is_own(self, index: int, *, surely: bool = False) -> bool:
        """Whether a noun is “my” or “her own”, or only has the possessive that goes with the writer's pronoun."""
        before = self.spans[max(0, self.lead(index) + 1) : index]
        return any(each.has("own") or (each.has("likely_own") and not surely) for each in before)

    def is_reflexive(self, index: int) -> bool:
        """Whether the clause so far happens to the writer: “si piega”, “le cola”."""
        return any(each.has("reflexive", "not") for each in self.clause_before(index))
