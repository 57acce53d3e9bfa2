"""Contests outside combat, for a rule set that has them."""

import re

from bot.cards.passage import Passage
from bot.errors import refuse
from bot.journal.dice import ProvableDice, new_secret
from bot.model.caller import Caller
from bot.model.message import Message
from bot.sheets.naming import clean_name
from bot.store import rulesets
from bot.store.database import Db
from rules.core.names import fold
from rules.core.reading import shown
from rules.core.referee import Referee
from rules.core.state import MAX_FIGHTERS

_CONTESTANT = re.compile(r"(.*?\S)([\s:=]+)([+-]?[0-9]{1,3}(?:\s*[+-]\s*[0-9]{1,3}){0,5})")
#: A name that ends like this needs a colon after it, or it may be part of the score.
_LIKE_A_SCORE = re.compile(r"(\s[0-9]+|[+-])$")


async def referee_for(db: Db, caller: Caller, typed: str | None) -> Referee:
    """The rule set named, or else the first that has contests."""
    having = [each.key for each in await rulesets.available(db, caller.guild) if each.contest is not None]
    key = (await rulesets.find(db, caller.guild, typed)).key if typed else next(iter(having), "")
    if key not in having:
        refuse("ruleset-has-no-contests", text=", ".join(having))
    return await rulesets.current(db, caller.guild, key)


def read_contestants(text: str) -> dict[str, list[int]]:
    """`Ada 15+20, Bruno 12+25-5`: each name with the numbers that it adds to its roll."""
    found: dict[str, list[int]] = {}
    for piece in filter(None, (each.strip() for each in re.split(r"[,;\n]", text.replace("−", "-")))):
        parts = _CONTESTANT.fullmatch(piece) or refuse("bad-contestant", text=shown(piece))
        if _LIKE_A_SCORE.search(parts[1]) and not parts[2].strip():
            refuse("bad-contestant", text=shown(piece))
        name = clean_name(parts[1])
        if fold(name) in map(fold, found):
            refuse("name-is-taken", name=name)
        found[name] = [int(each) for each in re.findall(r"[+-]?[0-9]+", "".join(parts[3].split()))]
    return found if 2 <= len(found) <= MAX_FIGHTERS else refuse("contest-needs-rivals", most=MAX_FIGHTERS)


def run(referee: Referee, caller: Caller, language: str, text: str, rounds: int, carry: bool) -> Message:
    contestants = read_contestants(text)
    names = {f"c{index}": name for index, name in enumerate(contestants, 1)}
    assert referee.ruleset.contest is not None
    scores = {each: contestants[name] for each, name in names.items()}
    events = referee.ruleset.contest(referee.values, scores, rounds, carry, ProvableDice(new_secret(), caller.nonce))
    passage = Passage(language, referee, names)
    for event in events:
        passage.tell(event)
    passage.small_print(passage.bare("asked-by", name=caller.name))
    passage.embeds[0].title = passage.bare("contest-title")
    return Message(embeds=passage.embeds)
