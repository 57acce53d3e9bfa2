"""`/audit dice`: the faces that were rolled, against what fair dice would give."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

import msgspec
from msgspec import Struct

from bot.audit.access import must_be_staff
from bot.journal.dice import Die
from bot.model.caller import Caller
from bot.model.message import Message, embeds_of
from bot.store import audit
from bot.store.database import Db
from bot.text import markdown_words, small
from rules.core.wording import Words

LATEST_DUELS = 500
MAX_ROWS = 20
#: With its three columns, a row still fits a phone.
BAR = 7
#: The chi-squared test needs about this many rolls to be expected in each row.
LEAST_EXPECTED = 5
UNUSUAL = 0.001

#: For each number of sides, how often each face came up.
Tally = dict[int, Counter[int]]


class _Rolls(Struct):
    nonce: str | None = None
    secret: int = 0
    dice: list[Die] = []


class Row(NamedTuple):
    faces: range
    seen: int
    expected: float


_decoder = msgspec.json.Decoder(_Rolls)


def distinct_dice(bodies: Iterable[bytes], rollers: Collection[str] | None) -> list[Die]:
    """A duel's dice. One that was used again after an undo was still rolled only once."""
    steps = map(_decoder.decode, bodies)
    rolled = {(step.secret, step.nonce, die) for step in steps for die in step.dice}
    return [die for _, _, die in rolled if rollers is None or die.roller in rollers]


async def tally(db: Db, guild: int, player: int | None) -> tuple[int, Tally]:
    """How many duels were counted, and their dice. A running duel is left out: its count would show a held roll."""
    faces: defaultdict[int, Counter[int]] = defaultdict(Counter)
    duels = await audit.finished(db, guild, player, LATEST_DUELS)
    for duel, rollers in duels.items():
        for die in distinct_dice(await audit.bodies(db, duel), rollers):
            faces[die.sides][die.face] += 1
    return len(duels), faces


def rows_of(sides: int, faces: Counter[int]) -> list[Row]:
    """A row for each face, or for each run of them on a large die."""
    width = -(-sides // MAX_ROWS)
    runs = (range(low, min(low + width, sides + 1)) for low in range(1, sides + 1, width))
    return [Row(run, sum(faces[face] for face in run), faces.total() * len(run) / sides) for run in runs]


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic at least this large. For whole degrees of freedom it is a finite sum."""
    half = statistic / 2
    if half == 0:
        return 1
    powers = (step + freedom % 2 / 2 for step in range(freedom // 2))
    return freedom % 2 * erfc(sqrt(half)) + sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)


def chance_of(rows: list[Row]) -> float | None:
    """How often fair dice stray this far, if there are enough rolls to say."""
    if len(rows) < 2 or min(row.expected for row in rows) < LEAST_EXPECTED:
        return None
    return chi_squared_tail(sum((row.seen - row.expected) ** 2 / row.expected for row in rows), len(rows) - 1)


async def report(db: Db, caller: Caller, player: int | None) -> Message:
    await must_be_staff(db, caller)
    words = markdown_words(caller.language)
    duels, counted = await tally(db, caller.guild, player)
    heading = words("dice-heading", count=duels, whose="player" if player else "server", person=f"<@{player}>")
    embeds = [
        embed
        for sides, faces in sorted(counted.items())
        for embed in embeds_of(_table(words, sides, faces), title=words("dice-title", sides=sides, count=faces.total()))
    ]
    return Message(heading if embeds else words("dice-none"), embeds)


def _table(words: Words, sides: int, faces: Counter[int]) -> str:
    rows = rows_of(sides, faces)
    most = max(row.seen for row in rows)
    lines = [f"{words('dice-face'):>6} {words('dice-seen'):>6} {words('dice-fair'):>6}"]
    for row in rows:
        label = str(row.faces[0]) if len(row.faces) == 1 else f"{row.faces[0]}-{row.faces[-1]}"
        lines.append(
            f"{label:>6} {row.seen:>6} {words.number(round(row.expected, 1)):>6} {'█' * round(BAR * row.seen / most)}"
        )
    mean = sum(face * times for face, times in faces.items()) / faces.total()
    chance = chance_of(rows)
    verdict = "few" if chance is None else "unusual" if chance < UNUSUAL else "usual"
    said = words("dice-verdict", verdict=verdict, percent=words.number(round(100 * (chance or 0), 1)))
    average = words("dice-mean", mean=words.number(round(mean, 2)), fair=words.number((sides + 1) / 2))
    return "\n".join(["```", *lines, "```", said, small(average)])
