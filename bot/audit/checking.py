"""`/audit verify`: the verifier, on a stored duel or on an attached export."""

import msgspec

from bot.audit import archive, findings, packing
from bot.audit.access import duel_for
from bot.audit.archive import Archive, Content, Leaf
from bot.audit.verifier import Report, verify
from bot.model.caller import Caller
from bot.model.ids import DuelNumber
from bot.model.message import GOLD, RED, Message, embeds_of
from bot.store import audit
from bot.store.database import Db
from bot.text import plain
from bot.wording import words_for

#: An attachment is unpacked inside the bot, so it gets less room than `fato verify` gives.
MAX_ATTACHED = 32 * packing.MIB


async def stored(db: Db, caller: Caller, number: DuelNumber | None) -> tuple[DuelNumber, Archive]:
    """A duel's number and its whole journal, which never leaves the bot: only the report does."""
    duel = await duel_for(db, caller, number)
    rows = await audit.stored_rows(db, duel.id, duel.entries)
    leaves = [Leaf(digest, body.decode(errors="replace"), _enclosed(enclosed)) for body, digest, enclosed in rows]
    return duel.number, archive.archive_of(leaves, duel.head)


def _enclosed(stored: bytes) -> dict[str, Content]:
    """What cannot be read counts as missing, so that the report names its entry."""
    try:
        return msgspec.json.decode(stored, type=dict[str, Content])
    except ValueError:
        return {}


def attached(data: bytes, posted: str | None) -> Report:
    return verify(archive.read(packing.unpack(data, MAX_ATTACHED)), posted)


def card(language: str, subject: str, report: Report) -> Message:
    words = words_for(language)
    title = words("verify-title", name=subject, passed="no" if report.fault else "yes")
    text = "\n".join(map(plain, findings.lines(words, report)))
    return Message(embeds=embeds_of(text, RED if report.fault else GOLD, title=title))
