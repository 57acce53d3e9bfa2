"""`fato sheet`: a character sheet or a roster, as Fato understands it."""

import json
import re
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Language, LanguageOption, refusing


def sheet(
    file: Annotated[Path, typer.Argument(help="A sheet or a roster in TOML, JSON, CSV, Excel or text.")],
    ruleset: Annotated[
        str | None, typer.Option(help="The rule set or a rulebook file, if the sheet names none.")
    ] = None,
    house: Annotated[Path | None, typer.Option(help="House rules, as /setup house exports them.")] = None,
    language: LanguageOption = Language.EN,
) -> None:
    """Read a character sheet and print it as JSON: an object for one character, a list for several.

    What is kept beside the sheet, left out or read with some doubt is told on standard error.
    """
    from bot import rulebook_files, textfiles
    from bot.errors import refuse
    from bot.house import files
    from bot.sheets import reading
    from bot.wording import words_for
    from rules import registry
    from rules.core.house import changed_values, read_changes
    from rules.core.referee import Referee
    from rules.core.working import problem

    with refusing(language):
        content = textfiles.read_bytes(file)
        textfiles.check_size(len(content))
        rules = rulebook_files.find(ruleset) if ruleset else None
        if house is not None:
            named, typed = files.parse(textfiles.read_text(house), rules.key if rules else None)
            rules = rules or (registry.get(named) if named else None)
        find = partial(rulebook_files.find, beside=file)
        rules = rules or reading.declared(content, file.name, Referee(registry.get(registry.DEFAULT)), find)
        referee = Referee(rules or refuse("sheet-which-rules"))
    if house is not None:
        with refusing(language, referee):
            rules = referee.ruleset
            referee = Referee(rules, changed_values(rules, read_changes(rules, typed)))
    with refusing(language, referee):
        batch = reading.read(content, file.name, referee)
    words = words_for(language, referee)
    report = [problem(words, each) for each in batch.notes]
    for each in batch.sheets:
        whose = f"{each.name}: " if len(batch.sheets) > 1 else ""
        report += [whose + problem(words, phrase) for phrase in (*each.report, *each.kept)]
    for line in report:
        typer.echo(f"fato: {_printable(line)}", err=True)
    sheets = [({"name": each.name} if each.name else {}) | each.sheet for each in batch.sheets]
    typer.echo(json.dumps(sheets[0] if len(sheets) == 1 else sheets))


def _printable(text: str) -> str:
    """Indented under its first line, and with nothing that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text).replace("\n", "\n  ")
