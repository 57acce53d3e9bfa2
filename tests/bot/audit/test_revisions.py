"""Recorded fights, which fail when a rule changes and the revision does not, and the schema that they must fit."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from jsonschema import Draft202012Validator

from bot.audit import archive, findings, schema
from bot.audit.verifier import verify
from bot.wording import words_for
from rules import registry
from rules.core.referee import Referee
from rules.core.revisions import REVISION
from tests.bot.audit.helpers import bodies
from tests.bot.audit.scribe import recorded

ROOT = Path(__file__).parents[3]


def test_no_rule_has_changed_since_this_revision_was_recorded():
    for fight in recorded(REVISION):
        report = verify(fight, strict=True)
        assert report.fault is None, (
            f"{report.referee.ruleset.key}: {findings.lines('en', report)[0]}\nA step resolves differently. "
            "Raise REVISION, add a Correction that explains it, and run python -m tests.bot.audit.scribe."
        )


@pytest.mark.parametrize("revision", range(REVISION))
def test_every_difference_in_an_older_revisions_fights_has_its_correction(revision):
    reports = [verify(each) for each in recorded(revision)]
    assert [findings.lines("en", each) for each in reports if each.fault] == []
    assert any(each.unconfirmed for each in reports)


@pytest.mark.parametrize("release", sorted((ROOT / "tests" / "releases").glob("*.db")), ids=lambda path: path.stem)
def test_every_duel_of_a_released_database_verifies(release):
    logs = {}
    with closing(sqlite3.connect(f"{release.as_uri()}?immutable=1", uri=True)) as db:
        for duel, body, digest, enclosed in db.execute(
            "SELECT duel, body, hash, enclosed FROM entries ORDER BY number"
        ):
            contents = msgspec.json.decode(enclosed, type=dict[str, archive.Content])
            logs.setdefault(duel, []).append(archive.Leaf(digest, body.decode(), contents))
    reports = [verify(archive.archive_of(leaves, leaves[-1].hash)) for leaves in logs.values()]
    assert [findings.lines("en", each) for each in reports if each.fault] == []
    assert sum(each.replayed for each in reports) > 200


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_correction_has_words_and_a_revision_that_exists(language):
    for ruleset in map(registry.get, registry.available()):
        words = words_for(language, Referee(ruleset))
        assert all(words.has("correction", each.key) and 0 < each.revision <= REVISION for each in ruleset.corrections)


def test_the_published_schema_is_the_codes():
    published = (ROOT / "docs" / "journal.schema.json").read_text(encoding="utf-8")
    assert published == schema.text(), "run python -m bot.audit.schema > docs/journal.schema.json"


def test_real_exports_fit_the_schema_and_a_fourth_key_does_not(real_exports):
    published = json.loads(schema.text())

    def fits(name, value):
        return Draft202012Validator(published | {"$ref": f"#/$defs/{name}"}).is_valid(value)

    for key, data in real_exports.items():
        export = json.loads(data)
        outcome = next(body for body in bodies(export) if any("strike" in each for each in body.get("events", ())))
        assert fits("Archive", export)
        assert all(fits("Entry", each) for each in (*bodies(export)[:4], outcome))
        assert fits(f"state.{key}", outcome["state"])
        next(each for each in outcome["events"] if "strike" in each)["strike"]["working"][0]["note"] = 0
        assert not fits("Entry", outcome)
