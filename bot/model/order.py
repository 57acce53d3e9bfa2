"""A move as a player sent it, before it is understood."""

from typing import Any, Literal

from msgspec import Struct

from bot.model.ids import DuelNumber


class Order(Struct, kw_only=True, omit_defaults=True):
    """Everything that a player sent for a move, kept whole so that it can be a draft."""

    duel: DuelNumber = DuelNumber(0)
    fighter: str = ""
    #: The entry of the card that it answers; 0 for a command, which answers whatever is open.
    seen: int = 0
    action: str = ""
    target: str = ""
    tags: str = ""
    #: What was picked in the form, by field.
    fields: dict[str, Any] = {}
    text: str = ""
    #: What to do about a doubtful bracket in the prose.
    brackets: Literal["ask", "mend", "ignore"] = "ask"
    #: It is sent as it is, with no form.
    direct: bool = False
    #: The draft that it was filled in from.
    draft: int = 0
    #: It is that draft itself, sent by a button, so a second tap must not send it again.
    once: bool = False
