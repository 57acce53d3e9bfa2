"""Who may audit, and the duel that they get."""

from dataclasses import dataclass
from functools import cached_property

from bot.audit.visibility import Visibility, fights_in, visibility_of
from bot.errors import refuse
from bot.journal.entries import Record
from bot.model.caller import Caller
from bot.model.duel import Duel
from bot.model.ids import DuelNumber
from bot.model.settings import Settings
from bot.store import duels, journal, rulesets, settings
from bot.store.database import Db
from rules.core.referee import Referee


@dataclass(frozen=True)
class Dossier:
    """A duel and its journal, opened by one person."""

    duel: Duel
    referee: Referee
    #: Unfiltered: what is shown comes from `visibility`.
    records: list[Record]
    reader: Caller
    settings: Settings

    @cached_property
    def visibility(self) -> Visibility:
        return visibility_of(self.duel, self.records, self.reader.user)


async def is_staff(db: Db, caller: Caller) -> bool:
    return (await settings.get(db, caller.guild)).is_staff(caller)


async def must_be_staff(db: Db, caller: Caller) -> None:
    if not await is_staff(db, caller):
        refuse("audit-is-for-staff")


async def _referees(db: Db, caller: Caller, duel: Duel) -> bool:
    person = duel.people.get(caller.user)
    has_sat = person is not None and person.fato and not fights_in(duel, caller.user)
    return has_sat and (await settings.get(db, caller.guild)).is_fato(caller)


async def duel_for(db: Db, caller: Caller, number: DuelNumber | None, *, or_own: bool = False) -> Duel:
    """For staff, the duel's Fato and, with `or_own`, a fighter once it has ended. Nobody else learns that it exists."""
    found = await (duels.by_number(db, caller.guild, number) if number else duels.current_or_last(db, caller.channel))
    if found and await _referees(db, caller, found.duel):
        pass
    elif not or_own:
        await must_be_staff(db, caller)
    elif not await is_staff(db, caller) and not (found and found.duel.ending and found.duel.seats_of(caller.user)):
        refuse("export-is-for-fighters")
    if found is None:
        refuse("no-such-duel" if number else "no-duel-to-audit", number=str(number))
    return found.duel if found.duel.entries else refuse("duel-not-started")


async def dossier(db: Db, caller: Caller, number: DuelNumber | None, *, or_own: bool = False) -> Dossier:
    return await opened(db, caller, await duel_for(db, caller, number, or_own=or_own))


async def opened(db: Db, caller: Caller, duel: Duel) -> Dossier:
    """For a caller who is known to be allowed."""
    # A move may be saved between the two reads, and what is secret is judged by the duel as it was read.
    records = (await journal.read(db, duel.id))[: duel.entries]
    referee = await rulesets.fixed(db, duel.guild, duel.ruleset, duel.values_digest)
    return Dossier(duel, referee, records, caller, await settings.get(db, duel.guild))
