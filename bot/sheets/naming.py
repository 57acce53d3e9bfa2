"""What a character may be called."""

import unicodedata
from itertools import compress

from bot.errors import refuse
from bot.model.duel import MAX_NAME
from bot.sheets.lettering import joins_an_emoji
from rules.core.names import fold

#: Letters and symbols to Unicode, but nothing to the eye.
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", " "))


def clean_name(text: str) -> str:
    """One line, with no invisible characters outside an emoji, nor the dot that ends a name in autocomplete."""
    if len(text) > 50 * MAX_NAME:
        refuse("bad-name", most=MAX_NAME)
    line = " ".join(text.split())
    is_kept = (
        unicodedata.category(char) not in ("Cc", "Cf", "Cs") or joins_an_emoji(line, at) for at, char in enumerate(line)
    )
    visible = "".join(compress(line, is_kept))
    name = unicodedata.normalize("NFC", " ".join(visible.translate(_BLANKS).split()))
    if not fold(name) or len(name) > MAX_NAME:
        refuse("bad-name", most=MAX_NAME)
    return name.replace(" · ", " - ")
