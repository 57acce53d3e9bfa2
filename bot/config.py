"""The config file. Every key has a default; `config.example.toml` documents them all."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from bot import textfiles
from rules import registry
from rules.core.errors import Malformed
from rules.core.names import fold, nearest
from rules.core.phrases import say

DEFAULT_FILE = Path("config.toml")

Hours = Annotated[float, Meta(gt=0, le=24 * 365)]


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class DatabaseConfig(_Section, frozen=True):
    url: str = "sqlite+aiosqlite:///fato.db"


class DuelsConfig(_Section, frozen=True):
    default_ruleset: str = registry.DEFAULT
    challenge_hours: Hours = 48
    fato_wait_hours: Hours = 48
    freezes: Annotated[int, Meta(ge=1, le=100)] = 2
    silences: Annotated[int, Meta(ge=1, le=100)] = 3


class LimitsConfig(_Section, frozen=True):
    characters_per_player: Annotated[int, Meta(ge=1, le=100)] = 25


class PrivacyConfig(_Section, frozen=True):
    keep_days_after_removal: Annotated[int, Meta(ge=0, le=3650)] = 30


class LogConfig(_Section, frozen=True):
    level: Literal["debug", "info", "warning", "error"] = "info"


class Config(_Section, frozen=True):
    database: DatabaseConfig = DatabaseConfig()
    duels: DuelsConfig = DuelsConfig()
    limits: LimitsConfig = LimitsConfig()
    privacy: PrivacyConfig = PrivacyConfig()
    log: LogConfig = LogConfig()


def load(path: str | Path | None = None) -> Config:
    """The named file, or else `config.toml` if there is one, or else the defaults."""
    if path is None and not DEFAULT_FILE.exists():
        return Config()
    file = Path(path or DEFAULT_FILE)
    data = _tidied(textfiles.parse_toml(textfiles.read_text(file)), Config())
    try:
        config = msgspec.convert(data, Config, strict=False)
    except msgspec.ValidationError as error:
        raise Malformed(say("config-invalid", name=str(file), text=str(error).replace("`$.", "`"))) from error
    duels = msgspec.structs.replace(config.duels, default_ruleset=registry.find(config.duels.default_ruleset).key)
    return msgspec.structs.replace(config, duels=duels)


def _tidied(data: dict[str, Any], section: Struct) -> dict[str, Any]:
    """Keys in any letter case and values with stray spaces mean what the clean ones do."""
    known = {fold(key): key for key in section.__struct_fields__}
    tidy: dict[str, Any] = {}
    for typed, value in data.items():
        key = known.get(fold(typed))
        if key is None:
            raise Malformed(say("unknown-key", text=typed, near=nearest(typed, known.values()) or ""))
        if key in tidy:
            raise Malformed(say("repeated-key", label=key))
        default = getattr(section, key)
        if isinstance(value, dict) and isinstance(default, Struct):
            value = _tidied(value, default)
        elif isinstance(value, str):
            value = value.strip() if key == "url" else value.strip().lower().replace(",", ".")
        tidy[key] = value
    return tidy
