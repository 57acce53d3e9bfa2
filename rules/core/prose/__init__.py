"""Reads a post as its author meant it: whatever they wrote is applied, asked about, or reported as left out.

It knows two languages and no rule set. A rule set's names for its moves, fields and choices are all that it needs.
"""

from rules.core.prose.doubts import NEITHER, Doubt, Option, Reading
from rules.core.prose.post import Given, read, read_post
from rules.core.prose.turn import Turn

__all__ = ["NEITHER", "Doubt", "Given", "Option", "Reading", "Turn", "read", "read_post"]
