"""`fato rulebook`: starting and checking a rulebook file."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Language, LanguageOption, refusing

rulebook = typer.Typer(help="Write and check a community's own rulebook.", no_args_is_help=True)


class Example(StrEnum):
    MINIMAL = "minimal"
    FANTASY = "fantasy"
    DICELESS = "diceless"


@rulebook.command()
def new(
    example: Annotated[Example | None, typer.Option("--from", help="Print a shipped rulebook instead.")] = None,
    language: LanguageOption = Language.EN,
) -> None:
    """Print a commented starter that plays as it is."""
    from bot import rulebook_files

    text = rulebook_files.example(example.value) if example else rulebook_files.starter(language.value)
    # As bytes, so that a file that it is redirected into is UTF-8 whatever the terminal's encoding.
    typer.echo(text.encode(), nl=False)


@rulebook.command()
def check(
    file: Annotated[Path, typer.Argument(help="A rulebook in TOML.")],
    duels: Annotated[int, typer.Option(min=2, max=10_000, help="The most trial duels to play.")] = 400,
    language: LanguageOption = Language.EN,
) -> None:
    """Check a rulebook and try it out. Exit 2 if it has problems."""
    from bot import rulebook_files, textfiles
    from bot.cards import rulebook_report as report
    from bot.rulebooks import trial
    from bot.wording import words_for
    from rules.core.referee import Referee

    with refusing(language):
        text = textfiles.read_text(file)
        review = trial.here(text, duels)
    referee = Referee(rulebook_files.from_text(text))
    words = words_for(language, referee, report.sample_names(words_for(language, referee), review))
    lines = [
        words("rulebook-is-sound", name=words("ruleset-title"), text=referee.ruleset.key),
        report.contents(words, referee),
        *report.notes(words, review),
        f"\n{words('rulebook-sample')}",
        *("  " * (1 + 2 * is_working) + line for is_working, line in report.sample(words, review)),
        f"\n{words('rulebook-rates')}",
        *(f"  {line}" for line in (*report.rates(words, review), report.method(words, review))),
    ]
    typer.echo("\n".join(lines))


@rulebook.command()
def schema() -> None:
    """Print the JSON Schema of a rulebook file, for an editor."""
    from rules.book.schema import json_schema

    typer.echo(json.dumps(json_schema(), indent=1))
