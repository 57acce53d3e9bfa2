"""Measures the reader on the corpus: `python -m tests.rules.prose.measure [FILE…]`."""

import sys
from collections import Counter
from pathlib import Path

from rules.core import engine
from tests.rules.prose.posts import read, turn_for

CORPUS = Path(__file__).parent / "corpus"
SETS = sorted(each.stem for each in CORPUS.glob("*.txt"))


def _values(text):
    pairs = (each.partition("=") for each in text.split())
    return {key: float(value) if value[-1:].isdigit() else value or True for key, _, value in pairs}


def verdict(line):
    """`right`, `asked`, `asked, offering something else`, `needless` or `silently wrong`."""
    where, form, means, text = (each.strip() for each in line.split("|", 3))
    ruleset, move = where.split()
    turn, text, form = turn_for(ruleset, move), text.replace("\\n", "\n"), _values(form)
    defaults = engine.with_defaults(turn.offered(move), turn.catalogue)
    meant = [defaults | form | _values(means.lstrip("?"))]
    reading = read(ruleset, move, text, form)
    if not reading.doubts:
        return "right" if [defaults | each.fields for each in reading.answers] == meant else "silently wrong"
    if not means.startswith("?"):
        return "needless"
    agreed = read(ruleset, move, text, form, settled={each.key: 0 for each in reading.doubts})
    return "asked" if [defaults | each.fields for each in agreed.answers] == meant else "asked, offering something else"


def verdicts(half):
    lines = (CORPUS / f"{half}.txt").read_text(encoding="utf-8").splitlines()
    return {line: verdict(line) for line in lines if not line.startswith("#")}


if __name__ == "__main__":
    for half in sys.argv[1:] or SETS:
        found = verdicts(half)
        print(half, len(found), dict(Counter(found.values())))
        print(*(f"  {each}: {line}" for line, each in found.items() if each not in ("right", "asked")), sep="\n")
