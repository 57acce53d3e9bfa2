"""`fato backup`: a consistent copy of a live database."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import ConfigOption, refusing


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    config: ConfigOption = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy the database to one file. The bot can go on running."""
    from bot import config as configuration
    from bot.store import backups, database

    with refusing():
        live = database.file_of(configuration.load(config).database.url)
        backups.back_up(live, file, replace=force)
    typer.echo(f"Backed up {live} to {file}.")
