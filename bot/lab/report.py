"""A simulation's results as rows and sentences, for the terminal, a card, a chart and JSON alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.lab.plan import Match, Plan, add_up
from rules.core.wording import Words
from rules.lab.bouts import DRAW, A, B, Corner, Tally, interval


@dataclass
class Row:
    """One sheet's record, or the draws."""

    key: str
    name: str
    wins: int = 0
    duels: int = 0
    #: All that it took; none for the draws.
    damage: int | None = None

    @property
    def rate(self) -> float:
        return self.wins / self.duels

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.wins, self.duels)


@dataclass(frozen=True)
class Section:
    """All that was played under one set of house values."""

    house: str
    played: list[tuple[Match, Tally]]
    total: Tally
    rows: list[Row]

    def versus(self, row: Row, column: Row) -> float | None:
        """In a matrix, the share of their duels that one preset won against another."""
        for match, tally in self.played:
            for side, mine, theirs in ((A, match.a, match.b), (B, match.b, match.a)):
                if (mine.preset, theirs.preset) == (row.key, column.key):
                    return tally.wins[side] / tally.duels
        return None


def figure(words: Words, value: float) -> str:
    return f"{value:.1f}".replace(".", "," if words.language == "it" else ".")


class Report:
    """`words` must leave text as it is: names are quoted by whatever shows them."""

    def __init__(self, words: Words, plan: Plan, tallies: Sequence[Tally]) -> None:
        self.words = words
        self.plan = plan
        self.done = sum(each.duels for each in tallies)
        played = list(zip(plan.matches, tallies, strict=True))
        self.sections = [
            self._section(house.name, [each for each in played if each[0].house == place])
            for place, house in enumerate(plan.houses)
        ]

    def _section(self, house: str, played: list[tuple[Match, Tally]]) -> Section:
        rows: dict[str, Row] = {}
        for match, tally in played:
            for side, corner in ((A, match.a), (B, match.b)):
                key = corner.preset if self.plan.matrix else side
                twin = f" ({side.upper()})" if match.a.name == match.b.name else ""
                row = rows.setdefault(key, Row(key, corner.name + twin))
                row.wins, row.duels = row.wins + tally.wins[side], row.duels + tally.duels
                row.damage = (row.damage or 0) + tally.damage[side]
        total = add_up([tally for _, tally in played])
        if not self.plan.matrix and total.wins[DRAW]:
            rows[DRAW] = Row(DRAW, self.words("lab-draw"), total.wins[DRAW], total.duels)
        return Section(house, played, total, list(rows.values()))

    @property
    def title(self) -> str:
        return self.words("lab-title", title=self.words.name("ruleset", "title"))

    @property
    def method(self) -> str:
        plan, first = self.plan, self.plan.matches[0]
        if first.a.level == first.b.level:
            method = self.words("lab-method", duels=plan.duels, level=first.a.level, seed=str(plan.seed))
        else:
            levels = (
                f"A: {self.words('lab-level', level=first.a.level)}, B: {self.words('lab-level', level=first.b.level)}"
            )
            method = self.words("lab-levels", duels=plan.duels, text=levels, seed=str(plan.seed))
        if self.done < plan.total:
            method += f"\n{self.words('lab-cut-short', done=self.done, asked=plan.total)}"
        return method

    def cells(self, row: Row) -> tuple[str, str, str]:
        """Its wins in 100, their interval, and its mean damage taken."""
        low, high = (figure(self.words, 100 * each) for each in row.interval)
        damage = "" if row.damage is None else figure(self.words, row.damage / row.duels)
        return figure(self.words, 100 * row.rate), f"{low}–{high}", damage

    def remarks(self, section: Section) -> Iterator[str]:
        words, total = self.words, section.total

        def share(count: int) -> str:
            return f"{figure(words, 100 * count / total.duels)}%"

        yield words("lab-length", median=total.length_at(0.5), low=total.length_at(0.1), high=total.length_at(0.9))
        yield words("lab-challenger", share=share(total.challenger_wins))
        endings = sorted(total.endings.items(), key=lambda each: -each[1])
        yield words("lab-endings", text=tuple(words("lab-ending", why=why, share=share(n)) for why, n in endings))

    def as_data(self) -> dict[str, Any]:
        """The last set of house values at the top, and each of them under `houses`."""
        houses = [self._house_data(each) for each in self.sections]
        summary = _tally_data(self.sections[-1].total)
        return {"ruleset": self.plan.ruleset, "seed": self.plan.seed, **summary, "houses": houses}

    def _house_data(self, section: Section) -> dict[str, Any]:
        matches = [
            {A: _corner_data(match.a), B: _corner_data(match.b), **_tally_data(tally)}
            for match, tally in section.played
        ]
        data: dict[str, Any] = {"name": section.house, "matches": matches}
        if self.plan.matrix:
            data["field"] = {
                row.key: {"duels": row.duels, "wins": row.wins, "rate": row.rate, "interval": row.interval}
                for row in section.rows
            }
        return data


def _corner_data(corner: Corner) -> dict[str, Any]:
    return {"name": corner.name, "preset": corner.preset or None, "level": corner.level}


def _tally_data(tally: Tally) -> dict[str, Any]:
    quantiles = {"p10": tally.length_at(0.1), "median": tally.length_at(0.5), "p90": tally.length_at(0.9)}
    return {
        "duels": tally.duels,
        "wins": tally.wins,
        "intervals": {side: interval(wins, tally.duels) for side, wins in tally.wins.items()},
        "challenger_wins": tally.challenger_wins,
        "endings": tally.endings,
        "exchanges": {"mean": tally.mean_length, **quantiles},
        "rounds": tally.rounds / tally.duels,
        "damage_taken": {side: damage / tally.duels for side, damage in tally.damage.items()},
    }
