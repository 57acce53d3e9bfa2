"""PX that staff or a Fato add to a character's budget."""

from msgspec.structs import replace

from bot.characters import purses, roster
from bot.characters.desk import Desk
from bot.errors import refuse
from bot.model.character import Character
from bot.model.message import Message
from bot.store import awards, changes, characters
from bot.text import markdown_words


async def award(desk: Desk, owner: int, name: str | None, amount: int, reason: str) -> tuple[Character, int]:
    """Gives PX or takes them back, and tells the player. Returns the character and all the PX that they now have."""
    caller, reason = desk.caller, " ".join(reason.split())
    if not (desk.settings.is_staff(caller) or desk.settings.is_fato(caller)):
        refuse("award-needs-a-role")
    character = await roster.theirs(desk.db, caller, owner, name)
    if character.ruleset not in desk.settings.budgets:
        refuse("award-needs-a-budget", name=character.name)
    if not (amount and reason):
        refuse("award-needs-both")
    had = await purses.px_of(desk.db, character)
    if amount < 0 and had + amount < 0:
        refuse("award-takes-too-many", name=character.name, amount=max(0, had))
    character = replace(character, px=character.px + amount)
    await characters.save(desk.db, character)
    await changes.log(desk.db, caller, "px", character.name, None, awards.Award(amount, reason), owner)
    if not caller.bot_lacks and caller.may_write_in(caller.channel):
        news = "award-given" if amount > 0 else "award-taken"
        told = markdown_words(desk.language)(
            news, player=f"<@{owner}>", name=character.name, amount=abs(amount), text=reason
        )
        desk.post(caller.channel, Message(told, users=[owner]))
    return character, had + amount
