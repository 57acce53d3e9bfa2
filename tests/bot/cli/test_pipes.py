"""Output to a pipe on Windows, whose encoding lacks most of what the bot prints."""

import io
import sys

import pytest

from bot.cli import main

SCENARIO = """
ruleset = "bannoch"
seed = 1
[[fighters]]
name = "𝓐𝓭𝓪 剣"
[[fighters]]
name = "Niccolò"
"""


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["demo", "--auto", "--language", "it"], "* Ada"),
        (["simulate", "--duels", "20", "--workers", "1"], "%"),
        (["play", "scene.toml"], "Ada ?"),
    ],
)
def test_each_command_writes_the_nearest_characters(tmp_path, monkeypatch, arguments, expected):
    (tmp_path / "scene.toml").write_text(SCENARIO, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)
    monkeypatch.setattr(sys, "argv", ["fato", *arguments])
    with pytest.raises(SystemExit, match=r"^0$"):
        main()
    pipe.flush()
    assert expected in pipe.buffer.getvalue().decode("cp1252")
