"""`fato erase`: erases a person who asks the operator, such as one who has left the server."""

import asyncio
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import ConfigOption, Language, LanguageOption, refusing
from bot.wording import words_for

if TYPE_CHECKING:
    from bot.store.privacy import Holdings

HIGHEST_ID = 2**63 - 1


def erase(
    user: Annotated[int, typer.Argument(min=1, max=HIGHEST_ID, help="The person's Discord id.")],
    server: Annotated[
        int | None, typer.Option(min=1, max=HIGHEST_ID, help="One server's id. Default: every server.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    config: ConfigOption = None,
    language: LanguageOption = Language.EN,
) -> None:
    """Erase a person's data, as /privacy erase does. The bot can go on running."""
    from bot import config as configuration
    from bot.operating import erasing

    words = words_for(language)

    def confirm(held: "dict[int, Holdings]") -> None:
        for guild, each in held.items():
            counts = {"characters": each.characters, "duels": each.duels, "open": each.open_duels}
            typer.echo(words("erase-holdings", server=str(guild), **counts))
        if not yes:
            typer.confirm(words("erase-question"), abort=True)

    with refusing(language):
        erased = asyncio.run(erasing.erase(configuration.load(config), user, server, confirm))
    typer.echo(words("erase-done", count=len(erased.servers)) if erased.servers else words("erase-nothing"))
    if not erased.wiped:
        typer.echo(words("erase-log-is-busy"))
