"""Names for the mentions in someone's prose, for reading outside Discord."""

from collections.abc import Sequence

from bot.interactions.call import Call


async def names(call: Call, mentions: Sequence[str]) -> dict[str, str]:
    """By mention. The bot's own is nothing, since it only calls the bot, and a channel is named only to its readers."""
    caller, guild, bot = call.caller, call.interaction.guild, call.interaction.client.user
    ids = {each: int(each.strip("<@!&#>")) for each in mentions}
    users = {each: number for each, number in ids.items() if not each.startswith(("<@&", "<#"))}
    known = await call.services.workers.names(caller.guild, list(users.values())) | ({bot.id: ""} if bot else {})
    found = {each: known[user] for each, user in users.items() if user in known}
    for each, number in ids.items():
        if guild and each.startswith("<@&") and (role := guild.get_role(number)):
            found[each] = role.name
        elif guild and each.startswith("<#") and (channel := guild.get_channel_or_thread(number)):
            found |= {each: channel.name} if caller.may_read(number) else {}
    return found
