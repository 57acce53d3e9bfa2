"""`/setup budget`: reads a rule set's budget as a person typed it, and finds who is over it."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from bot.characters import fitness, purses
from bot.errors import about, refuse
from bot.model.budget import Budget
from bot.model.caller import Caller
from bot.pacing import paced
from bot.store import characters, settings
from bot.store.database import Db
from bot.wording import FOLDER
from rules.core.names import fold
from rules.core.reading import Problems, Reader, shown, suggest
from rules.core.referee import Referee
from rules.core.wording import spellings

MAX_PRICE = 100_000

_GAP = re.compile(r"[;|\n]|,(?!\d)")
_PRICED = re.compile(r"(.*?[^\s:=])(?:\s*[:=]\s*|\s+)([+\-−]?\d{1,9}(?:[.,]\d{1,2})?)")


class Asked(NamedTuple):
    """The options of the command. None leaves a thing as it is."""

    points: int | None
    costs: str | None
    won: int | None
    drawn: int | None
    lost: int | None


def amended(referee: Referee, budget: Budget | None, asked: Asked) -> Budget | None:
    """A budget of 0 points is none."""
    figures = {key: value for key, value in asked._asdict().items() if value is not None and key != "costs"}
    if asked.points == 0:
        return refuse("budget-off-alone") if asked.costs or len(figures) > 1 else None
    if budget is None and asked.points is None:
        refuse("budget-needs-points")
    budget = replace(budget or Budget(0), **figures)
    with about(referee):
        return _Prices(referee, budget).read(asked.costs) if asked.costs else budget


class _Prices:
    def __init__(self, referee: Referee, budget: Budget) -> None:
        reader = Reader(referee.ruleset.folder, referee.values.labels)
        self.budget, self.scores, self.gear = budget, dict(budget.scores), dict(budget.gear)
        self.fields = [each for each in referee.sheet_fields if not each.npc_only]
        self.score_names = {
            each.key: reader.spellings(each.scope, each.key) for each in self.fields if not each.choices
        }
        self.gear_names: dict[str, frozenset[str]] = {}
        for field in self.fields:
            for key, names in reader.choices(field).items():
                self.gear_names.setdefault(key, names)

    def read(self, text: str) -> Budget:
        """`strength 2, sword 3`. A later price replaces an earlier one, so `scores 2, aim 1` makes an exception."""
        problems = Problems()
        for piece in filter(None, (each.strip() for each in _GAP.split(text))):
            with problems.at():
                priced = _PRICED.fullmatch(piece) or refuse("budget-bad-cost", text=shown(piece), most=MAX_PRICE)
                price = float(priced[2].replace(",", ".").replace("−", "-"))
                if abs(price) > MAX_PRICE:
                    refuse("budget-bad-cost", text=shown(piece), most=MAX_PRICE)
                self.set(priced[1], price)
        problems.refuse()
        usual = {each.key: Budget(0).price_of(each) for each in self.fields}
        scores = {key: price for key, price in self.scores.items() if price != usual.get(key)}
        return replace(self.budget, scores=scores, gear={key: price for key, price in self.gear.items() if price})

    def set(self, name: str, price: float) -> None:
        for known, prices in ((self.score_names, self.scores), (self.gear_names, self.gear)):
            if key := next((key for key, names in known.items() if fold(name) in names), None):
                prices[key] = price
                return
        if fold(name) not in spellings(FOLDER, "budget", "scores"):
            refuse("unknown-key", text=shown(name), near=suggest(name, self.gear_names | self.score_names))
        self.scores |= {each.key: price for each in self.fields if each.kind == "number"}


async def overspent(db: Db, caller: Caller, referee: Referee) -> list[str]:
    """The names of the characters that the budget keeps from fighting."""
    current, names = await settings.get(db, caller.guild), []
    async for each in paced(await characters.one_by_one(db, caller.guild, referee.ruleset.key)):
        found = await purses.of(db, current, referee, each, fitness.in_effect(current, each).sheet)
        names += [each.name] if found and found.left < 0 else []
    return names
