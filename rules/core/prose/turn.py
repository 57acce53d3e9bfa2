"""The decision that a post answers, and what the rules say may come of it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import cycle

from rules.core.dice import ChanceDice
from rules.core.errors import Refusal
from rules.core.fields import Value
from rules.core.lexicon import Folder
from rules.core.moves import Answer, Decision, Move
from rules.core.phrases import Phrase
from rules.core.prose import vocabulary
from rules.core.prose.brackets import Tag
from rules.core.prose.cast import Cast
from rules.core.reading import Reader
from rules.core.referee import Referee, State

#: Dice for looking ahead: middling, low and high, none of them the real ones.
_LUCKS = ((0.45, 0.55), (0.15, 0.25), (0.75, 0.85))


@lru_cache(maxsize=128)
def _vocabulary(referee: Referee, folder: Folder, labels: tuple[tuple[str, str], ...]) -> vocabulary.Vocabulary:
    return vocabulary.of_moves(Reader(folder, dict(labels)), list(referee.catalogue.values()), referee.sheet_fields)


@dataclass(frozen=True)
class Turn:
    referee: Referee
    state: State
    reader: Reader
    decision: Decision

    @property
    def catalogue(self) -> dict[str, Move]:
        return self.referee.catalogue

    @cached_property
    def vocabulary(self) -> vocabulary.Vocabulary:
        return _vocabulary(self.referee, self.reader.folder, tuple(self.reader.labels.items()))

    @cached_property
    def cast(self) -> Cast:
        return Cast(
            {key: name for key, name in self.reader.fighters.items() if key in self.state.fighters}, self.vocabulary
        )

    @cached_property
    def attack(self) -> Move | None:
        """The move that the word “attack” means in these rules."""
        meant = self.vocabulary.table.entries.get(("attack",), ())
        return next((self.catalogue[each.key] for each in meant if each.kind == "move"), None)

    def spellings(self, move: str) -> frozenset[str]:
        return self.reader.spellings("move", move)

    def offered(self, key: str) -> Move | None:
        return next((each for each in (*self.decision.moves, *self.decision.unlisted) if each.key == key), None)

    def is_defence(self, key: str) -> bool:
        return key in self.referee.ruleset.defences

    def is_rare(self, tag: Tag) -> bool:
        """Whether it is a number that only a rare field takes, as `[Round 2]` may be."""
        fields = [each for move in self.catalogue.values() for each in move.fields if each.key in tag.values]
        return bool(fields) and all(each.rare and each.kind == "number" for each in fields)

    def forbids(self, move: str, key: str, value: Value) -> tuple[Phrase, ...]:
        """The rule against giving this value to a move that is on offer."""
        offered = self.offered(move)
        if offered is None or any(each.key == key and each.allows(value) for each in offered.fields):
            return ()
        try:
            self.referee.check(self.state, Answer(self.decision.fighter, move, {key: value}))
        except Refusal as refusal:
            return refusal.problems
        return ()

    def next_after(self, move: str) -> Decision | None:
        """What the same fighter may be asked straight after this move. It goes by nothing that is sealed."""
        fighter = self.decision.fighter
        seen = self.referee.concealed(self.state, (fighter,))
        for luck in _LUCKS:
            with suppress(Refusal):
                after = self.referee.apply(seen, Answer(fighter, move), ChanceDice(cycle(luck).__next__)).state
                for each in self.referee.pending(after):
                    if each.fighter == fighter and each.topic != self.decision.topic:
                        return each
        return None

    def goes_on(self, move: str, then: str) -> bool:
        following = None if self.decision.sealed else self.next_after(move)
        return following is not None and any(each.key == then for each in (*following.moves, *following.unlisted))
