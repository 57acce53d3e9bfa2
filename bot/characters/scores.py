"""A character's scores, as `/roll` uses them."""

from dataclasses import dataclass

from bot.characters import roster
from bot.model.caller import Caller
from bot.model.character import Character, usable
from bot.rolling.request import Score
from bot.store import characters, duels, rulesets
from bot.store.database import Db
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.reading import Reader
from rules.core.referee import Referee
from rules.core.rulings import Entrant, Trial
from rules.formula.parsing import normal

#: The character's id in a test's events.
TESTED = "f1"


@dataclass(frozen=True)
class Roller:
    character: Character
    referee: Referee

    @property
    def scores(self) -> dict[str, Score]:
        """Each whole number on the sheet, by each way to spell it."""
        reader, sheet = Reader(self.referee.ruleset.folder, self.referee.values.labels), self.character.sheet
        fields = [each for each in self.referee.sheet_fields if each.kind == "number" and not each.npc_only]
        return {
            normal(name): Score(each.key, value)
            for each in fields
            if isinstance(value := sheet.get(each.key, each.default), int)
            for name in reader.spellings(each.scope, each.key)
        }

    def test(self, score: str, dice: Dice) -> Event:
        """The rule set's own test of a score at its usual difficulty, as a Fato would call for it."""
        referee = self.referee
        # The rules test a fighter only in a fight, so the character is given someone to stand opposite.
        sheets = {TESTED: usable(referee, self.character), "f2": referee.preset()}
        state = referee.start([Entrant(each, each, sheet) for each, sheet in sheets.items()], {}, dice).state
        return referee.rule(state, Trial(TESTED, score), dice).events[0]


async def roller(db: Db, caller: Caller, named: str | None) -> Roller | None:
    """The character named, or else the caller's in this channel's duel, or else the one that they play by default."""
    owned = await characters.of_player(db, caller.guild, caller.user)
    here = await duels.holding(db, caller.channel)
    fighting = {seat.character for seat in here.duel.seats.values()} if here else set()
    chosen = [roster.find(owned, named)] if named else sorted(owned, key=lambda each: each.id not in fighting)
    return Roller(chosen[0], await rulesets.current(db, caller.guild, chosen[0].ruleset)) if chosen else None
