"""A rulebook file as a rule set: from its text, from a path, or from the journal of a duel that was fought under it."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from bot import loose_toml, syntax, textfiles
from rules import registry
from rules.core.contract import AnyRuleSet
from rules.core.errors import Malformed, Refusal
from rules.core.phrases import say

_SHIPPED = Path(registry.__file__).parent / "book" / "examples"
EXAMPLES = ("minimal", "fantasy", "diceless")
#: How many stay compiled.
KEPT = 64


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def example(name: str) -> str:
    return (_SHIPPED / f"{name}.toml").read_text(encoding="utf-8")


def starter(language: str) -> str:
    return example(f"starter.{language}")


def read(text: str, taken: tuple[str, ...] = ()) -> AnyRuleSet:
    """Refuses a file with every problem that it has. `taken` are the ids that it may not have."""
    # The interpreter takes a while to import, and most commands never need it.
    from rules.book import loading

    loading.check_size(text)
    try:
        data = syntax.strict_toml(text)
    except ValueError:
        data = syntax.toml(loose_toml.mended(text))
    return loading.load(data, text, taken)


@lru_cache(maxsize=KEPT)
def from_text(text: str) -> AnyRuleSet:
    return read(text)


def played_under(key: str, text: str) -> AnyRuleSet:
    """A file's rule set or, with no text, one of Fato's own."""
    return from_text(text) if text else registry.find(key)


def of_opening(detail: Mapping[str, Any]) -> AnyRuleSet:
    """The rule set of a duel, from the `detail` of its journal's first entry."""
    return played_under(str(detail["ruleset"]), str(detail.get("rulebook", "")))


def find(typed: str, beside: Path | None = None) -> AnyRuleSet:
    """For the terminal only: a rule set by its name, a shipped example, or a path, tried `beside` a file first."""
    try:
        return registry.find(typed)
    except Refusal:
        paths = [beside.parent / typed] if beside else []
        path = next((each for each in (*paths, Path(typed)) if _is_file(each)), None)
        if path is None and typed in EXAMPLES:
            return from_text(example(typed))
        if path is None and not typed.lower().endswith(".toml"):
            raise
    text = textfiles.read_text(path or Path(typed))
    try:
        return from_text(text)
    except Refusal as refusal:
        raise Malformed(say("rulebook-in-file", text=typed), *refusal.problems) from refusal


def _is_file(path: Path) -> bool:
    try:
        return path.exists() and not path.is_dir()
    except (OSError, ValueError):
        return False
