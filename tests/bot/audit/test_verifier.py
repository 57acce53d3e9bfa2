import hashlib
import hmac
import json
import re
from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot.audit import packing
from bot.cli import app
from bot.model.message import File
from tests.bot.audit.helpers import bodies, checked, exported, rechained
from tests.bot.table import reply

seeded = settings(derandomize=True, max_examples=120, deadline=None, database=None, suppress_health_check=HealthCheck)


def first(export, test):
    return next(body["number"] for body in bodies(export) if test(body))


def fault(export, head=None):
    found = checked(export, head).fault
    return found and (found.entry, found.problem.key)


def run(tmp_path, data, *options):
    path = tmp_path / "duel.json"
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return CliRunner().invoke(app, ["verify", str(path), *options])


def test_an_honest_export_with_undos_overrulings_and_a_reopening_passes(honest):
    report, entries = checked(honest, honest["head"]), bodies(honest)
    assert Counter(each["kind"] for each in entries)["undo"] == 4
    assert len(entries[-1]["reveals"]) == 2
    assert (report.fault, report.finished, report.gaps) == (None, True, [])
    assert report.confirmed == len(entries)
    assert report.dice == sum(len(each.get("dice", ())) for each in entries) > 0


async def test_every_rule_set_verifies_whatever_the_fato_does(table, ruleset):
    await table.roles()
    await table.duel(ruleset)
    random = Random(3)
    await table.do(table.fato, "fato modifier", fighter="Ada", amount=-1, lasting=True, reason="Mud")
    for turn in range(1, 13):
        seen = await table.look()
        if seen.duel.status == "ended":
            break
        if seen.pending:
            await table.step(random)
        else:
            await table.slash(table.fato, "fato overrule", outcome="damage", damage=1, reason="A graze")
        if turn % 5 == 0:
            await table.slash(table.fato, "fato undo", mode=random.choice(("again", "choose")), reason="Again")
            await table.slash(table.fato, "fato resume")
        if turn % 6 == 0:
            assert fault(await exported(table)) is None
    await table.slash(table.fato, "fato end", result="draw", reason="Enough")
    report = checked(await exported(table), (await table.look()).duel.head)
    assert (report.fault, report.finished, report.gaps) == (None, True, [])
    assert report.totals > 0
    assert fault(await exported(table, who=table.ada)) is None
    for form in ("html", "markdown", "csv"):
        assert b"Mud" in await exported(table, form)


def _edit_word(data, text):
    word = data.draw(st.sampled_from(list(re.finditer(r"\w+", text))))
    how = data.draw(st.sampled_from(("alter", "drop", "move")))
    rest = text[: word.start()] + text[word.end() :]
    altered = text[: word.start()] + ("7" if word[0] != "7" else "8") + text[word.end() :]
    return {"alter": altered, "drop": rest, "move": f"{rest} {word[0]}"}[how]


def _edit_dice(data, dice):
    how = data.draw(st.sampled_from(("alter", "drop", "swap")))
    place = data.draw(st.integers(0, len(dice) - 2))
    if how == "alter":
        dice[place][4] = dice[place][4] % dice[place][3] + 1
    elif how == "drop":
        del dice[place]
    else:
        dice[place], dice[place + 1] = dice[place + 1], dice[place]


def _tamper(data, export):
    """Makes one change, and returns the entry that it is in."""
    leaves = export["entries"]
    how = data.draw(st.sampled_from(("drop", "swap", "word", "die", "prose", "no prose")))
    fitting = {"swap": lambda leaf: leaf is not leaves[-1], "die": lambda leaf: '"dice"' in leaf["body"]}
    fitting |= dict.fromkeys(("prose", "no prose"), lambda leaf: "enclosed" in leaf)
    place = data.draw(st.sampled_from([at for at, each in enumerate(leaves) if fitting.get(how, bool)(each)]))
    leaf = leaves[place]
    if how == "drop":
        del leaves[place]
    elif how == "swap":
        leaves[place], leaves[place + 1] = leaves[place + 1], leaf
    elif how == "word":
        leaf["body"] = _edit_word(data, leaf["body"])
    elif how == "die":
        body = json.loads(leaf["body"])
        _edit_dice(data, body["dice"])
        leaf["body"] = json.dumps(body, separators=(",", ":"))
    else:
        role = data.draw(st.sampled_from(sorted(leaf["enclosed"])))
        if how == "prose":
            leaf["enclosed"][role]["content"] = _edit_word(data, leaf["enclosed"][role]["content"])
        else:
            del leaf["enclosed"][role]
    return place + 1


@seeded
@given(data=st.data())
def test_any_one_change_fails_and_its_entry_is_named(honest_bytes, data):
    export = json.loads(honest_bytes)
    entry = _tamper(data, export)
    assert checked(export).fault.entry == entry


@seeded
@given(data=st.data())
def test_any_one_change_with_the_hashes_made_anew_fails_against_the_posted_head(honest_bytes, data):
    export = json.loads(honest_bytes)
    head = export["head"][:24]
    _tamper(data, export)
    try:
        export = rechained(export, lambda body, leaf: None)
    except (ValueError, KeyError):
        # It is no longer an entry at all, so the forger can only hash it as it is.
        for leaf in export["entries"]:
            leaf["hash"] = hashlib.sha256(leaf["body"].encode()).hexdigest()
    if export["head"].startswith(head) and export["entries"] == json.loads(honest_bytes)["entries"]:
        return  # The change was to a link or a digest, and making those anew undid it.
    assert checked(export, head).fault is not None


def test_a_rewritten_story_passes_alone_but_not_against_the_head(honest):
    def change(body, leaf):
        if "prose" in leaf.get("enclosed", {}):
            leaf["enclosed"]["prose"]["content"] = "I yield."

    assert rechained(honest, lambda body, leaf: None) == honest
    forged = rechained(honest, change)
    assert fault(forged) is None
    assert fault(forged, honest["head"]) == (0, "fault-head")


def _roll(body):
    return next(each["strike"] for each in body["events"] if "strike" in each)["working"][0]


def _other_face(body):
    body["dice"][0][4] = body["dice"][0][4] % body["dice"][0][3] + 1


def _better_faces(body):
    _roll(body)["faces"] = [_roll(body)["roll"]["sides"]] * len(_roll(body)["faces"])


def _is_outcome(body):
    return "dice" in body and any("strike" in each for each in body.get("events", ()))


@pytest.mark.parametrize(
    ("where", "change", "problem"),
    [
        (_is_outcome, _other_face, "fault-die"),
        (_is_outcome, lambda body: body["dice"].pop(0), "fault-bad-die"),
        (_is_outcome, lambda body: body["dice"][0].__setitem__(3, 2**70), "fault-bad-die"),
        (_is_outcome, _better_faces, "differs-faces"),
        (_is_outcome, lambda body: _roll(body).update(total=99), "differs-roll"),
        (_is_outcome, lambda body: _roll(body)["faces"].pop(), "differs-faces"),
        (_is_outcome, lambda body: _roll(body).update(total="many"), "fault-unreadable"),
        (_is_outcome, lambda body: body.update(secret=1), "fault-stale-secret"),
        (lambda body: "repeats" in body, lambda body: body.update(nonce="luckier"), "fault-repeat"),
        (lambda body: "repeats" in body, lambda body: body.pop("repeats"), "fault-nonce"),
        (lambda body: "reveals" in body, lambda body: body.update(reveals=["ab" * 32]), "fault-secret"),
        (lambda body: "commits" in body, lambda body: body.pop("commits"), "fault-opening"),
        (lambda body: body["number"] == 3, lambda body: body.update(duel="another"), "fault-link"),
    ],
)
def test_a_forgery_with_a_perfect_chain_is_still_caught(honest, where, change, problem):
    number = first(honest, where)
    forged = rechained(honest, lambda body, leaf: change(body) if body["number"] == number else None)
    assert fault(forged) == (number, problem)


def test_text_cannot_be_passed_off_as_withheld_or_hidden_in_its_salt(honest):
    number = first(honest, lambda body: "prose" in body.get("seals", {}))
    leaf = honest["entries"][number - 1]
    prose = leaf["enclosed"]["prose"]
    prose.update(salt=prose["salt"] + prose["content"][:4].encode().hex(), content=prose["content"][4:])
    assert fault(honest) == (number, "fault-content")
    del leaf["enclosed"]["prose"]
    leaf["withheld"] = ["prose"]
    assert fault(honest) == (number, "fault-missing")


def test_a_few_lines_written_from_the_format_page_verify_an_export(honest):
    previous, commits, rolled = "0" * 64, [], 0
    entries = [json.loads(each["body"]) for each in honest["entries"]]
    secrets = entries[-1]["reveals"]
    for leaf, entry in zip(honest["entries"], entries, strict=True):
        assert entry["previous"] == previous
        previous = hashlib.sha256(leaf["body"].encode()).hexdigest()
        for role, seal in entry.get("seals", {}).items():
            salt, content = leaf["enclosed"][role]["salt"], leaf["enclosed"][role]["content"]
            assert hashlib.sha256(bytes.fromhex(salt) + content.encode()).hexdigest() == seal["digest"]
        commits += [entry["commits"]] if "commits" in entry else []
        for roller, purpose, index, sides, face in entry.get("dice", []):
            key = bytes.fromhex(secrets[entry.get("secret", 0)])
            texts = (f"{entry['nonce']}|{roller}|{purpose}|{index}|{attempt}" for attempt in range(9))
            draws = (int.from_bytes(hmac.digest(key, text.encode(), "sha256")[:8], "big") for text in texts)
            assert face == next(each for each in draws if each < 2**64 - 2**64 % sides) % sides + 1
            rolled += 1
    assert previous == honest["head"]
    assert commits == [hashlib.sha256(bytes.fromhex(each)).hexdigest() for each in secrets]
    assert rolled > 10


def test_the_command_exits_0_and_reports_what_comes_after_the_head(tmp_path, honest):
    last, posted = len(honest["entries"]), honest["entries"][4]["hash"][:24]
    result = run(tmp_path, honest, "--head", f"Duel 1 · #5 · {posted.upper()}")
    assert result.exit_code == 0
    assert "confirms the log up to #5" in result.output
    assert f"Unconfirmed, since they come after that head: #6–{last}." in result.output
    assert "Unconfirmed" not in run(tmp_path, honest, "--head", honest["head"]).output
    assert "Verifica superata" in run(tmp_path, honest, "--language", "it").output


def test_the_command_exits_1_and_names_the_first_bad_entry(tmp_path, honest):
    head = honest["head"]
    del honest["entries"][9:]
    result = run(tmp_path, honest)
    assert (result.exit_code, "#10" in result.output, "truncated" in result.output) == (1, True, True)
    honest["head"] = honest["entries"][-1]["hash"]
    assert "has not ended" in run(tmp_path, honest).output
    assert run(tmp_path, honest, "--head", head).exit_code == 1


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-4], "cut short"),
        (lambda data: data[: data.index(b"}}") + 2], "cut short"),
        (lambda data: b"```json\n" + data + b"```", "no longer valid JSON"),
        (lambda data: data.rstrip()[:-1] + b",}", "no longer valid JSON"),
        (lambda data: data + b"Sent from my phone", "no longer valid JSON"),
        (lambda data: data.replace(b'"version": 1', b'"version": 1, "version": 1'), "repeats a key"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "version"),
        (lambda data: data.replace(b'"version": 1', b'"version": 1, "winner": "me"'), "winner"),
        (lambda data: b"", "not a Fato export"),
        (lambda data: b"<!DOCTYPE html>", "not a Fato export"),
        (lambda data: b"[" * 100_000, "not a Fato export"),
        (lambda data: b"\xff\xfe\xfd", "not a Fato export"),
        (lambda data: b"PK\x03\x04 and no more", "zip"),
    ],
)
def test_a_file_that_is_not_a_whole_export_exits_2_with_one_message(tmp_path, honest_bytes, spoil, said):
    result = run(tmp_path, spoil(honest_bytes))
    assert (result.exit_code, len(result.output.splitlines())) == (2, 1)
    assert said in result.output


def test_a_short_head_or_a_missing_file_exits_2(tmp_path, honest):
    assert run(tmp_path, honest, "--head", honest["head"][:8]).exit_code == 2
    assert run(tmp_path, honest, "--head", "").exit_code == 2
    assert CliRunner().invoke(app, ["verify", str(tmp_path / "none.json")]).exit_code == 2


def test_a_file_saved_again_by_an_editor_still_verifies(tmp_path, honest_bytes):
    assert run(tmp_path, honest_bytes.decode().replace("\n", "\r\n").encode("utf-8-sig")).exit_code == 0
    assert run(tmp_path, honest_bytes.decode().encode("utf-16")).exit_code == 0


def test_the_parts_of_a_split_export_verify_from_the_first(tmp_path, honest_bytes, monkeypatch):
    monkeypatch.setattr(packing, "MAX_FILE", 3000)
    parts = packing.pack(File("duel.json", honest_bytes))
    for part in parts:
        (tmp_path / part.name).write_bytes(part.data)
    assert len(parts) > 1
    assert CliRunner().invoke(app, ["verify", str(tmp_path / "duel.json.zip.001")]).exit_code == 0
    (tmp_path / parts[-1].name).unlink()
    assert CliRunner().invoke(app, ["verify", str(tmp_path / "duel.json.zip.001")]).exit_code == 2


async def test_staff_verify_a_stored_duel_against_its_cards_and_find_an_edited_row(table):
    await table.roles()
    await table.duel()
    await table.finish()
    footers = table.story.splitlines()
    footer = next(each for each in footers if re.search("· [0-9a-f]{24}$", each))
    said = reply(await table.do(table.staff, "audit verify", head=footer))
    assert f"confirms the log up to {re.search('#[0-9]+', footer)[0]}." in said
    assert "❌" in reply(await table.do(table.staff, "audit verify", head="ab" * 12))
    table.sql("UPDATE entries SET enclosed = CAST(replace(enclosed, '…', '!') AS BLOB) WHERE number = 3")
    assert "first bad entry is #3" in reply(await table.do(table.staff, "audit verify"))
    table.sql("UPDATE entries SET body = x'ff' WHERE number = 2")
    assert "first bad entry is #2" in reply(await table.do(table.staff, "audit verify"))
