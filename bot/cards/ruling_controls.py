"""The lists and boxes that a Fato's forms are made of."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.cards.form import MAX_PROSE, Box, Option, Pick
from bot.errors import refuse
from bot.model.snapshot import Snapshot
from bot.text import capital
from bot.wording import words_for

Control = Pick | Box

#: The boxes that hold a Fato's own words, and their lengths.
WRITTEN = {"reason": 500, "text": MAX_PROSE, "sheet": 200}


class Controls:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.words = words_for(snapshot.caller.language, snapshot.referee, snapshot.names)

    def label(self, key: str) -> str:
        return self.words(f"ask-{key}")

    def pick(self, key: str, options: Iterable[tuple[str, str]], *, required: bool = True, first: bool = False) -> Pick:
        listed = [
            Option(value, capital(name), chosen=first and not index) for index, (value, name) in enumerate(options)
        ]
        return Pick(key, self.label(key), listed or refuse("nothing-to-choose"), required=required)

    def fixed(self, key: str, *values: str) -> Pick:
        return self.pick(key, ((each, self.words.name("choice", each)) for each in values), first=True)

    def box(self, key: str, *, required: bool = False, value: str = "") -> Box:
        return Box(key, self.label(key), value, required=required, hint=self.words.hint("ask", key), most=200)

    def fighters(self, key: str = "fighter", *, required: bool = True) -> Pick:
        return self.pick(key, ((seat.id, seat.name) for seat in self.snapshot.in_fight()), required=required)

    def several(self, *, required: bool = True) -> Pick:
        return replace(self.fighters(required=required), label=self.label("fighters"), several=True)

    @property
    def reason(self) -> Box:
        return Box("reason", self.label("reason"), required=True, most=WRITTEN["reason"])

    def narration(self, *, required: bool = False) -> Box:
        return Box("text", self.label("text"), long=True, required=required)
