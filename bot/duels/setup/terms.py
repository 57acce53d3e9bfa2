"""Reads a duel's terms and pace as a person typed them."""

from collections.abc import Sequence

from bot.errors import refuse
from bot.model.duel import Terms
from bot.now import HOUR
from bot.text import LABEL_GAP
from rules.core.names import fold
from rules.core.prose.language import Span, spans
from rules.core.prose.settings import read_settings
from rules.core.reading import Reader, shown
from rules.core.referee import Referee

LIVE = 10 * 60
DAY = 24 * HOUR
SHORTEST, LONGEST = 60, 30 * DAY
#: What autocomplete suggests.
PACES = (5 * 60, LIVE, 30 * 60, 6 * HOUR, DAY, 48 * HOUR, 7 * DAY, 0)

_UNTIMED = ("untimed", "senza tempo", "none", "0", "no limit", "unlimited", "senza limite", "senza limiti", "nessuno")
_NAMED = dict.fromkeys(_UNTIMED, 0) | {"live": LIVE, "dal vivo": LIVE, "slow": 48 * HOUR, "lento": 48 * HOUR}
_NAMED |= {"mezzora": HOUR // 2, "un quarto d'ora": HOUR // 4, "tre quarti d'ora": 3 * HOUR // 4, "daily": DAY}
_UNITS = {
    1: "s sec secs second seconds secondo secondi",
    60: "m min mins minute minutes minuto minuti",
    HOUR: "h hr hrs hour hours ora ore",
    DAY: "d g gg day days giorno giorni",
    7 * DAY: "w wk wks week weeks sett settimana settimane",
    30 * DAY: "month mese",
}
_SECONDS = {name: seconds for seconds, names in _UNITS.items() for name in names.split()}
#: What may stand around the figures, as in `24 ore a turno`.
_IDLE = frozenset({".", ",", "/", "e", "and", "a", "per", "ogni", "each", "mossa", "move", "turno", "turn", "post"})


def read_pace(text: str) -> int:
    """Seconds, from `10 min`, `1h30m`, `una settimana` or `un'ora e mezza`; 0 for untimed."""
    typed = text.partition(LABEL_GAP)[0]
    if (named := fold(typed).rstrip(".")) in _NAMED:
        return _NAMED[named]
    seconds = 0 if "-" in typed else round(_duration(spans(typed)))
    return seconds if SHORTEST <= seconds <= LONGEST else refuse("bad-pace", text=shown(text))


def _duration(words: Sequence[Span]) -> float:
    """The sum of figures with ever smaller units, or 0 if the words are anything else."""
    total, count, unit = 0.0, None, 2 * LONGEST
    for at, span in enumerate(words):
        word = span.words[0]
        before_unit = any(each.words[0] in _SECONDS for each in words[at + 1 : at + 2])
        if span.has("and_a_half"):
            total, count = (total + unit / 2, None) if count is None else (total, count + 0.5)
        elif count is None and span.number is not None and (word not in _IDLE or before_unit):
            count = span.number
        elif count is not None and _SECONDS.get(word, unit) < unit:
            unit = _SECONDS[word]
            total, count = total + count * unit, None
        elif word not in _IDLE:
            return 0
    if count is None:
        return total
    # The 30 of `1h30` is minutes.
    return total + count * 60 if unit == HOUR and count < 60 else 0


def read_terms(referee: Referee, text: str, pace: int, *, safe_moves: bool = False) -> Terms:
    """Sets the rule set's options that the text names. Other words are kept as a note that binds only the players."""
    reader = Reader(referee.ruleset.folder, referee.values.labels)
    options, notes = read_settings(text, referee.option_fields, reader)
    referee.check_options(options)
    return Terms(options=options, pace=pace, safe_moves=safe_moves, note=", ".join(notes))
