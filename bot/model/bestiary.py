"""What a Fato keeps for later fights: an NPC, or a whole encounter."""

from typing import Any

from msgspec import Struct

from bot.model.duel import Level, Seat, Terms

#: Starts the value by which a list names an entry. Its id follows.
KEPT = "kept:"


class Npc(Struct, omit_defaults=True):
    name: str
    sheet: dict[str, Any]
    own_health: int | None = None
    hidden: bool = True
    autopilot: Level | None = None
    defends: bool = False
    #: In an encounter, those with the same side fight together.
    side: str = ""

    @classmethod
    def of(cls, seat: Seat) -> "Npc":
        return cls(seat.name, seat.sheet or {}, seat.own_health, seat.hidden, seat.autopilot, seat.defends, seat.side)

    def seat(self, name: str, side: str) -> Seat:
        own: dict[str, Any] = {key: getattr(self, key) for key in ("own_health", "hidden", "autopilot", "defends")}
        return Seat(id="", side=side, name=name, sheet=self.sheet, npc=True, **own)


class Staging(Struct):
    """How an encounter was set up, besides its NPCs."""

    terms: Terms
    opens: str = ""
    hold: bool = False
    by_round: bool = False


class Kept(Struct, kw_only=True):
    id: int = 0
    name: str
    ruleset: str
    npcs: list[Npc]
    #: None for a single NPC.
    staging: Staging | None = None

    @property
    def key(self) -> str:
        return f"{KEPT}{self.id}"

    @property
    def label(self) -> str:
        return f"{'⚔️' if self.staging else '📖'} {self.name}"
