"""The schema as the code uses it. `migrations/` builds it, and a test holds the two together."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

meta = Table(
    "meta",
    metadata,
    Column("key", String, primary_key=True),
    Column("value", Text, nullable=False),
)

guilds = Table(
    "guilds",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("settings", LargeBinary, nullable=False),
    Column("removed_at", Double),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("guild", BigInteger, primary_key=True),
    Column("ruleset", String, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("changes", LargeBinary, nullable=False),
)

# Every version of a server's own rulebooks. A retired one starts no new fight.
rulebook_files = Table(
    "rulebook_files",
    metadata,
    Column("guild", BigInteger, primary_key=True),
    Column("ruleset", String, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("retired", Boolean, nullable=False),
    Column("digest", String, nullable=False),
    Column("text", Text, nullable=False),
)

# Every set of values that a duel began with, by digest.
pinned_values = Table(
    "rulebooks",
    metadata,
    Column("guild", BigInteger, primary_key=True),
    Column("digest", String, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

# Every change to a sheet, a house rule or a setting.
changes = Table(
    "changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    Column("actor", BigInteger),
    # Whose sheet it is.
    Column("owner", BigInteger),
    Column("kind", String, nullable=False),
    Column("subject", Text, nullable=False),
    Column("before", LargeBinary),
    Column("after", LargeBinary),
    Index("changes_by_guild", "guild", "id"),
    sqlite_autoincrement=True,
)

characters = Table(
    "characters",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("owner", BigInteger, nullable=False),
    Column("ruleset", String, nullable=False),
    Column("folded_name", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
    Index("characters_by_owner", "guild", "owner", "ruleset", "folded_name", unique=True),
    sqlite_autoincrement=True,
)

# The NPCs and the encounters that each Fato keeps to themselves.
bestiary = Table(
    "bestiary",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("owner", BigInteger, nullable=False),
    Column("data", LargeBinary, nullable=False),
    Index("bestiary_by_owner", "guild", "owner"),
    sqlite_autoincrement=True,
)

duels = Table(
    "duels",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
    # Copied from `data`, for searches.
    Column("channel", BigInteger, nullable=False),
    Column("held_channel", BigInteger),
    Column("ruleset", String, nullable=False),
    Column("status", String, nullable=False),
    Column("outcome", String),
    Column("ruled", Boolean, nullable=False),
    Column("bot_due", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("started_at", Double),
    Column("ended_at", Double),
    # The clock: `wait` seconds start when a prompt from entry `wait_from` on is delivered.
    Column("wait", Double),
    Column("wait_from", Integer, nullable=False),
    Column("deadline", Double),
    Column("alarm", Double),
    Index("duels_by_number", "guild", "number", unique=True),
    Index("duels_by_held_channel", "held_channel", unique=True),
    Index("duels_by_channel", "channel", "status", "id"),
    Index("duels_by_status", "guild", "status", "id"),
    # An audit search walks one of these, newest first.
    Index("duels_by_guild", "guild", "id"),
    Index("duels_by_place", "guild", "channel", "id"),
    Index("duels_by_ruleset", "guild", "ruleset", "id"),
    Index("duels_by_outcome", "guild", "outcome", "id"),
    Index("duels_by_ruled", "guild", "ruled", "id"),
    Index("duels_by_date", "guild", "created_at"),
    Index("duels_by_alarm", "alarm"),
    Index("duels_by_bot_due", "bot_due"),
    sqlite_autoincrement=True,
)

# Who took part in a duel: a row for each fighter, and for each Fato who sat.
participants = Table(
    "parts",
    metadata,
    Column("duel", Integer, primary_key=True),
    Column("role", String, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("user", BigInteger),
    Column("is_fato", Boolean, nullable=False),
    Column("folded_name", Text),
    # The character, for as long as this duel keeps it from another.
    Column("busy", Integer),
    Column("open", Boolean, nullable=False),
    Index("parts_by_user", "guild", "user", "duel"),
    Index("parts_by_role", "guild", "user", "is_fato", "duel"),
    Index("parts_by_open", "guild", "user", "open"),
    Index("parts_by_name", "guild", "folded_name", "duel"),
    Index("parts_by_busy", "busy", unique=True),
)

# The results that stand: a row for each fighter of each ended duel, sparring apart. See `model.record.Standing`.
results = Table(
    "results",
    metadata,
    Column("duel", Integer, primary_key=True),
    Column("seat", String, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("ruleset", String, nullable=False),
    Column("side", String, nullable=False),
    Column("user", BigInteger),
    Column("character", Integer),
    Column("outcome", String, nullable=False),
    Column("training", Boolean, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("px", Integer, nullable=False),
    Index("results_by_character", "character", "ended_at"),
    Index("results_by_ruleset", "guild", "ruleset", "ended_at"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
    # Copied from `data`, for searches. The champion is a character.
    Column("status", String, nullable=False),
    Column("champion", Integer),
    Column("needs_care", Boolean, nullable=False),
    Index("tournaments_by_number", "guild", "number", unique=True),
    Index("tournaments_by_champion", "champion"),
    Index("tournaments_by_care", "needs_care", "guild"),
    sqlite_autoincrement=True,
)

entries = Table(
    "entries",
    metadata,
    Column("duel", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    # The bytes that are hashed. They are never rewritten.
    Column("body", LargeBinary, nullable=False),
    Column("hash", String, nullable=False),
    # The salts and contents behind the body's digests. Erasure takes from here.
    Column("enclosed", LargeBinary, nullable=False),
    Column("guild", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    # The Fato, if this is a ruling.
    Column("ruled_by", BigInteger),
    Index("entries_by_fato", "guild", "ruled_by", "at"),
)

posts = Table(
    "posts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("duel", Integer),
    Column("channel", BigInteger, nullable=False),
    Column("first_entry", Integer, nullable=False),
    Column("last_entry", Integer, nullable=False),
    # Kept while it is queued, and while it is its duel's live prompt.
    Column("content", LargeBinary),
    # The channel, until it is delivered.
    Column("queue", BigInteger),
    Column("message", BigInteger),
    # The duel, while this is its live prompt.
    Column("live", Integer),
    Index("posts_by_queue", "queue", "id"),
    Index("posts_by_live", "live"),
    Index("posts_by_duel", "duel", "last_entry"),
    sqlite_autoincrement=True,
)

# Prose from a refused move, or anything else that waits for its author's next tap.
drafts = Table(
    "drafts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild", BigInteger, nullable=False),
    Column("user", BigInteger, nullable=False),
    Column("channel", BigInteger, nullable=False),
    Column("kind", String, nullable=False),
    Column("at", Double, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("spent", Boolean, nullable=False),
    Index("drafts_by_user", "guild", "user", "id"),
    sqlite_autoincrement=True,
)
