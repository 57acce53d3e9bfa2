"""A player's character, and what its sheet comes to under today's rules."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import Illegal, Refusal
from rules.core.phrases import say
from rules.core.referee import Referee


class Character(Struct, kw_only=True):
    id: int = 0
    guild: int
    owner: int
    ruleset: str
    name: str
    sheet: dict[str, Any]
    #: The preset that the sheet still is, if it was never edited.
    preset: str | None = None
    portrait: str | None = None
    #: When it was made or last chosen. A player's latest is the one they play by default.
    chosen_at: float = 0
    #: False for a new character that staff have yet to approve.
    approved: bool = True
    #: A changed sheet that waits for staff.
    proposed: dict[str, Any] | None = None
    #: Why staff sent back the new or changed sheet. It waits again once its player changes it.
    sent_back: str | None = None
    #: The channel in which its player asked for approval, and will hear the answer.
    asked_in: int | None = None
    #: Damage carried over from earlier duels.
    wounds: int = 0

    @property
    def latest(self) -> dict[str, Any]:
        """The sheet as its player last wrote it, approved or not."""
        return self.proposed or self.sheet

    @property
    def waits(self) -> bool:
        return (not self.approved or self.proposed is not None) and self.sent_back is None


def same_sheet(one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Whether two sheets say the same, though one has lists for tuples or its skills in another order."""

    def plain(sheet: dict[str, Any]) -> dict[str, Any]:
        return {key: set(value) if isinstance(value, list | tuple) else value for key, value in sheet.items()}

    return plain(one) == plain(other)


def completed(referee: Referee, character: Character) -> Character:
    """The character with the default of each field that the rule set has gained since the sheet was saved."""
    defaults = {field.key: field.default for field in referee.sheet_fields}
    proposed = character.proposed and defaults | character.proposed
    return replace(character, sheet=defaults | character.sheet, proposed=proposed)


def preset_of(referee: Referee, character: Character) -> str | None:
    """The preset that the sheet still is. House rules may have changed or removed it since."""
    key, sheet = character.preset, completed(referee, character).sheet
    return key if key in referee.values.presets and same_sheet(sheet, referee.preset(key)) else None


def usable(referee: Referee, character: Character) -> dict[str, Any]:
    """The checked sheet, or a refusal that says what in it the server's rules no longer allow."""
    try:
        return referee.sheet(character.sheet)
    except Refusal as refusal:
        raise Illegal(say("sheet-no-longer-fits", name=character.name), *refusal.problems) from refusal
