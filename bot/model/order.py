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
    #: The moves picked to follow it, each with its fields.
    later: list[tuple[str, dict[str, Any]]] = []
    text: str = ""
    #: The doubt that its author was last asked about, and the option that they took for each one answered.
    asked: str = ""
    settled: dict[str, int] = {}
    #: What to do about any other doubtful bracket in the prose.
    brackets: Literal["ask", "mend", "ignore"] = "ask"
    #: It is sent as it is, with no form.
    direct: bool = False
    #: The draft that it was filled in from.
    draft: int = 0
    #: That draft was put in the form without being asked for.
    prefilled: bool = False
    #: It is that draft itself, sent by a button, so a second tap must not send it again.
    once: bool = False
