"""A page of the ladder, with staff's controls."""

from bot.model.caller import Caller
from bot.model.ladder import Ladder, Rung
from bot.model.message import Button, Message, custom_id, embeds_of
from bot.text import markdown_words, plain
from bot.wording import words_for
from rules.core.referee import Referee
from rules.core.wording import Words

ON_A_PAGE = 20
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def page(caller: Caller, ladder: Ladder, referee: Referee, skipping: int, *, is_staff: bool) -> Message:
    """The reader's own characters are listed even if they stand on another page."""
    words, bare = markdown_words(caller.language, referee), words_for(caller.language)
    placed = list(enumerate(ladder.rungs, 1))
    here = placed[skipping : skipping + ON_A_PAGE]
    lines = [_line(words, *each) for each in here] or [words("ladder-is-empty")]
    if own := [_line(words, *each) for each in placed if each[1].owner == caller.user and each not in here]:
        lines += ["⋯", *own]
    title = words("ladder-title", ruleset=words.name("ruleset", "title"), season=str(ladder.season))
    turns = {"button-ladder-up": skipping - ON_A_PAGE, "button-ladder-down": skipping + ON_A_PAGE}
    buttons = [
        Button(bare(key), custom_id("ladder-page", ladder.ruleset, ladder.season, at), "primary")
        for key, at in turns.items()
        if 0 <= at < len(placed)
    ]
    if is_staff:
        buttons.append(Button(bare("button-season-new"), custom_id("season-ask", ladder.seasons + 1)))
        buttons.append(Button(bare("button-ladder-off"), custom_id("ladder-switch", 0)))
    return Message(embeds=embeds_of("\n".join(lines), title=title, footer=bare("ladder-method")), buttons=buttons)


def _line(words: Words, place: int, rung: Rung) -> str:
    rating = rung.rating
    figures = words("ladder-figures", points=str(rating.points), won=rating.won, drawn=rating.drawn, lost=rating.lost)
    return f"{_MEDALS.get(place, f'`{place:2}`')} **{plain(rung.name)}** {figures}"


def switched_off(language: str, *, is_staff: bool) -> Message:
    words = words_for(language)
    back = Button(words("button-ladder-on"), custom_id("ladder-switch", 1), "success")
    return Message(words("ladder-is-off"), buttons=[back] if is_staff else [])
