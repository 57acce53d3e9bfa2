"""Words phrases in a reader's language, from Fluent files."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from rules.core.fields import Field, Value
from rules.core.lexicon import BLANK, Folder, Lexicon, Naming, on_disk
from rules.core.names import fold
from rules.core.phrases import FIGHTER_ARGUMENTS, Argument, Phrase

log = logging.getLogger(__name__)

LANGUAGES = ("it", "en")
CORE = Path(__file__).parent

#: Arguments that hold what a person typed. They are quoted, never looked up.
TYPED_ARGUMENTS = frozenset({"text", "near", "name"})

#: An outcome's message may word it in other ways too, as the attributes `.way1` and `.way2`.
WAYS = 3


class English(str):
    """A spelling that only English has. An Italian reader is offered `in_italian` in its place."""

    in_italian: str

    def __new__(cls, text: str, in_italian: str = "") -> "English":
        spelling = super().__new__(cls, text)
        spelling.in_italian = in_italian or text
        return spelling


def locale_files(folder: Path, language: str) -> list[Path]:
    """A folder's `locales/<language>.ftl`, or all the files in `locales/<language>/`."""
    locales = folder / "locales"
    return [*locales.glob(f"{language}.ftl"), *sorted(locales.glob(f"{language}/*.ftl"))]


def resources(folder: Folder, language: str) -> tuple[ast.Resource, ...]:
    return _resources(on_disk(folder), language)


@cache
def _resources(folder: Path, language: str) -> tuple[ast.Resource, ...]:
    # Spans would double the memory that the messages take.
    parser = FluentParser(with_spans=False)
    return tuple(parser.parse(file.read_text(encoding="utf-8")) for file in locale_files(folder, language))


@lru_cache(maxsize=256)
def _bundle(folders: tuple[Folder, ...], language: str) -> FluentBundle:
    return _bundle_on_disk(tuple(map(on_disk, folders)), language)


@cache
def _bundle_on_disk(folders: tuple[Path, ...], language: str) -> FluentBundle:
    """The first folder to define a message wins, and the core's come last."""
    bundle = FluentBundle([language], use_isolating=False)
    for folder in (*folders, CORE):
        for resource in resources(folder, language):
            bundle.add_resource(resource)
    return bundle


#: Fluent drops a part of over 2,500 characters, so a longer argument than this is put in afterwards.
_LONG = 400


def _format(bundle: FluentBundle, key: str, args: dict[str, Any]) -> str | None:
    name, _, attribute = key.partition(".")
    if not bundle.has_message(name):
        return None
    message = bundle.get_message(name)
    pattern = message.attributes.get(attribute) if attribute else message.value
    if pattern is None:
        return None
    long = {each: value for each, value in args.items() if isinstance(value, str) and len(value) > _LONG}
    text, errors = bundle.format_pattern(pattern, args | {each: f"\0{each}\0" for each in long})
    if errors:
        log.error("Wording %s failed: %s", key, errors)
    return re.sub(r"\0(\w+)\0", lambda found: long.get(found[1], ""), str(text)) if long else str(text)


@lru_cache(maxsize=16384)
def _named(bundle: FluentBundle, scope: str, key: str, attribute: str = "") -> str | None:
    if "-" in key and not key.startswith("-"):
        scope, key = key.split("-", 1)
    owner = next((each for each in (f"{scope}-{key}", f"name-{key}") if bundle.has_message(each)), None)
    return owner and _format(bundle, f"{owner}.{attribute}" if attribute else owner, {})


def spellings(folder: Folder, scope: str, key: str) -> frozenset[str]:
    """All that a person may type for something, folded: its key, names and `.aliases` in each language."""
    own = folder.naming(scope, key) if isinstance(folder, Lexicon) else None
    return own.spellings(key) if own else _spellings(on_disk(folder), scope, key)


@lru_cache(maxsize=8192)
def _spellings(folder: Path, scope: str, key: str) -> frozenset[str]:
    italian, english = (_names_in(_bundle((folder,), language), scope, key) for language in LANGUAGES)
    native = set(map(fold, italian))
    foreign = set(map(fold, (key, *english))) - native
    return frozenset((*native, *(English(each, italian[0]) for each in foreign)))


def _names_in(bundle: FluentBundle, scope: str, key: str) -> list[str]:
    """Its name, then its aliases."""
    aliases = _named(bundle, scope, key, "aliases")
    return [_named(bundle, scope, key) or key, *(aliases.split(",") if aliases else ())]


@dataclass(frozen=True)
class Words:
    """One reader's wording. `quote` makes text that people wrote safe for wherever it will be shown."""

    language: str
    folders: tuple[Folder, ...] = ()
    #: Fighters' names by id, ready to show.
    fighters: Mapping[str, str] = field(default_factory=dict)
    #: The names of the rows that a server added.
    labels: Mapping[str, str] = field(default_factory=dict)
    quote: Callable[[str], str] = str

    def __call__(self, key: str, /, **args: Argument) -> str:
        return self.phrase(Phrase(key, args))

    def phrase(self, phrase: Phrase, way: int = 0) -> str:
        """`way` picks among the ways to word it, if it has several."""
        args: dict[str, Any] = {}
        for key, value in phrase.args.items():
            args |= self._argument(key, value)
        for folder in self.folders:
            if isinstance(folder, Lexicon) and phrase.key in folder.sentences:
                return self._filled(folder.sentences[phrase.key][self.language], args)
        bundle = _bundle(self.folders, self.language)
        varied = _format(bundle, f"{phrase.key}.way{way % WAYS}", args) if way % WAYS else None
        text = varied or _format(bundle, phrase.key, args)
        if text is None:
            log.error("No %s wording for %s", self.language, phrase.key)
        return phrase.key if text is None else text

    def has(self, scope: str, key: str, attribute: str = "") -> bool:
        if own := self._own(scope, key):
            return not attribute or (attribute == "hint" and bool(own.hint))
        return _named(_bundle(self.folders, self.language), scope, key, attribute) is not None

    def name(self, scope: str, key: str) -> str:
        """The message `<scope>-<key>`, or else `name-<key>`. A key may bring its own scope: `sheet-aim`."""
        bare = key.rpartition("-")[2]
        if bare in self.labels:
            return self.quote(self.labels[bare])
        if own := self._own(scope, key):
            return self.quote(own.name[self.language])
        return _named(_bundle(self.folders, self.language), scope, key) or self.quote(key)

    def caption(self, move: str) -> str:
        """A move as something that was done. Italian names it on a button with a command, and here with a noun."""
        own = self._own("move", move) or move in self.labels
        noun = None if own else _named(_bundle(self.folders, self.language), "move", move, "caption")
        return noun or self.name("move", move)

    def hint(self, scope: str, key: str) -> str:
        if own := self._own(scope, key):
            return self.quote(own.hint.get(self.language, ""))
        return _named(_bundle(self.folders, self.language), scope, key, "hint") or ""

    def fighter(self, fighter_id: str) -> str:
        return self.fighters.get(fighter_id) or self.name("name", fighter_id)

    def label(self, of: Field) -> str:
        return self.name(of.scope, of.key)

    def value(self, of: Field, value: Value) -> str:
        """A field's value as a person would write it."""
        if value is None:
            return self.name(of.key, "automatic")
        if isinstance(value, bool):
            return self.name("name", "yes" if value else "no")
        if isinstance(value, int | float):
            return self.number(value)
        if not isinstance(value, str):
            return ", ".join(self.value(of, each) for each in value) or self.name("name", "nothing")
        if of.kind == "text":
            return self.quote(value)
        return self.fighter(value) if of.fighters else self.name(of.key, value)

    def number(self, value: float) -> str:
        return f"{value:g}".replace(".", "," if self.language == "it" else ".")

    def listed(self, items: Iterable[str]) -> str:
        *most, last = list(items) or [""]
        return f"{', '.join(most)} {self.name('name', 'and')} {last}" if most else last

    def _own(self, scope: str, key: str) -> Naming | None:
        for folder in self.folders:
            if isinstance(folder, Lexicon):
                return folder.naming(scope, key)
        return None

    def _filled(self, sentence: str, args: Mapping[str, Any]) -> str:
        """A rulebook file's own sentence, quoted line by line, with its blanks filled in."""
        quoted = "\n".join(map(self.quote, sentence.split("\n")))
        return BLANK.sub(lambda blank: str(args.get(blank[1], blank[0])), quoted)

    def _argument(self, key: str, value: Argument) -> dict[str, Any]:
        if isinstance(value, int | float):
            return {key: value, f"{key}_name": self.number(value)}
        items = (value,) if isinstance(value, str) else value
        if key in FIGHTER_ARGUMENTS:
            return {key: self.listed(map(self.fighter, items))}
        if key == "near" and isinstance(value, English) and self.language == "it":
            items = (value.in_italian,)
        if key in TYPED_ARGUMENTS:
            quoted = ", ".join(map(self.quote, items))
            return {key: quoted, f"has_{key}": "yes" if quoted else "no"}
        worded = {key: ", ".join(items), f"{key}_name": ", ".join(self.name(key, item) for item in items)}
        return worded | {"move_caption": ", ".join(map(self.caption, items))} if key == "move" else worded
