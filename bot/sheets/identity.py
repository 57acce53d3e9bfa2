"""What a file may say of a character besides its sheet: its name, player, rule set, preset and portrait."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.errors import refuse
from bot.sheets import markup
from bot.sheets.document import known_as
from bot.sheets.lettering import bare_name, trimmed
from bot.sheets.naming import clean_name
from bot.sheets.portraits import clean_portrait
from rules import registry
from rules.core.contract import AnyRuleSet
from rules.core.errors import Refusal
from rules.core.names import fold, nearest, straight
from rules.core.reading import Reader, shown
from rules.core.referee import Referee

_SHEET_OF = re.compile(r"(?:scheda|sheet)(?: pg| personaggio)?\s*+(?:di\b|of\b|[-–—:])\s*+(.+)", re.IGNORECASE)


def read(key: str, raw: object, referee: Referee, others: Sequence[AnyRuleSet]) -> str | int | None:
    """None where the label is used in another sense, as in `Giocatore: Marta`."""
    if isinstance(raw, bool) or not isinstance(raw, str | int):
        return refuse("sheet-needs-text", label="column-name", text=shown(raw)) if key == "name" else None
    text = str(raw).strip()
    match key:
        case "name":
            return clean_name(straight(bare_name(markup.inline(text)) if markup.is_marked_up(text) else text))
        case "portrait":
            return clean_portrait(text) if re.match(r"<?(?!http:)[a-z]{1,20}:\S", text, re.IGNORECASE) else None
        case "preset":
            return _preset(trimmed(text), referee)
        case "player":
            return _player(text)
    return _ruleset(text, referee.ruleset, others)


def _ruleset(text: str, ruleset: AnyRuleSet, others: Sequence[AnyRuleSet]) -> str | None:
    if ruleset.text and text.lower().endswith(".toml"):
        return ruleset.key
    try:
        named = registry.find(trimmed(text[:200]), [ruleset, *others]).key
    except Refusal:
        return None
    return named if named == ruleset.key else refuse("sheet-has-other-rules", text=named, near=ruleset.key)


def _preset(text: str, referee: Referee) -> str | None:
    reader, presets = Reader(referee.ruleset.folder, referee.values.labels), referee.values.presets
    names = [name for key in presets for name in reader.spellings("preset", key)]
    return reader.key(text, "preset", presets) if nearest(text, names, 75) else None


def _player(text: str) -> int | None:
    """An id that a spreadsheet has rounded would give the character to nobody."""
    if (found := re.fullmatch(r"(?:<@!?)?([0-9]{15,19})>?", text)) and int(found[1]) < 2**63:
        return int(found[1])
    return refuse("sheet-bad-player", text=shown(text)) if re.fullmatch(r"[<@!>\d.,+eE]{6,}", text) else None


def name_in_title(title: str) -> str | None:
    """`Ilde Varra` or `Scheda di Ilde`, but no title that only says what the page is."""
    named = _SHEET_OF.fullmatch(title)
    name = named[1] if named else title
    said = re.findall(r"[^\W\d_]++", name)
    is_a_heading = any(fold(each) in known_as("heading") | known_as("name") for each in said)
    if not is_a_heading and 0 < len(said) <= 4 and said[0][0].isupper() and said[-1][0].isupper():
        with suppress(Refusal):
            return clean_name(straight(name))
    return None
