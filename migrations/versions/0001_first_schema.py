"""Servers, characters, duels, the journal, the queue of posts and drafts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "changes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("actor", sa.BigInteger(), nullable=True),
        sa.Column("owner", sa.BigInteger(), nullable=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("before", sa.LargeBinary(), nullable=True),
        sa.Column("after", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("changes_by_guild", "changes", ["guild", "id"])
    op.create_table(
        "characters",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("owner", sa.BigInteger(), nullable=False),
        sa.Column("ruleset", sa.String(), nullable=False),
        sa.Column("folded_name", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("characters_by_owner", "characters", ["guild", "owner", "ruleset", "folded_name"], unique=True)
    op.create_table(
        "drafts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("user", sa.BigInteger(), nullable=False),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.Column("spent", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("drafts_by_user", "drafts", ["guild", "user", "id"])
    op.create_table(
        "duels",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("held_channel", sa.BigInteger(), nullable=True),
        sa.Column("ruleset", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("outcome", sa.String(), nullable=True),
        sa.Column("ruled", sa.Boolean(), nullable=False),
        sa.Column("bot_due", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=True),
        sa.Column("ended_at", sa.Double(), nullable=True),
        sa.Column("wait", sa.Double(), nullable=True),
        sa.Column("wait_from", sa.Integer(), nullable=False),
        sa.Column("deadline", sa.Double(), nullable=True),
        sa.Column("alarm", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("duels_by_guild", "duels", ["guild", "id"])
    op.create_index("duels_by_place", "duels", ["guild", "channel", "id"])
    op.create_index("duels_by_ruleset", "duels", ["guild", "ruleset", "id"])
    op.create_index("duels_by_outcome", "duels", ["guild", "outcome", "id"])
    op.create_index("duels_by_ruled", "duels", ["guild", "ruled", "id"])
    op.create_index("duels_by_date", "duels", ["guild", "created_at"])
    op.create_index("duels_by_alarm", "duels", ["alarm"])
    op.create_index("duels_by_bot_due", "duels", ["bot_due"])
    op.create_index("duels_by_channel", "duels", ["channel", "status", "id"])
    op.create_index("duels_by_held_channel", "duels", ["held_channel"], unique=True)
    op.create_index("duels_by_number", "duels", ["guild", "number"], unique=True)
    op.create_index("duels_by_status", "duels", ["guild", "status", "id"])
    op.create_table(
        "entries",
        sa.Column("duel", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.Column("hash", sa.String(), nullable=False),
        sa.Column("enclosed", sa.LargeBinary(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("ruled_by", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("duel", "number"),
    )
    op.create_index("entries_by_fato", "entries", ["guild", "ruled_by", "at"])
    op.create_table(
        "guilds",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("settings", sa.LargeBinary(), nullable=False),
        sa.Column("removed_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "house_rules",
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("ruleset", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("changes", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("guild", "ruleset", "version"),
    )
    op.create_table(
        "meta",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "parts",
        sa.Column("duel", sa.Integer(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("user", sa.BigInteger(), nullable=True),
        sa.Column("is_fato", sa.Boolean(), nullable=False),
        sa.Column("folded_name", sa.Text(), nullable=True),
        sa.Column("busy", sa.Integer(), nullable=True),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("duel", "role"),
    )
    op.create_index("parts_by_busy", "parts", ["busy"], unique=True)
    op.create_index("parts_by_name", "parts", ["guild", "folded_name", "duel"])
    op.create_index("parts_by_role", "parts", ["guild", "user", "is_fato", "duel"])
    op.create_index("parts_by_open", "parts", ["guild", "user", "open"])
    op.create_index("parts_by_user", "parts", ["guild", "user", "duel"])
    op.create_table(
        "posts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("duel", sa.Integer(), nullable=True),
        sa.Column("channel", sa.BigInteger(), nullable=False),
        sa.Column("first_entry", sa.Integer(), nullable=False),
        sa.Column("last_entry", sa.Integer(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=True),
        sa.Column("queue", sa.BigInteger(), nullable=True),
        sa.Column("message", sa.BigInteger(), nullable=True),
        sa.Column("live", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("posts_by_duel", "posts", ["duel", "last_entry"])
    op.create_index("posts_by_live", "posts", ["live"])
    op.create_index("posts_by_queue", "posts", ["queue", "id"])
    op.create_table(
        "rulebooks",
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("guild", "digest"),
    )
