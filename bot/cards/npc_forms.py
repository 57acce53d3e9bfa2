"""The Fato's forms for NPCs, the bestiary and the sides of a staged fight."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.cards.form import MAX_CONTROLS, MAX_OPTIONS, Pick
from bot.cards.ruling_controls import Control, Controls
from bot.errors import refuse
from bot.model.bestiary import Kept
from bot.model.duel import ALONE, PLAYERS

_PLAYERS = ("defends", "by_hand", "easy", "hard")


def _player(make: Controls) -> Pick:
    return make.pick("player", ((each, make.words.name("choice", each)) for each in _PLAYERS), required=False)


def _side(make: Controls, key: str) -> Pick:
    seats = ((seat.id, seat.name) for seat in make.snapshot.in_fight())
    return make.pick(key, [*seats, (ALONE, make.words("side-alone"))], required=False)


def _npcs(make: Controls, *, required: bool) -> Pick:
    listed = [(seat.id, seat.name) for seat in make.snapshot.duel.seats.values() if seat.npc] or refuse("not-an-npc")
    return replace(make.pick("fighter", listed, required=required), label=make.label("npcs"), several=True)


def _add(make: Controls, kept: Sequence[Kept]) -> list[Control]:
    """The latest of the bestiary fill the room that the presets leave. `/fato npc` reaches them all."""
    presets = [(key, make.words.name("preset", key)) for key in make.snapshot.referee.values.presets]
    own = [(each.key, each.label) for each in kept[: max(5, MAX_OPTIONS - len(presets))]]
    base = make.pick("base", [*presets[: MAX_OPTIONS - len(own)], *own], first=True)
    name = replace(make.box("names"), id="name")
    last = make.reason if make.snapshot.started else _player(make)
    return [replace(base, id="preset"), name, make.box("sheet"), _side(make, "side"), last]


def _switch(make: Controls, _: Sequence[Kept]) -> list[Control]:
    hiding = make.pick("hiding", ((each, make.words(f"hiding-{each}")) for each in ("hidden", "open")), required=False)
    return [_npcs(make, required=False), _player(make), hiding]


def _sides(make: Controls, _: Sequence[Kept]) -> list[Control]:
    words, seats = make.words, make.snapshot.duel.seats.values()
    leaders = {seat.side: seat.id for seat in reversed(list(seats))}
    ways = [("rules", words("opens-by-the-rules")), (PLAYERS, words("opens-players"))]
    ways += [(each, words("opens-side", who=each)) for each in sorted(leaders.values())]
    moved = replace(make.several(required=False), label=make.label("moved"))
    return [make.pick("opens", ways, required=False), moved, _side(make, "moved-to")]


def _forget(make: Controls, kept: Sequence[Kept]) -> list[Control]:
    listed = [(each.key, each.label) for each in kept] or refuse("nothing-to-forget")
    pages = (listed[at : at + MAX_OPTIONS] for at in range(0, len(listed), MAX_OPTIONS))
    picks = (make.pick("forget", page, required=False) for page in pages)
    return [replace(each, id=f"kept-{at}", several=True) for at, each in enumerate(picks) if at < MAX_CONTROLS]


FORMS: dict[str, Callable[[Controls, Sequence[Kept]], list[Control]]] = {
    "npc": _add,
    "switch": _switch,
    "sides": _sides,
    "keep": lambda make, _: [_npcs(make, required=True), make.box("keep-as")],
    "save": lambda make, _: [make.box("encounter", required=True)],
    "forget": _forget,
}
