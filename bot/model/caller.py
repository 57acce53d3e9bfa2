"""Who is asking for something, and from where."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct


class Caller(Struct, frozen=True):
    guild: int
    channel: int
    user: int
    name: str
    #: The language they read, and the one that their server's locale suggests.
    language: str
    server_language: str
    #: The id of their interaction. It seeds the dice that it sets off.
    nonce: str
    roles: frozenset[int] = frozenset()
    manages_server: bool = False
    #: The permissions that the bot needs in this channel and lacks.
    bot_lacks: tuple[str, ...] = ()
    #: What else keeps the bot from posting here: a private thread that it is not in, or a locked one.
    closed_thread: Literal["", "private", "locked"] = ""
    #: Whether they could send a message in a channel themselves. Buttons work even for those who cannot.
    may_write_in: Callable[[int], bool] = lambda _: True
    #: Whether they can read what was posted in a channel.
    may_read: Callable[[int], bool] = lambda _: False
    #: The channels for which this interaction has queued posts, so that its reply can say if they must wait.
    queued_in: set[int] = set()
