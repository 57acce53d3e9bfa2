"""The bot's own wording, on top of a rule set's."""

from collections.abc import Callable, Mapping
from pathlib import Path

from rules.core.referee import Referee
from rules.core.wording import Words

FOLDER = Path(__file__).parent


def words_for(
    language: str,
    referee: Referee | None = None,
    names: Mapping[str, str] | None = None,
    quote: Callable[[str], str] = str,
) -> Words:
    """`names` are fighters' names by id, as their players wrote them."""
    quoted = {fighter: quote(name) for fighter, name in (names or {}).items()}
    if referee is None:
        return Words(language, (FOLDER,), quoted, quote=quote)
    return Words(language, (referee.ruleset.folder, FOLDER), quoted, referee.values.labels, quote)
