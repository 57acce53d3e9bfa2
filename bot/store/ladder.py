"""What the ladder reads of the results, and how it knows that earlier ones have changed."""

from secrets import token_hex

from sqlalchemy import Text, cast, func, select, tuple_

from bot.model.duel import Duel
from bot.model.ids import DuelId
from bot.store import meta
from bot.store.database import Db
from bot.store.tables import duels, results

_columns = results.c


def edition_key(guild: int) -> str:
    return f"results:{guild}"


async def edition(db: Db, guild: int) -> str | None:
    """Stays the same for as long as a server's results are only added to."""
    return await meta.get(db, edition_key(guild))


async def revise(db: Db, guild: int) -> None:
    await meta.put(db, edition_key(guild), token_hex(8))


async def has_later_results(db: Db, duel: Duel, ended_at: float) -> bool:
    """As when the machine's clock was set back."""
    same_rules = (_columns.guild == duel.guild, _columns.ruleset == duel.ruleset, _columns.ended_at >= ended_at)
    later = tuple_(_columns.ended_at, _columns.duel) > (ended_at, duel.id)
    return await db.scalar(select(_columns.duel).where(*same_rules, later).limit(1)) is not None


async def fought_with_npcs(db: Db, guild: int, ruleset: str, since: float) -> set[DuelId]:
    """A result alone cannot tell an NPC from someone who was erased."""
    is_npc = func.json_extract(cast(duels.c.data, Text), "$.seats." + _columns.seat + ".npc")
    nobodys = (_columns.guild == guild, _columns.ruleset == ruleset, _columns.user.is_(None))
    query = select(_columns.duel).join(duels, duels.c.id == _columns.duel)
    return set(await db.scalars(query.where(*nobodys, _columns.ended_at >= since, is_npc == 1)))
