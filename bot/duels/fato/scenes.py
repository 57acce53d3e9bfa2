"""Narration that sets a scene: before a fight begins, or where there is none."""

from bot import drafting, servers
from bot.cards import scene
from bot.duels.fato import chair
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model import limits
from bot.model.caller import Caller
from bot.model.duel import Duel, Prologue
from bot.now import HOUR, now
from bot.services import Services
from bot.store import duels, settings
from bot.store.database import Db
from rules.core.phrases import say

#: For this long after a duel has ended, narration in its channel is its epilogue.
EPILOGUE = 24 * HOUR


async def duel_for(db: Db, caller: Caller) -> Duel | None:
    """The duel that narration in this channel belongs to, if any."""
    if not (await settings.get(db, caller.guild)).is_fato(caller):
        refuse("not-a-fato")
    found = await duels.current_or_last(db, caller.channel)
    if found and (found.duel.holds_channel or found.duel.status == "staging"):
        return found.duel
    pending = await duels.in_channel(db, caller.channel, "challenge", most=1)
    duel = pending[0].duel if pending else found.duel if found else None
    is_stale = duel and duel.ended_at and (now() - duel.ended_at > EPILOGUE)
    return None if duel is None or is_stale or duel.seats_of(caller.user) else duel


async def before_the_fight(tx: Transaction, text: str) -> None:
    """Posts it now, and keeps it for the journal that the fight will open. It seats nobody in a challenge."""
    duel, caller, text = tx.duel, tx.caller, text.strip() or refuse("prose-is-empty")
    if duel.status != "challenge":
        await chair.sit(tx)
    elif not tx.settings.is_fato(caller):
        refuse("not-a-fato")
    servers.must_be_able_to_write(caller, duel.channel)
    if len(duel.prologue) >= limits.PROLOGUES:
        refuse("too-many-prologues", most=limits.PROLOGUES)
    duel.person(caller.user, caller.name)
    duel.prologue.append(Prologue(caller.user, text))
    tx.post(scene.card(tx.language, caller.name, text))
    tx.outbox.for_fato.append(say("scene-goes-with-the-fight", number=str(duel.number)))


async def by_itself(services: Services, caller: Caller, text: str, draft: int) -> None:
    """Posts narration that belongs to no duel, and so to no journal."""
    async with services.database.reading() as db:
        language = (await settings.get(db, caller.guild)).language or caller.server_language
    await servers.announce(
        services, caller, scene.card(language, caller.name, text.strip() or refuse("prose-is-empty"))
    )
    async with services.database.writing() as db:
        await drafting.let_go(db, caller, text, drafting.Origin(draft))
