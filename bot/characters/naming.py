"""What a character may be called."""

import unicodedata

from bot.duels.model import MAX_NAME
from bot.errors import refuse
from rules.core.names import fold


def clean_name(text: str) -> str:
    """One line, with no invisible or control characters, nor the dot that ends a name in autocomplete."""
    visible = "".join(char for char in " ".join(text.split()) if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if not fold(name) or len(name) > MAX_NAME:
        refuse("bad-name", most=MAX_NAME)
    return name.replace(" · ", " - ")
