"""From a new tournament to its draw."""

from dataclasses import dataclass
from typing import Literal

from bot import servers
from bot.characters import fitness, roster
from bot.config import Config
from bot.duels.setup import challenges, terms
from bot.duels.setup.challenges import Proposal
from bot.errors import about, refuse
from bot.journal.dice import face, new_secret
from bot.model import bracket, limits
from bot.model.bracket import Format
from bot.model.caller import Caller
from bot.model.character import Character, same_sheet
from bot.model.duel import Terms
from bot.model.settings import Settings
from bot.model.tournament import DRAW_DIE, Draw, Entrant, Tournament
from bot.sheets.naming import clean_name
from bot.store import characters, rulesets, settings, tournaments
from bot.store.database import Db
from bot.tournaments import finding
from bot.tournaments.office import Office
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.referee import Referee

Entered = Literal["new", "borrowed", "changed", "same"]


@dataclass(frozen=True)
class Plan:
    """A new tournament, as it was typed."""

    name: str
    proposal: Proposal
    format: Format = "elimination"
    draw: Draw = "dice"
    wounds: bool = False


async def planned(config: Config, caller: Caller, plan: Plan, db: Db) -> Tournament:
    """Stores a tournament with nobody in it yet, on today's house rules."""
    current, name = await settings.get(db, caller.guild), clean_name(plan.name)
    await _must_be_allowed(db, caller, current, name)
    if plan.draw == "ladder" and not current.ladder:
        refuse("tournament-needs-the-ladder")
    referee = await rulesets.current(db, caller.guild, await challenges.ruleset_for(db, config, caller, plan.proposal))
    tournament = Tournament(
        guild=caller.guild,
        channel=caller.channel,
        language=caller.server_language,
        name=name,
        organiser=caller.user,
        ruleset=referee.ruleset.key,
        values_digest=await rulesets.fix(db, caller.guild, referee),
        terms=_terms(referee, current, plan),
        format=plan.format,
        draw=plan.draw,
        wounds=plan.wounds,
        secret=new_secret(),
    )
    await tournaments.add(db, tournament)
    return tournament


async def _must_be_allowed(db: Db, caller: Caller, current: Settings, name: str) -> None:
    if not (current.is_fato(caller) or current.is_staff(caller)):
        refuse("tournament-needs-a-role")
    must_be_able_to_host(caller)
    under_way = await tournaments.at_stage(db, caller.guild, *finding.OPEN)
    if any(fold(each.name) == fold(name) for each in under_way):
        refuse("tournament-name-taken", name=name)
    if len(under_way) >= limits.TOURNAMENTS:
        refuse("too-many-tournaments", most=limits.TOURNAMENTS)


def must_be_able_to_host(caller: Caller) -> None:
    if caller.bot_lacks:
        refuse("bot-lacks-permissions", permission=caller.bot_lacks)
    if caller.closed_thread:
        refuse("tournament-thread-is-closed")
    servers.must_be_able_to_write(caller, caller.channel)


def _terms(referee: Referee, current: Settings, plan: Plan) -> Terms:
    """Every match has deadlines, and silence calls no Fato: either could hold up everyone else."""
    pace = terms.read_pace(plan.proposal.pace) if plan.proposal.pace else current.pace or Settings().pace
    if not pace:
        refuse("tournament-needs-a-pace")
    with about(referee):
        agreed = terms.read_terms(referee, plan.proposal.terms, pace, safe_moves=True)
    if plan.wounds and (not current.lasting_wounds or agreed.options.get("no_wounds")):
        refuse("tournament-cannot-carry-wounds")
    return agreed


def _must_be_entering(office: Office) -> None:
    office.must_be_on()
    if office.tournament.bracket:
        refuse("tournament-has-started", name=office.tournament.name)


async def join(office: Office, text: str | None) -> tuple[Entrant, Entered]:
    """Enters a character with the sheet that they have now. Doing it again takes another, or a changed sheet."""
    tournament, referee = office.tournament, await office.referee()
    _must_be_entering(office)
    seed = tournament.seed_of(office.caller.user)
    old = tournament.seeded(seed) if seed else None
    if old is None and len(tournament.entrants) >= bracket.MOST[tournament.format]:
        refuse("tournament-is-full", most=bracket.MOST[tournament.format])
    own = await _own_character(office, text, old)
    character = own or await _from_the_preset(office, referee)
    sheet = await _sheet(office, referee, character)
    tournament.entries_made += old is None
    is_preset = character.preset in referee.values.presets and same_sheet(sheet, referee.preset(character.preset))
    new = Entrant(
        entry=old.entry if old else tournament.entries_made,
        user=character.owner,
        character=character.id,
        player=office.caller.name,
        name=character.name,
        sheet=sheet,
        preset=character.preset if is_preset else None,
        portrait=character.portrait,
    )
    tournament.entrants = sorted([*(each for each in tournament.entrants if each is not old), new], key=_entry)
    if old and own:
        return new, "same" if old.character == new.character and same_sheet(old.sheet, sheet) else "changed"
    return new, "new" if own else "borrowed"


def _entry(entrant: Entrant) -> int:
    return entrant.entry


async def _own_character(office: Office, text: str | None, old: Entrant | None) -> Character | None:
    """The one named, else the one already entered, else their latest that staff have approved."""
    owned = await characters.of_player(office.db, office.tournament.guild, office.caller.user)
    fitting = [fitness.in_effect(office.settings, each) for each in owned if each.ruleset == office.tournament.ruleset]
    if not text:
        return min(fitting, key=lambda each: (not (old and old.character == each.id), not each.approved), default=None)
    try:
        return roster.find(fitting, text)
    except Refusal:
        other = roster.find(owned, text)
        refuse("character-has-other-rules", name=other.name, text=other.ruleset, near=office.tournament.ruleset)


async def _from_the_preset(office: Office, referee: Referee) -> Character:
    most, rules = office.services.config.limits.characters_per_player, referee.ruleset
    return await roster.on_the_spot(office.db, office.caller, most, rules.key, referee.offered_presets[0])


async def _sheet(office: Office, referee: Referee, character: Character) -> dict[str, object]:
    """A sheet that is legal today needs no mending if it is the tournament that has older rules."""
    today = await rulesets.current(office.db, character.guild, character.ruleset)
    try:
        return await fitness.fit_sheet(office.db, office.settings, referee, character)
    except Refusal:
        with about(today):
            await fitness.fit_sheet(office.db, office.settings, today, character)
        refuse("tournament-has-older-rules", name=character.name)


def start(office: Office, ranked: list[int]) -> None:
    """Makes the draw, given the characters in the order of the ladder. The steward then opens the matches."""
    tournament = office.tournament
    office.must_be_organiser()
    _must_be_entering(office)
    if len(tournament.entrants) < bracket.FEWEST:
        refuse("tournament-needs-entrants", count=len(tournament.entrants), fewest=bracket.FEWEST)
    tournament.nonce = office.caller.nonce
    for each in tournament.entrants:
        each.roll = face(tournament.secret, tournament.nonce, str(each.entry), "draw", 0, DRAW_DIE)
    if tournament.draw == "ladder" and not office.settings.ladder:
        tournament.draw = "dice"
        office.announce(office.words("tournament-ladder-went-off"))
    places = {each: place for place, each in enumerate(ranked if tournament.draw == "ladder" else ())}
    tournament.entrants.sort(key=lambda each: (places.get(each.character or 0, len(places)), -each.roll, each.entry))
    tournament.bracket = bracket.drawn_up(tournament.format, len(tournament.entrants))
