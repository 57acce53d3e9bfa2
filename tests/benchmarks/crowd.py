"""Fills a database with copies of a duel that was really played, each with players and a channel of its own."""

import sqlite3
from contextlib import closing

from tests.ids import IDS_FROM
from tests.standin.people import Arena
from tests.standin.process import sql

#: The duel to copy is played here. Its ids are long, so that they can be told from any other number in a row.
CHANNEL = 987654321000
FIRST_CHANNEL = 10**6
#: Stored duels are shared out among this many pairs of players.
PAIRS = 500
#: Each copy's cards have ids of their own, this far from those of the copy before.
IDS_APART = 10**6


def channel_of(copy):
    return FIRST_CHANNEL + copy


def arena_of(stand_in, copy):
    return Arena(stand_in, channel_of(copy))


def multiply(folder, copies, *, ended):
    """Copies the first duel, with its journal, players and posts, until there are this many."""
    channel = f"({FIRST_CHANNEL} + {f'n % {PAIRS}' if ended else 'n'})"
    duel = f"{IDS_FROM} + n"

    def renamed(column):
        # A player's id starts with their channel's, so one replacement renames all three.
        return f"CAST(replace(CAST({column} AS TEXT), '{CHANNEL}', {channel}) AS BLOB)"

    def unless_null(column, value):
        return f"CASE WHEN {column} IS NOT NULL THEN {value} END"

    spread = {each: f"{each} - ({copies} - n) * 300" for each in ("created_at", "started_at", "ended_at")}
    changes = {
        "duels": {
            "id": duel,
            "number": "n",
            "data": f"CAST(json_set(CAST({renamed('data')} AS TEXT), '$.number', n) AS BLOB)",
            "channel": channel,
            "held_channel": unless_null("held_channel", channel),
            **(spread if ended else {}),
        },
        "parts": {
            "duel": duel,
            "user": f"{channel} * 10 + user % 10",
            "folded_name": f"replace(folded_name, '{CHANNEL}', {channel})",
            "busy": "NULL",
        },
        "entries": {"duel": duel},
        "results": {
            "duel": duel,
            "number": "n",
            "user": f"{channel} * 10 + user % 10",
            "character": f"character + 2 * ({channel} - {FIRST_CHANNEL})",
            "ended_at": spread["ended_at"],
        },
        "posts": {
            "id": "NULL",
            "duel": duel,
            "channel": channel,
            "message": f"message + n * {IDS_APART}",
            "live": unless_null("live", duel),
        },
    }
    with closing(sqlite3.connect(folder / "fato.db")) as db:
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-200000")
        numbers = f"WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies})"
        for table, changed in changes.items():
            columns = [changed.get(name, f'"{name}"') for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            original = (
                f"(SELECT * FROM {table} WHERE {'id' if table == 'duels' else 'duel'} = {IDS_FROM + 1} LIMIT 1000)"
            )
            db.execute(f"{numbers} INSERT INTO {table} SELECT {', '.join(columns)} FROM copies CROSS JOIN {original}")
        db.commit()


def multiply_characters(folder, copies):
    """Copies the first character until there are this many, each with an owner of its own."""
    numbers = f"WITH RECURSIVE copies(n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies})"
    copied = "SELECT NULL, guild, n, ruleset, folded_name, CAST(json_set(CAST(data AS TEXT), '$.owner', n) AS BLOB)"
    first = "(SELECT * FROM characters ORDER BY id LIMIT 1)"
    sql(folder, f"{numbers} INSERT INTO characters {copied} FROM copies CROSS JOIN {first}")
