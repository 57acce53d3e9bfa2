"""The organiser's panel, and its forms."""

from bot.cards.form import MAX_OPTIONS, Box, Form, Option, Pick
from bot.cards.tournament import button, match_line, name_of
from bot.errors import refuse
from bot.model.bracket import Bracket, Match
from bot.model.caller import Caller
from bot.model.message import GREY, Button, Message, custom_id, embeds_of
from bot.model.tournament import Tournament
from bot.text import clipped, markdown_words
from bot.wording import words_for
from rules.core.wording import Words

ON_A_PAGE = 15
MAX_REASON = 500


def panel(caller: Caller, tournament: Tournament) -> Message:
    words = markdown_words(caller.language)
    kinds = {
        "entering": ["start", "remove", "call-off"],
        "running": ["decide", "remove", "call-off"],
        "finished": ["decide"],
        "called_off": [],
    }[tournament.stage]
    kinds += ["here"] if caller.channel != tournament.channel else []
    text = words("tournament-panel", name=tournament.name)
    return Message(text, buttons=[button(words, each, tournament.number) for each in kinds])


def _bracket(tournament: Tournament) -> Bracket:
    return tournament.bracket or refuse("tournament-not-started")


def matches(language: str, tournament: Tournament, skipping: int) -> Message:
    """A button for each match that has both fighters: the live ones, those that wait, and the latest results."""
    words, bracket = markdown_words(language), _bracket(tournament)
    known = [*bracket.live(), *bracket.ready(), *filter(bracket.verdict, reversed(bracket.matches))]
    page = known[skipping : skipping + ON_A_PAGE]
    buttons = [
        Button(_label(tournament, bracket, each), custom_id("match-decide", tournament.number, each.number))
        for each in page
    ]
    if len(known) > ON_A_PAGE:
        onward = skipping + ON_A_PAGE if known[skipping + ON_A_PAGE :] else 0
        buttons.append(Button(words("button-more"), custom_id("match-page", tournament.number, onward), "primary"))
    lines = [words("match-which"), *(match_line(words, tournament, each) for each in page)]
    return Message(embeds=embeds_of("\n".join(lines), GREY), buttons=buttons)


def _label(tournament: Tournament, bracket: Bracket, match: Match) -> str:
    return f"#{match.number} " + " – ".join(clipped(tournament.seeded(each).name, 10) for each in bracket.pair(match))


def _reason(words: Words) -> Box:
    return Box("reason", words("tournament-why"), long=True, required=True, most=MAX_REASON)


def deciding(language: str, tournament: Tournament, match: Match, stamp: int) -> Form:
    words, bracket = words_for(language), _bracket(tournament)
    options = [Option(str(seed), name_of(tournament, seed)) for seed in bracket.pair(match)]
    if len(options) < 2:
        refuse("match-has-moved-on")
    options += [Option("0", words.name("choice", "draw"))] if bracket.format == "round_robin" else []
    later = tuple(str(each.number) for each in bracket.built_on(match))
    hint = words("match-change-annuls", later=later, count=len(later)) if later else ""
    winner = Pick("winner", words("match-winner"), options, required=True, hint=hint)
    target = custom_id("match-decided", tournament.number, match.number, stamp)
    return Form(target, words("match-decide-title", match=str(match.number)), [winner, _reason(words)])


def removing(language: str, tournament: Tournament) -> Form:
    """A list holds 25, so a large tournament has up to three."""
    words, bracket = words_for(language), tournament.bracket
    still_in = [(seed, each) for seed, each in enumerate(tournament.entrants, 1) if not bracket or bracket.is_in(seed)]
    options = [Option(str(each.entry), name_of(tournament, seed), each.player) for seed, each in still_in]
    starts = range(0, len(options), MAX_OPTIONS) or refuse("tournament-nobody-yet")
    picks = [
        Pick(f"entrant{at}", words("tournament-who"), options[at : at + MAX_OPTIONS], required=len(starts) == 1)
        for at in starts
    ]
    target = custom_id("tournament-removed", tournament.number)
    return Form(target, words("button-tournament-remove"), [*picks, _reason(words)])


def calling_off(language: str, tournament: Tournament) -> Form:
    words = words_for(language)
    why = Box("reason", words("tournament-why"), "", True, True, words("tournament-call-off-hint"), MAX_REASON)
    return Form(custom_id("tournament-called-off", tournament.number), words("button-tournament-call-off"), [why])
