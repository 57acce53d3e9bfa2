"""The journal only grows, and its export verifies, with every step replayed."""

import json

from bot.audit import findings
from tests.bot.audit.helpers import checked, files
from tests.stateful.catalogue import invariant
from tests.stateful.scene import refused, replies
from tests.stateful.sealed import live_secrets, unrevealed


@invariant
def the_journal_only_grows(world):
    for _, before, after in world.changes:
        earlier = [each.hash for each in before.records] if before else []
        assert [each.hash for each in after.records[: len(earlier)]] == earlier


@invariant
async def the_export_verifies_and_keeps_what_is_still_secret(world):
    for server, before, after in world.changes:
        duel, table = after.seen.duel, server.table
        if len(after.records) == (len(before.records) if before else 0):
            continue
        result = await table.slash(table.staff, "audit export", format="json", duel=duel.number)
        assert not refused(result), replies(result)[0].content
        (export,) = (await files(result)).values()
        report = checked(export, strict=True)
        assert report.fault is None, findings.lines("en", report)
        assert report.finished == (duel.status == "ended")
        assert not (report.finished and report.unchecked)
        assert report.head == after.records[report.entries - 1].hash
        assert not report.finished or report.entries == len(after.records)
        must_keep_secrets(after, export.decode())


def must_keep_secrets(stored, export):
    """Staff may read a choice that was never revealed, but only once the duel has ended."""
    assert not [each for each in live_secrets(stored) if each in export], "the export has the dice's secret"
    closed = max((each.entry.number for each in stored.records if each.entry.kind == "closed"), default=0)
    secret = unrevealed(stored.records)
    for leaf in json.loads(export)["entries"][closed:] if secret else ():
        body = json.loads(leaf["body"])
        if (body.get("corrects") or body["number"]) in secret and (body.get("corrects") or body["number"]) > closed:
            shows = {"answer", "prose"} & {*leaf.get("enclosed", {}), *(key for key in body if body[key])}
            assert not shows, f"the export has the sealed {shows} of entry {body['number']}"
