"""`fato verify`: checks an exported log, with no database or network."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Language, LanguageOption, refusing
from bot.wording import words_for


def verify(
    file: Annotated[Path, typer.Argument(help="A JSON export, its zip, or the first part of that zip.")],
    head: Annotated[
        str | None, typer.Option("--head", help="The head as posted in the channel: 24 or 64 digits.")
    ] = None,
    language: LanguageOption = Language.EN,
) -> None:
    """Check an exported log offline. Exit 1 if it was altered."""
    from bot.audit import archive, findings, packing, verifier

    with refusing(language):
        posted = None if head is None else verifier.read_head(head)
        report = verifier.verify(archive.read(packing.load(file)), posted)
    for line in findings.lines(words_for(language), report):
        typer.echo(line)
    raise typer.Exit(1 if report.fault else 0)
