"""A form as data."""

from msgspec import Struct

MAX_CONTROLS = 5
MAX_OPTIONS = 25
MAX_PROSE = 4000

#: What was submitted, by control: text from a box, or the values picked from a list.
Filled = dict[str, str | list[str]]


class Option(Struct, frozen=True):
    value: str
    label: str
    hint: str = ""
    chosen: bool = False


class Pick(Struct, frozen=True):
    id: str
    label: str
    options: list[Option]
    several: bool = False
    required: bool = False
    hint: str = ""


class Box(Struct, frozen=True):
    id: str
    label: str
    value: str = ""
    long: bool = False
    required: bool = False
    hint: str = ""
    most: int = MAX_PROSE


class Form(Struct, frozen=True):
    id: str
    title: str
    controls: list[Pick | Box]


def one(filled: Filled, key: str) -> str:
    """A box's text or a list's single pick; empty if it was left alone."""
    value = filled.get(key, "")
    return value if isinstance(value, str) else "".join(value[:1])
