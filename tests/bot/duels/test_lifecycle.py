import ast
import re
from pathlib import Path
from typing import get_args

import pytest

import bot
from bot.duels import finding, lifecycle, results
from bot.duels.handle import DuelHandle
from bot.duels.lifecycle import TRANSITIONS, BrokenLifecycle
from bot.model.duel import Freeze, Status
from rules.core.state import Ending

SOURCE = Path(bot.__file__).parent


def assigned(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    return {each.attr for each in nodes if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store)}


def test_only_the_lifecycle_sets_a_status():
    assert [each.name for each in SOURCE.rglob("*.py") if "status" in assigned(each)] == ["lifecycle.py"]


def test_no_cog_opens_a_transaction():
    opening = re.compile(r"\.(database|changing)\b")
    assert [each.name for each in (SOURCE / "cogs").glob("*.py") if opening.search(each.read_text("utf-8"))] == []


def test_the_manual_has_every_state_and_transition():
    page = (SOURCE.parent / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = {found[0]: found[1] for found in re.findall(r"^\| `(\w+)` \|[^|]+\|([^|]+)\|$", page, re.MULTILINE)}
    for status in get_args(Status):
        leaving = {(name, target) for name, (sources, target) in TRANSITIONS.items() if status in sources}
        assert set(re.findall(r"(\w+) → `(\w+)`", rows[status])) == leaving


@pytest.mark.parametrize(
    "spoil",
    [
        lambda duel: setattr(duel, "status", "frozen"),
        lambda duel: setattr(duel, "status", "ended"),
        lambda duel: setattr(duel, "freeze", Freeze(cause="fato", at=0)),
        lambda duel: setattr(duel, "ending", Ending(None, "truce")),
        lambda duel: duel.secrets.clear(),
        lifecycle.cancel,
        lifecycle.thaw,
    ],
)
async def test_a_duel_in_no_possible_state_is_not_saved(duel, spoil):
    before, handle = duel.stored(), DuelHandle(duel.services, None, finding.by_id((await duel.look()).duel.id))
    with pytest.raises(BrokenLifecycle):
        await handle.change(lambda tx: spoil(tx.duel))
    assert duel.stored() == before


@pytest.mark.parametrize(
    "change",
    [
        lambda snapshot: setattr(snapshot, "by", None),
        lambda snapshot: setattr(snapshot.duel, "hold", True),
        lambda snapshot: setattr(snapshot.duel.seats["f1"], "name", "Eva"),
        lambda snapshot: snapshot.duel.truce.append(1),
        lambda snapshot: snapshot.duel.tickets.clear(),
    ],
)
async def test_a_snapshot_cannot_be_changed(duel, change):
    with pytest.raises((AttributeError, TypeError), match=r"immutable|cannot"):
        change(await duel.look())


async def test_the_hook_hears_of_an_ending_a_reopening_and_another_ending(duel):
    heard = []

    async def listener(tx, before, after):
        heard.append(tuple(each and each.winners for each in (before, after)))

    results.listen(duel.services, listener)
    await duel.move(duel.ada, "attack")
    await duel.do(duel.bruno, "duel surrender")
    await duel.do(duel.ada, "duel write", text="I sheathe my sword.")
    await duel.do(duel.fato, "fato undo", mode="choose", reason="A slip")
    await duel.do(duel.fato, "fato end", result="draw", reason="Nightfall")
    assert heard == [(None, ("f1",)), (("f1",), None), (None, ())]


async def test_the_hook_hears_of_an_ending_overruled_into_another(duel):
    heard = []

    async def listener(tx, before, after):
        heard.append((before.damage["f2"], after.damage["f2"]))

    await duel.move(duel.ada, "attack")
    await duel.move(duel.bruno, "parry")
    await duel.do(duel.fato, "fato overrule", outcome="damage", damage=200, reason="A mortal blow")
    results.listen(duel.services, listener)
    await duel.do(duel.fato, "fato overrule", outcome="damage", damage=300, reason="Worse still")
    assert heard == [(200, 300)]


async def test_a_listener_that_fails_undoes_the_ending(duel, logged_errors):
    async def listener(tx, before, after):
        raise RuntimeError("no room")

    results.listen(duel.services, listener)
    await duel.refused(duel.bruno, "duel surrender")
    assert logged_errors.take()
