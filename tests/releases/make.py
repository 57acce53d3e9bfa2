"""Makes a new release's database of paused duels, and its list of stored names: `python -m tests.releases.make 0.2.0`.

Run it once, when a release changes a stored format. A database that is already here is never made again.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing, suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.demo.stage import config_in
from bot.duels import steps
from bot.duels.fato import chair
from bot.duels.handle import DuelHandle
from bot.duels.setup import challenges
from bot.duels.setup.challenges import Proposal
from bot.errors import Scoped
from bot.model.duel import Seat
from rules import registry
from rules.core.random_play import random_value
from rules.core.referee import Referee
from rules.core.rulings import Chair, Condition
from tests.bot.rulebooks.helpers import FANTASY, install, quick_trials
from tests.bot.table import Table
from tests.bot.tournaments.helpers import live, started
from tests.releases.people import FATO, GUILD, caller, kinds_of
from tests.releases.test_stored_names import listing
from tests.rules.conformance.test_wording import messages
from tests.rules.helpers import any_answer, random_sheet

TRIES = 500


class NothingNew(Exception):
    """Undoes the transaction of a duel that reached no new kind of decision."""


async def paused_duel(services, ruleset, channel, wanted, random):
    """Plays a random fight up to a kind of decision that has no duel yet."""
    fato = caller(FATO, channel, random)
    find = partial(challenges.staged, services.config, fato, Proposal(ruleset, pace="untimed"))
    async with DuelHandle(services, fato, find).changing() as tx:
        referee, duel = tx.referee, tx.duel
        await chair.sit(tx)
        duel.hold = False
        duel.terms.options = {
            each.key: random_value(each, random.random) for each in referee.option_fields if random.random() < 0.2
        }
        for user in range(1, random.choice([2, 2, 3, 4]) + 1):
            duel.person(user, f"player{user}")
            tx.add(
                Seat(id="", side=f"s{user % 2}", name=f"Fighter {user}", user=user, sheet=random_sheet(referee, random))
            )
        await challenges.begin(tx)
        if referee.ruleset.conditions and not tx.state.ending and random.random() < 0.3:
            steps.rule(tx, Condition("f1", random.choice(list(referee.ruleset.conditions)), 1))
        for _ in range(20):
            if wanted & kinds_of(tx.pending):
                wanted -= kinds_of(tx.pending)
                return
            if tx.state.ending:
                break
            steps.answer(tx, any_answer(referee, tx.state, random), "*Un passo,* e poi l'acciaio: «perché no?»")
        raise NothingNew


async def held_duel(services, ruleset, channel, random):
    fato = caller(FATO, channel, random)
    find = partial(challenges.staged, services.config, fato, Proposal(ruleset, pace="untimed"))
    async with DuelHandle(services, fato, find).changing() as tx:
        await chair.sit(tx)
        for side in ("s1", "s2"):
            tx.add(Seat(id="", side=side, name="Brigante", sheet=tx.referee.preset(), npc=True, hidden=True))
        await challenges.begin(tx)
        steps.rule(tx, Chair(present=True, hold=True))
        tx.duel.hold = True
        while tx.state.strike is None:
            if tx.state.ending:
                raise NothingNew
            steps.answer(tx, any_answer(tx.referee, tx.state, random))


async def played_by_hand(table):
    """What only the commands make: characters, a draft, a replay, a challenge and an ending."""
    await table.roles()
    await table.duel()
    await table.finish()
    await table.do(table.ada, "duel challenge", opponent=table.bruno, pace="untimed")
    await table.do(table.bruno, "duel accept")
    await table.move(table.ada, "attack", "Un fendente.")
    await table.slash(table.ada, "declare", action="attack", text="Una bozza, fuori turno.")
    await table.move(table.bruno, "parry", "Una parata.")
    await table.do(table.fato, "fato undo", mode="again", reason="Le scale")
    table.channel = table.guild.create_text_channel("yard")
    for who in (table.carla, table.dario):
        await table.character(who, "myst")
    await table.do(table.carla, "duel challenge", opponent=table.dario)


async def community(table, random):
    """A duel under the server's own rulebook, and a tournament with one match decided."""
    table.channel = table.guild.create_text_channel("embers")
    table.ada, table.bruno, table.carla, table.dario = map(table.member, ("elsa", "furio", "gaia", "ivo"))
    with quick_trials():
        await install(table, FANTASY)
    await table.duel("embers", pace="untimed")
    for _ in range(3):
        await table.step(random, text="Le braci si destano.")
    table.channel = table.guild.create_text_channel("cup")
    table.ada, table.bruno = map(table.member, ("lia", "milo"))
    await started(table, 5)
    await (await live(table))[0].lose()


async def make(folder):
    config, random = config_in(folder), Random(0)
    async with simcord.run(create_bot(config), settle_timeout=20) as env:
        table = Table(env, config, {}, guild_id=GUILD)
        for key in registry.available():
            referee = Referee(registry.get(key))
            wanted = {
                *referee.catalogue,
                *(each for each in messages(referee.ruleset.folder, "en") if each.startswith("prompt-")),
            }
            channel = table.guild.create_text_channel(key)
            for _ in takewhile(lambda _: wanted, range(TRIES)):  # noqa: B023
                # Random terms may exclude each other.
                with suppress(NothingNew, Scoped):
                    await paused_duel(table.services, key, channel.id, wanted, random)
                    channel = table.guild.create_text_channel(key)
            while True:
                with suppress(NothingNew):
                    await held_duel(table.services, key, channel.id, random)
                    break
            await env.settle()
            print(f"{key}: never reached {sorted(wanted)}")
        await played_by_hand(table)
        await community(table, random)


if __name__ == "__main__":
    target = Path(__file__).with_name(f"{sys.argv[1]}.db")
    if target.exists():
        sys.exit(f"{target.name} is released, and is never made again.")
    with TemporaryDirectory() as scratch:
        asyncio.run(make(Path(scratch)))
        with closing(sqlite3.connect(Path(scratch, "fato.db"))) as db:
            db.execute("VACUUM INTO ?", (str(target),))
    target.with_suffix(".names").write_text(listing(), encoding="utf-8")
