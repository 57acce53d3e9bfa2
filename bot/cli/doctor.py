"""`fato doctor`: what is wrong with an installation, and how to mend it."""

import asyncio

import typer

from bot.cli.common import ConfigOption, Language, LanguageOption
from bot.wording import words_for
from rules.core.working import problem


def doctor(config: ConfigOption = None, language: LanguageOption = Language.EN) -> None:
    """Check the config, the database, the token, the application and each server. Exit 1 on a problem."""
    from bot.operating.doctor import examine

    found, words = asyncio.run(examine(config)), words_for(language)
    for level, phrases in found:
        text = "\n".join(problem(words, each) for each in phrases)
        typer.echo(f"{words(f'doctor-level-{level}'):<9} {text}".replace("\n", "\n" + " " * 10))
    warnings = sum(each.level == "warning" for each in found)
    typer.echo(f"\n{words('doctor-summary', problems=found.problems, warnings=warnings)}")
    raise typer.Exit(1 if found.problems else 0)
