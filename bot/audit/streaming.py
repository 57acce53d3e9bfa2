"""Builds a long export a piece at a time."""

from collections.abc import Iterable
from io import BytesIO


def encoded(pieces: Iterable[str]) -> bytes:
    """The pieces in UTF-8. Joined first, one emoji would make the whole text take four bytes a character."""
    written = BytesIO()
    written.writelines(map(str.encode, pieces))
    return written.getvalue()
