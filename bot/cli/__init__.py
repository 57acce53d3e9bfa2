"""The `fato` command. Each subcommand imports what it needs only when it runs, so that all start quickly."""

import typer

from bot.cli import play

app = typer.Typer(
    help="Fato referees play-by-chat combat on Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(play.play)


@app.callback()
def fato() -> None:
    """Fato referees play-by-chat combat on Discord."""


def main() -> None:
    app(prog_name="fato")
