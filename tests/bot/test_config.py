from pathlib import Path

import pytest

from bot import config
from bot.wording import words_for
from rules.core.errors import Refusal
from rules.core.working import problem


def problems(path):
    with pytest.raises(Refusal) as refusal:
        config.load(path)
    return [problem(words_for("en"), each) for each in refusal.value.problems]


def test_the_example_lists_every_key_at_its_default():
    example = Path(__file__).parents[2] / "config.example.toml"
    assert config.load(example) == config.Config()
    for section in config.Config.__struct_fields__:
        for key in getattr(config.Config(), section).__struct_fields__:
            assert f"\n{key} = " in example.read_text(encoding="utf-8")


def test_with_no_file_named_it_is_config_toml_or_the_defaults(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert config.load() == config.Config()
    Path("config.toml").write_text("[duels]\nfreezes = 5")
    assert config.load().duels.freezes == 5


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_file_as_people_save_it_means_what_the_clean_one_does(tmp_path, encoding):
    text = (
        '[Database]\r\nURL = “sqlite:///Città.db”\r\n[DUELS]\r\nchallenge hours = 1,5\r\ndefault_ruleset = " Myst"\r\n'
    )
    (tmp_path / "a.toml").write_bytes(f"{text}[log]\r\nlevel = DEBUG\r\n".encode(encoding))
    read = config.load(tmp_path / "a.toml")
    assert (read.database.url, read.duels.challenge_hours) == ("sqlite:///Città.db", 1.5)
    assert (read.duels.default_ruleset, read.log.level) == ("myst", "debug")


def test_one_message_lists_every_problem_with_its_line(tmp_path):
    lines = ["freezes = 1", "[duels]", "silenses = 1", "freezes = 0", "freezes = 1", "challenge_hours = 0"]
    (tmp_path / "a.toml").write_text("\n".join([*lines, "[log]", 'level = "inf"', "[database]", "url = 5"]))
    heading, *found = problems(tmp_path / "a.toml")
    assert "a.toml" in heading
    assert found == [
        "Line 1: “freezes” is not a name I know here. Did you mean “[duels] freezes”?",
        "Line 3: “silenses” is not a name I know here. Did you mean “silences”?",
        "Line 4: freezes must be a whole number from 1 to 100, not “0”.",
        "Line 5: “freezes” is given more than once.",
        "Line 6: challenge_hours cannot be “0”. See config.example.toml.",
        "Line 8: level cannot be “inf”. Did you mean “info”? The choices are: debug, error, info, warning.",
        "Line 10: url cannot be “5”. See config.example.toml.",
    ]


def test_a_missing_file_is_named(tmp_path):
    assert "Cannot read" in problems(tmp_path / "none.toml")[-1]
