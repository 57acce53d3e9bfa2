"""What the bot relies on in each server."""

from collections import defaultdict
from dataclasses import dataclass, field

from sqlalchemy import func, select

from bot.model.duel import BEFORE, UNDER_WAY
from bot.model.settings import Settings
from bot.store import settings
from bot.store.database import Db
from bot.store.tables import duels, guilds, posts


@dataclass
class Usage:
    settings: Settings = field(default_factory=Settings)
    #: The channels that it must post in, each with how many posts wait for it.
    channels: dict[int, int] = field(default_factory=dict)


async def by_server(db: Db) -> dict[int, Usage]:
    found: defaultdict[int, Usage] = defaultdict(Usage)
    for guild, stored in await db.execute(select(guilds.c.id, guilds.c.settings)):
        found[guild].settings = settings.decode(stored)
        if staff_channel := found[guild].settings.staff_channel:
            found[guild].channels[staff_channel] = 0
    open_duels = select(duels.c.guild, duels.c.channel).where(duels.c.status.in_((*BEFORE, *UNDER_WAY)))
    for guild, channel in await db.execute(open_duels.distinct()):
        found[guild].channels[channel] = 0
    waiting = select(posts.c.guild, posts.c.queue, func.count()).where(posts.c.queue > 0)
    for guild, channel, count in await db.execute(waiting.group_by(posts.c.guild, posts.c.queue)):
        found[guild].channels[channel] = count
    return dict(found)
