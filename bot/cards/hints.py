"""Short hints that teach a rule set during a sparring bout, drawn from its own wording."""

import re
from collections.abc import Iterator
from random import Random

from bot.model.snapshot import Snapshot
from rules.core.moves import FATO, Decision
from rules.core.wording import Words

#: While the journal is no longer than this, every move on offer is explained.
OPENING_ENTRIES = 4
#: A rule's summary is cut at the last sentence that ends within this length.
SUMMARY = 220


def lines(words: Words, snapshot: Snapshot) -> list[str]:
    """For the player who is due. They follow the open decision, so an edited card keeps its hints."""
    duel = snapshot.duel
    decision = next((each for each in snapshot.pending if each.fighter != FATO and duel.seats[each.fighter].user), None)
    if decision is None:
        return []
    opened = duel.tickets[decision.fighter].opened
    moves = list(_moves(words, decision))
    if opened <= OPENING_ENTRIES:
        return ["", *moves]
    tips = [*moves, *_fields(words, decision), *([words("hint-odds")] if snapshot.settings.odds else [])]
    topics = list(snapshot.referee.ruleset.topics)
    rule = [] if decision.defence or not topics else [_topic(words, topics[(snapshot.state.round - 1) % len(topics)])]
    return ["", *Random(opened).sample(tips, min(len(tips), 2 - len(rule))), *rule]


def _moves(words: Words, decision: Decision) -> Iterator[str]:
    for move in decision.moves:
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
