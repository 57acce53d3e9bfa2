"""What a bot does when it finds itself started on a backup.

Play that the backup lacks may have revealed a duel's secret, and with it every die to come. So each duel under
way commits to a new secret, and tells its players what happened. A fight that had not begun is posted again,
since its card may have lost its buttons after the backup was made.
"""

import logging

from sqlalchemy.exc import OperationalError

from bot.duels import finding
from bot.duels.handle import DuelHandle
from bot.duels.transaction import Transaction
from bot.journal.dice import commitment, new_secret
from bot.model.duel import UNDER_WAY, Status
from bot.model.ids import DuelId
from bot.services import Services
from bot.store import duels, meta
from bot.store.files import COPIED_AT
from bot.text import timestamp
from bot.tournaments import upkeep
from rules.core.phrases import say

log = logging.getLogger(__name__)

#: The fights that have a card, and no journal yet.
OFFERED: tuple[Status, ...] = ("challenge", "staging")
#: Starts a key in `meta` for each duel that has yet to be told, so that a crash midway tells none twice.
UNTOLD = "restored:"


async def announce(services: Services) -> None:
    """Gives each duel under way a new secret and a notice, if the database is a backup. No move may come first."""
    async with services.database.writing() as db:
        if copied_at := await meta.get(db, COPIED_AT):
            log.warning("This database is a backup. Every duel under way will be told, and gets a new secret.")
            for duel in await duels.ids_with_status(db, *UNDER_WAY, *OFFERED):
                await meta.put(db, f"{UNTOLD}{duel}", copied_at)
            await upkeep.after_restore(db)
            await meta.remove(db, COPIED_AT)
        untold = await meta.starting_with(db, UNTOLD)
    for key, copied_at in untold.items():
        duel = DuelId(int(key.removeprefix(UNTOLD)))
        try:
            async with DuelHandle(services, None, finding.by_id(duel)).changing() as tx:
                if tx.duel.status in UNDER_WAY:
                    _tell(tx, float(copied_at))
                elif tx.duel.status in OFFERED:
                    tx.story.append(say("offer-restored", when=timestamp(float(copied_at))))
                await meta.remove(tx.db, key)
        except OperationalError:
            raise
        except Exception:
            log.exception("Duel %s could not be told of the restore; the next start tries again.", duel)


def _tell(tx: Transaction, copied_at: float) -> None:
    duel, secret = tx.duel, new_secret()
    notice = say("duel-restored", when=timestamp(copied_at), entry=str(duel.entries))
    duel.secrets.append(secret)
    tx.note("restored", commits=commitment(secret), detail={"copied_at": copied_at})
    tx.story.append(notice)
    tx.outbox.for_staff.append(notice)
    duel.pinged = []
