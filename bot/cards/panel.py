"""The Fato's private panel: what only they may see, and its pages of controls."""

from collections.abc import Sequence

from bot.cards import board, challenge, lookback, npcs
from bot.cards.lookback import Lookback
from bot.cards.passage import Passage
from bot.model.bestiary import Kept
from bot.model.foresight import npcs_due
from bot.model.message import GREY, VIOLET, Button, Embed, Message, Style, custom_id, embeds_of
from bot.model.snapshot import Snapshot
from bot.text import clipped, markdown_words
from rules.core.events import Strike
from rules.core.wording import Words

MAIN, MORE, NPCS = "main", "more", "npcs"
PAGES = (MAIN, MORE, NPCS)
#: How many of the steps that an undo would withdraw are listed.
STEPS_SHOWN = 8

_STYLES: dict[str, Style] = {
    **dict.fromkeys(("start", "resume", "publish", "judge", "troop", "publish-troop"), "success"),
    **dict.fromkeys(("publish-narrate", "take-back"), "primary"),
    **dict.fromkeys(("end", "leave"), "danger"),
}


def panel(snapshot: Snapshot, past: Lookback, page: str = MAIN, kept: Sequence[Kept] = ()) -> Message:
    duel, caller = snapshot.duel, snapshot.caller
    words = markdown_words(caller.language, snapshot.referee, snapshot.names)
    hold = "round" if duel.hold and duel.by_round else "on" if duel.hold else "off"
    heading = words("panel-heading", number=str(duel.number), status=duel.status, hold=hold)
    embeds = []
    if page == MAIN and snapshot.started:
        embeds = board.board(words, snapshot, duel.sees(caller.user), details=True)
        embeds += [*npcs.summary(words, snapshot), *held(snapshot), *_undo(words, snapshot, past)]
    elif page == MAIN and duel.seats:
        embeds = [*embeds_of("\n".join(challenge.sides(words, snapshot)), GREY), *npcs.summary(words, snapshot)]
    elif page == NPCS:
        embeds = [*npcs.summary(words, snapshot, sheets=True), *npcs.bestiary(words, kept)]
    controls = (
        _main(snapshot) if page == MAIN else [*(_npcs(snapshot, kept) if page == NPCS else _more(snapshot)), MAIN]
    )
    return Message(heading, embeds, [_button(words, snapshot, each) for each in controls])


def _button(words: Words, snapshot: Snapshot, control: str) -> Button:
    duel = snapshot.duel
    target = custom_id("panel", duel.number, duel.entries, control)
    if control in PAGES:
        target = custom_id("panel-page", duel.number, control)
    elif control == "log":
        target = custom_id(
            "audit-open", duel.number, duel.curtain.since - 1 if duel.curtain else duel.exchange_from or 1
        )
    return Button(words(f"panel-{control}"), target, _STYLES.get(control, "secondary"))


def would(words: Words, strike: Strike) -> str:
    hit = "yes" if strike.hit else "no"
    if strike.attempt:
        return words("held-attempt", who=strike.by, move=strike.attempt, hit=hit)
    return words("held-outcome", who=strike.by, target=strike.at, hit=hit, damage=strike.damage)


def held(snapshot: Snapshot) -> list[Embed]:
    """The outcomes that wait, with all their working."""
    strike, curtain = snapshot.held, snapshot.duel.curtain
    passage = Passage(snapshot.caller.language, snapshot.referee, snapshot.names)
    words = passage.words
    for _, event in curtain.events if curtain else ():
        passage.tell(event)
    if strike is not None:
        last = Passage(snapshot.caller.language, snapshot.referee, snapshot.names)
        last.say(f"**{would(words, strike)}** {words.phrase(strike.reason)}")
        last.working(strike.working)
        passage.embeds += last.embeds
    for embed in passage.embeds:
        embed.colour = VIOLET
    for embed in passage.embeds[:1]:
        embed.title = words("held-changed" if snapshot.duel.changed else "held-title" if strike else "held-so-far")
    return passage.embeds


def _undo(words: Words, snapshot: Snapshot, past: Lookback) -> list[Embed]:
    if past.default is None or snapshot.duel.to_repeat:
        return []
    told = ((each.entry.number, lookback.step(words, snapshot.referee, each)) for each in past.default.taken)
    lines = [clipped(f"`#{number}` {text}", 200) for number, text in told if text]
    if lines[STEPS_SHOWN:]:
        lines[STEPS_SHOWN - 2 : -1] = [words("steps-left-out", count=len(lines) - STEPS_SHOWN + 1)]
    return embeds_of("\n".join(lines), GREY, title=words("undo-would-withdraw"))


def _main(snapshot: Snapshot) -> list[str]:
    """What the fight waits for comes first, and then what a Fato uses most."""
    duel = snapshot.duel
    undo = ["undo", "take-back"] if duel.undone else ["undo"]
    if duel.status == "staging":
        return ["start", "npc", *(["sides"] if duel.seats else []), "narrate", NPCS, MORE]
    if duel.status == "ended":
        return [*undo, "overrule", "narrate", "log", *([NPCS] if any(each.npc for each in duel.seats.values()) else [])]
    first = ["publish", "publish-narrate"] if snapshot.held else []
    first += ["publish-troop" if snapshot.held else "troop"] if npcs_due(snapshot) else []
    first += ["judge"] if not duel.changed and snapshot.referee.to_judge(snapshot.state) else []
    first += ["resume" if duel.freeze else "freeze"]
    return [*first, "narrate", "modifier", "condition", "test", "overrule", *undo, NPCS, MORE]


def _npcs(snapshot: Snapshot, kept: Sequence[Kept]) -> list[str]:
    is_open, has_some = snapshot.duel.status != "ended", any(each.npc for each in snapshot.duel.seats.values())
    offered = {"npc": is_open, "switch": is_open and has_some, "keep": has_some, "save": has_some, "forget": bool(kept)}
    return [control for control, is_offered in offered.items() if is_offered]


def _more(snapshot: Snapshot) -> list[str]:
    duel = snapshot.duel
    now = "hold-round" if duel.hold and duel.by_round else "hold" if duel.hold else "unhold"
    holds = [each for each in ("hold", "hold-round", "unhold") if each != now]
    if duel.status == "staging":
        return [*holds, "remove", "leave"]
    return [*holds, "afflict", "act", "remove", "log", "end", "leave"]
