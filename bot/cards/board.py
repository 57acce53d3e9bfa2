"""The board at the foot of a card: everyone's health, whose turn it is, and the buttons."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from bot.cards import buttons, hints, proof, story
from bot.model.duel import Duel
from bot.model.foresight import answers_itself
from bot.model.message import GREY, Button, Embed, Message, custom_id, embeds_of
from bot.model.snapshot import Snapshot
from bot.now import now
from bot.text import link, markdown_words, small, timestamp
from bot.wording import words_for
from rules.core.moves import Decision
from rules.core.phrases import Phrase
from rules.core.views import FighterView, Gauge, View
from rules.core.wording import Words

BAR = 8
SIDES = "🔵🔴🟢🟡🟣🟠🟤⚪🟦🟥🟩🟨🟪🟧🟫⬜🔷🔶💠🔘"
#: A board that would be longer than this leaves out the fighters' marks, which `/duel status` still shows.
ROOM = 4800
#: For so many rounds a board explains its one-tap buttons, and for so many entries that a reply is a move.
EXPLAINED_FOR = 2


def bar(health: int, full: int) -> str:
    """Full only when unhurt, and empty only at nothing."""
    filled = BAR if health >= full else min(BAR - 1, -(-BAR * health // full))
    return "▰" * filled + "▱" * (BAR - filled)


def _fighter_line(words: Words, view: View, fighter: FighterView) -> str:
    sides = list(dict.fromkeys(sorted((each.side for each in view.fighters), key=lambda side: (len(side), side))))
    team = f"{SIDES[sides.index(fighter.side)]} " if len(view.fighters) > 2 else ""
    place = f"`{view.fighters.index(fighter) + 1}` " if view.diagram else ""
    name = words.fighter(fighter.id)
    if fighter.out:
        return f"{team}{place}~~{name}~~ {words('board-out', why=fighter.out)}"
    figures = f" {fighter.health}/{fighter.full}" if fighter.exact else ""
    pools = "".join(_gauge(words, each) for each in fighter.pools)
    return f"{team}{place}{bar(fighter.health, fighter.full)} **{name}**{figures}{pools}"


def _gauge(words: Words, pool: Gauge) -> str:
    figures = f"{pool.left}/{pool.full}" if pool.exact else "▰" * pool.left + "▱" * (pool.full - pool.left)
    return f" · {words.name('pool', pool.key)}\N{NO-BREAK SPACE}{figures}"


def health_lines(words: Words, view: View, *, marks: bool = True, details: bool = False) -> list[str]:
    lines = []
    for fighter in view.fighters:
        lines.append(_fighter_line(words, view, fighter))
        phrases = (*fighter.marks, *(fighter.details if details else ()))
        if marks and phrases and not fighter.out:
            lines.append(small(_dotted(words, phrases)))
    if view.diagram:
        lines.append("\n".join(["```", *view.diagram, "```"]))
    return lines


def _dotted(words: Words, phrases: Sequence[Phrase]) -> str:
    return " · ".join(map(words.phrase, phrases))


def turn_lines(words: Words, snapshot: Snapshot, decisions: Sequence[Decision]) -> list[str]:
    duel = snapshot.duel
    if duel.freeze is not None:
        waiting = "fato" if duel.fato else "overdue" if duel.freeze.overdue else "queue"
        name = duel.people[duel.fato].name if duel.fato else ""
        return [
            words("board-frozen", waiting=waiting, name=name),
            *([words("board-replay")] if duel.to_repeat else []),
        ]
    if snapshot.held is not None:
        return [words("board-round-held" if duel.curtain else "board-held")]
    asked: defaultdict[str, list[str]] = defaultdict(list)
    for decision in decisions:
        asked[words.phrase(decision.prompt)].append(decision.fighter)
    lines = [words("board-turn", who=tuple(fighters), prompt=text) for text, fighters in asked.items()]
    if duel.pause and duel.pause_left(now()):
        lines.append(words("board-paused", when=timestamp(duel.pause.until, "f")))
    if duel.curtain:
        lines.append(small(words("board-curtain")))
    lines += [words("board-post-heard", name=duel.people[each].name) for each in duel.ready_to_tap]
    if duel.sparring:
        lines += hints.lines(words, snapshot)
    return lines


def _small_print(snapshot: Snapshot, language: str, view: View) -> str:
    duel, words = snapshot.duel, words_for(language, snapshot.referee, snapshot.names)
    lines = [_dotted(words, view.notes)]
    unmoderated = duel.status == "running" and duel.fato is None and not duel.sparring
    if snapshot.referee.ruleset.players_narrate and duel.fresh_outcome and unmoderated:
        lines.append(words("board-narrate"))
    asked = [each for each in snapshot.pending if each.fighter in duel.players_due] if duel.freeze is None else []
    if any(each.shortcuts for each in asked) and snapshot.state.round <= EXPLAINED_FOR:
        lines.append(words("board-one-tap"))
    if asked and not asked[0].sealed and duel.last_step <= EXPLAINED_FOR:
        lines.append(words("board-reply", move=asked[0].moves[0].key))
    return "\n".join(filter(None, lines))


def board(words: Words, snapshot: Snapshot, viewer: Collection[str] = (), *, details: bool = False) -> list[Embed]:
    for_fato = details and snapshot.caller.user == snapshot.duel.fato
    view = snapshot.referee.view(snapshot.state if for_fato else snapshot.shown, viewer)
    turn = [] if snapshot.state.ending else ["", *turn_lines(words, snapshot, snapshot.pending)]
    text = "\n".join([*health_lines(words, view, details=details), *turn])
    if len(text) > ROOM and not details:
        text = "\n".join([*health_lines(words, view, marks=False), *turn])
    # Short enough that the deadline still fits under it.
    return embeds_of(text, GREY, footer=_small_print(snapshot, words.language, view), most=3900)


def due_users(snapshot: Snapshot) -> list[int]:
    duel = snapshot.duel
    if duel.freeze is not None and duel.freeze.overdue:
        return sorted({seat.user for seat in snapshot.seemingly_in_fight() if seat.user})
    if duel.freeze is not None or snapshot.held is not None:
        return [duel.fato] if duel.fato else []
    asked = (each.fighter for each in snapshot.pending if not answers_itself(snapshot, each))
    return list(dict.fromkeys(filter(None, map(duel.player_of, asked))))


def mentions(users: Sequence[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def prompt(snapshot: Snapshot, calling: list[int], *, new_wait: bool) -> tuple[Message, str]:
    """The board with its buttons, pinging `calling`; and the line that will show its deadline."""
    duel, words = snapshot.duel, markdown_words(snapshot.language, snapshot.referee, snapshot.names)
    call = words("call", people=mentions(calling), count=len(calling), status=duel.status) if calling else ""
    message = Message(call, board(words, snapshot), buttons.for_duel(snapshot, snapshot.language), calling)
    role = snapshot.settings.fato_role
    if duel.freeze and not duel.fato and not duel.freeze.overdue and role and new_wait:
        message.content, message.roles = words("call-fato", role=f"<@&{role}>"), [role]
    return message, _deadline(words, snapshot, "{}")


def _deadline(words: Words, snapshot: Snapshot, when: str) -> str:
    duel = snapshot.duel
    waits = "turn" if duel.tickets and not (duel.freeze or duel.waits_for_fato) else "fato" if duel.fato else "queue"
    return words("board-deadline", waits=waits, when=when)


def ending(snapshot: Snapshot) -> Message:
    """The last card: how everyone stands."""
    words = markdown_words(snapshot.language, snapshot.referee, snapshot.names)
    view = snapshot.referee.view(snapshot.state)
    tale = Button(words("button-story"), custom_id("story", snapshot.duel.number, "story"))
    return Message(embeds=embeds_of("\n".join(health_lines(words, view, marks=False)), GREY), buttons=[tale])


def moved_away(snapshot: Snapshot) -> Message:
    """For the channel that a duel leaves, since the other players may be unable to see its new one."""
    duel, caller = snapshot.duel, snapshot.caller
    users = sorted({seat.user for seat in duel.seats.values() if seat.user} - {caller.user})
    words = markdown_words(snapshot.language)
    text = words("duel-moved-away", number=str(duel.number), name=caller.name, url=link(duel.guild, caller.channel))
    return Message(mentions(users), [Embed(text)], users=users)


def reminder(snapshot: Snapshot, deadline: float) -> Message:
    words, users = markdown_words(snapshot.language), due_users(snapshot)
    return Message(f"{mentions(users)} {words('reminder', when=timestamp(deadline))}", users=users)


def trace(snapshot: Snapshot) -> str:
    """The line that a prompt with no story leaves behind."""
    duel, words = snapshot.duel, markdown_words(snapshot.language, snapshot.referee, snapshot.names)
    waits = "turn" if duel.status == "running" and duel.tickets else duel.status
    return f"-# {words('prompt-trace', waits=waits, number=str(duel.number), who=tuple(duel.tickets))}"


def truce_offer(snapshot: Snapshot, fighter: str, waiting: list[int]) -> Message:
    words = markdown_words(snapshot.language, snapshot.referee, snapshot.names)
    offer = embeds_of(words("truce-offered", who=fighter))
    return Message(mentions(waiting), offer, _truce_buttons(words, snapshot.duel), waiting)


def _truce_buttons(words: Words, duel: Duel) -> list[Button]:
    return [
        Button(words("button-truce"), custom_id("truce", duel.number), "success"),
        Button(words("button-no-truce"), custom_id("no-truce", duel.number)),
    ]


def truce_answered(snapshot: Snapshot, fighter: str, answer: Phrase) -> Message:
    words = markdown_words(snapshot.language, snapshot.referee, snapshot.names)
    return Message(embeds=embeds_of(f"{words('truce-was-offered', who=fighter)}\n{words.phrase(answer)}"))


def may_agree(duel: Duel, user: int) -> bool:
    return bool(duel.truce and duel.seats_of(user)) and user not in duel.truce


def may_resume(duel: Duel, user: int) -> bool:
    """Whether a frozen duel waits for this player as much as for a Fato."""
    freeze = duel.freeze
    return bool(freeze and duel.fato is None and duel.seats_of(user) and (freeze.overdue or user in freeze.by))


def truce_lines(words: Words, duel: Duel, user: int) -> list[str]:
    agreed = tuple(seats[0].id for each in duel.truce if (seats := duel.seats_of(each)))
    return [words("truce-on-offer", who=agreed, you="asked" if may_agree(duel, user) else "not")] if agreed else []


def freeze_lines(words: Words, duel: Duel, user: int) -> list[str]:
    if duel.freeze is None or not may_resume(duel, user):
        return []
    return [words("frozen-waits-for-you", why="overdue" if duel.freeze.overdue else "yours")]


def status(snapshot: Snapshot) -> Message:
    """The whole state of the fight as the caller may see it, in their language, with buttons that work."""
    duel, caller = snapshot.duel, snapshot.caller
    words = markdown_words(caller.language, snapshot.referee, snapshot.names)
    embeds = board(words, snapshot, duel.sees(caller.user), details=True)
    title = words_for(caller.language, snapshot.referee)
    embeds[0].title = title("duel-title", number=str(duel.number), ruleset=title.name("ruleset", "title"))
    if duel.ending is not None:
        embeds[-1].text += f"\n\n🏁 **{words.phrase(duel.result_phrase)}**"
    elif duel.clock.deadline:
        embeds[-1].text += f"\n{_deadline(words, snapshot, timestamp(duel.clock.deadline))}"
    for line in (*freeze_lines(words, duel, caller.user), *truce_lines(words, duel, caller.user)):
        embeds[-1].text += f"\n{line}"
    embeds[-1].add_to_footer(story.footer(snapshot))
    made = buttons.for_duel(snapshot, caller.language, caller.user)
    if duel.freeze and not duel.freeze.overdue and may_resume(duel, caller.user):
        made.append(Button(words("button-resume"), custom_id("resume", duel.number), "success"))
    if duel.status == "running" and duel.terms.pace and duel.seats_of(caller.user) and not duel.pause_left(now()):
        made.append(Button(words("button-propose-pause"), custom_id("pause", duel.number, 0)))
    made += _truce_buttons(words, duel) if may_agree(duel, caller.user) else []
    return Message(proof.line(snapshot, caller.language), embeds, made)
