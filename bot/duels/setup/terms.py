"""Reads a duel's terms and pace as a person typed them."""

import re
from typing import Any

from bot.errors import refuse
from bot.model.duel import Terms
from bot.now import HOUR
from bot.text import LABEL_GAP
from rules.core import tags
from rules.core.errors import Malformed
from rules.core.names import fold, nearest
from rules.core.phrases import say
from rules.core.reading import Reader, shown
from rules.core.referee import Referee

LIVE = 10 * 60
SHORTEST, LONGEST = 60, 30 * 24 * HOUR
#: What autocomplete suggests.
PACES = (5 * 60, LIVE, 30 * 60, 6 * HOUR, 24 * HOUR, 48 * HOUR, 7 * 24 * HOUR, 0)

_NAMED = {"untimed": 0, "senza tempo": 0, "none": 0, "0": 0, "live": LIVE, "dal vivo": LIVE}
_NAMED |= {"slow": 48 * HOUR, "lento": 48 * HOUR}
_UNITS = {
    60: ("m", "min", "minute", "minutes", "minuto", "minuti"),
    HOUR: ("h", "hour", "hours", "ora", "ore"),
    24 * HOUR: ("d", "g", "gg", "day", "days", "giorno", "giorni"),
}


def read_pace(text: str) -> int:
    """Seconds, from `10 min`, `48h` or `3 giorni`; 0 for untimed."""
    typed = fold(text.partition(LABEL_GAP)[0])
    if typed in _NAMED:
        return _NAMED[typed]
    found = re.fullmatch(r"([0-9]{1,6}(?:[.,][0-9]{1,2})?) ?([a-z]+)", typed)
    unit = next((seconds for seconds, names in _UNITS.items() if found and found[2] in names), 0)
    seconds = round(float(found[1].replace(",", ".")) * unit) if found and "-" not in text else 0
    return seconds if SHORTEST <= seconds <= LONGEST else refuse("bad-pace", text=shown(text))


def read_terms(referee: Referee, text: str, pace: int, *, safe_moves: bool = False) -> Terms:
    """Tags set the rule set's options. Other words are kept as a note that binds only the players."""
    reader = Reader(referee.ruleset.folder, referee.values.labels)
    fields, bracketed = referee.option_fields, set(tags.in_prose(text))
    known = sorted(
        tags.vocabulary(fields, reader) | {name for each in fields for name in reader.spellings("option", each.key)}
    )
    found: list[Any] = []
    notes = []
    for piece in tags.in_list(text):
        if option := tags.read(piece, fields, reader):
            found.append(option)
        elif (
            near := nearest(piece.rstrip("0123456789=: "), known, 60 if piece in bracketed else 80)
        ) or piece in bracketed:
            valid = tuple(each.key for each in fields)
            raise Malformed(say("term-is-unknown", text=shown(piece), near=near or "", option=valid))
        else:
            notes.append(piece)
    return Terms(options=tags.gather(found), pace=pace, safe_moves=safe_moves, note=", ".join(notes))
