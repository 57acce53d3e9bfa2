"""Forgeries with a perfect chain, which only the rules can tell."""

import json
from functools import reduce
from operator import getitem

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from bot.audit import archive, findings
from bot.cli import app
from bot.journal.dice import face
from rules import registry
from tests.bot.audit.helpers import bodies, checked, forged, rechained
from tests.bot.audit.scribe import recorded
from tests.bot.table import reply


def said(export, **options):
    return "\n".join(findings.lines("en", checked(export, **options)))


def exit_code(tmp_path, export, *options):
    (tmp_path / "duel.json").write_text(json.dumps(export))
    return CliRunner().invoke(app, ["verify", str(tmp_path / "duel.json"), *options]).exit_code


def places(tree, path=()):
    """The path of every plain value."""
    if not isinstance(tree, dict | list):
        yield path
    for key, inner in tree.items() if isinstance(tree, dict) else enumerate(tree) if isinstance(tree, list) else ():
        yield from places(inner, (*path, key))


def whole(leaf):
    """An entry's body, with its sealed state in place."""
    sealed = leaf.get("enclosed", {}).get("state")
    return json.loads(leaf["body"]) | ({"state": json.loads(sealed["content"])} if sealed else {})


def derived(export):
    """Every value that follows from the rules, by its entry. A fight opens with or without a Fato as the log says."""
    found = [(body["number"], path) for body in map(whole, export["entries"]) for path in places(body)]
    given = [(1, ("state", "chaired")), (1, ("state", "hold"))]
    return [each for each in found if each[1][0] in ("dice", "events", "state", "fighter") and each not in given]


def other(value):
    if isinstance(value, bool) or value is None:
        return not value
    return value + 1 if isinstance(value, int | float) else {"f1": "f2", "f2": "f1", "s1": "s2"}.get(value, f"{value}x")


def altered(export, number, path):
    def change(body, leaf):
        if body["number"] == number:
            sealed = leaf.get("enclosed", {}).get(path[0])
            tree = {path[0]: json.loads(sealed["content"])} if sealed else body
            holder = reduce(getitem, path[:-1], tree)
            holder[path[-1]] = other(holder[path[-1]])
            if sealed:
                sealed["content"] = json.dumps(tree[path[0]])

    return rechained(export, change)


@pytest.mark.parametrize("key", registry.available())
def test_any_one_value_that_follows_from_the_rules_is_caught_with_the_chain_hashed_again(real_exports, key):
    export = json.loads(real_exports[key])
    report, everything = checked(export, strict=True), derived(export)
    steps = [each for each in bodies(export) if each["kind"] in ("opened", "answer", "ruling")]
    assert (report.fault, report.unchecked, report.replayed) == (None, [], len(steps))
    outside_states = [each for each in everything if each[1][0] != "state"]

    @settings(derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=HealthCheck)
    @given(st.sampled_from(everything) | st.sampled_from(outside_states))
    def is_caught(place):
        number, path = place
        # A sheet is the opening's own word, so a change to it there shows in the next entry.
        assert checked(altered(export, number, path)).fault.entry in ((1, 2) if number == 1 else (number,))

    is_caught()


def strike_of(body):
    return next((each["strike"] for each in body.get("events", ()) if "strike" in each), {})


@pytest.fixture
def duel(real_exports):
    return json.loads(real_exports["bannoch"])


def first(export, test):
    return next(body for body in bodies(export) if test(body))


def test_a_miss_made_a_hit_is_named_in_words(honest):
    miss = first(honest, lambda body: strike_of(body).get("hit") is False)
    number, strike = miss["number"], strike_of(miss)
    fake = forged(honest, number, lambda body: strike_of(body).update(hit=True))
    assert f"#{number}: {strike['attack']} against {strike['against']} is a miss, but the log says it hit." in said(
        fake
    )
    assert "è un colpo a vuoto, ma per il registro è andato a segno" in findings.lines("it", checked(fake))[0]


def _raise_the_bonus(body):
    roll = strike_of(body)["working"][0]
    roll["roll"]["terms"], roll["total"] = [{"key": "sudden", "value": 1, "source": "book"}], roll["total"] + 1


def _reuse_dice(body):
    attack, defence = strike_of(body)["working"][:2]
    defence["faces"] = attack["faces"][: len(defence["faces"])]


def _cite_nothing(body):
    strike_of(body)["working"][0]["roll"]["terms"] = [{"key": "fato", "value": 0, "source": "fato", "ruling": 1}]


def _roll_again(body):
    del body["repeats"]
    body["nonce"] = "1234567890"


def _swap_the_winner(body):
    body["state"]["ending"]["winner"] = "s2"


def _is_overruled(body):
    return "overruled" in body.get("detail", {})


def _is_a_modifier(body):
    return "modifier" in body.get("ruling", {})


FORGERIES = [
    (strike_of, _raise_the_bonus, "the rules give “Ada bannoch, attack: "),
    (_is_overruled, lambda body: strike_of(body).update(damage=9), "blow deals 1 damage, but the log says 9"),
    (strike_of, lambda body: body["state"]["fighters"]["f1"]["sheet"].update(aim=9), "the log changes it to 9"),
    (
        lambda body: body["state"]["ending"],
        _swap_the_winner,
        "goes to Ada bannoch, but by the log the fight goes to Br",
    ),
    (strike_of, _reuse_dice, "the dice that were drawn for it give"),
    (strike_of, _cite_nothing, "cites a Fato's modifier from #1"),
    (_is_a_modifier, lambda body: body["ruling"]["modifier"].update(id=1), "cites a Fato's modifier from #1"),
    (_is_a_modifier, lambda body: body.pop("saw_dice"), "no Fato answers for"),
    (strike_of, lambda body: strike_of(body)["working"][0].update(note=0, total=99), "a key, “note”"),
    (strike_of, lambda body: body["state"].update(spare={"roll": {}, "faces": [], "total": 9}), "a key, “spare”"),
    (lambda body: "repeats" in body and "dice" not in body, _roll_again, "again after an undo, but with new dice"),
    (lambda body: "repeats" in body, lambda body: body["answer"].update(move="take"), "not the same move"),
    (strike_of, lambda body: body.update(detail={"overruled": {"1": {"type": "publish"}}}), "no Fato answers for"),
    (strike_of, lambda body: body.update(at=body["at"] - 86400), "its time is earlier"),
    (strike_of, lambda body: body.pop("revision"), "claims older rules"),
    (strike_of, lambda body: body.update(commits="ab" * 32), "a secret that was already known, or not the latest"),
    (strike_of, lambda body: body.update(kind="prose"), "does not belong"),
    (lambda body: "withdraws" in body, lambda body: body["detail"].update(restores=1), "as an undo does"),
    (lambda body: body["kind"] == "frozen", lambda body: body["state"].update(round=9), "state.round"),
    (bool, lambda body: body["detail"]["values"].update(success=2), "a value that no server can give it"),
    (bool, lambda body: body["detail"].update(ruleset="chess"), "“chess”"),
]


@pytest.mark.parametrize(("where", "change", "words"), FORGERIES, ids=[each[2] for each in FORGERIES])
def test_each_kind_of_forgery_is_named(duel, where, change, words):
    number = first(duel, where)["number"]
    told = said(forged(duel, number, change))
    assert told.startswith(f"The first bad entry is #{number}: "), told
    assert words in told


def test_a_true_die_that_the_rules_never_use_is_caught(duel):
    body, secret = first(duel, strike_of), bodies(duel)[-1]["reveals"][0]
    spare = ["f1", "luck", 0, 10, face(secret, body["nonce"], "f1", "luck", 0, 10)]
    assert "the rules never use it" in said(forged(duel, body["number"], lambda body: body["dice"].append(spare)))
    assert "not among its dice" in said(forged(duel, body["number"], lambda body: body["dice"].pop()))


def test_a_forged_step_cannot_be_hidden_by_sealing_it(duel):
    number = first(duel, strike_of)["number"]

    def hide(body, leaf):
        if body["number"] == number:
            del body["events"]
            body["seals"]["events"], leaf["withheld"] = {"digest": "ab" * 32, "privacy": "hidden"}, ["events"]

    assert checked(rechained(duel, hide)).fault.entry == number


def test_the_report_shows_what_is_the_logs_own_word(duel, honest):
    assert "Weapons › sword › damage: 7 ‹changed here› (default: " in said(duel)
    assert "house rules" not in said(honest)
    assert "the same move was chosen again and had new dice" in said(honest)


def test_a_forger_who_drops_every_revision_gains_only_what_a_correction_could_explain(tmp_path, duel):
    old = rechained(duel, lambda body, leaf: body.pop("revision"))
    assert exit_code(tmp_path, old, "--strict") == 0
    number = first(old, strike_of)["number"]
    assert exit_code(tmp_path, forged(old, number, _raise_the_bonus)) == 1
    backwards = forged(old, number, lambda body: body.update(at=0))
    assert f"Unconfirmed, #{number}: its time is earlier" in said(backwards)
    assert (exit_code(tmp_path, backwards), exit_code(tmp_path, backwards, "--strict")) == (0, 1)


def test_an_old_step_that_differs_is_unconfirmed_with_its_correction_and_fails_only_when_strict(tmp_path):
    exports = (json.loads(archive.write(each)) for each in recorded(0) if '"sfida"' in each.entries[0].body)
    old, number = next(
        (export, doubt.fault.entry)
        for export in exports
        for doubt in checked(export).unconfirmed[:1]
        if doubt.corrections == ("moving_shooter",) and whole(export["entries"][doubt.fault.entry - 1])["events"]
    )
    assert f"Unconfirmed, #{number}: the rules give" in said(old)
    assert "a correction that may explain it: A shooter who moves" in said(old)
    assert (exit_code(tmp_path, old), exit_code(tmp_path, old, "--strict")) == (0, 1)
    assert checked(rechained(old, lambda body, leaf: body.update(revision=1))).fault.entry <= number
    stronger = forged(old, number, lambda body: body["state"]["fighters"]["f1"]["sheet"].update(health=999))
    assert checked(stronger).fault.entry == number


@pytest.mark.parametrize("field", ["format", "revision"])
def test_a_later_releases_log_is_not_called_altered(tmp_path, duel, field):
    last = len(duel["entries"])
    assert exit_code(tmp_path, forged(duel, last, lambda body: body.update({field: 99, "novelty": 1}))) == 2


def test_a_released_format_is_read_whatever_new_entries_are_written_in(duel, monkeypatch):
    monkeypatch.setattr("bot.audit.checks.chain.RELEASED_FORMATS", (1, 2))
    assert checked(rechained(duel, lambda body, leaf: body.update(format=1 + (body["number"] > 3)))).fault is None


async def test_a_withheld_step_is_unchecked_and_the_bots_own_report_keeps_its_figures_secret(table):
    await table.roles()
    await table.duel("sfida")
    await table.move(table.ada, "attack")
    export = (await table.do(table.staff, "audit export", format="json")).response.attachments[0]
    report = checked(await export.read(), strict=True)
    assert (report.fault, report.replayed, report.unchecked) == (None, 1, [2])
    assert "withheld: #2." in "\n".join(findings.lines("en", report))
    assert "✅" in reply(await table.do(table.staff, "audit verify", strict=True))

    _, sealed = await table.journal()
    sealed.enclose("state", sealed.text("state").replace('"action":"attack"', '"action":"flee"'), "sealed")
    sealed.close()
    enclosed = json.dumps(
        {role: {"salt": each.salt, "content": each.content} for role, each in sealed.enclosed.items()}
    )
    change = "UPDATE entries SET body = ?, hash = ?, enclosed = ? WHERE number = 2"
    table.sql(change, sealed.body, sealed.hash, enclosed.encode())
    told = reply(await table.do(table.staff, "audit verify"))
    assert "#2: it differs from the rules in a part that you may not see" in told
    assert "attack" not in told
