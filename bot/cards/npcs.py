"""A fight's NPCs and a Fato's bestiary, as the panel lists them."""

from collections.abc import Sequence

from bot.cards import sheet
from bot.model.bestiary import Kept
from bot.model.duel import Seat
from bot.model.message import VIOLET, Embed, embeds_of
from bot.model.snapshot import Snapshot
from bot.text import capital, small
from rules.core.sheets import OWN_HEALTH
from rules.core.wording import Words


def player(seat: Seat) -> str:
    return seat.autopilot or ("defends" if seat.defends else "by_hand")


def summary(words: Words, snapshot: Snapshot, *, sheets: bool = False) -> list[Embed]:
    """Who plays each NPC and whether it is hidden. Those that are alike share a line."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for seat in (each for each in snapshot.in_fight() if each.npc):
        how = words("npc-line", player=player(seat), hidden="yes" if seat.hidden else "no")
        alike.setdefault((how, _sheet(words, snapshot, seat)) if sheets else (how,), []).append(seat.id)
    blocks = [
        "\n".join([f"**{words.listed(map(words.fighter, ids))}** · {how}", *rest])
        for (how, *rest), ids in alike.items()
    ]
    return embeds_of("\n".join(blocks), VIOLET, title=words("npcs-title")) if blocks else []


def _sheet(words: Words, snapshot: Snapshot, seat: Seat) -> str:
    lines = [*own_health(words, seat), *sheet.sheet_lines(words, snapshot.referee, seat.sheet or {})]
    return small(" · ".join(lines).replace("**", "")) if lines else ""


def own_health(words: Words, seat: Seat) -> list[str]:
    return [f"{capital(words.label(OWN_HEALTH))}\N{NO-BREAK SPACE}**{seat.own_health}**"] if seat.own_health else []


def bestiary(words: Words, kept: Sequence[Kept]) -> list[Embed]:
    text = " · ".join(words.quote(each.label) for each in kept) or words("bestiary-is-empty")
    return embeds_of(text, VIOLET, title=words("bestiary-title"))
