"""What a rulebook's trial found, in words: for a card and for the terminal alike."""

from collections.abc import Iterator

from bot.cards.buttons import percent
from rules.book.review import Review
from rules.core.referee import Referee
from rules.core.wording import Words
from rules.core.working import problem, sentence, working
from rules.lab.bouts import interval


def sample_names(words: Words, review: Review) -> dict[str, str]:
    """The two fighters of the sample go by their presets' names."""
    first, second = (words.name("preset", each) for each in review.sample.presets) if review.sample else ("", "")
    return {"a": first, "b": second} if first != second else {"a": f"{first} 1", "b": f"{second} 2"}


def contents(words: Words, referee: Referee) -> str:
    ruleset = referee.ruleset
    moves = [key for key, move in referee.catalogue.items() if not (move.rare or move.instant)]
    return words(
        "rulebook-contents",
        sheet=tuple(field.key for field in referee.sheet_fields) or ("name-nothing",),
        move=tuple(key for key in moves if key not in ruleset.defences),
        defence=tuple(f"move-{key}" for key in ruleset.defences) or ("name-nothing",),
    )


def notes(words: Words, review: Review) -> list[str]:
    return [problem(words, each) for each in review.notes]


def sample(words: Words, review: Review) -> Iterator[tuple[bool, str]]:
    """Each line, with whether it is working."""
    for answer, events in review.sample.steps if review.sample else ():
        yield False, f"▸ {words.fighter(answer.fighter)}: {words.name('move', answer.move)}"
        for event in events:
            yield False, sentence(words, event)
            yield from ((True, working(words, rolled)) for rolled in event.rolls)


def rates(words: Words, review: Review) -> Iterator[str]:
    for preset, played in review.played.items():
        won = review.won.get(preset, 0)
        low, high = map(percent, interval(won, played))
        key = "rulebook-rate" if len(review.played) > 1 else "rulebook-rate-alone"
        yield words(key, preset=preset, rate=percent(won / played), low=low, high=high)
    rounds, attacks = review.typical_length
    yield words("rulebook-length", rounds=rounds, attacks=attacks, draws=percent(review.draws / review.duels))


def method(words: Words, review: Review) -> str:
    return words("rulebook-method", count=review.duels)
