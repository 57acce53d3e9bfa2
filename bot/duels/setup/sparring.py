"""A practice bout against the bot."""

from bot.characters import roster
from bot.duels.setup import challenges, entrants
from bot.duels.setup.challenges import CHALLENGED, CHALLENGER
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.model.duel import MAX_NAME, Level, Seat
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.phrases import say

#: A bout that nobody has moved in for this many seconds closes, and frees its channel.
PACE = 30 * 60


async def start(tx: Transaction, character: str | None, opponent: str | None, level: Level) -> None:
    """Seats the caller and the bot in a new duel, and begins. The bot's sheet is open, so that odds show."""
    duel, referee = tx.duel, tx.referee
    duel.sparring, duel.terms.pace, duel.terms.safe_moves = True, PACE, True
    preset = roster.preset_named(referee, opponent)
    name = words_for(tx.language, referee).name("preset", preset)[:MAX_NAME]
    tx.add(await _pupil(tx, character))
    sheet = referee.preset(preset)
    tx.add(Seat(id=CHALLENGED, side="s2", name=name, sheet=sheet, preset=preset, npc=True, autopilot=level))
    tx.story.append(say("spar-opens", level=level))
    await challenges.begin(tx)
    if referee.needs_fato(tx.state):
        refuse("spar-needs-a-fato")


async def _pupil(tx: Transaction, text: str | None) -> Seat:
    """The character named or in use. Someone with none that may fight borrows the default preset for this bout."""
    caller, referee = tx.caller, tx.referee
    try:
        if character := await entrants.available(tx, caller.user, text):
            return await entrants.seat_for(tx, character, "s1", CHALLENGER)
    except Refusal:
        if text:
            raise
    preset, name = referee.offered_presets[0], caller.name[:MAX_NAME]
    return Seat(id=CHALLENGER, side="s1", name=name, user=caller.user, sheet=referee.preset(preset), preset=preset)
