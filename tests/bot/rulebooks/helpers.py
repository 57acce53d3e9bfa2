"""Ways to put a rulebook on a simulated server."""

from contextlib import contextmanager

import msgspec
import pytest

from bot import rulebook_files
from bot.rulebooks import trial
from tests.bot.table import accepted, tap

FANTASY, MINIMAL = rulebook_files.example("fantasy"), rulebook_files.example("minimal")


@contextmanager
def quick_trials():
    """A few duels in this process, since starting another costs more than most tests do."""

    async def nearby(question):
        return msgspec.json.decode(trial.verdict_on(trial.Question(question.text, duels=2)), type=trial.Verdict)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trial, "_in_a_process", nearby)
        yield


async def send(table, text, who=None):
    return await table.slash(who or table.admin, "rulebook", file=("game.toml", text.encode()))


def last(result):
    return [result.response, *result.followups][-1]


async def install(table, text):
    report = accepted(await send(table, text))
    return accepted(await tap(table.admin, last(report), "Save"))
