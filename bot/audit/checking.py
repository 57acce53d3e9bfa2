"""`/audit verify`: the verifier, on a stored duel or on an attached export. All but the reading is for a thread."""

from typing import NamedTuple

import msgspec

from bot.audit import archive, findings, packing
from bot.audit.access import duel_for
from bot.audit.archive import Content, Leaf
from bot.audit.checks.report import Report
from bot.audit.verifier import verify
from bot.audit.visibility import fights_in
from bot.model.caller import Caller
from bot.model.duel import Duel
from bot.model.ids import DuelNumber
from bot.model.message import GOLD, RED, Message, embeds_of
from bot.store import audit
from bot.store.database import Db
from bot.text import plain
from bot.wording import words_for

#: An attachment is unpacked inside the bot, so it gets less room than `fato verify` gives.
MAX_ATTACHED = 32 * packing.MIB


class Stored(NamedTuple):
    """A duel's whole journal, which never leaves the bot: only the report does."""

    duel: Duel
    rows: list[tuple[bytes, str, bytes]]
    #: Its reader may not see what is sealed or hidden in it.
    discreet: bool


async def read_stored(db: Db, caller: Caller, number: DuelNumber | None) -> Stored:
    duel = await duel_for(db, caller, number)
    rows = await audit.stored_rows(db, duel.id, duel.entries)
    return Stored(duel, rows, discreet=duel.ending is None or fights_in(duel, caller.user))


def stored(language: str, log: Stored, posted: str | None, *, strict: bool) -> Message:
    leaves = [Leaf(digest, body.decode(errors="replace"), _enclosed(enclosed)) for body, digest, enclosed in log.rows]
    report = verify(archive.archive_of(leaves, log.duel.head), posted, strict=strict)
    subject = words_for(language)("duel-number", number=str(log.duel.number))
    return _card(language, subject, report, discreet=log.discreet)


def _enclosed(stored: bytes) -> dict[str, Content]:
    """What cannot be read counts as missing, so that the report names its entry."""
    try:
        return msgspec.json.decode(stored, type=dict[str, Content])
    except ValueError:
        return {}


def attached(language: str, data: bytes, posted: str | None, *, strict: bool) -> Message:
    report = verify(archive.read(packing.unpack(data, MAX_ATTACHED)), posted, strict=strict)
    return _card(language, words_for(language)("verify-the-file"), report)


def _card(language: str, subject: str, report: Report, *, discreet: bool = False) -> Message:
    passed = "no" if report.fault else "partly" if report.unconfirmed else "yes"
    title = words_for(language)("verify-title", name=subject, passed=passed)
    text = "\n".join(map(plain, findings.lines(language, report, discreet=discreet)))
    return Message(embeds=embeds_of(text, RED if report.fault else GOLD, title=title))
