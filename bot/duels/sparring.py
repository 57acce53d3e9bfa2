"""A practice bout against the bot."""

from bot.characters import roster
from bot.duels import challenges, seating
from bot.duels.challenges import CHALLENGED, CHALLENGER
from bot.duels.model import MAX_NAME, Level, Seat
from bot.duels.sitting import Sitting
from bot.errors import refuse
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.phrases import say

#: A bout that nobody has moved in for this many seconds closes, and frees its channel.
PACE = 30 * 60


async def start(sitting: Sitting, character: str | None, opponent: str | None, level: Level) -> None:
    """Seats the caller and the bot in a new duel, and begins. The bot's sheet is open, so that odds show."""
    duel, referee = sitting.duel, sitting.referee
    duel.sparring, duel.terms.pace, duel.terms.safe_moves = True, PACE, True
    preset = roster.preset_named(referee, opponent)
    name = words_for(sitting.language, referee).name("preset", preset)[:MAX_NAME]
    sitting.add(await _pupil(sitting, character))
    sheet = referee.preset(preset)
    sitting.add(Seat(id=CHALLENGED, side="s2", name=name, sheet=sheet, preset=preset, npc=True, autopilot=level))
    sitting.story.append(say("spar-opens", level=level))
    await challenges.begin(sitting)
    if referee.needs_fato(sitting.state):
        refuse("spar-needs-a-fato")


async def _pupil(sitting: Sitting, text: str | None) -> Seat:
    """The character named or in use. Someone with none that may fight borrows the default preset for this bout."""
    caller, referee = sitting.caller, sitting.referee
    try:
        if character := await seating.available(sitting, caller.user, text):
            return seating.seat_for(sitting, character, "s1", CHALLENGER)
    except Refusal:
        if text:
            raise
    preset, name = referee.ruleset.default_preset, caller.name[:MAX_NAME]
    return Seat(id=CHALLENGER, side="s1", name=name, user=caller.user, sheet=referee.preset(preset), preset=preset)
