"""A post is read from the rule set's own words, whoever wrote them."""

from random import Random

import pytest

from rules.core import prose
from rules.core.reading import Reader
from rules.core.tags import written
from rules.core.wording import LANGUAGES
from tests.rules.helpers import any_answer, random_steps, words_of


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_legal_answer_written_as_tags_in_a_free_post_is_read_back(referee, language):
    words, random = words_of(referee, language), Random(0)
    reader = Reader(referee.ruleset.folder, referee.values.labels, words.fighters)
    for seed in range(3):
        for state, _ in random_steps(referee, seed, 2 + seed, most=15):
            if state.ending:
                break
            answer = any_answer(referee, state, random)
            decision = next(each for each in referee.pending(state) if each.fighter == answer.fighter)
            changed = [each for each in decision.move(answer.move).fields if answer.fields[each.key] != each.default]
            tags = [tag for each in changed for tag in written(words, each, answer.fields[each.key])]
            text = f"[Zona mercato] [{words.name('move', answer.move)}] {' '.join(tags)}"
            reading = prose.read_post(referee, state, reader, [decision], text)
            meant = {each.key: answer.fields[each.key] for each in changed if answer.fields[each.key] != ()}
            assert (reading.doubts, [(each.move, each.fields) for each in reading.answers]) == (
                [],
                [(answer.move, meant)],
            ), text
