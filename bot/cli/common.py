"""What the subcommands share: their options, and how they refuse."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bot.wording import FOLDER, words_for
from rules.core.errors import Refusal
from rules.core.referee import Referee
from rules.core.scenario import ScenarioRefusal
from rules.core.working import problem


class Language(StrEnum):
    EN = "en"
    IT = "it"


LanguageOption = Annotated[Language, typer.Option("--language", help="The language to print in.")]
ConfigOption = Annotated[
    Path | None, typer.Option("--config", help="The config file. Default: config.toml, if there is one.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def fail(message: str) -> NoReturn:
    """Bad input exits 2 with one message."""
    typer.echo(f"fato: {message}", err=True)
    raise typer.Exit(2)


@contextmanager
def refusing(language: str = "en", referee: Referee | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        words = words_for(language, referee)
        if isinstance(refusal, ScenarioRefusal):
            words = refusal.words(language)
            words = replace(words, folders=(*words.folders, FOLDER))
        fail("\n  ".join(problem(words, each) for each in refusal.problems))
