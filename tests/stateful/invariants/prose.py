"""Nobody's prose is lost, whether it was confirmed or refused."""

import json
from collections import defaultdict

from tests.stateful.catalogue import invariant
from tests.stateful.world import strings_in


def spaced(text):
    """A long text may be cut between two embeds at any space."""
    return " ".join(text.split())


def posted(world, server):
    cards = (each for each in world.messages(server) if not each.is_ephemeral)
    return spaced(" ".join(embed.get("description", "") for card in cards for embed in card.embeds))


def waiting(world, server):
    """By author: their unsent drafts, and what is sealed in a duel that may yet reveal it."""
    texts = defaultdict(str)
    for user, content in world.sql("SELECT user, content FROM drafts WHERE guild = ? AND NOT spent", server.id):
        texts[user] += "\n".join(strings_in(json.loads(content)))
    for seen, _, _ in server.duels.values():
        for each in seen.duel.withheld if seen.duel.status != "ended" else ():
            texts[each.user] += each.text
    return texts


@invariant
def every_line_is_on_a_card_or_sealed_or_in_its_authors_drafts(world):
    for server in world.servers:
        cards, kept = posted(world, server), waiting(world, server)
        for mark, line in world.notes["prose"].items():
            assert line.server is not server or spaced(line.text) in cards or line.text in kept[line.author.id], (
                f"{mark} is lost"
            )


@invariant
def every_confirmed_line_is_in_a_journal(world):
    for server in world.servers:
        journals = "\n".join(each.text("prose") or "" for stored in server.duels.values() for each in stored.records)
        for mark, line in world.notes["prose"].items():
            assert line.server is not server or not line.confirmed or line.text in journals, f"{mark} is in no journal"
