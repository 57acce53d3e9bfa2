"""The config file. Every key has a default; `config.example.toml` documents them all."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import msgspec.inspect
from msgspec import Meta, Struct

from bot import textfiles
from rules import registry
from rules.core import schema
from rules.core.errors import Malformed, Refusal
from rules.core.fields import Field
from rules.core.names import fold, nearest
from rules.core.phrases import Phrase, say
from rules.core.reading import Problems, Reader, line_of, shown
from rules.core.wording import CORE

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


class OperatorConfig(_Section, frozen=True):
    contact: Annotated[str, Meta(max_length=200)] = ""
    privacy_policy: Annotated[str, Meta(max_length=300, pattern=r"^(https?://[^\s<>]+)?$")] = ""


class LogConfig(_Section, frozen=True):
    level: Literal["debug", "info", "warning", "error"] = "info"


class Config(_Section, frozen=True):
    database: DatabaseConfig = DatabaseConfig()
    duels: DuelsConfig = DuelsConfig()
    limits: LimitsConfig = LimitsConfig()
    privacy: PrivacyConfig = PrivacyConfig()
    operator: OperatorConfig = OperatorConfig()
    log: LogConfig = LogConfig()


def load(path: str | Path | None = None) -> Config:
    """The named file, or else `config.toml` if there is one, or else the defaults."""
    if path is None and not DEFAULT_FILE.exists():
        return Config()
    file = Path(path or DEFAULT_FILE)
    problems = Problems()
    with problems.at():
        data = _read(textfiles.parse_toml(textfiles.read_text(file)), Config(), problems)
    if problems:
        problems.insert(0, say("config-invalid", name=str(file)))
    problems.refuse()
    return msgspec.convert(data, Config)


def _read(data: dict[str, Any], section: Struct, problems: Problems) -> dict[str, Any]:
    """Keys in any letter case and values with stray spaces mean what the clean ones do."""
    known = {fold(each.name): each for each in msgspec.structs.fields(section)}
    found: dict[str, Any] = {}
    for typed, value in data.items():
        with problems.at(line_of(typed)):
            field = known.get(fold(typed))
            if field is None:
                near = _homes().get(fold(typed)) or nearest(typed, section.__struct_fields__)
                raise Malformed(say("unknown-key", text=shown(typed), near=near or ""))
            if field.name in found:
                raise Malformed(say("repeated-key", label=field.name))
            found[field.name] = default = getattr(section, field.name)
            if not isinstance(default, Struct):
                found[field.name] = _value(field, value)
            elif isinstance(value, dict):
                found[field.name] = _read(value, default, problems)
            else:
                raise Malformed(say("needs-a-table", text=field.name))
    return found


def _homes() -> dict[str, str]:
    """Every key under its section, for one that was put in the wrong place."""
    sections = msgspec.structs.asdict(Config()).items()
    return {fold(key): f"[{name}] {key}" for name, section in sections for key in section.__struct_fields__}


def _value(field: msgspec.structs.FieldInfo, value: object) -> Any:
    kind, _ = schema.unwrap(msgspec.inspect.type_info(field.type))
    if isinstance(kind, msgspec.inspect.IntType | msgspec.inspect.FloatType):
        whole = isinstance(kind, msgspec.inspect.IntType)
        bounds = Field(field.name, "number", 0, low=kind.ge or 0, high=kind.le or 0, whole=whole)
        try:
            value = Reader(CORE).value(bounds, value)
        except Refusal as refusal:
            raise Malformed(
                *(Phrase(each.key, each.args | {"label": field.name}) for each in refusal.problems)
            ) from None
    elif field.name == "default_ruleset":
        return registry.find(shown(value)).key
    elif isinstance(value, str):
        value = value.strip().lower() if isinstance(kind, msgspec.inspect.LiteralType) else value.strip()
    try:
        return msgspec.convert(value, field.type)
    except msgspec.ValidationError as error:
        if field.name in OperatorConfig.__struct_fields__:
            raise Malformed(say(f"config-bad-{field.name}")) from error
        valid = tuple(map(str, getattr(kind, "values", ())))
        near = nearest(shown(value), valid) or ""
        raise Malformed(say("config-bad-value", key=field.name, text=shown(value), near=near, name=valid)) from error
