import pytest

from bot.store import characters


@pytest.fixture
def stored(table):
    """A player's latest character, as it is saved."""

    async def latest(who):
        async with table.services.database.reading() as db:
            return (await characters.of_player(db, table.guild.id, who.id))[0]

    return latest
