"""A simulated server with the real bot on a real database file, and ways to play on it."""

import sqlite3
from contextlib import closing
from random import Random

import discord

from bot.app import create_bot
from bot.duels.handle import DuelHandle
from bot.store import duels, journal
from bot.wording import words_for
from bot.workers import timekeeper
from rules.core.random_play import random_answer
from rules.core.tags import written
from tests.bot.simulation import pinged
from tests.ids import SKIP_IDS

# Tests pass whole weeks, and SimCord would stop at each heartbeat. The test of crashes puts the real one back.
HEARTBEAT, timekeeper.HEARTBEAT = timekeeper.HEARTBEAT, 6 * 3600


def text_of(message):
    """Everything that a message shows, as one string."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.author.name, embed.description, embed.footer.text]
        parts += [part for field in embed.fields for part in (field.name, field.value)]
    return "\n".join(filter(None, parts))


def is_the_card(result, message):
    is_update = result._interaction.response_kind == "deferred_update"
    return is_update and result.response and not message.ephemeral and message.id == result.response.id


def reply(result):
    """The text of a reply, which must be private. A move made from the card may have none."""
    assert result.acknowledged
    messages = [each for each in (result.response, *result.followups) if each and not is_the_card(result, each)]
    assert all(message.ephemeral for message in messages)
    return "\n".join(map(text_of, messages))


def accepted(result):
    assert "⚠️" not in reply(result), reply(result)
    return result


def buttons(message):
    """A message's buttons' ids by label."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return {each["label"]: each["custom_id"] for row in rows for each in row["components"]}


def controls(result):
    """The controls of the form that was opened, by id."""
    assert result.modal, reply(result)
    return {each["component"]["custom_id"]: each["component"] for each in result.modal["components"]}


async def tap(who, message, label):
    """Clicks the button with this label, whatever odds follow it."""
    found = [target for name, target in buttons(message).items() if name.split(" · ")[0] == label]
    assert found, f"no {label!r} among {list(buttons(message))}"
    return await who.click(message, custom_id=found[0])


def any_move(seen, decision, random, prefer=("attack",)):
    """The options of `/declare` for a preferred move, if one is on offer, or else for any that is not flight."""
    for _ in range(200):
        answer = random_answer(seen.referee.fight(seen.state), decision, seen.referee.catalogue, random.random)
        wanted = [each for each in prefer if decision.move(each)]
        if answer.move in wanted[:1] or (not wanted and answer.move != "flee"):
            break
    words = words_for("en", seen.referee, seen.names)
    fields = [each for each in decision.move(answer.move).fields if answer.fields[each.key] != each.default]
    tags = " ".join(tag for each in fields for tag in written(words, each, answer.fields[each.key]))
    options = {"action": answer.move, "fighter": seen.names.get(decision.fighter, "fato")}
    return options | ({"tags": tags} if tags else {})


class Table:
    """`ada`, `bruno`, `carla` and `dario` play, `fato` and `staff` have those roles, and `admin` manages."""

    def __init__(self, env, config, locales, guild_id=None, people=()):
        self.env, self.config, self.locales = env, config, locales
        self.users, self.members, self._neighbours = {}, {}, dict(people)
        self.path = config.parent / "fato.db"
        self.sql(SKIP_IDS)
        self.guild = env.create_guild("Arena", id=guild_id)
        self.channel = self.guild.create_text_channel("arena")
        self.fato_role = self.guild.create_role("Fato", mentionable=True)
        self.staff_role = self.guild.create_role("Staff")
        managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.ada, self.bruno, self.carla, self.dario = map(self.member, ("ada", "bruno", "carla", "dario"))
        self.fato = self.member("clio", self.fato_role)
        self.staff = self.member("stella", self.staff_role)
        self.admin = self.member("aldo", managers)

    def member(self, name, *roles):
        self.users[name] = self._neighbours.pop(name, None) or self.env.create_user(name)
        self.members[self.users[name].id] = self.guild.add_member(self.users[name], roles=list(roles))
        return self.members[self.users[name].id]

    def forbid(self, **permissions):
        """Takes permissions from everyone on the server, the bot included."""
        backend = self.env.backend
        for role in backend.guilds[self.guild.id].roles.values():
            left = role.permissions & ~discord.Permissions(**permissions).value
            backend.edit_role(self.guild.id, role.id, {"permissions": left})

    def next_door(self):
        """Another server of the same bot, with the same people on it."""
        return Table(self.env, self.config, self.locales, people=self.users)

    @property
    def services(self):
        return self.env.bot.services

    async def restart(self, meanwhile=lambda: None):
        """Stops the bot and starts another. `meanwhile` is called while neither has the database open."""
        bot = create_bot(self.config)
        log_in = bot.setup_hook

        async def setup_hook():
            meanwhile()
            await log_in()

        bot.setup_hook = setup_hook
        await self.env.restart_bot(bot)

    async def slash(self, who, command, /, channel=None, **options):
        return await who.slash(channel or self.channel, command, **options)

    async def do(self, who, command, /, channel=None, **options):
        """A command that must be accepted."""
        return accepted(await self.slash(who, command, channel, **options))

    async def refused(self, who, command, /, channel=None, **options):
        """The private reason that a command was refused. It must have changed nothing."""
        return await self.refusal(lambda: self.slash(who, command, channel, **options))

    async def refusal(self, action):
        before = self.stored(), [text_of(each) for each in self.cards()]
        said = reply(await action())
        assert said.startswith("⚠️"), said
        assert (self.stored(), [text_of(each) for each in self.cards()]) == before
        return said

    async def suggestions(self, who, command, option, typed="", /, **filled):
        """Autocomplete's values by label, within the limits that SimCord does not enforce."""
        found = await who.autocomplete(self.channel, command, option, typed, **filled)
        assert len(found) <= 25
        assert all(0 < len(each["name"]) <= 100 and len(str(each["value"])) <= 100 for each in found)
        return {each["name"]: each["value"] for each in found}

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(query, values).fetchall()

    def stored(self):
        tables = ("duels", "entries", "parts", "characters", "guilds", "house_rules", "posts")
        with closing(sqlite3.connect(self.path)) as db:
            return [db.execute(f"SELECT * FROM {each}").fetchall() for each in tables]

    def cards(self, channel=None):
        return [each for each in (channel or self.channel).history() if not each.flags.ephemeral]

    @property
    def card(self):
        return self.cards()[-1]

    @property
    def prompt(self):
        """The latest card that has buttons."""
        return next(each for each in reversed(self.cards()) if each.components)

    @property
    def story(self):
        return "\n".join(map(text_of, self.cards()))

    def pings(self, message=None):
        users, roles, everyone = pinged(self.env, message or self.card)
        assert not everyone
        return users | roles

    async def look(self, number=None):
        """A duel as stored, by default the server's latest: `.duel`, `.state`, `.pending`, `.referee`."""
        number = number or self.sql("SELECT max(number) FROM duels WHERE guild = ?", self.guild.id)[0][0]

        async def find(db):
            return await duels.by_number(db, self.guild.id, number)

        async with DuelHandle(self.services, None, find).looking() as snapshot:
            return snapshot

    async def journal(self, number=None):
        duel = (await self.look(number)).duel
        async with self.services.database.reading() as db:
            return await journal.read(db, duel.id)

    async def roles(self):
        await self.do(self.admin, "setup roles", fato=self.fato_role, staff=self.staff_role)

    async def character(self, who, ruleset="bannoch", preset=None, name=None):
        options = {"name": name or who.name.capitalize(), "ruleset": ruleset}
        await self.do(who, "character create", **options, **({"preset": preset} if preset else {}))

    async def duel(self, ruleset="bannoch", presets=(None, None), **challenge):
        """Ada and Bruno make characters, and begin a duel in the channel."""
        for who, preset in zip((self.ada, self.bruno), presets, strict=True):
            await self.character(who, ruleset, preset)
        await self.do(self.ada, "duel challenge", opponent=self.bruno, **challenge)
        await self.do(self.bruno, "duel accept")

    async def move(self, who, action, text="…", **options):
        return await self.do(who, "declare", action=action, text=text, **options)

    def player(self, user):
        return next(each for each in vars(self).values() if getattr(each, "id", None) == user)

    async def step(self, random, prefer=("attack",), text="…"):
        """Whoever is due makes a preferred move, if one is on offer, or else any that is not flight."""
        seen = await self.look()
        # Confirming last spares everyone from being asked again.
        decision = min(seen.pending, key=lambda each: bool(each.move("confirm")))
        options = any_move(seen, decision, random, prefer)
        return await self.do(self.player(seen.duel.player_of(decision.fighter)), "declare", text=text, **options)

    async def play_until(self, done, seed=0, **options):
        """Plays until `done(snapshot)`, and returns that snapshot."""
        random = Random(seed)
        for _ in range(1500):
            seen = await self.look()
            if done(seen):
                return seen
            assert seen.pending, f"the duel is {seen.duel.status}, and nobody is due"
            await self.step(random, **options)
        raise AssertionError("the duel went on too long")

    async def finish(self, seed=0, **options):
        return await self.play_until(lambda seen: seen.duel.status == "ended", seed, **options)
