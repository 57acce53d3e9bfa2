"""Kills the real process during play, again and again, and checks after each restart that nothing was lost.

The suite makes 10 kills. For a soak run:

    python -m tests.standin.crashes --kills 200
"""

import argparse
import asyncio
import re
import shutil
from collections import Counter
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from bot.journal.dice import commitment, face
from bot.journal.entries import BEFORE_THE_FIRST, read_record
from bot.model.duel import Duel
from rules import registry
from tests.standin import cup
from tests.standin.people import ROUTES, Arena, button_ids, is_refusal, shown
from tests.standin.process import Forked, caught_up, running, sql
from tests.standin.server import StandIn, failure

#: A kill comes at one of these requests: as it arrives, once it has taken effect unknown to the bot, or soon after.
KINDS = ("acknowledge", "complete", "post", "edit", "make_thread")
POINTS = [(kind, when) for kind in KINDS for when in ("before", "after", "later")]
PROSE = re.compile(r"Prose \d+\.")
MOST_TURNS = 2000


class Crashes:
    def __init__(self, stand_in, folder, seed):
        self.discord, self.folder, self.random = stand_in, folder, Random(seed)
        self.arenas = {each: Arena(stand_in, 100 + index) for index, each in enumerate(registry.available())}
        self.cup = cup.Cup(stand_in, folder)
        self.texts = (f"Prose {each}." for each in count())
        self.confirmed = set()
        #: By channel, how to send again the form or the reply that has had no answer yet, and its prose.
        self.unanswered = {}
        #: Every entry's hash, as it was on disk at the last kill.
        self.on_disk = {}
        self.tally = Counter()

    async def run(self, kills):
        points = self.random.sample(POINTS, len(POINTS))
        for kill in range(kills + 1):
            async with running(self.discord, self.folder, Forked, STANDIN_UNLIMITED="1") as process:
                if not kill:
                    for ruleset, arena in self.arenas.items():
                        await arena.make_characters(ruleset)
                await self.discord.until(self.cup.has_caught_up)
                await caught_up(self.discord, self.folder)
                self.check()
                await self.send_again()
                if kill < kills:
                    await self.play_until_killed(process, *points[kill % len(points)])
                else:
                    await caught_up(self.discord, self.folder)
                    self.check()
            assert " ERROR " not in process.output, process.output
            self.note_the_wreck()
            if kill % 2:
                # As after a long outage, when Discord no longer knows a repeated post.
                self.discord.nonces.clear()
        return self.tally

    async def play_until_killed(self, process, kind, when):
        left, delay = (
            self.random.randint(1, 2) if kind == "make_thread" else self.random.randint(3, 14),
            self.random.uniform(0, 0.015),
        )

        async def trip(seen):
            nonlocal left
            left -= seen == kind
            if seen == kind and left == 0:
                asyncio.get_running_loop().call_later(delay, process.kill) if when == "later" else process.kill()
                # With `before`, the request never takes effect.
                return None if when != "before" else failure(500)
            return None

        setattr(self.discord, "before" if when == "before" else "after", trip)
        plays = [asyncio.create_task(self.play(each, Random(self.random.random()))) for each in self.arenas.values()]
        plays.append(asyncio.create_task(self.cup.play(Random(self.random.random()))))
        try:
            await self.discord.until(lambda: not process.alive or any(each.done() for each in plays))
            await self.discord.until(lambda: process.alive or not self.discord.shards)
        finally:
            self.discord.before = self.discord.after = None
            for each in plays:
                each.cancel()
        for result in await asyncio.gather(*plays, return_exceptions=True):
            # Sending to a bot that has just died fails in one of these ways.
            if not isinstance(result, asyncio.CancelledError | ConnectionError | KeyError):
                raise result
        assert left <= 0, "the bot stopped before it was killed"
        self.tally["kills"] += 1

    async def play(self, arena, random):
        """Plays as people do, by any route."""
        for _ in range(MOST_TURNS):
            player = random.choice(arena.players)
            buttons = [each for each in button_ids(await player.slash("duel status")) if ":pause:" not in each]
            moves = [each for each in buttons if ":move:" in each and not each.endswith(":flee")]
            if not buttons:
                await arena.players[0].slash("duel challenge", opponent=arena.players[1])
            elif not moves:
                await player.tap(buttons[0])
            else:
                attacks = [each for each in moves if each.endswith(":attack")]
                await self.move(arena, player, random.choice(attacks * 5 + moves), random.choice(ROUTES))
        raise AssertionError("the kill never came")

    async def move(self, arena, player, button, route):
        card = next((each for each in arena.cards[-3:] if button in button_ids(each)), None)
        key, text = button.rpartition(":")[2], next(self.texts)
        if route == "command":
            if not is_refusal(await player.slash("declare", action=key, text=text)):
                self.confirm(text, route)
        elif route == "reply" and card and player.id in card["pinged"]:
            message = self.discord.written(player.id, player.channel, f"{text} [{key}]", card)
            await self.send(partial(self.reply, arena, message, text), player, text)
        else:
            form = await player.answer(await player.begin_tap(button, card))
            if "custom_id" in form and any(each["component"]["custom_id"] == "text" for each in form["components"]):
                await self.send(partial(self.submit, arena, player, form, text, card), player, text)

    def confirm(self, text, route):
        self.confirmed.add(text)
        self.tally[f"moves confirmed, by {route}"] += 1

    async def send(self, sending, player, text):
        self.unanswered[player.channel] = sending, text
        await sending()
        del self.unanswered[player.channel]

    async def submit(self, arena, player, form, text, card):
        """A form that was sent from the card is confirmed by the next card."""
        exchange, since = await player.begin_submit(form, text, card), len(arena.cards)
        await self.discord.until(lambda: exchange.answer or any(text in shown(each) for each in arena.cards[since:]))
        if not is_refusal(exchange.answer or {}):
            self.confirm(text, "form")

    async def reply(self, arena, message, text):
        """A reply is confirmed by a card that links it. One that is delivered again, or comes too late, has none."""

        def is_linked():
            return any(f"/{message['id']})" in shown(each) for each in arena.cards[-8:])

        since = len(arena.cards)
        await self.discord.say(message)
        with suppress(TimeoutError):
            await self.discord.until(lambda: is_linked() or arena.cards[since:], 0.3)
        if is_linked():
            self.confirm(text, "reply")

    async def send_again(self):
        """A form that had no answer is sent again, and a reply is delivered again, whether or not it had counted."""
        saved = {mark for records in journals(self.folder).values() for each in records for mark in marks(each)}
        for sending, text in self.unanswered.values():
            self.tally["sent again, already saved" if text in saved else "sent again, not saved"] += 1
            await sending()
        self.unanswered.clear()

    def note_the_wreck(self):
        """Reads a copy, so that recovering the real file is left to the bot."""
        with TemporaryDirectory() as name:
            for file in ("fato.db", "fato.db-wal"):
                if (self.folder / file).exists():
                    shutil.copy(self.folder / file, name)
            wreck = Path(name)
            assert sql(wreck, "PRAGMA integrity_check") == [("ok",)]
            self.check_kept(wreck)
            self.on_disk = hashes(wreck)
            self.tally["posts left queued"] += len(sql(wreck, "SELECT 1 FROM posts WHERE queue > 0"))

    def check_kept(self, folder):
        assert self.on_disk.items() <= hashes(folder).items(), "an entry was lost or rolled again"

    def check(self):
        self.check_kept(self.folder)
        stored = journals(self.folder)
        written = Counter(mark for records in stored.values() for each in records for mark in marks(each))
        assert self.confirmed <= set(written), "a confirmed move was lost"
        assert set(written.values()) <= {1}, "a move was applied twice"
        duels = {
            key: msgspec.json.decode(data, type=Duel) for key, data in sql(self.folder, "SELECT id, data FROM duels")
        }
        for key, records in stored.items():
            check_chain(duels[key], records)
        repeats = 0
        for arena in self.arenas.values():
            here = [(duel, stored.get(key, [])) for key, duel in duels.items() if duel.channel == arena.channel]
            repeats += check_channel(arena.cards, here)
        totals = {"duels": len(duels), "moves confirmed": len(self.confirmed), "cards repeated": repeats}
        totals["tournament matches"] = self.cup.check(duels)
        dict.update(self.tally, totals, dice=sum(len(each.entry.dice) for one in stored.values() for each in one))


def marks(record):
    return PROSE.findall(record.text("prose") or "")


def hashes(folder):
    return {(duel, number): each for duel, number, each in sql(folder, "SELECT duel, number, hash FROM entries")}


def journals(folder):
    found = {}
    for duel, *stored in sql(folder, "SELECT duel, body, hash, enclosed FROM entries ORDER BY duel, number"):
        found.setdefault(duel, []).append(read_record(*stored))
    return found


def check_chain(duel, records):
    """The chain is whole, ends at the saved state, and each die is the one that its secret fixes."""
    head = BEFORE_THE_FIRST
    for number, record in enumerate(records, 1):
        entry = record.entry
        assert (entry.number, entry.previous, record.hash) == (number, head, sha256(record.body).hexdigest())
        assert all(record.enclosed[role].digest == seal.digest for role, seal in entry.seals.items())
        for die in entry.dice:
            assert die.face == face(
                duel.secrets[entry.secret], entry.nonce, die.roller, die.purpose, die.index, die.sides
            )
        head = record.hash
    assert (duel.entries, duel.head, bytes(duel.state)) == (len(records), head, records[-1].state)
    assert [each.entry.commits for each in records if each.entry.commits] == list(map(commitment, duel.secrets))


def check_channel(cards, duels):
    """The channel tells what the journals hold, in order. Returns how many cards with prose it repeats."""
    by_number = {duel.number: records for duel, records in duels}
    story = "\n".join(map(shown, cards))
    footers = re.findall(r"Duel (\d+) · #(\d+)(?: · ([0-9a-f]+))?", story)
    places = [(int(duel), int(entry)) for duel, entry, _ in footers]
    assert places == sorted(places), "cards are out of order"
    for duel, entry, head in footers:
        assert not head or by_number[int(duel)][int(entry) - 1].hash.startswith(head), "a card shows other dice"
    told = {}
    for duel, records in duels:
        withheld = {each.entry for each in duel.withheld}
        told |= {each.text("prose"): each.entry.number for each in records if each.entry.number not in withheld}
        if duel.status == "running":
            showing = [each for card in cards[-8:] for each in button_ids(card)]
            assert any(f":move:{duel.number}:" in each for each in showing), "no prompt is showing"
    # A reply is in the channel already, and is only linked.
    told = {text: entry for text, entry in told.items() if text and "[" not in text}
    assert set(PROSE.findall(story)) == set(told), "the channel did not catch up"
    for embed in (each for card in cards for each in card["embeds"] if each.get("description") in told):
        assert embed["footer"]["text"].endswith(f"#{told[embed['description']]}")
    with_prose = [tuple(found) for card in cards if (found := PROSE.findall(shown(card)))]
    return len(with_prose) - len(set(with_prose))


async def crash(folder, kills, seed):
    async with StandIn(guilds={1: [cup.CHANNEL]}) as stand_in:
        return await Crashes(stand_in, folder, seed).run(kills)


def main():
    parser = argparse.ArgumentParser(description="Kill the bot during play, and check that nothing is lost.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        tally = asyncio.run(crash(Path(folder), arguments.kills, arguments.seed))
    for name, figure in sorted(tally.items()):
        print(f"{name}: {figure}")


if __name__ == "__main__":
    main()
