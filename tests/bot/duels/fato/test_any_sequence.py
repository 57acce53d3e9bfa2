"""Seeded storms of moves and rulings: each is done or refused, no prose is lost or leaked, and the log verifies."""

import os
from random import Random

import pytest

from bot.audit import archive, verifier
from bot.journal.secrecy import never_revealed
from tests.bot.audit.helpers import exported
from tests.bot.table import reply

SEEDS = range(int(os.environ.get("FATO_STORMS", "1")))


def any_command(table, seen, random):
    name, entry = random.choice(list(seen.names.values())), random.randint(2, max(2, seen.duel.entries))
    fato, player, why = table.fato, random.choice([table.ada, table.bruno]), {"reason": "r"}
    further_back = {"entry": entry} if random.random() < 0.4 else {}
    return random.choice(
        [
            (fato, "fato hold", {"on": random.random() < 0.5}),
            (fato, "fato undo", why | {"mode": random.choice(["again", "choose"])} | further_back),
            (fato, "fato undo", why | {"mode": "again"}),
            (fato, "fato overrule", why | {"outcome": random.choice(["hit", "miss"])} | further_back),
            (fato, "fato overrule", why | {"outcome": "damage", "damage": random.choice([0, 2, 99])}),
            (fato, "fato modifier", why | {"fighter": name, "amount": random.randint(-3, 3)}),
            (
                fato,
                "fato condition",
                why | {"what": random.choice(["damage", "healing"]), "fighter": name, "value": "3"},
            ),
            (fato, "fato condition", why | {"what": "distance", "value": random.choice(["0", "2"])}),
            (fato, "fato act", why | {"fighter": name}),
            (fato, "fato npc", why | {"hidden": random.random() < 0.5}),
            (fato, "fato remove", why | {"fighter": name}),
            (fato, "fato leave", {}),
            (player, "duel freeze", why),
            (player, "duel truce", {}),
            (player, "duel standing", {"defence": "dodge"}),
        ]
    )


async def must_keep_secrets(table):
    records, story = await table.journal(1), table.story
    sealed = [records[number - 1].text("prose") for number in never_revealed(records)]
    assert [each for each in sealed if each and each in story] == []


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_duel_survives_any_sequence_of_moves_and_rulings(table, ruleset, seed):
    random, written = Random(f"{ruleset}{seed}"), []
    await table.roles()
    await table.duel(ruleset)
    for count in range(50):
        seen = await table.look(1)
        if seen.duel.status == "ended":
            await table.slash(table.fato, "fato undo", mode=random.choice(["again", "choose"]), reason="r")
        elif random.random() < 0.35:
            who, command, options = any_command(table, seen, random)
            await table.slash(who, command, **options)
            await must_keep_secrets(table)
        elif seen.duel.status == "frozen" or seen.state.strike:
            await table.do(table.fato, "fato resume" if seen.duel.freeze else "fato publish")
        else:
            written.append(f"Line {count}.")
            await table.step(random, text=written[-1])
    await table.slash(table.fato, "fato end", result="draw", reason="r")
    assert (await table.look(1)).duel.status == "ended"
    drafts = b"".join(content for (content,) in table.sql("SELECT content FROM drafts")).decode()
    assert [each for each in written if each not in table.story + drafts] == []
    report = verifier.verify(archive.read(await exported(table, duel=1)))
    assert (report.fault, report.finished) == (None, True)
    assert "⚠️" not in reply(await table.slash(table.staff, "audit show", duel=1))
