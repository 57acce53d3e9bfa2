"""`fato restore`: puts a backup in the database's place."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import ConfigOption, refusing


def restore(file: Annotated[Path, typer.Argument(help="The backup.")], config: ConfigOption = None) -> None:
    """Put a backup in the database's place, keeping the old database beside it. Stop the bot first."""
    from bot import config as configuration
    from bot.store import backups, database

    with refusing():
        live = database.file_of(configuration.load(config).database.url)
        kept = backups.restore(live, file)
    typer.echo(f"Restored {live} from {file}. When the bot starts, it will say so in every duel under way.")
    if kept:
        typer.echo(f"The database that it replaced is kept as {kept}.")
