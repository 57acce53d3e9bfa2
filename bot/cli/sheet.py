"""`fato sheet`: a character sheet or a roster, as Fato understands it."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Language, LanguageOption, refusing


def sheet(
    file: Annotated[Path, typer.Argument(help="A sheet or a roster in TOML, JSON, CSV or text.")],
    ruleset: Annotated[
        str | None, typer.Option(help="The rule set or a rulebook file, if the sheet names none.")
    ] = None,
    house: Annotated[Path | None, typer.Option(help="House rules, as /setup house exports them.")] = None,
    language: LanguageOption = Language.EN,
) -> None:
    """Read a character sheet and print it as JSON: an object for one character, a list for several."""
    from bot import rulebook_files, textfiles
    from bot.errors import refuse
    from bot.house import files
    from bot.sheets import formats, reading
    from bot.sheets.document import Vocabulary
    from bot.wording import words_for
    from rules import registry
    from rules.core.house import changed_values, read_changes
    from rules.core.reading import shown
    from rules.core.referee import Referee

    with refusing(language):
        text = textfiles.read_text(file)
        rules = rulebook_files.find(ruleset) if ruleset else None
        if house is not None:
            named, typed = files.parse(textfiles.read_text(house), rules.key if rules else None)
            rules = rules or (registry.get(named) if named else None)
        candidates = [rules] if rules else map(registry.get, registry.available())
        document = formats.parse(text, file.name, Vocabulary(map(Referee, candidates)))
        declared = rules or reading.declared(document, partial(rulebook_files.find, beside=file))
        if declared and declared.text and not rules:
            document = formats.parse(text, file.name, Vocabulary([Referee(declared)]))
        referee = Referee(declared or refuse("sheet-which-rules"))
    if house is not None:
        with refusing(language, referee):
            rules = referee.ruleset
            referee = Referee(rules, changed_values(rules, read_changes(rules, typed)))
    with refusing(language, referee):
        found = reading.read(document, referee)
    for line, title in document.skipped.items():
        if not title.startswith("#"):
            typer.echo(f"fato: {words_for(language)('sheet-skipped', at=str(line), text=shown(title))}", err=True)
    sheets = [({"name": each.name} if each.name else {}) | each.sheet for each in found]
    typer.echo(json.dumps(sheets[0] if len(sheets) == 1 else sheets))
