"""Writes the reference's tables and the JSON Schema from `format.toml`: `python -m tests.rules.book.publish`."""

import json
import re
from pathlib import Path

from rules.book.reading.vocabulary import published, shape, words
from rules.book.schema import json_schema

DOCS = Path(__file__).parents[3] / "docs"
REFERENCES = {"en": DOCS / "rulebook-reference.md", "it": DOCS / "it" / "regolamenti-riferimento.md"}
MARK = re.compile(r"<!-- (keys|words): (\w+) -->\n(?:\n(?:\|.*\n)+(?=\n))?")

HEADS = {
    "en": {"keys": "| Key | Italian | Takes | Meaning |", "words": "| Word | Italian | Meaning |"},
    "it": {"keys": "| Chiave | Inglese | Vuole | Significato |", "words": "| Parola | Inglese | Significato |"},
}
KINDS = {
    "formula": ("a formula", "una formula"),
    "formulas": ("formulas", "formule"),
    "whole": ("a whole number", "un intero"),
    "number": ("a number", "un numero"),
    "flag": ("true or false", "true o false"),
    "key": ("a name", "un nome"),
    "keys": ("names", "nomi"),
    "aliases": ("names", "nomi"),
    "any": ("a value", "un valore"),
    "one": ("a word", "una parola"),
    "amounts": ("`{ name = formula }`", "`{ nome = formula }`"),
    "sentence": ("a sentence", "una frase"),
    "named": ("named entries", "voci con un nome"),
    "table": ("keys", "chiavi"),
    "tables": ("a list", "un elenco"),
}


def row(word, language):
    cells = [f"`{word.said(language)}`", f"`{word.said('en' if language == 'it' else 'it')}`"]
    cells += [KINDS.get(word.kind, ("text", "un testo"))[language == "it"]] if word.kind else []
    return f"| {' | '.join(cells)} | {word.meaning[language]} |\n"


def table(mark, language):
    kind, name = mark.groups()
    own = words(name).values() if kind == "words" else map(shape(name).keys.get, published()["shapes"][name]["keys"])
    head = HEADS[language][kind]
    rule = "|---" * (head.count("|") - 1) + "|"
    return f"<!-- {kind}: {name} -->\n\n{head}\n{rule}\n{''.join(row(word, language) for word in own)}"


def files():
    for language, path in REFERENCES.items():
        yield path, MARK.sub(lambda mark, language=language: table(mark, language), path.read_text(encoding="utf-8"))
    yield DOCS / "rulebook.schema.json", json.dumps(json_schema(), indent=1) + "\n"


if __name__ == "__main__":
    for path, text in list(files()):
        path.write_text(text, encoding="utf-8")
