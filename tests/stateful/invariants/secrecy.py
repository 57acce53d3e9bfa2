"""Nothing sealed or hidden shows, and nothing passes from one server to another."""

import re

from tests.stateful.catalogue import invariant
from tests.stateful.scene import LINE
from tests.stateful.sealed import live_secrets, unrevealed

#: How an open fighter's health, dice and sheet are shown, here for the names that `Scene.hidden_name` gives.
TELLING = {
    "health": re.compile(r"\*\*Shade[ \d]*\*\* \d+/\d+"),
    "working": re.compile(r"^(?:🎲|Σ) (?:Blunt )?Shade[ \d]*, [^\n]*[\[+]", re.MULTILINE),
    "sheet": re.compile(r"Shade[ \d]*\*\* · [^\n·]+ · "),
}


def sealed_lines(server):
    """The marks of the prose that has only ever gone with a choice that is still unopened."""
    sealed, told = set(), set()
    for stored in server.duels.values():
        secret = unrevealed(stored.records)
        for record in stored.records:
            is_sealed = (record.entry.corrects or record.entry.number) in secret
            (sealed if is_sealed else told).update(LINE.findall(record.text("prose") or ""))
    return sealed - told


@invariant
def sealed_prose_shows_only_to_its_author(world):
    """And to staff, whose exports are checked with the rest of an export."""
    for server in world.servers:
        sealed = sealed_lines(server)
        world.met["sealed prose"] += len(sealed)
        for _, viewer, text in (each for each in world.shown if each.server is server):
            for mark in sealed & set(LINE.findall(text)):
                assert viewer in (world.notes["prose"][mark].author, server.table.staff), f"sealed {mark!r} was shown"


@invariant
def the_dices_secret_shows_to_nobody(world):
    secrets = [each for server in world.servers for stored in server.duels.values() for each in live_secrets(stored)]
    assert not [each for each in secrets for shown in world.shown if each in shown.text], "a live secret was shown"


@invariant
def a_hidden_npcs_figures_show_only_to_fati_and_staff(world):
    world.met["a hidden NPC's health, shown to its Fato"] += 0
    for server, viewer, text in world.shown:
        if viewer in (*server.fati, server.table.staff):
            world.met["a hidden NPC's health, shown to its Fato"] += bool(TELLING["health"].search(text))
        else:
            for what, pattern in TELLING.items():
                assert not pattern.search(text), f"a hidden NPC's {what} was shown: {pattern.search(text)[0]}"


@invariant
def servers_keep_to_themselves(world):
    if world.acting_on:
        touched = {each.server for each in (*world.changes, *world.shown)}
        assert touched <= {world.acting_on}, "a step reached the other server"
    for server, _, text in world.shown:
        lines = filter(None, map(world.notes["prose"].get, LINE.findall(text)))
        assert all(each.server is server for each in lines), "another server's prose was shown"
