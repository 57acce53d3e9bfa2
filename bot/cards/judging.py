"""The Fato's one form for judging an attempt."""

from bot.cards.form import MAX_OPTIONS, Box, Option, Pick
from bot.errors import refuse
from bot.model.snapshot import Snapshot
from rules.core.state import Attempt
from rules.core.wording import Words

#: Starts the verdict that calls for a test. The score follows, or nothing for the rules' own test.
TEST = "test:"
MOST_EFFECTS = 1000


def controls(snapshot: Snapshot, words: Words) -> list[Pick | Box]:
    attempt = snapshot.referee.to_judge(snapshot.state) or refuse("nothing-to-judge")
    enemy = snapshot.state.enemies_of(snapshot.state.fighters[attempt.by])[0].id
    usual = words("judge-usual", difficulty="usual" if attempt.difficulty is None else attempt.difficulty)
    asked = words("judge-asked", who=attempt.by, move=attempt.move)
    return [
        Pick("verdict", words("ask-verdict"), _verdicts(snapshot, words, attempt), required=True, hint=asked),
        Box("difficulty", words("ask-test-difficulty"), hint=f"{words('difficulty-counts')} {usual}", most=20),
        _effects("success", words, enemy),
        _effects("failure", words, attempt.by),
    ]


def _verdicts(snapshot: Snapshot, words: Words, attempt: Attempt) -> list[Option]:
    """Where the rules call for a test, that one is picked already."""
    ruleset = snapshot.referee.ruleset
    options = [Option(each, words(f"judge-{each}"), words("judge-outright")) for each in ("success", "failure")]
    if attempt.move in ruleset.attempts and attempt.score not in ruleset.testable:
        options.append(Option(TEST, words("judge-own-test"), chosen=True))
    for score in sorted(ruleset.testable, key=lambda each: each != attempt.score):
        options.append(Option(TEST + score, words("judge-test", sheet=score), chosen=score == attempt.score))
    return options[:MAX_OPTIONS]


def _effects(when: str, words: Words, example: str) -> Box:
    hint = words(f"judge-example-{when}", who=example)
    return Box(when, words(f"ask-{when}"), long=True, hint=hint, most=MOST_EFFECTS)
