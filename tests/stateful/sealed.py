"""What a duel must not show yet, worked out from its saved states and not by the bot's own filter."""

import json

from rules.core.events import REVEALED


def live_secrets(stored):
    """The dice's secrets that no ending has revealed."""
    return set(stored.seen.duel.secrets) - {secret for each in stored.records for secret in each.entry.reveals}


def unrevealed(records):
    """The entries whose answer was sealed and has never been opened, whether or not it has been withdrawn."""
    first, holding, sealed, told = {}, {}, set(), set()
    for record in records:
        entry = record.entry
        holding = {number: fighter for number, fighter in holding.items() if number not in entry.withdraws}
        if entry.kind == "answer":
            first[entry.number] = first.get(entry.repeats, entry.number)
            holding[entry.number] = entry.fighter
        if holding:
            revealed = {each.phrase.args["who"] for each in record.events if each.phrase.key == REVEALED}
            still = set(json.loads(record.state)["sealed"]) - revealed
            told |= {first[number] for number, fighter in holding.items() if fighter not in still}
            holding = {number: fighter for number, fighter in holding.items() if fighter in still}
            sealed |= {first[number] for number in holding}
    return sealed - told
