"""Tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("guild", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("champion", sa.Integer(), nullable=True),
        sa.Column("needs_care", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("tournaments_by_number", "tournaments", ["guild", "number"], unique=True)
    op.create_index("tournaments_by_champion", "tournaments", ["champion"])
    op.create_index("tournaments_by_care", "tournaments", ["needs_care", "guild"])
