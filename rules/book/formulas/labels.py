"""Gives the file's lexicon a name for everything that people pick, and for each number in the working."""

from hashlib import sha256

from rules.book.reading.parts import Part
from rules.book.reading.vocabulary import FOLDER, meanings, words
from rules.core.lexicon import Lexicon, Naming, Said
from rules.core.wording import LANGUAGES
from rules.formula import tree

MAX_HINT = 100
_LONGEST_LABEL = 32
#: The terms that the interpreter words itself.
_OURS = frozenset(
    {"base", "dice", "factor", "fato", "fudge", "rounding", "subtotal", "attack", "defence", "damage", "healing"}
    | {
        "soak",
        "damage_left",
        "blows",
        "actions",
        "intensity",
        "order",
        "test",
        "flee",
        "difficulty",
        "duration",
        "first_roll",
        "calculated",
        "regain",
    }
)


def name_of(part: Part) -> Said:
    said: Said = part.get("name") or dict.fromkeys(LANGUAGES, part.typed.replace("_", " "))
    return said


def clipped(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


class Labels:
    def __init__(self) -> None:
        self.lexicon = Lexicon(FOLDER)
        #: What each of the file's names is called, for labels made of several.
        self.called: dict[str, Said] = {}

    def name(self, scope: str, part: Part, *, hint: Said | None = None, capital: bool = False) -> None:
        name = {language: each[:1].upper() + each[1:] if capital else each for language, each in name_of(part).items()}
        short = {
            language: clipped(each, MAX_HINT) for language, each in (part.get("description") or hint or {}).items()
        }
        self.lexicon.names[f"{scope}-{part.key}"] = Naming(name, short, (part.typed, *part.get("aliases", ())))
        self.called.setdefault(part.key, name_of(part))

    def sentence(self, key: str, said: Said | None) -> str:
        """The key of a phrase that says this, or nothing if there is nothing to say."""
        if not said:
            return ""
        self.lexicon.sentences[f"own-{key}"] = said
        return f"own-{key}"

    def term(self, key: str, said: Said) -> str:
        key += "_" * (key in _OURS)
        self.lexicon.names[f"term-{key}"] = self.lexicon.names[f"roll-{key}"] = Naming(said)
        return key

    def of_part(self, part: Part, within: str = "") -> str:
        return self.term(f"{within}__{part.key}" if within else part.key, name_of(part))

    def of_fact(self, key: str) -> str:
        word = words("fact")[key]
        return self.term(f"the_{key}", {language: word.said(language).replace("_", " ") for language in LANGUAGES})

    def of_tree(self, written: tree.Tree) -> str:
        """Such as `strength/5`. Its key depends on its text alone, since journals hold it."""
        said = {language: tree.written(written, _Speller(self.called, language)) for language in LANGUAGES}
        if any(len(each) > _LONGEST_LABEL or "…" in each for each in said.values()):
            return "calculated"
        return self.term(f"f{sha256(tree.written(written, str).encode()).hexdigest()[:8]}", said)


class _Speller:
    def __init__(self, called: dict[str, Said], language: str) -> None:
        self.called = called
        self.language = language

    def __call__(self, name: tree.Name) -> str:
        return " ".join(self._part(each) for each in name.parts if each not in meanings("role"))

    def _part(self, key: str) -> str:
        if key in self.called:
            return self.called[key][self.language]
        known = next((kind for kind in ("fact", "measure") if key in meanings(kind)), None)
        return (words(known)[meanings(known)[key]].said(self.language) if known else key).replace("_", " ")
