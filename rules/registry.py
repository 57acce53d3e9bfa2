"""Finds the rule sets: every package beside this file that has a `data` folder."""

from functools import cache
from importlib import import_module
from pathlib import Path

from rules.core.contract import AnyRuleSet
from rules.core.errors import Malformed
from rules.core.names import fold, nearest
from rules.core.phrases import say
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


def find(text: str) -> AnyRuleSet:
    """The rule set that a person means, by its key or by its title in either language."""
    typed = fold(text)
    for key in available():
        if typed == fold(key):
            return get(key)
    for key in available():
        if typed in spellings(get(key).folder, "ruleset", "title"):
            return get(key)
    near = nearest(text, available())
    raise Malformed(say("unknown-ruleset", text=text, near=near or "", valid=", ".join(available())))
