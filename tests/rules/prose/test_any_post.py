"""What holds for every rule set's words, and for any text."""

import sys
from dataclasses import replace
from random import Random

import pytest

from rules import registry
from rules.core import prose
from rules.core.errors import Ambiguous
from rules.core.fields import fighter_choice
from rules.core.lexicon import Lexicon, Naming
from rules.core.prose.doubts import NEITHER, describe, option_label
from rules.core.reading import Reader
from rules.core.tags import written
from rules.core.wording import CORE, LANGUAGES
from tests.rules.helpers import words_of
from tests.rules.prose.posts import read, turn_for, worded

RULESETS = registry.available()


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_move_and_value_reads_back_from_its_own_words(ruleset, language):
    turn = turn_for(ruleset, "attack")
    words = words_of(turn.referee, language)
    for move in turn.catalogue.values():
        name = f"[{words.name('move', move.key)}]"
        assert prose.read(turn, prose.Given(name, [(move.key, {})])).doubts == [], name
        for field in (each for each in move.fields if not each.fighters):
            for value in field.choices or ([True] if field.kind == "flag" else [field.low, field.high]):
                [tag] = written(words, field, value)
                reading = prose.read(turn, prose.Given(moves=[(move.key, {})], tags=tag))
                assert reading.answers[0].fields == {field.key: (value,) if field.kind == "many" else value}, tag


def test_a_rulebooks_own_names_are_read_like_any_other():
    turn = turn_for("bannoch-tempi", "attack")
    names = {"move-attack": "Azzanna", "blow-overhead": "Soffio di fuoco", "aim-arms": "Ala", "aim-legs": "Coda"}
    lexicon = Lexicon(CORE, {key: Naming({"it": name, "en": name}) for key, name in names.items()})
    turn = replace(turn, reader=replace(turn.reader, folder=lexicon))
    [answer] = prose.read(turn, prose.Given("[azzanno alla coda con un soffio di fuoco]")).answers
    assert (answer.move, answer.fields) == ("attack", {"blow": "overhead", "aim": "legs"})
    [doubt] = prose.read(turn, prose.Given("Tenta un soffio di fuoco, mirando alla coda. [azzanna]")).doubts
    assert [value for _, value in doubt.options[0].settings] == ["overhead", "legs"]


PIECES = [
    *'[[[]]]() ,:"«»\n>-?',
    *("((", "~~", " e ", " poi ", " non ", "finta", "alta", "attacca", "para", "schiva", "testa", " alla ", "affondo"),
    *(" due ", "passi", " metri", "9" * 30, "1,5", "indietro", "Bruno", "Ada", "braccio", "atack", "mira", "corri"),
    *("²", "٣", "ß", "\u0301", "🗡️", "\0", "ǅ", "_", "½", "ͺ"),
]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_text_gives_moves_once_its_questions_are_answered(ruleset):
    random = Random(0)
    for _ in range(100):
        runs = (" ".join(random.choices(PIECES, k=random.randint(1, 4))) for _ in range(random.randint(1, 5)))
        text = " ".join(random.choice(("[{}]", "[{}]", "{}")).format(each) for each in runs)
        settle(ruleset, text, free=random.random() < 0.5, answer=random.choice((0, NEITHER)))


def settle(ruleset, text, free, answer):
    words, settled = words_of(turn_for(ruleset, "attack").referee, "it"), {}
    while doubts := (reading := read(ruleset, "attack", text, free=free, settled=settled)).doubts:
        doubt = doubts[0]
        assert doubt.key not in settled, text
        assert worded(words, doubt.problems)
        assert all(option_label(words, each) for each in doubt.options)
        assert doubt.options or doubt.about or describe(words, doubt.kept)
        settled[doubt.key] = (
            answer if doubt.options and (doubt.about or doubt.kept) else 0 if doubt.options else NEITHER
        )
    assert free or reading.answers
    assert worded(words, reading.notes) or not reading.notes


def calls(text):
    """How many functions are called to read a post: a measure of work that no other process can disturb."""
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    sys.setprofile(note)
    try:
        read("bannoch-tempi", "attack", text)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("unit", ["[q]", "[testa]", "[poi para]", "[{}q]", "(a[q])", "un affondo alla testa ", "di "])
def test_twice_the_text_is_at_most_twice_the_work(unit):
    short, long = ("".join(unit.format(each) for each in range(100, 100 + count)) + "[atack]" for count in (50, 100))
    read("bannoch-tempi", "attack", long)
    assert calls(long) <= 2 * calls(short)


NAMES = {"f1": "Niccolò", "f2": "ᴛᴀɴᴄʀᴇᴅɪ", "f3": "Ilde Varra", "f4": "⚔️ Ugo Varra ⚔️", "f5": "Ugo"}


def fighter(typed):
    return Reader(CORE, fighters=NAMES).value(fighter_choice("target", tuple(NAMES)), typed)


def test_a_fighter_is_found_by_their_name_undecorated_or_by_a_part_that_only_they_have():
    typed = ("Niccolo'", "Tancredi", "Ilde", "ugo varra", "Ugo", "f3")
    assert [fighter(each) for each in typed] == ["f1", "f2", "f3", "f4", "f5", "f3"]
    with pytest.raises(Ambiguous, match="fits-several"):
        fighter("Varra")
