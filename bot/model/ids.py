"""The two ways to name a duel, as types, so that neither can be taken for the other."""

from typing import NewType

#: A duel's row in the database. People never see it.
DuelId = NewType("DuelId", int)
#: What people call a duel. Each server counts its own from 1, and 0 names none.
DuelNumber = NewType("DuelNumber", int)


def duel_number(part: str) -> DuelNumber:
    """Reads the duel from a part of a button's or a form's id."""
    return DuelNumber(int(part))
