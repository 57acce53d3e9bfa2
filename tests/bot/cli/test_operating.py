"""`fato doctor` and `fato erase`, as far as they go without Discord."""

import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)


def test_the_doctor_creates_nothing_and_says_how_to_get_a_token(fato, config):
    code, said = fato("doctor")
    assert (code, "will be created at the first start" in said, "Reset Token" in said) == (1, True, True)
    assert [each.name for each in config.parent.iterdir()] == ["config.toml"]


def test_the_doctor_goes_on_past_a_bad_config(fato, config):
    config.write_text('[operator]\nprivacy_policy = "ask me"\ncontcat = "me"')
    code, said = fato("doctor", "--language", "it")
    assert code == 1
    for expected in ("https://", "contact", "Il database sarà controllato", "DISCORD_TOKEN", "Problemi: 2."):
        assert expected in said


def test_the_doctor_says_how_to_replace_a_damaged_database(fato, config):
    config.with_name("fato.db").write_bytes(b"not a database" * 100)
    assert "fato restore" in fato("doctor")[1]


def test_there_is_nobody_to_erase_without_a_database(fato, config):
    assert fato("erase", 5, "--yes")[0] == 2
    assert not config.with_name("fato.db").exists()


async def test_the_operator_is_asked_first_and_can_keep_to_one_server(table):
    other = table.next_door()
    for each in (table, other):
        await each.character(each.ada)

    async def erase(*arguments, answer):
        given = ["erase", str(table.ada.id), *map(str, arguments), "--config", str(table.config)]
        return await asyncio.to_thread(CliRunner().invoke, app, given, input=answer)

    declined = await erase(answer="n\n")
    assert (declined.exit_code, declined.output.count("Characters: 1")) == (1, 2)
    assert "Erased from one server" in (await erase("--server", other.guild.id, answer="y\n")).output
    assert table.sql("SELECT guild FROM characters") == [(table.guild.id,)]
    assert "Nothing is stored" in (await erase("--server", other.guild.id, answer="")).output
