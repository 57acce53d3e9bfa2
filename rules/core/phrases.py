"""A sentence kept as data, to be worded later in the reader's language."""

from msgspec import Struct

Argument = str | int | float | tuple[str, ...]

#: Arguments that hold fighters' ids. Wording puts the fighters' names in their place.
FIGHTER_ARGUMENTS = frozenset({"who", "target", "other"})


class Phrase(Struct, frozen=True, omit_defaults=True):
    """The id of a Fluent message and its arguments.

    Any other text argument `x` reaches the message twice: as `$x`, for selectors, and as `$x_name`,
    the wording of the message `x-<value>` or else `name-<value>`. A tuple is worded as a list.
    """

    key: str
    args: dict[str, Argument] = {}


def say(key: str, /, **args: Argument) -> Phrase:
    return Phrase(key, args)
