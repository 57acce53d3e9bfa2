"""The home card that `/help` opens: where its reader stands, and a button for each thing that they are likely to do."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.caller import Caller
from bot.model.duel import UNDER_WAY, Duel
from bot.model.message import Button, Message, Style, custom_id, embeds_of
from bot.text import markdown_words
from bot.wording import words_for
from rules.core.wording import Words

_STYLES: dict[str, Style] = {"surrender": "danger", "erase": "danger", "delete": "danger"}


class Standing(NamedTuple):
    #: The name of the character in use, if they have any.
    character: str
    #: The channel's duel, its challenge, or the last duel that ended there.
    here: Duel | None
    open_duels: int
    #: How many of those wait for them.
    owed: int
    is_fato: bool
    is_staff: bool
    shows_odds: bool
    has_roles: bool
    has_ladder: bool
    has_tournament: bool


def _situation(standing: Standing, user: int) -> str:
    duel = standing.here
    if duel is None or duel.status == "ended":
        return "fought" if duel and duel.seats_of(user) else "free"
    if duel.status not in UNDER_WAY:
        return "challenged" if duel.awaits == user else "waiting" if user in duel.people else "proposed"
    if not duel.sees(user):
        return "watching"
    if duel.freeze:
        return "frozen"
    return "due" if user in map(duel.player_of, duel.tickets) else "fighting"


def _doors_here(standing: Standing, situation: str, user: int) -> list[str]:
    duel, odds = standing.here, ["odds"] if standing.shows_odds else []
    if situation in ("due", "fighting", "frozen") and duel:
        ways_out = ["surrender"] if duel.sparring else ["truce", *(["freeze"] * (not duel.freeze)), "surrender"]
        as_player = ["standing", *ways_out] if duel.seats_of(user) else []
        return ["move" if situation == "due" else "status", *odds, "write", "correct", *as_player]
    start = ["challenge", "spar"]
    return {
        "free": start,
        "fought": [*start, "story", "write"],
        "challenged": ["answer", *start],
        "waiting": ["status", *start],
        "proposed": ["status", "join", *start],
        "watching": ["status", *(["join"] * (duel is not None and not duel.sparring)), *odds],
    }[situation]


def _doors_of_office(standing: Standing, caller: Caller) -> list[str]:
    duel = standing.here
    is_on = duel is not None and duel.status in (*UNDER_WAY, "staging")
    seat = ["stage"] if not is_on else [] if duel and duel.seats_of(caller.user) else ["panel"]
    return [
        *(["queue", *seat] if standing.is_fato else []),
        *(["review", "search"] if standing.is_staff else []),
        *(["settings"] if caller.manages_server else []),
    ]


def doors(words: Words, keys: Sequence[str], *, primary: str = "") -> list[Button]:
    """Buttons that start a row of their own."""
    return [
        Button(words(f"door-{key}"), custom_id("home", key), "primary" if key == primary else style, not at)
        for at, (key, style) in enumerate((key, _STYLES.get(key, "secondary")) for key in keys)
    ]


def card(caller: Caller, standing: Standing, about: Sequence[str]) -> Message:
    """`about` says who runs the bot."""
    words, bare = markdown_words(caller.language), words_for(caller.language)
    situation = _situation(standing, caller.user)
    number = str(standing.here.number) if standing.here else ""
    office = _doors_of_office(standing, caller)
    lines = [
        words("home-character", name=standing.character) if standing.character else words("home-welcome"),
        words("home-here", situation=situation, number=number),
        *([words("home-elsewhere", count=standing.open_duels, owed=standing.owed)] if standing.open_duels else []),
        *([words("home-needs-roles")] if caller.manages_server and not standing.has_roles else []),
        *(["", *about] if about else []),
    ]
    here = _doors_here(standing, situation, caller.user)
    is_new = not standing.character and situation == "free"
    always = ["characters" if standing.character else "create", "mine", "rules", "roll"]
    always += [*(["tournament"] * standing.has_tournament), *(["ladder"] * standing.has_ladder)]
    buttons = [
        *doors(bare, here, primary="spar" if is_new else here[0]),
        *doors(bare, [*always, "guide"]),
        *doors(bare, office),
    ]
    return Message(embeds=embeds_of("\n".join(lines), title=bare("home-title")), buttons=buttons)


def guide(caller: Caller, topic: str, about: Sequence[str]) -> Message:
    """A page of the manual, with buttons for the others."""
    words = markdown_words(caller.language)
    text = "\n".join([words(f"help-{topic}"), "", *about]).strip()
    others = [each for each in ("playing", "moderating", "managing") if each != topic]
    buttons = doors(words_for(caller.language), ["home", *others, "erase"], primary="home")
    return Message(embeds=embeds_of(text, title=words.name("choice", topic)), buttons=buttons)
