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
from bot.duels.play import endings, moves
from bot.duels.setup import challenges
from bot.model.order import Order
from bot.store import duels, journal, tables
from rules import registry
from rules.lab import players
from tests.bot.table import Table, accepted, reply, tap
from tests.bot.tournaments.helpers import live, stored, threads
from tests.releases.people import FATO, GUILD, caller, kinds_of

RELEASES = sorted(Path(__file__).parent.glob("*.db"))


async def finish(services, duel, settings, random, patience=150):
    """Whoever is due acts through the use cases, a transaction at a time."""
    find = partial(duels.by_id, duel=duel.id)
    for turn in range(3000):
        async with DuelHandle(services, None, find).looking() as seen:
            duel = seen.duel
        if duel.status == "ended":
            return duel
        if duel.status == "running" and seen.pending:
            # Random answers alone would take hundreds of moves to end a fight.
            level = "random" if turn < 4 or random.random() < 0.1 else "easy"
            answer = players.answer(level, seen.referee, seen.state, random.choice(seen.pending), random.random)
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
            elif turn > patience and duel.seats_of(user):
                # Two random sheets may be all but unable to hurt each other.
                endings.surrender(tx)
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
            # The latest release's duels are those that every other test plays to the end.
            ended = await finish(services, duel, settings, random, 12 if release == RELEASES[-1] else 150)
            async with services.database.reading() as db:
                after = await journal.read(db, duel.id)
            assert after[: len(before)] == before
            assert [each.entry.previous for each in after[1:]] == [each.hash for each in after[:-1]]
            assert after[-1].entry.reveals == ended.secrets
            assert not ended.withheld
        assert len(found) >= 4
        assert set(paused.referee.ruleset.defences) <= kinds


async def finish_all(table, *conditions):
    """Until none is open, those that begin meanwhile included."""
    for _ in range(10):
        # SimCord waits for a starting bot's work, and not for what a test sets off.
        await table.restart()
        async with table.services.database.reading() as db:
            found = await duels.where(db, tables.duels.c.status != "ended", *conditions)
        if not found:
            return
        await finish(table.services, *found[0], Random(0))
    raise AssertionError("duels keep opening")


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.stem)
async def test_a_rulebook_duel_and_a_tournament_are_played_to_their_ends(release, tmp_path):
    config = config_in(tmp_path)
    shutil.copy(release, tmp_path / "fato.db")
    async with simcord.run(create_bot(config), settle_timeout=20) as env:
        # SimCord makes ids from its clock, and these must differ from those of the release's channels.
        await env.advance_time(60)
        table = Table(env, config, {}, guild_id=GUILD)
        await table.roles()
        ((number,),) = table.sql("SELECT number FROM duels WHERE ruleset = 'embers' AND status = 'running'")
        await finish_all(table, tables.duels.c.number == number)
        assert "✅" in reply(await table.do(table.staff, "audit verify", duel=number, strict=True))
        assert (await stored(table)).stage == "running"
        await organise_here(table)
        assert [each.place.id for each in await live(table)] == sorted(threads(table)) != []
        await finish_all(table, tables.duels.c.number > number)
        assert (await stored(table)).champion
        assert table.sql("SELECT count(*) FROM duels WHERE number > ?", number) == [(4,)]


async def organise_here(table):
    """The channels of the release's server do not exist on this one."""
    shown = await table.do(table.staff, "tournament show")
    panel = await tap(table.staff, shown.response, "Organise")
    accepted(await tap(table.staff, panel.response, "Bring it to this channel"))


def test_there_is_a_released_database():
    assert RELEASES
