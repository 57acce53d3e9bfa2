"""Tells a table's header, whose values stand below it, from a row that holds labels and values side by side."""

from collections.abc import Sequence

from bot.sheets import markup, scores
from bot.sheets.vocabulary import Label, Vocabulary

#: How far across a header is looked at.
_WIDEST = 100


def label_of(cell: str, vocabulary: Vocabulary) -> Label | None:
    return vocabulary.label(markup.inline(cell)) if 0 < len(cell) < 200 else None


def named(cells: Sequence[str], vocabulary: Vocabulary) -> int:
    """How many labels a header has, slips included. A row with a value in it is no header, and has none."""
    filled = [each for each in cells if each.strip()][:_WIDEST]
    labels = [label_of(each, vocabulary) for each in filled]
    if any(label is None and scores.read(cell) for cell, label in zip(filled, labels, strict=True)):
        return 0
    beside = zip(labels, filled[1:], labels[1:], strict=False)
    if any(label and not other and vocabulary.fits(label, cell) for label, cell, other in beside):
        return 0
    kinds = [label.kind for label in labels if label and label.kind != "heading"]
    slips = sum(vocabulary.slip(cell) is not None for cell, label in zip(filled, labels, strict=True) if not label)
    return len(kinds) + slips if {"field", "own"} & set(kinds) else 0


def alternates(cells: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether it could be label, value, label, value."""
    filled = [each for each in cells if each.strip()][:_WIDEST]
    return not any(label_of(each, vocabulary) or vocabulary.slip(each) for each in filled[1::2])


def heads(cells: Sequence[str], below: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether a row amid other text is a header for the one below."""
    count = named(cells, vocabulary)
    if not count or len(cells) < 2 or len(below) < 2:
        return False
    labels = [label_of(each, vocabulary) for each in cells[:_WIDEST]]
    if any(label and label.field and vocabulary.fits(label, cell) for label, cell in zip(labels, below, strict=False)):
        return count > 1 or label_of(below[0], vocabulary) is None
    return count > 1 and not alternates(cells, vocabulary) and named(below, vocabulary) == 0
