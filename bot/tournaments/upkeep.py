"""What becomes of tournaments when a person is erased or a backup is restored, and the record of their cards."""

from collections.abc import Callable

from bot.journal.dice import new_secret
from bot.model.tournament import Entrant, Tournament
from bot.services import Services
from bot.store import tournaments
from bot.store.database import Db
from bot.tournaments.office import opened


async def erase(services: Services, guild: int, user: int) -> set[str]:
    """Takes a person out of a server's tournaments, and returns the names that they went by there.

    It comes before their duels are erased, so that no new match opens for them. That erasure ends the one they are in.
    """
    names: set[str] = set()
    afterwards: list[Callable[[], None]] = []
    async with services.database.writing() as db:
        for tournament in await tournaments.naming(db, guild, user):
            async with opened(db, services, None, tournament, afterwards) as office:
                if tournament.organiser == user:
                    tournament.organiser, tournament.terms.note = None, ""
                if seed := tournament.seed_of(user):
                    names |= {tournament.seeded(seed).name, tournament.seeded(seed).player}
                    _anonymise(tournament, seed, office.words("erased-fighter", number=str(seed)))
            services.workers.tournament_is_due(tournament.id)
    for wake in afterwards:
        wake()
    return names


def _anonymise(tournament: Tournament, seed: int, name: str) -> None:
    old = tournament.entrants.pop(seed - 1)
    if tournament.bracket:
        nobody = Entrant(entry=old.entry, user=None, character=None, player="", name=name, sheet={}, roll=old.roll)
        tournament.entrants.insert(seed - 1, nobody)


async def after_restore(db: Db) -> None:
    """Cards may show play that the backup lacks, and a draw's secret may have been revealed since."""
    for tournament in await tournaments.at_stage(db, None, "entering", "running"):
        tournament.secret = tournament.secret if tournament.bracket else new_secret()
        tournament.revision += 1
        await tournaments.save(db, tournament)


async def note_card(db: Db, shown: Tournament, message: int) -> None:
    """Records which message is the card and what it shows, unless the tournament has moved channel meanwhile."""
    tournament = await tournaments.by_id(db, shown.id)
    if tournament and tournament.channel == shown.channel:
        tournament.card, tournament.shown = message, shown.revision
        await tournaments.save(db, tournament)
