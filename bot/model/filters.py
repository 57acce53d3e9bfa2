"""What an audit looks for."""

from msgspec import Struct


class Filters(Struct, frozen=True, kw_only=True, omit_defaults=True):
    player: int | None = None
    character: str | None = None
    fato: int | None = None
    channel: int | None = None
    ruleset: str | None = None
    #: When the duel was proposed: from `since` on, and before `until`.
    since: float | None = None
    until: float | None = None
    #: An outcome, or the status of a duel that has none yet.
    outcome: str | None = None
    ruled: bool | None = None
