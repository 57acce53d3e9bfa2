"""The results that stand, filled in from the duels that have already ended."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    results = op.create_table(
        "results",
        sa.Column("duel", sa.Integer(), nullable=False),
        sa.Column("seat", sa.String(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("ruleset", sa.String(), nullable=False),
        sa.Column("side", sa.String(), nullable=False),
        sa.Column("user", sa.BigInteger(), nullable=True),
        sa.Column("character", sa.Integer(), nullable=True),
        sa.Column("outcome", sa.String(), nullable=False),
        sa.Column("training", sa.Boolean(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("px", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("duel", "seat"),
    )
    op.create_index("results_by_character", "results", ["character", "ended_at"])
    op.create_index("results_by_ruleset", "results", ["guild", "ruleset", "ended_at"])
    connection = op.get_bind()
    ended = sa.text("SELECT id, guild, number, ruleset, ended_at, data FROM duels WHERE status = 'ended'")
    for some in connection.execute(ended).partitions(500):
        if rows := [row for duel in some for row in _rows(duel)]:
            connection.execute(results.insert(), rows)


def _rows(duel: sa.Row[Any]) -> Iterator[dict[str, Any]]:
    """A duel that cannot be read has none, and keeps no other from being migrated."""
    try:
        data = json.loads(duel.data)
        ending, seats, options = data["ending"], data["seats"].values(), data["terms"]["options"]
    except (ValueError, KeyError, TypeError):
        return
    shared = {"duel": duel.id, "guild": duel.guild, "number": duel.number, "ruleset": duel.ruleset, "px": 0}
    shared |= {"ended_at": duel.ended_at, "training": bool(options.get("training"))}
    for seat in () if data.get("sparring") else seats:
        own = {"seat": seat["id"], "side": seat["side"], "user": seat.get("user"), "character": seat.get("character")}
        yield shared | own | {"outcome": _outcome(ending, seat["side"])}


def _outcome(ending: dict[str, Any], side: str) -> str:
    if ending.get("winner"):
        return "won" if ending["winner"] == side else "lost"
    return "void" if ending["reason"] in ("annulled", "abandoned") else "drawn"
