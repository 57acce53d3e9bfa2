"""Characters as files."""

import re

from bot.characters import approval, roster
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.message import File
from bot.sheets import writing
from bot.store import characters, rulesets, settings
from bot.store.database import Db
from rules.core.names import fold


async def files(db: Db, caller: Caller, name: str | None, kind: str, everyone: str | None) -> tuple[int, list[File]]:
    """Writes one of the caller's characters or, for staff, all those of a rule set. Returns how many, and the files."""
    if everyone:
        approval.must_be_staff(await settings.get(db, caller.guild), caller)
        every = await characters.of_server(db, caller.guild, (await rulesets.find(db, caller.guild, everyone)).key)
        found = [each for each in every if each.approved] or refuse("export-none")
    else:
        found = [await roster.mine(db, caller, name)]
    referee = await rulesets.current(db, caller.guild, found[0].ruleset)
    stem = re.sub(r"[^a-z0-9]+", "-", fold(referee.ruleset.key if everyone else found[0].name)).strip("-")
    written = writing.files(stem or "sheet", found, referee, kind, caller.language, players=bool(everyone))
    return len(found), [File(*each) for each in written]
