"""A duel as files, in the format asked for."""

from collections.abc import Callable

from bot.audit import archive, markdown, packing, spreadsheet, webpage
from bot.audit.access import Dossier
from bot.audit.archive import Content, Leaf
from bot.audit.reading import Reading
from bot.audit.visibility import Visibility
from bot.errors import refuse
from bot.journal.entries import Record
from bot.model.message import File
from bot.wording import words_for


def _json(dossier: Dossier) -> bytes:
    visibility = dossier.visibility
    if not visibility.records:
        refuse("audit-is-cut")
    if visibility.masked and dossier.duel.ending is None:
        # An NPC's dice, taken from a total on a card, would give its hidden bonus.
        refuse("json-would-unmask")
    return archive.written((_leaf(visibility, each) for each in visibility.records), visibility.records[-1].hash)


def _leaf(visibility: Visibility, record: Record) -> Leaf:
    withheld = [role for role in record.enclosed if (record.entry.number, role) in visibility.withheld]
    enclosed = {
        role: Content(each.salt, each.content) for role, each in record.enclosed.items() if role not in withheld
    }
    return Leaf(record.hash, record.body.decode(), enclosed, withheld)


#: Each format's extension and writer.
FORMATS: dict[str, tuple[str, Callable[[Dossier], bytes]]] = {
    "html": ("html", lambda dossier: webpage.render(Reading(dossier))),
    "markdown": ("md", lambda dossier: markdown.render(Reading(dossier))),
    "csv": ("csv", lambda dossier: spreadsheet.render(Reading(dossier))),
    "json": ("json", _json),
}


def export(dossier: Dossier, form: str) -> list[File]:
    """One file, unless it is too big for Discord even when compressed."""
    extension, write = FORMATS[form]
    stem = words_for(dossier.reader.language)("export-file", number=str(dossier.duel.number))
    return packing.pack(File(f"{stem}.{extension}", write(dossier)))
