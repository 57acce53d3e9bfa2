"""`fato play`: a scenario file, with its working."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from bot import rulebook_files, textfiles
from bot.cli.common import JsonOption, Language, LanguageOption, refusing
from bot.wording import words_for
from rules.core import scenario
from rules.core.working import sentence, working


def play(
    file: Annotated[Path, typer.Argument(help="A scenario in TOML.")],
    as_json: JsonOption = False,
    language: LanguageOption = Language.EN,
) -> None:
    """Play a scenario file and print the working."""
    with refusing(language):
        data = textfiles.parse_toml(textfiles.read_text(file))
        played = scenario.play(data, partial(rulebook_files.find, beside=file), lambda seed: Random(seed).random)
    typer.echo(json.dumps(played.summary()) if as_json else "\n".join(_story(played, language)))


def _story(played: scenario.Played, language: str) -> Iterator[str]:
    words = words_for(language, played.referee, played.names)
    for count, (answer, events) in enumerate(played.steps):
        if answer is not None:
            yield f"{count}. {words.fighter(answer.fighter)}: {words.name('move', answer.move)}"
        for event in events:
            if told := sentence(words, event):
                yield f"   {told}"
            yield from (f"     {working(words, rolled, sources=True)}" for rolled in event.rolls)
    damage = ", ".join(f"{name} {amount}" for name, amount in played.summary()["damage"].items())
    yield words("play-damage", text=damage)
    for decision in played.referee.pending(played.state):
        yield words("play-waiting", who=decision.fighter, move=tuple(move.key for move in decision.moves))
