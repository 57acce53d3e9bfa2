"""A form as data."""

import re
from hashlib import sha256

import msgspec
from msgspec import Struct

MAX_CONTROLS = 5
MAX_OPTIONS = 25
MAX_PROSE = 4000
MAX_ID = 100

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
    #: It lists the server's members, and has no options of its own.
    members: bool = False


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


def stamped_id(form: Form) -> str:
    """The form's id with a digest of what it shows, since a phone keeps the first content that it saw for an id."""
    digest = sha256(msgspec.json.encode(form)).hexdigest()[:10]
    return f"{form.id}#{digest}"[:MAX_ID] if len(form.id) < MAX_ID - 1 else form.id


def unstamped(custom_id: str) -> str:
    return re.sub(r"#[0-9a-f]{1,10}$", "", custom_id)


def one(filled: Filled, key: str) -> str:
    """A box's text or a list's single pick; empty if it was left alone."""
    value = filled.get(key, "")
    return value if isinstance(value, str) else "".join(value[:1])
