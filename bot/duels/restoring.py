"""What a bot does when it finds itself started on a backup.

Play that the backup lacks may have revealed a duel's secret, and with it every die to come. So each duel under
way commits to a new secret, and tells its players what happened.
"""

from __future__ import annotations

import logging
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy.exc import OperationalError

from bot.cards.text import timestamp
from bot.duels.model import UNDER_WAY
from bot.duels.sitting import Sitting
from bot.journal.dice import commitment, new_secret
from bot.store import duels, meta
from bot.store.files import COPIED_AT
from rules.core.phrases import say

if TYPE_CHECKING:
    from bot.services import Services

log = logging.getLogger(__name__)

#: Starts a key in `meta` for each duel that has yet to be told, so that a crash midway tells none twice.
UNTOLD = "restored:"


async def announce(services: Services) -> None:
    """Must end before any move is taken."""
    async with services.database.writing() as db:
        if copied_at := await meta.get(db, COPIED_AT):
            log.warning("This database is a backup. Every duel under way will be told, and gets a new secret.")
            for duel in await duels.ids_with_status(db, *UNDER_WAY):
                await meta.put(db, f"{UNTOLD}{duel}", copied_at)
            await meta.remove(db, COPIED_AT)
        untold = await meta.starting_with(db, UNTOLD)
    for key, copied_at in untold.items():
        duel = int(key.removeprefix(UNTOLD))
        try:
            async with services.sitting(None, partial(duels.by_id, duel=duel)) as sitting:
                if sitting.duel.status in UNDER_WAY:
                    _tell(sitting, float(copied_at))
                await meta.remove(sitting.db, key)
        except OperationalError:
            raise
        except Exception:
            log.exception("Duel %s could not be told of the restore; the next start tries again.", duel)


def _tell(sitting: Sitting, copied_at: float) -> None:
    duel, secret = sitting.duel, new_secret()
    notice = say("duel-restored", when=timestamp(copied_at), entry=str(duel.entries), hash=commitment(secret))
    duel.secrets.append(secret)
    sitting.note("restored", commits=commitment(secret), detail={"copied_at": copied_at})
    sitting.story.append(notice)
    sitting.for_staff.append(notice)
    duel.pinged = []
    sitting.changed = sitting.rewinds_clock = True
