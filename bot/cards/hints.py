"""Short hints that teach a rule set during a sparring bout, drawn from its own wording."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from bot.model.snapshot import LoadedDuel, Snapshot
from rules.core.moves import FATO, Decision, Move
from rules.core.wording import Words

#: A rule's summary is cut at the last sentence that ends within this length.
SUMMARY = 220


def lines(words: Words, snapshot: Snapshot) -> list[str]:
    """For the player who is due. They follow the open decision, so an edited card keeps its hints."""
    duel = snapshot.duel
    decision = next((each for each in snapshot.pending if each.fighter != FATO and duel.seats[each.fighter].user), None)
    if decision is None:
        return []
    opened = duel.tickets[decision.fighter].opened
    is_new = duel.first_met.get(_kind(decision)) == opened
    unmet = [each for each in decision.moves if not each.rare and (is_new or duel.first_met.get(each.key) == opened)]
    if explained := list(_moves(words, unmet)):
        kind = "defence" if decision.defence else "sealed" if decision.sealed else "choice"
        return ["", *([words("hint-decision", kind=kind)] if is_new else []), *explained]
    tips = [
        *_moves(words, decision.moves),
        *_fields(words, decision),
        *([words("hint-odds")] if snapshot.settings.odds else []),
    ]
    topics = list(snapshot.referee.ruleset.topics)
    rule = [] if decision.defence or not topics else [_topic(words, topics[(snapshot.state.round - 1) % len(topics)])]
    return ["", *Random(opened).sample(tips, min(len(tips), 2 - len(rule))), *rule]


def first_met(loaded: LoadedDuel) -> dict[str, int]:
    """What the pupil has been asked so far, with whatever is open now."""
    duel = loaded.duel
    asked = [each for each in loaded.pending if each.fighter in duel.players_due]
    met = {
        key: duel.tickets[each.fighter].opened
        for each in asked
        for key in (_kind(each), *(move.key for move in each.moves))
    }
    return met | duel.first_met


def _kind(decision: Decision) -> str:
    """Its topic, less the round or the fighter that tells it from the next of its kind."""
    return "?" + re.sub(r"f?[0-9]+", "", decision.topic)


def _moves(words: Words, moves: Sequence[Move]) -> Iterator[str]:
    for move in moves:
        if hint := words.hint("move", move.key):
            yield words("hint-move", move=move.key, hint=hint)


def _fields(words: Words, decision: Decision) -> Iterator[str]:
    """Each tag is explained once, with the first move that takes it."""
    seen = set()
    for move in decision.moves:
        for field in move.fields:
            if field.fighters or field.fixed or field.key in seen:
                continue
            seen.add(field.key)
            label = words.label(field)
            tags = {label if field.kind == "flag" else f"{label}: …": words.hint(field.scope, field.key)}
            for choice in (each for each in field.choices if each != field.default):
                tags[f"{label}: {words.value(field, choice)}"] = words.hint(field.key, choice)
            yield from (words("hint-field", move=move.key, tag=tag, hint=hint) for tag, hint in tags.items() if hint)


def _topic(words: Words, key: str) -> str:
    summary, *sentences = re.split(r"(?<=[.!?])\s+", words(f"topic-{key}.text"))
    while sentences and len(summary) + len(sentences[0]) < SUMMARY:
        summary += f" {sentences.pop(0)}"
    return words("hint-topic", title=words.name("topic", key), hint=" ".join(summary.split()))
