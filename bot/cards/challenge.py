"""The card of a fight that has not begun: its terms and its sheets."""

from bot.cards import sheet
from bot.cards.board import SIDES, mentions
from bot.model.duel import Request, Seat, Terms
from bot.model.message import BLUE, GREY, Button, Embed, Message, custom_id, embeds_of
from bot.model.settings import Settings
from bot.model.snapshot import Snapshot
from bot.now import HOUR
from bot.text import capital, markdown_words, small
from bot.wording import words_for
from rules.core import house
from rules.core.phrases import Phrase
from rules.core.referee import Referee
from rules.core.terms import KEYS as HOUSE_TERMS
from rules.core.wording import Words

#: With more fighters than this, the sheets share an embed, a line each.
CROWD = 4


def pace_name(words: Words, seconds: int) -> str:
    if seconds == 0:
        return words("pace-untimed")
    if seconds % (24 * HOUR) == 0 and seconds > 48 * HOUR:
        return words("pace-days", count=seconds // (24 * HOUR))
    return (
        words("pace-minutes", count=round(seconds / 60))
        if seconds % HOUR
        else words("pace-hours", count=seconds // HOUR)
    )


def terms_lines(words: Words, referee: Referee, terms: Terms, settings: Settings) -> list[str]:
    changed = referee.values != house.default_values(referee.ruleset)
    parts = [words.name("ruleset", "title") + (f" ({words('terms-house-rules')})" if changed else "")]
    for field in referee.option_fields:
        value = terms.options.get(field.key, field.default)
        if value != field.default:
            parts.append(words.label(field) + ("" if value is True else f": {words.value(field, value)}"))
    parts.append(words("terms-pace", pace=pace_name(words, terms.pace)) if terms.pace else words("pace-untimed"))
    if terms.pace:
        calls = settings.fato_role is not None and not terms.safe_moves
        parts.append(words("terms-silence-freezes" if calls else "terms-silence-safe"))
    lines = [words("terms-line", terms=" · ".join(parts))]
    lines += [small(words.hint("option", key)) for key in HOUSE_TERMS if terms.options.get(key)]
    return [*lines, words("terms-note", text=terms.note)] if terms.note else lines


def _seat(words: Words, snapshot: Snapshot, seat: Seat, *, crowd: bool = False) -> list[str]:
    sides = list(dict.fromkeys(each.side for each in (*snapshot.duel.seats.values(), seat)))
    team = f"{SIDES[sides.index(seat.side) % len(SIDES)]} " if len(snapshot.duel.seats) > 2 else ""
    person = snapshot.duel.people.get(seat.user or 0)
    player = words("played-by", name=person.name) if person else words.name("name", "npc")
    name = words.quote(seat.name)
    if seat.sheet is None or seat.hidden:
        return [
            f"{team}**{name}** · {player}",
            small(words("sheet-is-hidden" if seat.hidden else "sheet-is-to-come")),
        ]
    lines = sheet.sheet_lines(words, snapshot.referee, seat.sheet)
    if seat.wounds and snapshot.settings.lasting_wounds:
        lines.append(words("sheet-wounds", amount=seat.wounds))
    heading = f"{team}**{name}** · {player} · {sheet.origin(words, seat.preset)}"
    return [heading, *([small(" · ".join(lines).replace("**", ""))] if crowd else lines)]


def fixed(snapshot: Snapshot, language: str | None = None) -> list[Embed]:
    """The terms and the sheets, as the duel will keep them."""
    duel, words = snapshot.duel, markdown_words(language or snapshot.language, snapshot.referee, snapshot.names)
    blocks = ["\n".join(terms_lines(words, snapshot.referee, duel.terms, snapshot.settings))]
    blocks += ["\n".join(_seat(words, snapshot, seat, crowd=len(duel.seats) > CROWD)) for seat in duel.seats.values()]
    title = words_for(words.language)("challenge-title", number=str(duel.number), status=duel.status)
    if len(duel.seats) > CROWD:
        return embeds_of("\n\n".join(blocks), title=title)
    sheets = [
        Embed(block, image=seat.portrait, colour=BLUE)
        for block, seat in zip(blocks[1:], duel.seats.values(), strict=True)
    ]
    return [Embed(blocks[0], title), *sheets]


def sides(words: Words, snapshot: Snapshot) -> list[str]:
    """Who stands with whom in a staged fight, and who opens it."""
    duel, together = snapshot.duel, dict[str, list[str]]()
    for seat in duel.seats.values():
        together.setdefault(seat.side, []).append(words.fighter(seat.id))
    listed = f" *{words('staging-against')}* ".join(map(words.listed, together.values()))
    lines = [words("staging-sides", sides=listed)] if together else []
    return [*lines, words("staging-opens", who=tuple(duel.openers))] if duel.openers else lines


def card(snapshot: Snapshot, language: str | None = None) -> tuple[Message, str]:
    """The challenge with its buttons, and the line that will show when it lapses."""
    duel, words = snapshot.duel, markdown_words(language or snapshot.language, snapshot.referee, snapshot.names)
    lapses = words("challenge-lapses", when="{}")
    if duel.awaits is None:
        join = Button(words("button-join"), custom_id("join", duel.number), "primary")
        panel = Button(words("button-panel"), custom_id("take", duel.number))
        lines = [*sides(words, snapshot), words("staging-call")]
        return Message("", [*fixed(snapshot, language), Embed("\n".join(lines), colour=GREY)], [join, panel]), lapses
    confirming = duel.awaits == duel.seats["f1"].user
    call = words("challenge-confirm" if confirming else "challenge-call", who="f1", other="f2")
    buttons = [
        Button(
            words("button-confirm" if confirming else "button-accept"),
            custom_id("accept", duel.number, duel.revision),
            "success",
        ),
        Button(words("button-decline"), custom_id("decline", duel.number, duel.revision), "danger"),
    ]
    embeds = [*fixed(snapshot, language), Embed(f"▶️ {capital(call)}", colour=GREY)]
    return Message(
        words("call", people=mentions([duel.awaits]), count=1, status=duel.status), embeds, buttons, [duel.awaits]
    ), lapses


def join_answered(snapshot: Snapshot, request: Request, answer: Phrase) -> Message:
    return Message(embeds=_request_embeds(snapshot, request, answer))


def _request_embeds(snapshot: Snapshot, request: Request, answer: Phrase | None) -> list[Embed]:
    seat, words = request.seat, markdown_words(snapshot.language, snapshot.referee, snapshot.names)
    same_side = (each for each in snapshot.duel.seats.values() if each.side == seat.side)
    allies = tuple(each.id for each in same_side if each.character is None or each.character != seat.character)
    heading = words("join-with" if allies else "join-alone", name=seat.name, who=allies)
    others = [each.seat for each in snapshot.duel.requests if each.seat.side == seat.side and each.id != request.id]
    if others and not allies:
        heading = words("join-with-others", name=seat.name, text=", ".join(each.name for each in others))
    answered = ["", words.phrase(answer)] if answer else []
    return embeds_of("\n".join([heading, "", *_seat(words, snapshot, seat), *answered]))


def join_request(snapshot: Snapshot, request: Request, so_far: Phrase | None = None) -> Message:
    duel, words = snapshot.duel, words_for(snapshot.language)
    asked = (each.user for each in snapshot.in_fight() if each.side in request.waits_for)
    users = [duel.fato] if duel.fato else list(dict.fromkeys(filter(None, asked)))
    buttons = [
        Button(words("button-consent"), custom_id("consent", duel.number, request.id), "success"),
        Button(words("button-decline"), custom_id("turn-down", duel.number, request.id), "danger"),
    ]
    return Message(mentions(users), _request_embeds(snapshot, request, so_far), buttons, users)
