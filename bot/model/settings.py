"""A server's settings, and who holds its roles."""

from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.model.budget import Budget
from bot.model.caller import Caller
from bot.now import HOUR


class Settings(Struct, frozen=True):
    #: None follows the server's locale.
    language: str | None = None
    fato_role: int | None = None
    staff_role: int | None = None
    staff_channel: int | None = None
    #: Seconds to answer a prompt; 0 is untimed.
    pace: int = 48 * HOUR
    odds: bool = True
    approval: bool = False
    lasting_wounds: bool = False
    #: Whether a card shows its dice and modifiers, or else has a button for them.
    working: bool = True
    #: The damage that a character heals of in each day between fights.
    daily_healing: int = 0
    healer_role: int | None = None
    #: The one in which staff give days, and exports tell the time.
    time_zone: str = "UTC"
    #: By rule set.
    budgets: dict[str, Budget] = {}
    ladder: bool = True
    #: When each season after the first began.
    seasons: tuple[float, ...] = ()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def is_fato(self, caller: Caller) -> bool:
        return _holds(caller, self.fato_role)

    def is_staff(self, caller: Caller) -> bool:
        return _holds(caller, self.staff_role)

    def is_healer(self, caller: Caller) -> bool:
        return self.healer_role in caller.roles


def _holds(caller: Caller, role: int | None) -> bool:
    """Until a server names the role, those who manage the server stand in for it."""
    return caller.manages_server if role is None else role in caller.roles
