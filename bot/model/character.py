"""A player's character, and what its sheet comes to under today's rules."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import Illegal, Refusal
from rules.core.phrases import say
from rules.core.referee import Referee

#: As much as a form's box holds.
MAX_DESCRIPTION = 4000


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
    #: Damage carried over from earlier duels, as it stood at the moment from which days of healing are counted.
    wounds: int = 0
    resting_since: float | None = None
    #: All that its player says of it which the rules do not use.
    description: str = ""
    #: The PX that people have awarded. Those from duels are in the table of results.
    px: int = 0
    #: Its player, a Fato, has made a hidden NPC of it. Only they and staff can look it up.
    hidden: bool = False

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


def in_force(character: Character, sheet: dict[str, Any]) -> Character:
    """The character fighting with this sheet, and with nothing left for staff to answer."""
    preset = character.preset if same_sheet(sheet, character.sheet) else None
    return replace(character, sheet=sheet, preset=preset, approved=True, proposed=None, sent_back=None, asked_in=None)


def unchecked(character: Character) -> Character:
    """The character on a server that no longer approves sheets. Only a change that staff refused stays out."""
    return in_force(character, character.sheet if character.sent_back else character.latest)


def completed(referee: Referee, character: Character) -> Character:
    """The character with the default of each field that the rule set has gained, and none that it has lost."""
    defaults = {field.key: field.default for field in referee.sheet_fields}

    def whole(sheet: dict[str, Any]) -> dict[str, Any]:
        return {key: sheet.get(key, default) for key, default in defaults.items()}

    return replace(character, sheet=whole(character.sheet), proposed=character.proposed and whole(character.proposed))


def differs(character: Character, fixed: dict[str, Any]) -> bool:
    """Whether its sheet has changed since a duel took this copy. A field that only one of them has is no change."""
    return not same_sheet(fixed | character.sheet, character.sheet | fixed)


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
