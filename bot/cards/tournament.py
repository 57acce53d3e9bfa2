"""A tournament's card, its lists of entrants and matches, and its notices."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.cards import bracket as picture
from bot.cards import challenge, sheet
from bot.cards.board import mentions
from bot.journal.dice import commitment
from bot.model.bracket import MOST, Bracket, Match
from bot.model.message import BLUE, GREY, Button, Embed, File, Message, custom_id, embeds_of, fits
from bot.model.tournament import DRAW_DIE, NO_THREADS, Programme, Tournament
from bot.text import LABEL_GAP, clipped, link, markdown_words, plain, small
from bot.wording import words_for
from rules.core.names import fold
from rules.core.wording import Words

#: Room left on the card for the organiser's name, which is put in as it is sent.
SPARE = 200


def _title(tournament: Tournament) -> str:
    return f"🏆 {plain(tournament.name)}"


def name_of(tournament: Tournament, seed: int, most: int = 40) -> str:
    """Two entrants of one name are told apart by their seeds."""
    name = tournament.seeded(seed).name
    has_twin = sum(fold(each.name) == fold(name) for each in tournament.entrants) > 1
    return clipped(name, most) + (f" ({seed})" if has_twin else "")


def card(seen: Programme, language: str, with_picture: bool = True) -> Message:
    """One message, with as much of the bracket in text as it has room for."""
    tournament, words = seen.tournament, markdown_words(language, seen.referee)
    head = Embed("\n".join(_heading(words, seen)), _title(tournament))
    head.footer = words_for(language)("tournament-number", number=str(tournament.number))
    bodies = ([head, *embeds_of("\n".join(lines), GREY)] for lines in _bodies(words, seen))
    message = Message(embeds=next((each for each in bodies if fits(each, SPARE)), [head]))
    message.buttons = _buttons(words, tournament)
    if tournament.bracket and with_picture:
        message.files = [File("bracket.png", picture.png(words_for(language), tournament))]
    return message


def _heading(words: Words, seen: Programme) -> Iterator[str]:
    tournament, champion = seen.tournament, seen.tournament.champion
    yield words("tournament-stage", stage=tournament.stage, name=champion.name if champion else "")
    organiser = f"<@{tournament.organiser}>" if tournament.organiser else words("erased-person")
    yield words("tournament-summary", format=tournament.format, draw=tournament.draw, organiser=organiser)
    yield from challenge.terms_lines(words, seen.referee, tournament.terms, seen.settings)
    if seen.settings.lasting_wounds:
        yield words("tournament-wounds", carry="yes" if tournament.wounds else "no")
    if tournament.stage in ("entering", "running"):
        yield small(words("tournament-rules", format=tournament.format))
        yield from _lacks(words, tournament.lacks)
    if tournament.stage == "entering":
        yield words("tournament-committed", hash=commitment(tournament.secret))


def _lacks(words: Words, lacks: tuple[str, ...]) -> Iterator[str]:
    if NO_THREADS in lacks:
        yield words("tournament-in-a-thread")
    if for_threads := tuple(each for each in lacks if each not in (NO_THREADS, "attach_files")):
        yield words("tournament-lacks-threads", permission=for_threads)
    if "attach_files" in lacks:
        yield words("tournament-lacks-files", permission="attach_files")


def _bodies(words: Words, seen: Programme) -> Iterator[list[str]]:
    """The card's text, and then ever shorter ones to take its place."""
    tournament, bracket = seen.tournament, seen.tournament.bracket
    if bracket is None:
        count = words("tournament-entered", count=len(tournament.entrants), most=MOST[tournament.format])
        for most in (40, 12):
            yield [count, LABEL_GAP.join(plain(clipped(each.name, most)) for each in tournament.entrants)]
        return
    yield [*_table(words, tournament, bracket), *_matches(words, seen, bracket.matches)]
    live, more = bracket.live(), small(words("tournament-more-matches"))
    for matches in (bracket.matches, live):
        for most in (20, 10):
            rest = [more] if matches is live else []
            yield [*_table(words, tournament, bracket, most), *_matches(words, seen, matches, most), *rest]
    yield [" ".join(f"[▶️ {each.number}]({_link(seen, each)})" for each in live), more]


def _table(words: Words, tournament: Tournament, bracket: Bracket, most: int = 40) -> Iterator[str]:
    for place, line in enumerate(bracket.table() if bracket.format == "round_robin" else (), 1):
        name = plain(name_of(tournament, line.seed, most))
        figures = words("table-figures", points=line.points, won=line.won, drawn=line.drawn, lost=line.lost)
        yield f"`{place:2}` {f'~~{name}~~' if line.seed in bracket.left else f'**{name}**'} {figures}"


def _matches(words: Words, seen: Programme, matches: Sequence[Match], most: int | None = None) -> Iterator[str]:
    """Each match under its round's name. With names cut to `most`, only the live ones have a link."""
    tournament, bracket = seen.tournament, seen.tournament.bracket
    assert bracket is not None
    for round_, together in groupby(matches, lambda each: each.round):
        yield f"\n**{picture.round_name(words, bracket, round_)}**"
        for match in together:
            line = match_line(words, tournament, match, most or 40)
            if match.is_live and not tournament.called_off:
                yield f"{line} [▶️ {words('match-live')}]({_link(seen, match)})"
            elif match.duel and not most:
                yield f"{line} [📜 {seen.venues[match.duel].number}]({_link(seen, match)})"
            else:
                yield line


def _link(seen: Programme, match: Match) -> str:
    assert match.duel is not None
    return link(seen.tournament.guild, seen.venues[match.duel].channel)


def match_line(words: Words, tournament: Tournament, match: Match, most: int = 40) -> str:
    bracket = tournament.bracket
    assert bracket is not None
    verdict, names = bracket.verdict(match), []
    for corner in match.corners:
        seed = bracket.corner(corner)
        name = plain(name_of(tournament, seed, most)) if seed else small(words("match-winner-of", match=str(-corner)))
        names.append(f"**{name}** ✓" if verdict and verdict.winner == seed else name)
    notes = [words("match-how", how=verdict.how)] if verdict and verdict.how != "fight" else []
    notes += [words("match-is-waiting")] if match.forfeit_at and not (verdict or match.duel) else []
    return f"`#{match.number}` " + LABEL_GAP.join([" – ".join(names), *notes])


def _buttons(words: Words, tournament: Tournament) -> list[Button]:
    kinds = {
        "entering": ("join", "leave", "entrants", "organise"),
        "running": ("matches", "entrants", "leave", "organise"),
        "finished": ("matches", "entrants", "organise"),
        "called_off": (),
    }[tournament.stage]
    return [button(words, each, tournament.number) for each in kinds]


def button(words: Words, kind: str, *parts: object) -> Button:
    label, target = words(f"button-tournament-{kind}"), custom_id(f"tournament-{kind}", *parts)
    if kind in ("join", "start"):
        return Button(label, target, "success")
    return Button(label, target, "danger" if kind in ("quit", "call-off") else "secondary")


def shown(seen: Programme, language: str) -> Message:
    """The card for one reader, with the way to the one in the channel."""
    tournament, message = seen.tournament, card(seen, language)
    url = link(tournament.guild, tournament.channel, tournament.card)
    message.content = words_for(language)("tournament-is-at", url=url)
    return message


def all_matches(seen: Programme, language: str) -> Message:
    words, bracket = markdown_words(language), seen.tournament.bracket
    lines = [*_table(words, seen.tournament, bracket), *_matches(words, seen, bracket.matches)] if bracket else []
    text = "\n".join(lines).strip() or words("tournament-not-started")
    return Message(embeds=embeds_of(text, GREY, title=_title(seen.tournament)))


def entrants(seen: Programme, language: str) -> Message:
    """Everyone's sheet as it was entered and, once the draw is made, all that is needed to check it."""
    tournament, words, lines = seen.tournament, markdown_words(language, seen.referee), []
    for seed, each in enumerate(tournament.entrants, 1):
        parts = [f"`{seed:2}` **{plain(each.name)}**", *([words("played-by", name=each.player)] if each.user else [])]
        if tournament.bracket:
            parts.append(words("tournament-rolled", entry=str(each.entry), roll=str(each.roll)))
            parts += [words("tournament-has-left")] if seed in tournament.bracket.left else []
        lines.append(LABEL_GAP.join(parts))
        if each.sheet:
            lines.append(small(LABEL_GAP.join(sheet.sheet_lines(words, seen.referee, each.sheet)).replace("**", "")))
    if tournament.bracket:
        proof = {"secret": tournament.secret, "nonce": tournament.nonce, "sides": str(DRAW_DIE)}
        lines += ["", words("tournament-proof", draw=tournament.draw, hash=commitment(tournament.secret), **proof)]
    return Message(embeds=embeds_of("\n".join(lines) or words("tournament-nobody-yet"), BLUE, title=_title(tournament)))


def notice(tournament: Tournament, lines: Sequence[str], calling: Sequence[int | None] = ()) -> Message:
    users = [each for each in dict.fromkeys(calling) if each]
    return Message(mentions(users), embeds_of("\n".join(lines), title=_title(tournament)), users=users)


def match_call(words: Words, tournament: Tournament, match: Match) -> Message:
    """Heads a match, and pings both its players, which also adds them to its thread."""
    assert tournament.bracket is not None
    stage = picture.round_name(words, tournament.bracket, match.round)
    lines = [f"**{stage}**{LABEL_GAP}{match_line(words, tournament, match)}"]
    lines += [words("terms-note", text=tournament.terms.note)] if tournament.terms.note else []
    lines.append(small(words("tournament-rules", format=tournament.format)))
    return notice(tournament, lines, [each.user for each in tournament.fighters(match)])


def thread_name(seen: Programme, match: Match) -> str:
    """No other match's on the server, so that its thread can be found again by it. Discord allows 100 characters."""
    tournament = seen.tournament
    names = " – ".join(_within(each.name, 28) for each in tournament.fighters(match))
    return f"{names}{LABEL_GAP}{_within(tournament.name, 24)} {tournament.number}#{match.number}"


def _within(text: str, most: int) -> str:
    """Counts as Discord may, with a decorative letter as two."""
    return next(cut for at in range(most, 0, -1) if len((cut := clipped(text, at)).encode("utf-16-le")) <= 2 * most)
