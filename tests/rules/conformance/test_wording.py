"""Missing wording logs an error, which fails the test."""

import pytest
from fluent.syntax import ast

from rules.core import house
from rules.core.reading import Reader
from rules.core.wording import LANGUAGES, resources
from tests.rules.conformance.effort import tries
from tests.rules.helpers import random_steps, told, words_of

every_language = pytest.mark.parametrize("language", LANGUAGES)


def messages(folder, language):
    entries = [entry for resource in resources(folder, language) for entry in resource.body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({each.id.name for each in found}) == len(found)
    return {each.id.name: {part.id.name for part in each.attributes} - {"aliases", "caption"} for each in found}


def test_both_languages_have_the_same_messages(referee):
    assert messages(referee.ruleset.folder, "it") == messages(referee.ruleset.folder, "en")


def test_every_event_prompt_and_view_has_words(referee):
    readers = [words_of(referee, language) for language in LANGUAGES]
    for seed in tries(referee, 40):
        for state, events in random_steps(referee, seed, 2 + seed % 4, wild=seed % 3 > 0, most=40):
            view, decisions = referee.view(state), referee.pending(state)
            for words in readers:
                must_have_words(words, events, view, decisions)


def must_have_words(words, events, view, decisions):
    told(words, events)
    for roll in (each.roll for event in events for each in event.rolls):
        assert words.has("roll", roll.label), roll.label
        for term in (*roll.terms, *roll.pool, *roll.scales):
            assert words.has("term", term.key), term.key
    marks = [mark for each in view.fighters for mark in (*each.marks, *each.details)]
    prompts = [each.prompt for each in decisions]
    for phrase in (
        *view.notes,
        *marks,
        *prompts,
        *(each.phrase for each in events if each.phrase.key != "revealed"),
    ):
        assert "_" not in words.phrase(phrase), phrase
    assert all(len(line) <= 32 for line in view.diagram)
    for shortcut in (each for decision in decisions for each in decision.shortcuts):
        assert words.has("shortcut", shortcut.key)


def all_fields(referee):
    return [
        *referee.sheet_fields,
        *referee.option_fields,
        *(each for move in referee.catalogue.values() for each in move.fields),
    ]


@every_language
def test_everything_that_a_person_picks_has_a_name_that_fits_discord(referee, language):
    words, ruleset = words_of(referee, language), referee.ruleset
    assert words.has("ruleset", "title")
    assert words.has("ruleset", "credit")
    for scope, keys in (("move", referee.catalogue), ("preset", referee.values.presets)):
        for key in keys:
            assert words.has(scope, key), key
            assert len(words.name(scope, key)) <= 30, key
            assert 0 < len(words.hint(scope, key)) <= 100, key
    for field in all_fields(referee):
        assert words.has(field.scope, field.key), field.key
        assert len(words.label(field)) <= 45
        assert len(words.hint(field.scope, field.key)) <= 100
        for each in field.choices:
            assert words.has(field.key, each), (field.key, each)
            assert len(words.hint(field.key, each)) <= 100
    for scope, keys in (("condition", ruleset.conditions), ("purpose", ruleset.purposes)):
        assert [key for key in keys if not words.has(scope, key)] == []


@every_language
def test_every_name_reads_back_as_what_it_names(referee, language):
    words, reader = words_of(referee, language), Reader(referee.ruleset.folder)
    for key in referee.catalogue:
        assert reader.key(words.name("move", key), "move", referee.catalogue) == key
    for fields in (
        referee.sheet_fields,
        referee.option_fields,
        *(move.fields for move in referee.catalogue.values()),
    ):
        for field in fields:
            assert reader.key(words.label(field), field.scope, [each.key for each in fields]) == field.key
            for each in field.choices:
                assert reader.value(field, words.value(field, each)) in (each, (each,))


@every_language
def test_every_value_has_a_name_and_a_page_of_the_rules(referee, language):
    words, ruleset = words_of(referee, language), referee.ruleset
    shown = {key for keys in ruleset.topics.values() for key in keys}
    every = {each.path[0] for each in house.settings(ruleset, referee.values)}
    assert shown | {"presets"} == every
    for topic in ruleset.topics:
        assert words.has("topic", topic)
        assert 0 < len(words(f"topic-{topic}.text")) <= 1500
    for path, field, _, _ in house.settings(ruleset, referee.values):
        assert words.has(field.scope, field.key), path
        assert words.has("value", path[0]), path
