"""The fighters' names, as a post may use them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from rules.core.names import undecorated
from rules.core.prose.language import Span, Table, Words, sense_of, words_of
from rules.core.prose.vocabulary import Vocabulary

_SHORTEST_PART = 3


class Cast:
    """Whole names, and each word of a name that means nothing else."""

    def __init__(self, names: Mapping[str, str], vocabulary: Vocabulary) -> None:
        whole: dict[Words, list[str]] = defaultdict(list)
        parts: dict[Words, list[str]] = defaultdict(list)
        for fighter, name in names.items():
            for words in {words_of(name), undecorated(name)} - {()}:
                whole[words].append(fighter)
            for word in set(undecorated(name)):
                if len(word) >= _SHORTEST_PART and not _means_something((word,), vocabulary):
                    parts[(word,)].append(fighter)
        self.table = Table(parts | whole)
        self._ordinary = {words for words in whole if _means_something(words, vocabulary)}

    def named(self, span: Span) -> Sequence[str]:
        """Whom a span names. A name that is also an ordinary word needs its capital."""
        if span.words in self._ordinary and not span.capital:
            return ()
        return self.table.entries.get(span.words, ())


def _means_something(words: Words, vocabulary: Vocabulary) -> bool:
    return bool(sense_of(words).roles) or words in vocabulary.table.entries
