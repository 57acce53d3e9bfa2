"""One tournament after another on the stand-in, for the crash soak."""

import asyncio
from collections import Counter

import msgspec

from bot.model.tournament import Tournament
from tests.standin.people import Player
from tests.standin.process import sql

CHANNEL, ENTRANTS = 200, 5


class Cup:
    """It keeps nothing in memory, so it goes on from wherever a kill left things."""

    def __init__(self, stand_in, folder):
        self.discord, self.folder = stand_in, folder
        self.organiser, *self.players = (Player(stand_in, CHANNEL * 10 + each, CHANNEL) for each in range(ENTRANTS + 1))

    def stored(self):
        return [
            msgspec.json.decode(data, type=Tournament) for (data,) in sql(self.folder, "SELECT data FROM tournaments")
        ]

    async def play(self, random):
        while True:
            held = self.stored()
            latest = held[-1] if held else None
            if latest is None or latest.stage == "finished":
                await self.organiser.do("tournament create", name=f"Cup {len(held)}", ruleset="bannoch")
            elif latest.bracket is None:
                absent = [each for each in self.players if not latest.seed_of(each.id)]
                await (absent[0].do("tournament join") if absent else self.organiser.do("tournament start"))
            elif live := latest.bracket.live():
                match = random.choice(live)
                ((thread,),) = sql(self.folder, "SELECT channel FROM duels WHERE id = ?", match.duel)
                await Player(self.discord, random.choice(latest.fighters(match)).user, thread).do("duel surrender")
            else:
                await asyncio.sleep(0.02)

    def has_caught_up(self):
        """Whether every match that can be fought has opened, and every card is up to date."""
        return all(
            each.shown == each.revision and not (each.bracket and each.bracket.ready()) for each in self.stored()
        )

    def check(self, duels):
        """Returns how many matches there have been."""
        held, matches = self.stored(), {key: duel for key, duel in duels.items() if duel.tournament}
        opened = Counter((duel.tournament, duel.match) for duel in matches.values())
        assert set(opened.values()) <= {1}, "a match was opened twice"
        assert sorted(duel.channel for duel in matches.values()) == sorted(self.discord.threads), "a thread is spare"
        for key, duel in matches.items():
            tournament = held[duel.tournament - 1]
            match = tournament.bracket.match(duel.match)
            winners = [tournament.seed_of(duel.seats[each].user) for each in duel.winners]
            assert (match.duel, tournament.bracket.winner(match)) == (key, next(iter(winners), None)), (
                "a result is lost"
            )
        return len(matches)
