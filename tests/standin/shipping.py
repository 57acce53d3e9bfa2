"""Installs Fato outside the checkout, from a wheel and from a git URL, and uses each as a new user would.

    python -m tests.standin.shipping

It needs uv and git, and installs what is committed. It fetches packages, so it is no part of the suite.
"""

import asyncio
import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from rules import registry
from tests.standin.people import Arena, shown
from tests.standin.process import BYTECODE, ROOT, running
from tests.standin.server import StandIn

SCENARIO = """
ruleset = "bannoch"
fighters = [{ name = "Ada" }, { name = "Bruno" }]
steps = [{ who = "Ada", move = "attack" }, { who = "Bruno", move = "parry" }]
"""


def run(folder, *command, code=0):
    variables = os.environ | BYTECODE | {"PYTHONPATH": ""}
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, timeout=600)
    assert done.returncode == code, f"{command} exited {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout + done.stderr


async def serves(folder, python):
    """On a new database, so that the migrations run, and in each rule set, so that its files are read."""
    async with StandIn() as stand_in, running(stand_in, folder, python=python, STANDIN_UNLIMITED="1") as process:
        for channel, ruleset in enumerate(registry.available(), 1):
            arena = Arena(stand_in, channel)
            await arena.make_characters(ruleset)
            await arena.players[0].do("duel challenge", opponent=arena.players[1])
            await arena.players[1].do("duel accept")
            await stand_in.until(lambda cards=arena.cards: "The fight begins" in "".join(map(shown, cards)))
        await arena.players[0].do("duel surrender")
        await arena.players[0].do("audit export", format="html")
        assert "dichiara" in json.dumps(stand_in.commands)
        assert await process.stop() == 0
    assert " ERROR " not in process.output, process.output


def check(folder, source):
    folder.mkdir()
    python, fato = folder / "venv" / "bin" / "python", folder / "venv" / "bin" / "fato"
    run(folder, "uv", "venv", "venv")
    run(folder, "uv", "pip", "install", "--python", python, f"fato-bot @ {source}")
    assert run(folder, python, "-c", "import bot; print(bot.__file__)").startswith(str(folder))
    (folder / "scenario.toml").write_text(SCENARIO)
    assert json.loads(run(folder, fato, "play", "scenario.toml", "--json"))["attacks"][0]["by"] == "Ada"
    asyncio.run(serves(folder, python))
    run(folder, fato, "backup", "copy.db")
    assert '"demo" extra' in run(folder, fato, "demo", "--auto", code=2)
    run(folder, "uv", "pip", "install", "--python", python, f"fato-bot[demo] @ {source}")
    assert "vince il duello" in run(folder, fato, "demo", "--auto", "--language", "it")
    print(f"From {folder.name}: fato play, run, backup and demo work.", flush=True)


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        run(folder, "git", "clone", "--quiet", ROOT, "clone")
        run(folder, "uv", "build", "--out-dir", "dist", "clone")
        (wheel,) = (folder / "dist").glob("*.whl")
        check(folder / "wheel", wheel.as_uri())
        check(folder / "git", f"git+{(folder / 'clone').as_uri()}")


if __name__ == "__main__":
    main()
