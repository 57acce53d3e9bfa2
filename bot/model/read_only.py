"""Copies of stored data that refuse to be changed."""

from functools import cache
from typing import Any, NoReturn, TypeVar

from msgspec import Struct, defstruct
from msgspec.structs import asdict

T = TypeVar("T")

#: Most values are of these types, and are passed over without a call.
_FIXED = frozenset({str, int, float, bool, bytes, tuple, type(None)})


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("a snapshot cannot be changed")


class _List(list[Any]):
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse


class _Dict(dict[Any, Any]):
    clear = pop = popitem = setdefault = update = _refuse
    __setitem__ = __delitem__ = __ior__ = _refuse


@cache
def _frozen_kind(kind: type[Struct]) -> type[Struct]:
    return defstruct(kind.__name__, [], bases=(kind,), frozen=True)


def _copied(values: dict[Any, Any]) -> dict[Any, Any]:
    return {key: each if type(each) in _FIXED else read_only(each) for key, each in values.items()}


def read_only(value: T) -> T:
    """A deep copy that reads as the original does, and raises at any attempt to change it."""
    made: Any = value
    if type(made) is dict:
        made = _Dict(made and _copied(made))
    elif type(made) is list:
        made = _List(made and [each if type(each) in _FIXED else read_only(each) for each in made])
    elif isinstance(value, Struct) and not value.__struct_config__.frozen:
        made = _frozen_kind(type(value))(**_copied(asdict(value)))
    copy: T = made
    return copy
