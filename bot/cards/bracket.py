"""Draws a bracket or a round robin's table as a PNG that reads at a phone's width.

A bracket of more than three rounds would not, so it is drawn as parts of eight entrants, under the rounds that
their winners go on to.
"""

from typing import NamedTuple

from bot.drawing import FAINT, GRID, INK, PAPER, Canvas, font, printable
from bot.model.bracket import Bracket, Match
from bot.model.tournament import Tournament
from rules.core.wording import Words

#: Twice a small phone's width, so its names show at about 13 points.
WIDTH, MARGIN = 720, 12
COLUMNS, GAP = 3, 18
#: The height of one fighter's line, of a match with the room around it, and of a heading.
LINE, SLOT, HEADING = 38, 104, 40
NAME, SMALL = 25, 19
GOLD, PALE_GOLD, RED, BAND, JOIN = "#a67c00", "#fdf1c7", "#c0392b", "#f3f4f6", "#9ca3af"


class Part(NamedTuple):
    """Some rounds of the matches that lead to one match."""

    rounds: range
    #: The place of that match in the last of them.
    place: int

    @property
    def height(self) -> int:
        return HEADING + (SLOT << (len(self.rounds) - 1)) + MARGIN


def round_name(words: Words, bracket: Bracket, round_: int) -> str:
    if bracket.format == "round_robin":
        return words("round-of-all", number=str(round_))
    return words("round-of-bracket", left=bracket.rounds - round_)


def png(words: Words, tournament: Tournament) -> bytes:
    bracket = tournament.bracket
    assert bracket is not None
    parts = _parts(bracket) if bracket.format == "elimination" else []
    top = 116 if tournament.champion else 64
    canvas = Canvas(WIDTH, top + (sum(each.height for each in parts) or HEADING + 46 * bracket.size + MARGIN))
    canvas.write(WIDTH / 2, 32, tournament.name, 32, anchor="mm")
    if champion := tournament.champion:
        canvas.draw.rounded_rectangle((MARGIN, 60, WIDTH - MARGIN, 106), 8, PALE_GOLD, GOLD, 2)
        canvas.write(WIDTH / 2, 83, f"★ {champion.name} ★", 30, anchor="mm")
    for part in parts:
        _Tree(canvas, words, tournament, bracket, part, top).draw()
        top += part.height
    if not parts:
        _table(canvas, words, tournament, bracket, top)
    return canvas.png()


def _parts(bracket: Bracket) -> list[Part]:
    early, late = range(1, min(bracket.rounds, COLUMNS) + 1), range(COLUMNS + 1, bracket.rounds + 1)
    return [*([Part(late, 0)] if late else []), *(Part(early, place) for place in range(2 ** len(late)))]


class _Tree:
    def __init__(
        self, canvas: Canvas, words: Words, tournament: Tournament, bracket: Bracket, part: Part, top: int
    ) -> None:
        self.canvas, self.words, self.tournament, self.bracket = canvas, words, tournament, bracket
        self.part, self.top = part, top
        self.width = (WIDTH - 2 * MARGIN + GAP) / len(part.rounds) - GAP

    def draw(self) -> None:
        canvas, rounds = self.canvas, self.part.rounds
        canvas.draw.rectangle((0, self.top, WIDTH, self.top + HEADING - 6), BAND)
        for round_ in rounds:
            name = round_name(self.words, self.bracket, round_)
            canvas.write(self._left(round_) + self.width / 2, self.top + 17, name, 22, FAINT, "mm", self.width)
        for match in self.bracket.matches:
            if match.round in rounds and match.place >> (rounds[-1] - match.round) == self.part.place:
                self._join(match)
                self._box(match)

    def _left(self, round_: int) -> float:
        return MARGIN + (round_ - self.part.rounds[0]) * (self.width + GAP)

    def _middle(self, match: Match) -> float:
        rounds = self.part.rounds
        place = match.place % (1 << (rounds[-1] - match.round))
        return self.top + HEADING + 10 + (SLOT << (match.round - rounds[0])) * (place + 0.5)

    def _join(self, match: Match) -> None:
        """Draws the way to it from each match that feeds it."""
        x = self._left(match.round)
        for corner, side in zip(match.corners, (-1, 1), strict=True):
            if corner < 0 and match.round > self.part.rounds[0]:
                start, end = self._middle(self.bracket.match(-corner)), self._middle(match) + side * LINE / 2
                way = [(x - GAP, start), (x - GAP / 2, start), (x - GAP / 2, end), (x, end)]
                self.canvas.draw.line(way, JOIN, 2)

    def _box(self, match: Match) -> None:
        canvas, x, y = self.canvas, self._left(match.round), self._middle(match)
        is_live, winner = match.is_live and not self.tournament.called_off, self.bracket.winner(match)
        for corner, top in zip(match.corners, (y - LINE, y), strict=True):
            seed = self.bracket.corner(corner)
            fill = PALE_GOLD if seed and seed == winner else PAPER
            canvas.draw.rectangle((x, top, x + self.width, top + LINE), fill, GRID)
            if seed is None:
                text = self.words("match-winner-of", match=str(-corner))
                canvas.write(x + 8, top + LINE / 2, text, SMALL, FAINT, room=self.width - 16)
            else:
                self._name(x, top + LINE / 2, seed, FAINT if winner and seed != winner else INK)
        canvas.draw.rectangle((x, y - LINE, x + self.width, y + LINE), None, RED if is_live else JOIN, 2 + 2 * is_live)
        label = f"{match.number} ▶ {self.words('match-live')}" if is_live else str(match.number)
        canvas.write(x + 2, y - LINE - 11, f"#{label}", SMALL - 1, RED if is_live else FAINT)

    def _name(self, x: float, y: float, seed: int, ink: str) -> None:
        """A long name is made smaller before it is cut."""
        name, room = printable(self.tournament.seeded(seed).name), self.width - 38
        size = next((each for each in (NAME, NAME - 2) if font(each).getlength(name) <= room), NAME - 4)
        self.canvas.write(x + 16, y, str(seed), SMALL - 2, FAINT, "mm")
        self.canvas.write(x + 32, y, name, size, ink, room=room)
        if seed in self.bracket.left:
            self.canvas.draw.line((x + 32, y, x + 32 + min(room, font(size).getlength(name)), y), ink, 2)


def _table(canvas: Canvas, words: Words, tournament: Tournament, bracket: Bracket, top: int) -> None:
    columns = (470, 535, 600, 675)
    canvas.draw.rectangle((0, top, WIDTH, top + HEADING - 6), BAND)
    for x, heading in zip(columns, words("table-columns").split(), strict=True):
        canvas.write(x, top + 17, heading, 22, FAINT, "mm")
    fighting = {seed for each in bracket.live() if not tournament.called_off for seed in each.corners}
    for place, line in enumerate(bracket.table(), 1):
        y, ink = top + HEADING + 46 * place - 23, FAINT if line.seed in bracket.left else INK
        canvas.draw.line((MARGIN, y + 23, WIDTH - MARGIN, y + 23), GRID, 1)
        canvas.write(32, y, "–" if line.seed in bracket.left else str(place), 24, FAINT, "mm")
        canvas.write(60, y, tournament.seeded(line.seed).name, 28, ink, room=350)
        canvas.write(428, y, "▶" if line.seed in fighting else "", 22, RED, "mm")
        for x, figure in zip(columns, line[1:], strict=True):
            canvas.write(x, y, str(figure), 28, GOLD if x == columns[-1] else ink, "mm")
