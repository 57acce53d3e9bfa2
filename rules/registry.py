"""Finds the rule sets: every package beside this file that has a `data` folder."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from rules.core.contract import AnyRuleSet
from rules.core.errors import Malformed
from rules.core.names import fold, nearest
from rules.core.phrases import say
from rules.core.reading import shown
from rules.core.wording import spellings

DEFAULT = "bannoch"


@cache
def available() -> tuple[str, ...]:
    found = Path(__file__).parent.glob("*/data")
    return tuple(sorted(data.parent.name.replace("_", "-") for data in found))


@cache
def get(key: str) -> AnyRuleSet:
    ruleset: AnyRuleSet = import_module(f"rules.{key.replace('-', '_')}").RULES
    return ruleset


def names_of(ruleset: AnyRuleSet) -> frozenset[str]:
    """All that a person may call it, folded."""
    return spellings(ruleset.folder, "ruleset", "title") - {"title"} | {fold(ruleset.key)}


def find(text: str, own: Sequence[AnyRuleSet] = ()) -> AnyRuleSet:
    """The rule set that a person means, by its key or by its title in either language. `own` are a server's files."""
    typed, keys = fold(text), {ruleset.key: ruleset for ruleset in own}
    for key in (*keys, *available()):
        if typed == fold(key):
            return keys.get(key) or get(key)
    for ruleset in (*map(get, available()), *own):
        if typed in names_of(ruleset):
            return ruleset
    valid = (*available(), *keys)
    raise Malformed(say("unknown-ruleset", text=shown(text), near=nearest(text, valid) or "", valid=", ".join(valid)))
