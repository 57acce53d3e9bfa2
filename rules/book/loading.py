"""Makes a rule set of a rulebook file, or refuses it with every problem that it has, by line."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any

from rules.book import limits
from rules.book.building import pages
from rules.book.building.assembling import assemble
from rules.book.building.declaring import declare
from rules.book.building.workshop import Workshop
from rules.book.formulas.compiler import TooMuch
from rules.book.formulas.labels import MAX_HINT, clipped
from rules.book.play import interpreter
from rules.book.reading import document
from rules.book.reading.parts import Part
from rules.book.reading.vocabulary import slug
from rules.core import schema, sheets
from rules.core.contract import AnyRuleSet
from rules.core.errors import Malformed, Refusal
from rules.core.fields import Field
from rules.core.house import default_values
from rules.core.lexicon import Lexicon, Naming, Said
from rules.core.phrases import Phrase, say
from rules.core.reading import Problems, Reader, at_line
from rules.core.wording import LANGUAGES, Words

MAX_ID = 24
_PLAIN_PRESET = Part("standard", "standard", given={"name": {"it": "Comune", "en": "Standard"}})


def check_size(text: str) -> None:
    if len(text.encode(errors="replace")) > limits.MAX_BYTES:
        raise Malformed(say("book-too-big", most=limits.MAX_BYTES // 1024))


def load(data: Mapping[str, Any], text: str, taken: Collection[str] = ()) -> AnyRuleSet:
    """`data` is the text's TOML, with each key's line. `taken` are the ids that it may not have.

    Only what makes a file unplayable is refused here, since a duel must always be able to load the file that it began
    with. `review` judges whether a new file makes a game.
    """
    check_size(text)
    problems = Problems()
    shop = Workshop(document.read(data, problems), problems)
    try:
        ruleset = _built(shop, text, taken)
    except TooMuch:
        if len(problems) <= limits.MAX_PROBLEMS:
            problems.append(say("book-too-much", most=limits.MAX_COMPILED))
    refuse(problems)
    return ruleset


def refuse(problems: Iterable[Phrase]) -> None:
    """Each once, from the top of the file down."""
    once = {(each.key, *each.args.items()): each for each in problems}
    Problems(sorted(once.values(), key=lambda each: int(str(each.args.get("line", 0))))).refuse()


def _built(shop: Workshop, text: str, taken: Collection[str]) -> AnyRuleSet:
    declare(shop)
    book, ending = assemble(shop), shop.file.table("ending")
    _name_moves(shop)
    ruleset = interpreter.ruleset(book, _introduce(shop, taken), shop.labels.lexicon, pages.write(shop))
    presets = _presets(shop, schema.fields_of(ruleset.sheet, "sheet", lambda table: ()))
    house = {
        "quiet_rounds": shop.whole(ending, "quiet_rounds", 40, 3, 200),
        "training_hits": shop.whole(ending, "training_hits", 3, 1, 20),
    }
    data = {"book": {"presets": presets}, "house": house}
    ruleset = replace(ruleset, text=text, data=data, default_preset=next(iter(presets)))
    if not shop.problems:
        _check_presets(shop, ruleset)
    return ruleset


def _introduce(shop: Workshop, taken: Collection[str]) -> str:
    """Words the title and the credit, and gives the id."""
    file, lexicon = shop.file, shop.labels.lexicon
    if "title" not in file.lines:
        shop.note(0, "book-no-title")
    title: Said = file.get("title") or dict.fromkeys(LANGUAGES, "rulebook")
    key = (file.get("id").key if "id" in file else slug(title["en"])).replace("_", "-")[:MAX_ID].strip("-")
    if not key.isascii() and "id" not in file:
        key = f"game-{sha256(key.encode()).hexdigest()[:6]}"
    if key in taken or not (key.isascii() and key):
        shop.note(file.line_of("id" if "id" in file else "title"), "book-id-taken", text=key)
    for name, said in (("title", title), ("credit", file.get("credit", title))):
        lexicon.names[f"ruleset-{name}"] = Naming(said, aliases=(key,))
        lexicon.sentences[f"ruleset-{name}"] = said
    return key


def _name_moves(shop: Workshop) -> None:
    for of, parts in (("move", shop.glossary.moves), ("defence", shop.glossary.defences)):
        for part in (each for each in parts.values() if each.line or each.typed):
            shop.labels.name("move", part, hint=pages.summary(shop, part, of), capital=True)


def _presets(shop: Workshop, fields: tuple[Field, ...]) -> dict[str, dict[str, Any]]:
    """Each with every field. A file that has none gets one of the defaults."""
    parts, lexicon, presets = shop.file.named("presets"), shop.labels.lexicon, {}
    shop.at_most(limits.MAX_PRESETS, parts, "presets")
    for part in parts.values() or [_PLAIN_PRESET]:
        given = {}
        try:
            given = Reader(lexicon).mapping(fields, part.rest)
        except Refusal as refusal:
            shop.problems += _worded(lexicon, part, refusal)
        presets[part.key] = {field.key: field.default for field in fields} | given
        shown = [field for field in fields if field.key in given] or fields
        shop.labels.name("preset", part, hint=_in_brief(lexicon, shown, presets[part.key]), capital=True)
    return presets


def _in_brief(lexicon: Lexicon, fields: Iterable[Field], sheet: Mapping[str, Any]) -> Said:
    def said(words: Words) -> str:
        return ", ".join(f"{words.label(field)} {words.value(field, sheet[field.key])}" for field in fields)

    return {language: clipped(said(Words(language, (lexicon,))), MAX_HINT) or "—" for language in LANGUAGES}


def _check_presets(shop: Workshop, ruleset: AnyRuleSet) -> None:
    values = default_values(ruleset)
    for key, sheet in values.presets.items():
        try:
            sheets.make_sheet(ruleset, values, sheets.as_data(sheet))
        except Refusal as refusal:
            part = shop.file.named("presets").get(key)
            if part is None:
                shop.note(shop.file.line_of("sheet"), "book-needs-a-preset")
            else:
                shop.problems += _worded(shop.labels.lexicon, part, refusal)


def _worded(lexicon: Lexicon, preset: Part, refusal: Refusal) -> list[Phrase]:
    """A preset's problems name the file's own things, so they are put into words while its lexicon is at hand."""
    found = []
    for each in refusal.problems:
        english, italian = (Words(language, (lexicon,)).phrase(each) for language in ("en", "it"))
        problem = say("book-in-preset", name=preset.typed, text=english, near=italian)
        found += at_line(int(str(each.args.get("line", preset.line))), [problem])
    return found
