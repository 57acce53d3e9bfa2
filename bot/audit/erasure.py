"""Erases one person from one server. The journals keep their hashed bytes, which hold nothing personal."""

import re
from collections.abc import Iterator

import msgspec

from bot.audit import search
from bot.duels import finding, lifecycle, steps
from bot.duels.fato import chair
from bot.duels.handle import DuelHandle
from bot.duels.setup import joining
from bot.duels.setup.challenges import CHALLENGED, CHALLENGER
from bot.duels.transaction import Transaction
from bot.errors import refuse
from bot.journal.entries import Record
from bot.model.beats import Narration, Speech, retold
from bot.model.caller import Caller
from bot.model.duel import BEFORE, UNDER_WAY, Duel, Seat
from bot.model.ids import DuelId
from bot.model.message import Message, Post
from bot.services import Services
from bot.store import awards, changes, characters, drafts, journal, ladder, privacy, results, settings
from bot.store.database import Db
from bot.text import plain
from bot.tournaments import upkeep
from bot.wording import words_for
from rules.core.phrases import say
from rules.core.rulings import Remove

#: Whoever proposed a duel is the first person that it met.
_PROPOSER = "p1"
_ASKED = "erasure"


async def must_be_allowed(db: Db, caller: Caller, user: int) -> None:
    if user != caller.user and not (await settings.get(db, caller.guild)).is_staff(caller):
        refuse("erasing-others-is-for-staff")


async def holdings(db: Db, caller: Caller, user: int) -> privacy.Holdings:
    """Counts what an erasure would reach."""
    await must_be_allowed(db, caller, user)
    return await privacy.holdings(db, caller.guild, user)


async def ask(db: Db, caller: Caller, user: int) -> int:
    """Keeps a token for the button that confirms. It is among what the erasure deletes, so that button works once."""
    return await drafts.keep(db, caller, _ASKED, {"player": user})


async def _must_be_still_asked(db: Db, caller: Caller, token: int) -> None:
    if token and await drafts.get(db, caller, _ASKED, token, dict) is None:
        refuse("erasure-is-done-already")


async def erase(services: Services, caller: Caller, user: int, token: int = 0) -> bool:
    """Erases a person for someone on Discord. See `carry_out`."""
    async with services.database.reading() as db:
        await must_be_allowed(db, caller, user)
        await _must_be_still_asked(db, caller, token)
    return await carry_out(services, caller, user, token)


async def carry_out(services: Services, caller: Caller, user: int, token: int = 0) -> bool:
    """Erases a person, a duel at a time so that play goes on. If it is cut short, asking again finishes it.

    Returns whether the last traces have left the disk too, which a backup in progress delays.
    """
    guild, database = caller.guild, services.database
    async with database.reading() as db:
        names = {str(user), *(each.name for each in await characters.of_player(db, guild, user))}
    names |= {caller.name} if user == caller.user else set()
    names |= await upkeep.erase(services, guild, user)
    done: set[DuelId] = set()
    while True:
        async with database.writing() as db:
            # They may have been challenged meanwhile, so the last look and the last step share a transaction.
            waiting = [each for each in await privacy.duels_of(db, guild, user) if each not in done]
            if not waiting:
                await _must_be_still_asked(db, caller, token)
                await _erase_the_rest(db, caller, user, names)
                break
        for duel in waiting:
            async with DuelHandle(services, None, finding.by_id(duel)).changing() as tx:
                names |= await _erase_from(tx, user)
            done.add(duel)
    return await database.checkpoint()


async def _erase_the_rest(db: Db, caller: Caller, user: int, names: set[str]) -> None:
    await privacy.delete_belongings(db, caller.guild, user, search.DRAFT)
    loose = await privacy.loose_posts(db, caller.guild)
    await privacy.delete_posts(db, [key for key, post in loose.items() if _mentions(post.message, names)])
    blank = words_for(caller.server_language)("erased-text")
    await results.forget(db, caller.guild, user)
    await ladder.revise(db, caller.guild)
    await awards.blank_reasons(db, caller.guild, user, blank)
    reasons = await changes.blank_reasons(db, caller.guild, user, blank)
    for character in await characters.of_server(db, caller.guild) if reasons else ():
        if character.sent_back in reasons:
            await characters.save(db, msgspec.structs.replace(character, sent_back=blank))
    # Logged first, so that someone who erases themselves leaves no name in that line either.
    await changes.log(db, caller, "erasure", "", None, None)
    await changes.forget(db, caller.guild, user)


def _mentions(message: Message, names: set[str]) -> bool:
    """A post outside any duel records no author, so it is known by the names in it."""
    shown = (part for each in message.embeds for part in (each.title, each.author, each.text, each.footer))
    text = "\n".join([message.content, *shown])
    spellings = {form for name in names if name for form in (name, plain(name))}
    return any(re.search(rf"(?<!\w){re.escape(each)}(?!\w)", text) for each in spellings)


async def _erase_from(tx: Transaction, user: int) -> set[str]:
    """Takes a person out of one duel, and returns the names that they went by there."""
    duel = tx.duel
    person = duel.people.pop(user, None)
    if person is None:
        return set()
    seats, was_fato = duel.seats_of(user), duel.fato == user
    names = {person.name, *(seat.name for seat in seats)}
    records = await journal.read(tx.db, duel.id)
    await _blank(tx, records, user, person.id)
    named = {role.removeprefix("name:") for role in _roles_of(records, person.id)}
    for seat in duel.seats.values():
        if seat.user == user or (seat.npc and (seat.id in named if records else person.fato)):
            _anonymise(tx, seat)
    for key in named & duel.conditions.keys():
        duel.conditions[key] = tx.names[key] = words_for(tx.language)("erased-text")
    _forget(duel, user)
    dropped = tx.outbox.dropped = await privacy.drop_posts(tx.db, duel.id)
    tx.story += _prose_that_remains(duel, records, dropped)
    if duel.status in BEFORE:
        _leave_unstarted(tx, seats, was_fato=was_fato)
    elif tx.started:
        tx.note("erasure", detail={"person": person.id})
    if duel.status in UNDER_WAY:
        _leave_fight(tx, seats, was_fato=was_fato)
    if dropped:
        tx.story.append(say("erasure-dropped-cards", count=len(dropped)))
    return names


def _prose_that_remains(duel: Duel, records: list[Record], dropped: list[Post]) -> Iterator[Speech | Narration]:
    """What others wrote in the dropped cards, to be told afresh from the journal."""
    authors = {person.id: person.name for person in duel.people.values()}
    for number in dict.fromkeys(embed.entry for post in dropped for embed in post.message.embeds if embed.entry):
        record = records[number - 1]
        entry = record.entry
        # A correction made while the prose was sealed has no card of its own.
        mended = [each for each in records if each.entry.corrects == number and each.entry.detail.get("prose_sealed")]
        text = (mended or [record])[-1].text("prose")
        if text and entry.actor in authors:
            yield retold(records[(entry.corrects or number) - 1], authors[entry.actor], text, number)


def _roles_of(records: list[Record], person: str) -> set[str]:
    return {role for each in records for role, seal in each.entry.seals.items() if seal.of == person}


async def _blank(tx: Transaction, records: list[Record], user: int, person: str) -> None:
    """Takes their words from the journal, and the copies that the duel keeps of them."""
    duel = tx.duel
    theirs = [each for each in records if _roles_of([each], person)]
    for record in theirs:
        for role in _roles_of([record], person):
            record.enclosed.pop(role, None)
    await privacy.rewrite_enclosures(tx.db, duel.id, user, theirs)
    if "terms" in _roles_of(records, person) or (not records and person == _PROPOSER):
        duel.terms.note = ""
    freezes = [each.entry for each in records if each.entry.kind == "frozen"]
    if duel.freeze and freezes and freezes[-1].actor == person:
        duel.freeze.reason = ""


def _anonymise(tx: Transaction, seat: Seat) -> None:
    seat.user = seat.character = seat.portrait = seat.standing_defence = None
    seat.name = words_for(tx.language)("erased-fighter", number=seat.id.removeprefix("f"))
    tx.add(seat)


def _forget(duel: Duel, user: int) -> None:
    duel.requests = [each for each in duel.requests if each.seat.user != user]
    duel.prologue = [each for each in duel.prologue if each.user != user]
    for pause in filter(None, (duel.pause, duel.pause_offer)):
        pause.agreed = [each for each in pause.agreed if each != user]
    duel.heard = [each for each in duel.heard if each.user != user]
    for each in (*duel.withheld, *(returned for undo in duel.undone for returned in undo.returned)):
        if each.user == user:
            each.user, each.author, each.text, each.source = None, "", "", None
    # Everyone who is due is pinged again, since the prompt that called them is let go.
    duel.pinged, duel.truce = [], [each for each in duel.truce if each != user]
    duel.awaits = None if duel.awaits == user else duel.awaits
    duel.fato = None if duel.fato == user else duel.fato
    if duel.freeze is not None:
        duel.freeze.by = [each for each in duel.freeze.by if each != user]


def _leave_unstarted(tx: Transaction, seats: list[Seat], *, was_fato: bool) -> None:
    duel = tx.duel
    if was_fato or (duel.status != "staging" and any(seat.id in (CHALLENGER, CHALLENGED) for seat in seats)):
        lifecycle.cancel(duel)
        tx.story.append(say("erasure-cancels", number=str(duel.number)))
    else:
        joining.back_out(tx, seats)


def _leave_fight(tx: Transaction, seats: list[Seat], *, was_fato: bool) -> None:
    """Their fighters leave, and the others fight on or win."""
    tx.story.append(say("erasure-notice"))
    if was_fato:
        chair.vacate(tx)
    for seat in seats:
        if tx.state.ending is None and seat in tx.in_fight():
            steps.rule(tx, Remove(seat.id))
