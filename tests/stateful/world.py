"""Two servers on one bot and one database, and a record of what each step changed and showed."""

import logging
import re
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pytest
import simcord

from bot.app import create_bot
from bot.demo.stage import config_in
from rules import registry
from tests.bot.simulation import speaking
from tests.bot.table import Table
from tests.luck import fix_luck

CONFIG = "[duels]\nchallenge_hours = 2\nfato_wait_hours = 3\n"


class Server:
    """A table with two channels to fight in, a second Fato, and the rule set that its people like."""

    def __init__(self, name, table, ruleset):
        self.name, self.table, self.ruleset = name, table, ruleset
        self.id = table.guild.id
        self.channels = [table.channel, table.guild.create_text_channel("yard")]
        table.forbid(create_public_threads=True)
        self.staff_room = table.guild.create_text_channel("staff")
        self.players = [table.ada, table.bruno, table.carla, table.dario]
        table.deputy = table.member("febo", table.fato_role)
        self.fati = [table.fato, table.deputy]
        #: By number, as they stood after the last step.
        self.duels = {}

    def channel(self, channel_id):
        return next(each for each in self.channels if each.id == channel_id)


class Stored(NamedTuple):
    """A duel in the database: what `Table.look` gives, its journal, and its row."""

    seen: Any
    records: list
    row: tuple


class Change(NamedTuple):
    server: Server
    #: None for a new duel, and after a restore.
    before: Stored | None
    after: Stored


class Shown(NamedTuple):
    server: Server
    #: Whom it was for; None if it was for a whole channel.
    viewer: Any
    text: str


def strings_in(payload):
    if isinstance(payload, str):
        yield payload
    elif isinstance(payload, dict | list):
        for each in payload.values() if isinstance(payload, dict) else payload:
            yield from strings_in(each)


class Warnings(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


class World:
    def __init__(self, env, servers, warnings):
        self.env, self.servers, self.warnings = env, servers, warnings
        self.home, self.next_door = servers
        self.sql = self.home.table.sql
        #: By feature, a dictionary of what it must remember. A restore takes these back too.
        self.notes = defaultdict(dict)
        self.backup = None
        self.story = []
        #: How often an invariant met what it is there for, so that none passes for want of a case.
        self.met = Counter()
        self._counted, self._requests_read = Counter(), 0
        self.begin_step(None)

    def begin_step(self, server):
        """`server` is the only one that the step may change, or None."""
        self.acting_on, self.refusals = server, 0
        self.changes, self.shown, self.requests = [], [], []

    async def end_step(self):
        await self.read_duels()
        self.requests = self.env.http_requests[self._requests_read :]
        self._requests_read += len(self.requests)
        for request in self.requests:
            if channel := re.match(r"/channels/(\d+)/", request.path):
                guild = self.env.backend.get_channel(int(channel[1])).guild_id
                server = next(each for each in self.servers if each.id == guild)
                self.shown.append(Shown(server, None, "\n".join(strings_in(request.json))))

    async def read_duels(self):
        for server in self.servers:
            for row in self.sql("SELECT number, data, deadline FROM duels WHERE guild = ? ORDER BY number", server.id):
                number, before = row[0], server.duels.get(row[0])
                if before is None or before.row != row:
                    after = Stored(await server.table.look(number), await server.table.journal(number), row)
                    server.duels[number] = after
                    self.changes.append(Change(server, before, after))

    def next_number(self, kind):
        """Counts from 1, so that no two names or lines of prose are alike."""
        self._counted[kind] += 1
        return self._counted[kind]

    def messages(self, server):
        """The server's messages as SimCord keeps them, which is far quicker than reading its channels' history."""
        channels = (*server.channels, server.staff_room)
        return [each for channel in channels for each in self.env.backend.messages.get(channel.id, {}).values()]

    def readable(self, message):
        """One of `messages`, as a person can read it and tap its buttons."""
        return simcord.ResponseMessage(self.env, message)


@asynccontextmanager
async def world_of(ruleset, seed):
    """The server next door plays the next rule set, in Italian."""
    locales, warnings, rulesets = {}, Warnings(), list(registry.available())
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch, speaking(locales):
        fix_luck(patch, seed)
        patch.setattr(logging.getLogger("bot"), "handlers", [warnings])
        config = config_in(Path(folder), CONFIG)
        async with simcord.run(create_bot(config), settle_timeout=20) as env:
            home = Server("home", Table(env, config, locales), ruleset)
            next_door = Server("next door", home.table.next_door(), rulesets[rulesets.index(ruleset) - 1])
            locales |= {home.table.bruno.id: "it", home.table.deputy.id: "it"}
            for server, language in ((home, "en"), (next_door, "it")):
                table = server.table
                await table.roles()
                await table.do(table.admin, "setup language", language=language)
            await home.table.do(home.table.admin, "setup channel", staff=home.staff_room)
            yield World(env, [home, next_door], warnings.lines)
