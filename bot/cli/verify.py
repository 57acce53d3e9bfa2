"""`fato verify`: checks an exported log, with no database or network."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Language, LanguageOption, refusing


def verify(
    file: Annotated[Path, typer.Argument(help="A JSON export, its zip, or the first part of that zip.")],
    head: Annotated[
        str | None, typer.Option("--head", help="The head as posted in the channel: 24 or 64 digits.")
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail on any step that does not replay, even under older rules.")
    ] = False,
    language: LanguageOption = Language.EN,
) -> None:
    """Check an exported log offline, replaying each step under the rules. Exit 1 if it was altered."""
    from bot.audit import archive, findings, packing, verifier

    with refusing(language):
        posted = None if head is None else verifier.read_head(head)
        report = verifier.verify(archive.read(packing.load(file)), posted, strict=strict)
    for line in findings.lines(language, report):
        typer.echo(line)
    raise typer.Exit(1 if report.fault else 0)
