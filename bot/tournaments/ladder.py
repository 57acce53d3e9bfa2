"""A server's ladders and their seasons.

No rating is stored. Each ladder is worked out from the results that stand, kept in memory, and added to as duels
end. It is worked out again when an earlier result changes.
"""

import asyncio
from dataclasses import replace
from functools import lru_cache
from math import inf

from bot.config import Config
from bot.duels.setup import challenges
from bot.duels.setup.challenges import Proposal
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.duel import Result
from bot.model.ladder import Ladder, Rung, Tally
from bot.model.record import Standing
from bot.model.settings import Settings
from bot.model.tournament import Tournament
from bot.now import now
from bot.store import characters, ladder, results, rulesets, settings
from bot.store.database import Db
from rules.core.referee import Referee


class _Kept:
    """One season's ratings under one rule set, and the last result that they count."""

    def __init__(self, guild: int, ruleset: str, begins: float, ends: float) -> None:
        self.guild, self.ruleset, self.begins, self.ends = guild, ruleset, begins, ends
        self.turn = asyncio.Lock()
        self.tally = Tally()
        self._edition: str | None = None
        self._last: Standing | None = None

    async def catch_up(self, db: Db) -> None:
        edition = await ladder.edition(db, self.guild)
        last, self._last = self._last if edition == self._edition else None, None
        fresh = await self._since(db, last.ended_at) if last else []
        if last and last in fresh:
            fresh = fresh[fresh.index(last) + 1 :]
        else:
            self.tally, last, fresh = Tally(), None, await self._since(db, self.begins)
        if fresh:
            with_npcs = await ladder.fought_with_npcs(db, self.guild, self.ruleset, fresh[0].ended_at)
            await asyncio.to_thread(self.tally.add, [each for each in fresh if each.duel not in with_npcs])
        self._edition, self._last = edition, fresh[-1] if fresh else last

    async def _since(self, db: Db, moment: float) -> list[Standing]:
        standings = await results.under_rules(db, self.guild, self.ruleset, moment)
        return [each for each in standings if each.ended_at < self.ends]


@lru_cache(maxsize=128)
def _kept(_database: str, guild: int, ruleset: str, begins: float, ends: float) -> _Kept:
    return _Kept(guild, ruleset, begins, ends)


async def follow(tx: Transaction, before: Result | None, _after: Result | None) -> None:
    """Notes a change to the results that is more than one more at their end."""
    if not tx.duel.sparring and (before or await ladder.has_later_results(tx.db, tx.duel, tx.now)):
        await ladder.revise(tx.db, tx.duel.guild)


async def of(db: Db, guild: int, ruleset: str, season: int | None = None) -> Ladder:
    """The best first. A deleted character is not listed, though what others won against them stays."""
    bounds = (0, *(await settings.get(db, guild)).seasons, inf)
    seasons = len(bounds) - 1
    season = season or seasons
    if season > seasons:
        refuse("no-such-season", most=seasons)
    kept = _kept(str(db.engine.url), guild, ruleset, bounds[season - 1], bounds[season])
    known = await characters.under_rules(db, guild, ruleset)
    async with kept.turn:
        await kept.catch_up(db)
        ratings = kept.tally.ratings
        rungs = [
            Rung(each.id, each.owner, each.name, replace(ratings[each.id])) for each in known if each.id in ratings
        ]
    return Ladder(ruleset, season, seasons, sorted(rungs, key=lambda each: (-each.rating.sure_skill, each.character)))


async def seeding(db: Db, _: Caller, tournament: Tournament) -> list[int]:
    """The ranked characters, the best first, if the tournament is drawn by the ladder."""
    rungs = (await of(db, tournament.guild, tournament.ruleset)).rungs if tournament.draw == "ladder" else []
    return [each.character for each in rungs]


async def asked_for(
    db: Db, caller: Caller, config: Config, ruleset: str | None, season: int | None
) -> tuple[Ladder | None, Referee, Settings]:
    """For the rule set named, or else that of the caller's character. None where the ladder is off."""
    current = await settings.get(db, caller.guild)
    referee = await rulesets.current(
        db, caller.guild, await challenges.ruleset_for(db, config, caller, Proposal(ruleset))
    )
    return await of(db, caller.guild, referee.ruleset.key, season) if current.ladder else None, referee, current


async def must_be_staff(db: Db, caller: Caller) -> Settings:
    current = await settings.get(db, caller.guild)
    return current if current.is_staff(caller) else refuse("ladder-is-for-staff")


async def switch(db: Db, caller: Caller, *, on: bool) -> None:
    await must_be_staff(db, caller)
    await settings.change(db, caller, ladder=on)


async def new_season(db: Db, caller: Caller, season: int) -> None:
    """Starts this season now, in every rule set. A second tap starts no other."""
    starts = (await must_be_staff(db, caller)).seasons
    if season != len(starts) + 2:
        refuse("season-has-moved-on")
    await settings.change(db, caller, seasons=(*starts, now()))


async def take_season_back(db: Db, caller: Caller, season: int) -> None:
    """Joins the latest season to the one before it."""
    starts = (await must_be_staff(db, caller)).seasons
    if not starts or season != len(starts) + 1:
        refuse("season-has-moved-on")
    await settings.change(db, caller, seasons=starts[:-1])
