"""Picks the character that a player brings to a duel, and fixes its sheet."""

from bot.characters import roster
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.character import Character, usable
from bot.model.duel import Seat
from bot.model.ids import DuelNumber
from bot.store import characters
from rules.core.errors import Illegal, Refusal
from rules.core.phrases import say


class NeedsCharacter(Illegal):
    """The player has no character for this rule set, and can be offered a preset."""

    def __init__(self, duel: DuelNumber) -> None:
        super().__init__(say("needs-a-character"))
        self.duel = duel


def must_allow_presets(tx: Transaction) -> None:
    """Refuses where staff approve sheets, since a preset taken on the spot could not fight."""
    if tx.settings.approval:
        refuse("approval-first")


async def available(tx: Transaction, user: int, text: str | None = None) -> Character | None:
    """The character named, or else the player's latest that is free. None if they have none at all."""
    duel = tx.duel
    owned = await characters.of_player(tx.db, duel.guild, user)
    fitting = [each for each in owned if each.ruleset == duel.ruleset]
    if text:
        try:
            fitting = [roster.find(fitting, text)]
        except Refusal:
            other = roster.find(owned, text)
            refuse("character-has-other-rules", name=other.name, text=other.ruleset, near=duel.ruleset)
    seated = {seat.character for seat in (*duel.seats.values(), *(each.seat for each in duel.requests))}
    busy = {} if duel.sparring else await characters.busy(tx.db, [each.id for each in fitting])
    allowed = [each for each in fitting if each.approved or duel.sparring or not tx.settings.approval]
    for character in allowed:
        if character.id not in busy and (text or character.id not in seated):
            return character
    out = {seat.character for seat in duel.seats.values()} - {seat.character for seat in tx.in_fight()}
    if fitting and fitting[0].id in out:
        refuse("character-is-out", name=fitting[0].name)
    if fitting:
        refuse("character-is-busy" if allowed else "character-not-approved", name=(allowed or fitting)[0].name)
    return None


def seat_for(tx: Transaction, character: Character, side: str, seat_id: str = "") -> Seat:
    """Makes a character's seat, refusing a sheet that the duel's house rules do not allow."""
    referee = tx.referee
    sheet = usable(referee, character)
    is_preset = character.preset in referee.values.presets and sheet == referee.preset(character.preset)
    return Seat(
        id=seat_id,
        side=side,
        name=character.name,
        user=character.owner,
        character=character.id,
        sheet=sheet,
        preset=character.preset if is_preset else None,
        portrait=character.portrait,
        wounds=character.wounds if tx.settings.lasting_wounds and not tx.duel.sparring else 0,
    )


async def must_all_be_free(tx: Transaction, seats: list[Seat]) -> None:
    busy = await characters.busy(tx.db, [seat.character for seat in seats if seat.character])
    for seat in seats:
        if busy.get(seat.character or 0, tx.duel.id) != tx.duel.id and not tx.duel.sparring:
            refuse("character-is-busy", name=seat.name)


async def refresh_wounds(tx: Transaction, seats: list[Seat]) -> None:
    """Reads each character's wounds again: they may have fought elsewhere, or been healed, since the card."""
    for seat in seats if tx.settings.lasting_wounds and not tx.duel.sparring else ():
        if seat.character:
            character = await characters.get(tx.db, tx.duel.guild, seat.character)
            seat.wounds = (character or refuse("character-was-deleted", name=seat.name)).wounds
