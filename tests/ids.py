"""Keeps a duel's id apart from its number, so that code which takes one for the other finds nothing."""

IDS_FROM = 70_000

#: Run on a new database, before its first duel. It leaves one that has had a duel as it is.
SKIP_IDS = (
    f"INSERT INTO sqlite_sequence SELECT 'duels', {IDS_FROM} "
    "WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'duels')"
)
