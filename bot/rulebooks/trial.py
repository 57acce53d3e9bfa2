"""Reads a new file and plays its trial duels, in a process of its own, so that no file can hold the bot up."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct

from bot import rulebook_files
from bot.errors import refuse
from rules import registry
from rules.book import review
from rules.book.review import Review
from rules.core.errors import Malformed, Refusal
from rules.core.phrases import Phrase

SECONDS = 90
NICENESS = 10
#: How many files may be on trial at once, across all servers.
AT_ONCE = 2


class Question(Struct):
    text: str
    duels: int


class Verdict(Struct):
    problems: tuple[Phrase, ...] = ()
    review: Review | None = None


def here(text: str, duels: int = review.DUELS) -> Review:
    """Refuses the file, or reviews it. The same file always gets the same review."""
    return review.review(rulebook_files.read(text, registry.available()), Random(0).random, duels)


class Trials:
    def __init__(self) -> None:
        self._busy: set[int] = set()

    async def apart(self, guild: int, text: str) -> Review:
        """One file at a time for each server."""
        if guild in self._busy or len(self._busy) >= AT_ONCE:
            refuse("rulebook-busy")
        self._busy.add(guild)
        try:
            verdict = await _in_a_process(Question(text, review.DUELS))
        finally:
            self._busy.discard(guild)
        if verdict.review is None:
            raise Malformed(*verdict.problems)
        return verdict.review


async def _in_a_process(question: Question) -> Verdict:
    """No process outlives the call."""
    process = _spawn()
    try:
        output, errors = await asyncio.to_thread(process.communicate, msgspec.json.encode(question), SECONDS)
    except subprocess.TimeoutExpired:
        refuse("rulebook-too-slow", most=SECONDS)
    finally:
        process.kill()
    if process.returncode:
        raise RuntimeError(f"a rulebook's trial exited with {process.returncode}: {errors.decode(errors='replace')}")
    return msgspec.json.decode(output, type=Verdict)


def _spawn() -> subprocess.Popen[bytes]:
    pipe, home = subprocess.PIPE, Path(__file__).parents[2]
    return subprocess.Popen([sys.executable, "-m", __name__], stdin=pipe, stdout=pipe, stderr=pipe, cwd=home)


def verdict_on(question: Question) -> bytes:
    """As JSON. A problem may quote one of the file's keys, which is a subclass of `str`."""
    try:
        verdict = Verdict(review=here(question.text, question.duels))
    except Refusal as refusal:
        verdict = Verdict(refusal.problems)
    return msgspec.json.encode(verdict, enc_hook=str)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    sys.stdout.buffer.write(verdict_on(msgspec.json.decode(sys.stdin.buffer.read(), type=Question)))
