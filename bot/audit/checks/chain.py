"""The chain: each entry hashes rightly, and follows from the one before."""

from hashlib import sha256

import msgspec
from msgspec import Struct

from bot.audit.archive import Archive
from bot.audit.checks.report import MISSHAPEN, Fault, fault
from bot.audit.checks.shapes import stray_key
from bot.journal.entries import BEFORE_THE_FIRST, RELEASED_FORMATS, Enclosure, Entry, Record
from rules.core.errors import Malformed
from rules.core.phrases import say
from rules.core.reading import shown
from rules.core.revisions import REVISION


class _Link(Struct):
    """What an entry has in every format, whichever release wrote it."""

    format: int
    duel: str
    number: int
    previous: str
    revision: int = 0


_link, _entry = msgspec.json.Decoder(_Link), msgspec.json.Decoder(Entry)


def chained(archive: Archive) -> tuple[list[Record], Fault | None]:
    """The entries as far as they are rightly chained, and what stops them there. Refuses a later release's log."""
    links, broken = _links(archive)
    if not broken and (links[-1].format > max(RELEASED_FORMATS) or links[-1].revision > REVISION):
        raise Malformed(say("export-is-newer"))
    records: list[Record] = []
    for link, leaf in zip(links, archive.entries, strict=False):
        try:
            body = leaf.body.encode()
            entry = _entry.decode(body)
            stray = stray_key(body, entry)
            enclosed = {role: Enclosure.of(each.salt, each.content) for role, each in leaf.enclosed.items()}
        except MISSHAPEN:
            return records, fault(link.number, "fault-unreadable")
        if stray is not None:
            return records, fault(link.number, "fault-stray", text=shown(stray))
        if link.format not in RELEASED_FORMATS or not 0 <= link.revision <= REVISION:
            return records, fault(link.number, "fault-unreadable")
        records.append(Record(entry, enclosed, body, leaf.hash))
    return records, broken


def _links(archive: Archive) -> tuple[list[_Link], Fault | None]:
    links: list[_Link] = []
    previous = BEFORE_THE_FIRST
    for number, leaf in enumerate(archive.entries, 1):
        try:
            body = leaf.body.encode()
            if sha256(body).hexdigest() != leaf.hash:
                return links, fault(number, "fault-hash")
            link = _link.decode(body)
        except MISSHAPEN:
            return links, fault(number, "fault-unreadable")
        last = links[-1] if links else link
        if link.number != number:
            return links, fault(number, "fault-order", found=str(link.number))
        if link.previous != previous or link.duel != last.duel:
            return links, fault(number, "fault-link")
        if link.revision < last.revision or link.format < last.format:
            return links, fault(number, "fault-older")
        links.append(link)
        previous = leaf.hash
    return links, None if links and previous == archive.head else fault(len(links) + 1, "fault-ends-early")
