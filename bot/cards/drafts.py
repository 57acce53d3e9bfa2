"""The buttons that open and discard a player's drafts, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.message import Button, custom_id
from bot.text import clipped
from rules.core.wording import Words

PAGE = 15
_PREVIEW = 30


class Listed(NamedTuple):
    draft: int
    #: The id of the button that opens it.
    opens: str
    preview: str


def buttons(words: Words, drafts: Sequence[Listed], *, discarding: bool = False) -> list[Button]:
    """The first page of these drafts, and the ways on from it. A page is named by its first draft, so it stays put."""
    shown, mode = drafts[:PAGE], "discard" if discarding else "open"
    made = [
        Button(f"🗑️ {_label(each)}", custom_id("discard", each.draft), "danger")
        if discarding
        else Button(f"✒️ {_label(each)}", each.opens)
        for each in shown
    ]
    if len(drafts) > PAGE:
        older = words("button-older-drafts", count=len(drafts) - PAGE)
        made.append(Button(older, custom_id("drafts", mode, drafts[PAGE].draft), "primary"))
    if shown and not discarding:
        made.append(Button(words("button-discard-drafts"), custom_id("drafts", "discard", shown[0].draft)))
    return made


def _label(listed: Listed) -> str:
    return clipped(" ".join(listed.preview.split()), _PREVIEW)
