"""`fato demo`: the real bot on a simulated Discord."""

import asyncio
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from bot import rulebook_files
from bot.cli.common import Language, LanguageOption, fail, refusing
from bot.model.bracket import FEWEST, MOST
from rules import registry


def demo(
    ruleset: Annotated[str, typer.Option(help="The rule set to fight under, or a rulebook file.")] = registry.DEFAULT,
    auto: Annotated[bool, typer.Option("--auto", help="Play a whole duel and print the channel.")] = False,
    language: LanguageOption = Language.EN,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The page's port. Default: any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    tournament: Annotated[
        int | None, typer.Option(min=FEWEST, max=MOST["elimination"], help="Hold a tournament of so many entrants.")
    ] = None,
) -> None:
    """Try the real bot in a simulated Discord, with two players and a Fato. It needs no token."""
    with refusing(language):
        if text := rulebook_files.find(ruleset).text:
            rulebook_files.read(text, registry.available())
    if auto and tournament:
        fail("--auto plays one duel. A tournament needs the page.")
    if find_spec("simcord") is None:
        fail('the demo needs the "demo" extra. In a clone of the project: pip install ".[demo]"')
    import simcord

    from bot.demo import auto as automatic
    from bot.demo import browser as page

    if auto:
        typer.echo(asyncio.run(automatic.play(ruleset, language)))
        return
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(page.serve(ruleset, language, port, open_browser=browser, entrants=tournament or 0))
    except (simcord.SetupError, OSError) as error:
        fail(f"the demo's page could not start: {error}")
