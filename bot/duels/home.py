"""Where a member stands, for their home card."""

from bot.cards.home import Standing
from bot.duels import overview
from bot.model.caller import Caller
from bot.store import characters, duels, settings, tournaments
from bot.store.database import Db


async def standing(db: Db, caller: Caller) -> Standing:
    server, user = await settings.get(db, caller.guild), caller.user
    theirs = [each.duel for each in await duels.open_for(db, caller.guild, user) if each.duel.status != "unready"]
    here = await duels.current_or_last(db, caller.channel)
    proposed = await duels.in_channel(db, caller.channel, "challenge", most=1)
    shown = proposed[0] if proposed and not (here and here.duel.holds_channel) else here
    owned = await characters.of_player(db, caller.guild, user)
    return Standing(
        character=owned[0].name if owned else "",
        here=shown.duel if shown else None,
        open_duels=len(theirs),
        owed=sum(overview.waits_for(each, user) for each in theirs),
        is_fato=server.is_fato(caller),
        is_staff=server.is_staff(caller),
        shows_odds=server.odds,
        has_roles=server.fato_role is not None,
        has_ladder=server.ladder,
        has_tournament=bool(await tournaments.at_stage(db, caller.guild, "entering", "running")),
    )
