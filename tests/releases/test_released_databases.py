"""Every release must open the databases of those before it, and finish their duels."""

import shutil
from functools import partial
from pathlib import Path
from random import Random

import pytest
import simcord

from bot.app import create_bot
from bot.demo.stage import config_in
from bot.duels.fato import chair, rulings
from bot.duels.handle import DuelHandle
from bot.duels.play import moves
from bot.duels.setup import challenges
from bot.model.order import Order
from bot.store import duels, journal, tables
from rules import registry
from tests.bot.table import Table
from tests.releases.people import FATO, GUILD, caller, kinds_of
from tests.rules.helpers import any_answer

RELEASES = sorted(Path(__file__).parent.glob("*.db"))


async def finish(services, duel, settings, random):
    """Whoever is due acts through the use cases, a transaction at a time."""
    find = partial(duels.by_id, duel=duel.id)
    for _ in range(3000):
        async with DuelHandle(services, None, find).looking() as seen:
            duel = seen.duel
        if duel.status == "ended":
            return duel
        if duel.status == "running" and seen.pending:
            answer = any_answer(seen.referee, seen.state, random)
            user = duel.player_of(answer.fighter)
        else:
            user = duel.awaits or duel.fato or FATO
        async with DuelHandle(
            services, caller(user, duel.channel, random, [settings.fato_role]), find
        ).changing() as tx:
            if duel.status == "challenge":
                await challenges.accept(tx)
            elif duel.status == "frozen":
                await chair.resume(tx)
            elif tx.state.strike:
                await rulings.publish(tx)
            else:
                offered = tx.decision(answer.fighter).move(answer.move).fields
                fields = {each.key: answer.fields[each.key] for each in offered}
                await moves.play(tx, Order(fighter=answer.fighter, action=answer.move, fields=fields))
    raise AssertionError(f"duel {duel.number} does not end")


@pytest.mark.parametrize("ruleset", registry.available())
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
async def test_a_released_database_opens_and_its_duels_finish(release, ruleset, tmp_path):
    config, random = config_in(tmp_path), Random(0)
    shutil.copy(release, tmp_path / "fato.db")
    async with simcord.run(create_bot(config), settle_timeout=20) as env:
        services = Table(env, config, {}, guild_id=GUILD).services
        async with services.database.reading() as db:
            found = await duels.where(db, tables.duels.c.ruleset == ruleset)
        kinds = set()
        for duel, settings in found:
            async with DuelHandle(services, None, partial(duels.by_id, duel=duel.id)).looking() as paused:
                kinds |= kinds_of(paused.pending)
            async with services.database.reading() as db:
                before = await journal.read(db, duel.id)
            ended = await finish(services, duel, settings, random)
            async with services.database.reading() as db:
                after = await journal.read(db, duel.id)
            assert after[: len(before)] == before
            assert [each.entry.previous for each in after[1:]] == [each.hash for each in after[:-1]]
            assert after[-1].entry.reveals == ended.secrets
            assert not ended.withheld
        assert len(found) >= 4
        assert set(paused.referee.ruleset.defences) <= kinds


def test_there_is_a_released_database():
    assert RELEASES
