"""Which tournament a person means."""

from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.settings import Settings
from bot.model.tournament import Stage, Tournament
from bot.store import duels, settings, tournaments
from bot.store.database import Db
from bot.text import LABEL_GAP
from rules.core.names import fold
from rules.core.reading import shown

#: A name is looked for among those under way, and among so many of the latest.
RECENT = 25
OPEN: tuple[Stage, ...] = ("entering", "running")


def label(tournament: Tournament) -> str:
    return f"{tournament.number}{LABEL_GAP}{tournament.name}"


def _is_in_sight(caller: Caller, current: Settings, tournament: Tournament) -> bool:
    """Its channel may be private."""
    concerned = tournament.seed_of(caller.user) is not None or caller.user == tournament.organiser
    has_role = current.is_fato(caller) or current.is_staff(caller)
    return concerned or has_role or caller.channel == tournament.channel or caller.may_read(tournament.channel)


async def in_sight(db: Db, caller: Caller) -> list[Tournament]:
    """Those under way first, and then the latest."""
    current = await settings.get(db, caller.guild)
    found = [*await tournaments.at_stage(db, caller.guild, *OPEN), *await tournaments.latest(db, caller.guild, RECENT)]
    return [each for each in {each.id: each for each in found}.values() if _is_in_sight(caller, current, each)]


async def numbered(caller: Caller, number: int, db: Db) -> Tournament:
    found = await tournaments.by_number(db, caller.guild, number)
    if found is None or not _is_in_sight(caller, await settings.get(db, caller.guild), found):
        refuse("no-such-tournament", text=str(number))
    return found


async def meant(caller: Caller, text: str | None, stages: tuple[Stage, ...], db: Db) -> Tournament:
    """The one named. Else, of those at these stages, this channel's or the only one; else the latest."""
    if text:
        return await _named(db, caller, text)
    here = await duels.current_or_last(db, caller.channel)
    if "running" in stages and here and here.duel.tournament and here.duel.holds_channel:
        return await tournaments.by_number(db, caller.guild, here.duel.tournament) or refuse("no-tournaments")
    known = await in_sight(db, caller) or refuse("no-tournaments")
    fitting = [each for each in known if each.stage in stages]
    fitting = [each for each in fitting if each.channel == caller.channel] or fitting
    if len(fitting) > 1:
        refuse("which-tournament", name=tuple(map(label, fitting)))
    return (fitting or known)[0]


async def _named(db: Db, caller: Caller, text: str) -> Tournament:
    """By its name, its label or its number."""
    known, typed = await in_sight(db, caller), fold(text)
    if whole := [each for each in known if typed in (fold(each.name), fold(label(each)))]:
        return whole[0]
    if (number := text.partition(LABEL_GAP)[0].strip()).isdecimal() and len(number) < 10:
        return await numbered(caller, int(number), db)
    partly = [each for each in known if typed and typed in fold(each.name)]
    if len(partly) > 1:
        refuse("which-tournament", name=tuple(map(label, partly)))
    return partly[0] if partly else refuse("no-such-tournament", text=shown(text))
