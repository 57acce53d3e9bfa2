"""The `fato` command. Each subcommand imports what it needs only when it runs, so that all start quickly."""

import logging
from importlib import import_module

import typer

from bot.cli import pipes

#: Each is a module here, holding a function of the same name.
SUBCOMMANDS = ("run", "doctor", "demo", "play", "verify", "sheet", "simulate", "backup", "restore", "erase")

app = typer.Typer(
    help="Fato referees play-by-chat combat on Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for name in SUBCOMMANDS:
    app.command()(getattr(import_module(f"{__name__}.{name}"), name))
app.add_typer(import_module(f"{__name__}.rulebook").rulebook, name="rulebook")


def main() -> None:
    # discord.py warns at every start that voice is unavailable, which Fato never uses.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in record.getMessage())
    pipes.make_safe()
    app(prog_name="fato")
