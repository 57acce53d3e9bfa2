"""The rulebooks that a server keeps. Nothing is saved until staff have seen what it would do."""

import asyncio
from collections.abc import AsyncIterator, Iterable

from msgspec import Struct

from bot import drafting, rulebook_files
from bot.errors import refuse
from bot.model.caller import Caller
from bot.model.character import Character, completed
from bot.model.rulebooks import MOST_RULEBOOKS, MOST_VERSIONS, Consequences, Edition, Unfit
from bot.pacing import paced
from bot.store import changes, characters, drafts, rulesets, settings
from bot.store import rulebook_files as stored
from bot.store.database import Db
from bot.wording import words_for
from rules import registry
from rules.core.contract import AnyRuleSet
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.referee import Referee

DRAFT = "rulebook"
LISTED_VERSIONS = 10


class Offer(Struct):
    """A file that passed its trial, and the version that it was compared with: 0 for none."""

    text: str
    after: int


async def must_keep_the_rules(db: Db, caller: Caller) -> None:
    if not (caller.manages_server or (await settings.get(db, caller.guild)).is_staff(caller)):
        refuse("rulebook-is-for-staff")


async def listed(db: Db, caller: Caller) -> list[tuple[Edition, AnyRuleSet | None]]:
    """Each rulebook's latest version, with its rule set unless it is retired."""
    await must_keep_the_rules(db, caller)
    latest = await stored.shelf(db, caller.guild)
    return [(each, None if each.retired else await stored.compiled(db, caller.guild, each.digest)) for each in latest]


async def _named(db: Db, caller: Caller, typed: str, version: int | None = None) -> Edition:
    await must_keep_the_rules(db, caller)
    keys = {fold(each.ruleset): each.ruleset for each in await stored.shelf(db, caller.guild)}
    key = keys.get(fold(typed)) or (await rulesets.find(db, caller.guild, typed)).key
    latest = await stored.edition(db, caller.guild, key) or refuse("rulebook-is-built-in", text=key)
    return await stored.edition(db, caller.guild, key, version) or refuse(
        "rulebook-no-such-version", most=latest.version
    )


async def versions(
    db: Db, caller: Caller, typed: str, version: int | None
) -> tuple[AnyRuleSet, Edition, list[Edition]]:
    """One version of a rulebook, by default the latest, and the last few."""
    shown = await _named(db, caller, typed, version)
    recent = await stored.editions(db, caller.guild, shown.ruleset, LISTED_VERSIONS)
    return await stored.compiled(db, caller.guild, shown.digest), shown, recent


async def text_of(db: Db, caller: Caller, ruleset: str, version: int) -> str:
    return await stored.text(db, caller.guild, (await _named(db, caller, ruleset, version)).digest)


async def consequences(db: Db, caller: Caller, text: str) -> Consequences:
    """Refuses a file that could not be saved. `with_unfit` adds the characters that it would make illegal."""
    await must_keep_the_rules(db, caller)
    ruleset = await asyncio.to_thread(rulebook_files.from_text, text)
    await _must_have_room(db, caller.guild, ruleset)
    latest = await stored.edition(db, caller.guild, ruleset.key)
    if latest is None:
        return Consequences(ruleset, None, (), [])
    if latest.digest == rulebook_files.digest(text) and not latest.retired:
        refuse("rulebook-is-the-same", version=latest.version)
    before, after = await rulesets.current(db, caller.guild, ruleset.key), Referee(ruleset)
    kept, words = {field.key for field in after.sheet_fields}, words_for(caller.language, before)
    dropped = tuple(words.label(field) for field in before.sheet_fields if field.key not in kept)
    return Consequences(ruleset, latest, dropped, [])


async def with_unfit(db: Db, caller: Caller, found: Consequences) -> Consequences:
    """Outside any write, since thousands of sheets would hold up every move."""
    everyone = await characters.one_by_one(db, caller.guild, found.ruleset.key)
    return found._replace(unfit=[each async for each in _unfit(Referee(found.ruleset), everyone)])


async def _must_have_room(db: Db, guild: int, ruleset: AnyRuleSet) -> None:
    """Its title, too, must tell it from every other rule set that the server has."""
    others = [each for each in await rulesets.available(db, guild) if each.key != ruleset.key]
    if sum(bool(each.text) for each in others) >= MOST_RULEBOOKS:
        refuse("rulebook-too-many", most=MOST_RULEBOOKS)
    if await stored.count(db, guild) >= MOST_VERSIONS:
        refuse("rulebook-too-many-versions", most=MOST_VERSIONS)
    for other in others:
        if shared := registry.names_of(other) & registry.names_of(ruleset):
            refuse("rulebook-title-taken", text=min(shared), name=other.key)


async def _unfit(referee: Referee, everyone: Iterable[Character]) -> AsyncIterator[Unfit]:
    async for character in paced(everyone):
        try:
            for sheet in filter(None, ((whole := completed(referee, character)).sheet, whole.proposed)):
                referee.sheet(sheet)
        except Refusal as refusal:
            yield Unfit(character.name, character.owner, refusal.problems)


async def offer(db: Db, caller: Caller, found: Consequences) -> int:
    """Keeps the file as a draft, for its Save button."""
    return await drafting.keep(db, caller, DRAFT, Offer(found.ruleset.text, _version(found)))


def _version(found: Consequences) -> int:
    return found.replaces.version if found.replaces else 0


async def save(db: Db, caller: Caller, draft: int) -> tuple[Consequences, int]:
    """Saves the file that a report was about, unless someone has saved another since. Gives its version."""
    offered = await drafting.reopen(db, caller, DRAFT, draft, Offer)
    if not await drafts.spend(db, caller, DRAFT, draft):
        refuse("button-is-old")
    found = await consequences(db, caller, offered.text)
    if _version(found) != offered.after:
        refuse("rulebook-changed-meanwhile", version=_version(found))
    version, key = offered.after + 1, found.ruleset.key
    await stored.add(db, caller.guild, found.ruleset, version)
    await changes.log(db, caller, "rulebook", f"{key} v{version}", {} if found.replaces else None, {})
    return found, version


async def discard(db: Db, caller: Caller, draft: int) -> None:
    if not await drafts.spend(db, caller, DRAFT, draft):
        refuse("button-is-old")


async def retire(db: Db, caller: Caller, ruleset: str, version: int) -> None:
    """Its duels go on and its characters are kept, but no new fight or character uses it."""
    latest = await _named(db, caller, ruleset)
    if latest.retired or latest.version != version:
        refuse("button-is-old")
    await stored.retire(db, caller.guild, latest)
    await changes.log(db, caller, "rulebook", f"{latest.ruleset} v{version}", {}, None)
