"""`fato simulate`: win rates between sheets, presets or sets of house values."""

from __future__ import annotations

import json
import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot import rulebook_files, textfiles
from bot.cli.common import JsonOption, Language, LanguageOption, fail, refusing
from bot.errors import refuse
from bot.wording import words_for
from rules import registry
from rules.core.referee import Referee

if TYPE_CHECKING:
    from bot.lab.plan import House, Plan
    from rules.lab.bouts import Tally

MOST_HOUSES = 4


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    HARD = "hard"


def simulate(
    first: Annotated[str | None, typer.Argument(help="Side A: a preset or a sheet file.")] = None,
    second: Annotated[str | None, typer.Argument(help="Side B. Either side defaults to the default preset.")] = None,
    ruleset: Annotated[str, typer.Option(help="The rule set, or a rulebook file.")] = registry.DEFAULT,
    duels: Annotated[int, typer.Option(min=1, max=10_000_000, help="For each pairing.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    level: Annotated[Level, typer.Option(help="Who plays the sides.")] = Level.RANDOM,
    against: Annotated[Level | None, typer.Option(help="Who plays side B, if not the same.")] = None,
    matrix: Annotated[bool, typer.Option("--matrix", help="Play every preset against every other.")] = False,
    house: Annotated[
        list[Path] | None,
        typer.Option(help="A file of house values to compare with the defaults. Repeat it to compare files."),
    ] = None,
    terms: Annotated[str, typer.Option(help="The duels' terms, as tags, such as 'distance 10'.")] = "",
    chart: Annotated[Path | None, typer.Option(help="Also draw the chart in this PNG file.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=256, help="Processes. Default: one for each core.")] = None,
    as_json: JsonOption = False,
    language: LanguageOption = Language.EN,
) -> None:
    """Play thousands of duels, and print win rates, length and damage."""
    from rich.console import Console

    from bot.lab import asking, terminal
    from bot.lab.report import Report

    if matrix and (first or against):
        fail("--matrix plays all presets at one level, so it takes no sheets and no --against.")
    if len(house or ()) > MOST_HOUSES:
        fail(f"At most {MOST_HOUSES} house files can be compared.")
    if chart and (chart.suffix.lower() != ".png" or not chart.parent.is_dir()):
        fail(f"--chart needs a name that ends in .png, in a folder that exists: {chart}")
    with refusing(language):
        referee = Referee(rulebook_files.find(ruleset))
    with refusing(language, referee):
        question = asking.Question(
            ruleset=referee.ruleset.key,
            rulebook=referee.ruleset.text,
            houses=_houses(referee, house or [], language),
            has_baseline=len(house or ()) == 1,
            sides=None if matrix else (first, second),
            levels=(level.value, (against or level).value),
            terms=terms,
            duels=duels,
            seed=seed,
        )
        plan = asking.plan_for(question, language, _sheet_file)
    report = Report(words_for(language, referee), plan, _play(plan, workers, language))
    if as_json:
        typer.echo(json.dumps(report.as_data()))
    else:
        terminal.show(Console(highlight=False), report)
    if chart:
        from bot.lab.chart import png

        try:
            chart.write_bytes(png(report))
        except OSError as error:
            fail(f"Cannot write {chart}: {error.strerror}.")


def _houses(referee: Referee, files: list[Path], language: str) -> list[House]:
    from bot.lab.asking import read_house
    from bot.lab.plan import House

    houses = [read_house(referee, str(file), textfiles.read_text(file)) for file in files]
    return houses if len(houses) > 1 else [House(words_for(language)("lab-house-default")), *houses]


def _sheet_file(referee: Referee, text: str) -> tuple[str, dict[str, Any]]:
    from bot.lab.asking import in_file
    from bot.sheets.reading import read_sheets

    file = Path(text)
    if not file.suffix and not os.path.lexists(text):
        refuse("lab-unknown-file", text=text, name=tuple(referee.values.presets))
    content = textfiles.read_bytes(file)
    with in_file(text):
        written, *others = read_sheets(content, file.name, referee, npc=True)
    if others:
        refuse("lab-several-sheets", text=text, count=len(others) + 1)
    return written.name or file.stem, written.sheet


def _play(plan: Plan, workers: int | None, language: str) -> list[Tally]:
    """Progress goes to standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bot.lab import pool
    from rules.lab.bouts import Tally

    tallies, console = [Tally() for _ in plan.matches], Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with pool.playing(plan, workers or pool.cores()) as batches, progress:
        task = progress.add_task(words_for(language)("lab-progress"), total=plan.total)
        for place, tally in batches:
            tallies[place].add(tally)
            progress.advance(task, tally.duels)
    return tallies
